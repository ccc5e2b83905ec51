#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

// Black-and-white drawing on the pages of a PDF, or on pictures: the only user of cairo and Pango.
// Lengths are in points from the top left corner, and a shade runs from 0, black, to 1, white.
namespace tactix::formats {

struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
};

// Text in one style. It is never read as markup, and control characters become spaces.
struct Run {
    std::string text;
    double size = 10;
    bool bold = false;
    double shade = 0;
    // For what is to be typed again: this face tells I from l, and O from 0.
    bool monospaced = false;

    auto operator<=>(const Run&) const = default;
};

using Paragraph = std::vector<Run>;

enum class Align { left, centre, right };

struct Picture {
    int width = 0;
    int height = 0;
    int pixels_a_point = 1;
};

class Canvas {
public:
    Canvas(double width, double height, std::string_view title);
    explicit Canvas(Picture picture);
    ~Canvas();

    void fill(Box box, double shade);
    // Much quicker than one at a time.
    void fill_all(const std::vector<Box>& boxes, double shade);
    void frame(Box box, double shade, double thickness);

    // Both wrap the text to the box's width, and cut it with an ellipsis where the box ends, though
    // never to less than one line. They return the height that it takes.
    double write(const Paragraph& text, Box box, Align align = Align::left);
    [[nodiscard]] double measure(const Paragraph& text, Box box) const;

    // A chess symbol standing in a square, opaque and with a white rim against dark squares.
    void figurine(std::string_view symbol, Box square);

    void end_page();
    // The bytes of the file.
    std::string finish();
    // The bytes of a picture, which is then blank again.
    std::string take_png();

private:
    void take_up_pen();

    struct State;
    std::unique_ptr<State> state_;
};

} // namespace tactix::formats
