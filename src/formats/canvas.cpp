#include "formats/canvas.hpp"

#include "base/error.hpp"
#include "formats/text.hpp"

#include <cairo-pdf.h>
#include <pango/pangocairo.h>
#include <png.h>

#include <cmath>
#include <map>

namespace tactix::formats {
namespace {

template <auto release>
struct Releaser {
    template <typename Object>
    void operator()(Object* object) const {
        release(object);
    }
};
template <typename Object, auto release>
using Handle = std::unique_ptr<Object, Releaser<release>>;

using Layout = Handle<PangoLayout, g_object_unref>;
using Path = Handle<cairo_path_t, cairo_path_destroy>;
using Surface = Handle<cairo_surface_t, cairo_surface_destroy>;
using Pen = Handle<cairo_t, cairo_destroy>;

cairo_status_t append_bytes(void* target, const unsigned char* bytes, unsigned int size) {
    static_cast<std::string*>(target)->append(reinterpret_cast<const char*>(bytes), size);
    return CAIRO_STATUS_SUCCESS;
}

void use_shade(cairo_t* pen, double shade) {
    cairo_set_source_rgb(pen, shade, shade, shade);
}

void blank(cairo_t* pen) {
    use_shade(pen, 1);
    cairo_paint(pen);
}

Layout lay_out(PangoContext* context, const Paragraph& paragraph) {
    const Handle<PangoAttrList, pango_attr_list_unref> styles(pango_attr_list_new());
    std::string text;
    for (const Run& run : paragraph) {
        const std::size_t start = text.size();
        text += printable(run.text);
        const auto grey = static_cast<guint16>(run.shade * 0xffff);
        for (PangoAttribute* const style :
             {pango_attr_family_new(run.monospaced ? "DejaVu Sans Mono" : "DejaVu Sans"),
              pango_attr_size_new_absolute(pango_units_from_double(run.size)),
              pango_attr_weight_new(run.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL),
              pango_attr_foreground_new(grey, grey, grey), pango_attr_insert_hyphens_new(FALSE)}) {
            style->start_index = start;
            style->end_index = text.size();
            pango_attr_list_change(styles.get(), style);
        }
    }
    Layout layout(pango_layout_new(context));
    pango_layout_set_text(layout.get(), text.data(), static_cast<int>(text.size()));
    pango_layout_set_attributes(layout.get(), styles.get());
    return layout;
}

Layout lay_out(PangoContext* context, const Paragraph& paragraph, Box box) {
    Layout layout = lay_out(context, paragraph);
    pango_layout_set_width(layout.get(), pango_units_from_double(box.width));
    pango_layout_set_height(layout.get(), pango_units_from_double(box.height));
    pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout.get(), PANGO_ELLIPSIZE_END);
    pango_layout_set_spacing(layout.get(), pango_units_from_double(1.5));
    return layout;
}

double height_of(const Layout& layout) {
    int height = 0;
    pango_layout_get_size(layout.get(), nullptr, &height);
    return pango_units_to_double(height);
}

// Fills each contour on its own, so that the holes of a glyph are filled too.
void fill_silhouette(cairo_t* pen, const cairo_path_t& path, double rim) {
    cairo_set_line_width(pen, 2 * rim);
    cairo_set_line_join(pen, CAIRO_LINE_JOIN_ROUND);
    int start = 0;
    for (int at = 0; at < path.num_data; at += path.data[at].header.length) {
        if (path.data[at].header.type != CAIRO_PATH_CLOSE_PATH) continue;
        const cairo_path_t contour{path.status, path.data + start, at + 1 - start};
        cairo_append_path(pen, &contour);
        cairo_fill(pen);
        start = at + 1;
    }
    cairo_append_path(pen, &path);
    cairo_stroke(pen);
}

// A drawing that a PDF then holds once however often it is shown, and that a picture only copies.
Surface draw_figurine(PangoContext* context, cairo_surface_t* target, std::string_view symbol,
                      double side) {
    constexpr double figurine_side = 100; // in the units of what follows
    const int whole_side = static_cast<int>(std::ceil(side));
    Surface drawing(
        cairo_surface_create_similar(target, CAIRO_CONTENT_COLOR_ALPHA, whole_side, whole_side));
    const Pen owner(cairo_create(drawing.get()));
    cairo_t* const pen = owner.get();
    cairo_scale(pen, side / figurine_side, side / figurine_side);

    const Layout layout = lay_out(context, {{.text = std::string(symbol), .size = 106}});
    if (pango_layout_get_unknown_glyphs_count(layout.get()) > 0) {
        throw base::Error("no font has the chess pieces: install DejaVu Sans (fonts-dejavu-core)");
    }
    PangoRectangle ink{};
    pango_layout_get_extents(layout.get(), &ink, nullptr);
    cairo_move_to(pen, figurine_side / 2 - pango_units_to_double(ink.x + ink.width / 2),
                  0.89 * figurine_side - pango_units_to_double(ink.y + ink.height));
    pango_cairo_layout_path(pen, layout.get());
    const Path outline(cairo_copy_path(pen));
    cairo_new_path(pen);

    use_shade(pen, 1);
    fill_silhouette(pen, *outline, 2.5);
    use_shade(pen, 0);
    cairo_append_path(pen, outline.get());
    cairo_fill_preserve(pen);
    // The font's thinnest lines would fade in a photocopy.
    cairo_set_line_width(pen, 0.8);
    cairo_stroke(pen);
    return drawing;
}

} // namespace

struct Canvas::State {
    std::string bytes;
    Surface surface;
    Pen pen;
    Handle<PangoContext, g_object_unref> context;
    std::map<std::pair<std::string, double>, Surface> figurines; // by symbol and side
    std::map<std::tuple<Paragraph, double, double>, Layout> layouts;

    // Shaping text is slow, and most is measured before it is written, or labels every diagram.
    const Layout& layout_of(const Paragraph& text, Box box) {
        constexpr std::size_t most_kept = 200;
        if (layouts.size() >= most_kept) layouts.clear();
        Layout& layout = layouts[{text, box.width, box.height}];
        if (!layout) layout = lay_out(context.get(), text, box);
        return layout;
    }
};

Canvas::Canvas(double width, double height, std::string_view title)
    : state_(std::make_unique<State>()) {
    State& state = *state_;
    state.surface.reset(
        cairo_pdf_surface_create_for_stream(append_bytes, &state.bytes, width, height));
    cairo_pdf_surface_set_metadata(state.surface.get(), CAIRO_PDF_METADATA_TITLE,
                                   printable(title).c_str());
    cairo_pdf_surface_set_metadata(state.surface.get(), CAIRO_PDF_METADATA_CREATOR, "Tactix");
    take_up_pen();
}

Canvas::Canvas(Picture picture) : state_(std::make_unique<State>()) {
    const int scale = picture.pixels_a_point;
    state_->surface.reset(cairo_image_surface_create(CAIRO_FORMAT_RGB24, picture.width * scale,
                                                     picture.height * scale));
    cairo_surface_set_device_scale(state_->surface.get(), scale, scale);
    take_up_pen();
    blank(state_->pen.get());
}

void Canvas::take_up_pen() {
    State& state = *state_;
    state.pen.reset(cairo_create(state.surface.get()));
    state.context.reset(pango_cairo_create_context(state.pen.get()));
    // Paper has no pixels to round to.
    pango_context_set_round_glyph_positions(state.context.get(), FALSE);
}

Canvas::~Canvas() = default;

void Canvas::fill(Box box, double shade) {
    fill_all({box}, shade);
}

void Canvas::fill_all(const std::vector<Box>& boxes, double shade) {
    cairo_t* const pen = state_->pen.get();
    use_shade(pen, shade);
    for (const Box& box : boxes) cairo_rectangle(pen, box.x, box.y, box.width, box.height);
    cairo_fill(pen);
}

void Canvas::frame(Box box, double shade, double thickness) {
    cairo_t* const pen = state_->pen.get();
    use_shade(pen, shade);
    cairo_set_line_width(pen, thickness);
    cairo_rectangle(pen, box.x, box.y, box.width, box.height);
    cairo_stroke(pen);
}

double Canvas::write(const Paragraph& text, Box box, Align align) {
    constexpr PangoAlignment alignments[] = {PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER,
                                             PANGO_ALIGN_RIGHT};
    const Layout& layout = state_->layout_of(text, box);
    pango_layout_set_alignment(layout.get(), alignments[static_cast<std::size_t>(align)]);
    cairo_t* const pen = state_->pen.get();
    cairo_move_to(pen, box.x, box.y);
    pango_cairo_show_layout(pen, layout.get());
    cairo_new_path(pen);
    return height_of(layout);
}

double Canvas::measure(const Paragraph& text, Box box) const {
    return height_of(state_->layout_of(text, box));
}

void Canvas::figurine(std::string_view symbol, Box square) {
    Surface& drawing = state_->figurines[{std::string(symbol), square.width}];
    if (!drawing)
        drawing = draw_figurine(state_->context.get(), state_->surface.get(), symbol, square.width);
    cairo_t* const pen = state_->pen.get();
    cairo_set_source_surface(pen, drawing.get(), square.x, square.y);
    cairo_paint(pen);
}

void Canvas::end_page() {
    cairo_show_page(state_->pen.get());
}

// Through libpng, as cairo would write three colours, and try every filter on each row.
std::string Canvas::take_png() {
    cairo_surface_t* const surface = state_->surface.get();
    cairo_surface_flush(surface);
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(cairo_image_surface_get_width(surface)),
                    .height = static_cast<png_uint_32>(cairo_image_surface_get_height(surface)),
                    .format = PNG_FORMAT_GRAY,
                    .flags = PNG_IMAGE_FLAG_FAST};
    std::vector<png_byte> greys(std::size_t{image.width} * image.height);
    const unsigned char* const pixels = cairo_image_surface_get_data(surface);
    for (std::size_t at = 0; at < greys.size(); ++at) greys[at] = pixels[(4 * at) + 1];
    png_alloc_size_t size = 2 * greys.size();
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, greys.data(), 0, nullptr) == 0)
        throw base::Error("cannot draw a diagram: {}", std::string_view(image.message));
    bytes.resize(size);
    blank(state_->pen.get());
    return bytes;
}

std::string Canvas::finish() {
    cairo_surface_finish(state_->surface.get());
    for (const cairo_status_t status :
         {cairo_status(state_->pen.get()), cairo_surface_status(state_->surface.get())}) {
        if (status != CAIRO_STATUS_SUCCESS) {
            throw base::Error("cannot draw the PDF: {}", cairo_status_to_string(status));
        }
    }
    return std::move(state_->bytes);
}

} // namespace tactix::formats
