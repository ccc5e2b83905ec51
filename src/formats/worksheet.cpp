#include "formats/worksheet.hpp"

#include "explanation/explanation.hpp"
#include "formats/description.hpp"
#include "formats/diagram.hpp"
#include "formats/pgn.hpp"

#include <cmath>
#include <fmt/core.h>

namespace tactix::formats {
namespace {

constexpr std::size_t diagram_columns = 2;
constexpr std::size_t diagram_rows = 3;
constexpr double page_margin = 40;
constexpr double column_gap = 24;
constexpr double number_indent = 28;
constexpr double faint = 0.4;

Box page_of(Paper paper) {
    return paper == Paper::a4 ? Box{0, 0, 595.276, 841.89} : Box{0, 0, 612, 792};
}

Paragraph answer_moves(const puzzle::Record& record, const words::Locale& locale) {
    const puzzle::Puzzle& puzzle = record.puzzle;
    // More than a column holds, so that a cut shows as an ellipsis.
    constexpr std::size_t most_tokens = 1000;
    Paragraph text;
    for (const SolutionToken& token : solution_tokens(puzzle)) {
        text.push_back(
            {.text = locale.moves(token.text) + ' ', .size = 9.5, .bold = token.on_main_line});
        if (text.size() == most_tokens) return text;
    }
    text.push_back({.text = locale.moves(continuation_san(puzzle)), .size = 8, .shade = faint});
    for (const puzzle::Aside& aside :
         puzzle::asides_of(puzzle, record.notes.value_or(puzzle::Notes{})))
        text.push_back(
            {.text = " ▸\u00A0" + locale.text(puzzle::aside_text(puzzle, aside)), .size = 8.5});
    return text;
}

std::vector<Paragraph> answer_of(const puzzle::Record& record, const words::Locale& locale) {
    const puzzle::Puzzle& puzzle = record.puzzle;
    std::vector<Paragraph> paragraphs{answer_moves(record, locale)};
    const auto add = [&](Run run) {
        if (!run.text.empty()) paragraphs.push_back({std::move(run)});
    };
    add({.text = locale.moves(mistake_san(puzzle)), .size = 8, .shade = faint});
    add({.text = locale.text(text_of(explanation::explain(puzzle))), .size = 8.5});
    add({.text = game_caption(record), .size = 7, .shade = faint});
    paragraphs.push_back(
        {{.text = locale.text("sheet.source", {{"rating", std::lrint(puzzle.rating)}}) + ' ',
          .size = 7,
          .shade = faint},
         {.text = puzzle.id, .size = 7, .shade = faint, .monospaced = true}});
    return paragraphs;
}

class Sheet {
public:
    Sheet(const WorksheetStyle& style, std::size_t puzzles)
        : locale_(style.locale), title_(style.heading()), numbers_(style.numbers),
          footer_(puzzles < style.asked ? "sheet.footer_of_fewer" : "sheet.footer",
                  {{"puzzles", puzzles}, {"asked", style.asked}}),
          page_(page_of(style.paper)),
          body_{page_margin, page_margin + 36, page_.width - 2 * page_margin,
                page_.height - 2 * page_margin - 36},
          canvas_(page_.width, page_.height, title_) {}

    void add_diagrams(std::span<const puzzle::Record> records) {
        constexpr std::size_t per_page = diagram_columns * diagram_rows;
        for (std::size_t at = 0; at < records.size(); ++at) {
            const std::size_t place = at % per_page;
            if (place == 0) start_page(locale_.text("sheet.name"));
            Box cell = column(place % diagram_columns);
            const std::size_t row = place / diagram_columns;
            cell.height /= diagram_rows;
            cell.y += cell.height * static_cast<double>(row);
            draw_exercise(records[at], number_of(records, at), cell);
        }
    }

    void add_key(std::span<const puzzle::Record> records) {
        constexpr double paragraph_gap = 2.5;
        std::size_t columns_used = 0;
        Box free;
        for (std::size_t at = 0; at < records.size(); ++at) {
            const std::vector<Paragraph> answer = answer_of(records[at], locale_);
            // The moves, which come first, get what the words leave of an empty column.
            std::vector<double> heights(answer.size());
            const auto room = [&](std::size_t paragraph) {
                return Box{free.x + number_indent, free.y, column(0).width - number_indent,
                           heights[paragraph]};
            };
            double height = 0;
            for (std::size_t i = answer.size(); i-- > 0;) {
                heights[i] = i == 0 ? body_.height - height - paragraph_gap : body_.height / 5;
                height += canvas_.measure(answer[i], room(i)) + paragraph_gap;
            }
            if (columns_used == 0 || free.y + height > body_.y + body_.height) {
                if (columns_used % diagram_columns == 0)
                    start_page(locale_.text("sheet.answer_key"));
                free = column(columns_used++ % diagram_columns);
            }
            draw_number(number_of(records, at), free.x, free.y);
            for (std::size_t i = 0; i < answer.size(); ++i) {
                free.y += canvas_.write(answer[i], room(i)) + paragraph_gap;
            }
            free.y += 10;
        }
    }

    std::string finish() { return canvas_.finish(); }

private:
    [[nodiscard]] std::size_t number_of(std::span<const puzzle::Record> records,
                                        std::size_t at) const {
        return numbers_.empty() ? at + 1 : numbers_.at(records[at].puzzle.id);
    }

    [[nodiscard]] Box column(std::size_t number) const {
        const double width = (body_.width - column_gap) / diagram_columns;
        return {body_.x + static_cast<double>(number) * (width + column_gap), body_.y, width,
                body_.height};
    }

    // In smaller letters, if that is what it takes to fit.
    void write_whole(Paragraph text, Box box, bool at_bottom) {
        constexpr double least_size = 5;
        const Box endless{box.x, box.y, box.width, page_.height};
        while (text.front().size > least_size && canvas_.measure(text, endless) > box.height) {
            for (Run& run : text) run.size -= 0.5;
        }
        if (at_bottom) box.y += std::max(0.0, box.height - canvas_.measure(text, box));
        canvas_.write(text, box);
    }

    void start_page(const std::string& corner) {
        constexpr double corner_width = 150;
        if (pages_++ > 0) canvas_.end_page();
        write_whole({{.text = title_, .size = 15, .bold = true}},
                    {body_.x, page_margin - 14, body_.width - corner_width, 35}, true);
        canvas_.write({{.text = corner, .size = 9.5}}, {body_.x, page_margin + 5, body_.width, 0},
                      Align::right);
        canvas_.fill({body_.x, page_margin + 23, body_.width, 0.8}, 0);
        canvas_.write(
            {{.text = locale_.text(footer_.set("page", pages_)), .size = 7, .shade = faint}},
            {body_.x, body_.y + body_.height + 6, body_.width, 0}, Align::centre);
    }

    void draw_number(std::size_t number, double x, double y) {
        canvas_.fill({x, y, 22, 12}, 0.15);
        const double size = number < 1000 ? 9 : 7.5;
        canvas_.write({{.text = std::to_string(number), .size = size, .bold = true, .shade = 1}},
                      {x, y + 0.7, 22, 0}, Align::centre);
    }

    void draw_exercise(const puzzle::Record& record, std::size_t number, Box cell) {
        const puzzle::Puzzle& puzzle = record.puzzle;
        constexpr double caption_height = 17;
        constexpr double answer_height = 44;
        const double side = cell.height - caption_height - answer_height;
        const Box board{cell.x + (cell.width - side) / 2, cell.y + caption_height, side, side};
        draw_number(number, board.x - 0.5, cell.y);
        // There is room for one move, and a task may name its own.
        Paragraph caption{{.text = locale_.text(task(puzzle)), .size = 9}};
        if (!puzzle.mistake && !puzzle.setup.is_null()) {
            caption.push_back(
                {.text = "  " +
                         locale_.text("sheet.setup", {{"setup", words::Moves{setup_san(puzzle)}}}),
                 .size = 7,
                 .shade = faint});
        }
        const double indent = board.x + number_indent;
        write_whole(caption,
                    {indent, cell.y + 0.5, cell.x + cell.width - indent, caption_height - 2},
                    false);
        draw_diagram(canvas_, puzzle.start(), board);
        const puzzle::Notes notes = record.notes.value_or(puzzle::Notes{});
        const bool has_words = !notes.title.empty() || !notes.intro.empty();
        if (has_words) {
            write_whole({{.text = notes.title + (notes.title.empty() ? "" : "  "),
                          .size = 7.5,
                          .bold = true},
                         {.text = notes.intro, .size = 7.5}},
                        {board.x, board.y + side + 11, cell.x + cell.width - board.x, 17}, false);
        }
        // A dotted line for the answer.
        std::vector<Box> dots;
        for (int dot = 0; dot * 3 < side; ++dot)
            dots.push_back({board.x + dot * 3, board.y + side + (has_words ? 38 : 29), 0.7, 0.7});
        canvas_.fill_all(dots, faint);
    }

    words::Locale locale_;
    std::string title_;
    std::map<std::string, std::size_t> numbers_;
    words::Message footer_;
    Box page_;
    Box body_;
    Canvas canvas_;
    int pages_ = 0;
};

} // namespace

std::string to_worksheet(std::vector<puzzle::Record> records, const WorksheetStyle& style) {
    if (!style.keep_order) {
        std::ranges::stable_sort(records, {},
                                 [](const puzzle::Record& record) { return record.puzzle.rating; });
    }
    Sheet sheet(style, records.size());
    sheet.add_diagrams(records);
    if (style.answers) sheet.add_key(records);
    return sheet.finish();
}

} // namespace tactix::formats
