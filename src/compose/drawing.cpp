#include "compose/drawing.hpp"

#include "compose/geometry.hpp"
#include "compose/notation.hpp"
#include "compose/score.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace tactix::compose {
namespace {

constexpr int square_size = 80;
constexpr int margin = 24;

// The solid figures serve for both sides; U+FE0E keeps the pawn from becoming an emoji.
constexpr std::array<std::string_view, all_kinds.size()> figures{
    "&#9818;", "&#9819;", "&#9820;", "&#9821;", "&#9822;", "&#9823;&#65038;"};
constexpr std::array<std::string_view, 2> piece_fills{"#fff", "#222"};
constexpr std::array<std::string_view, 2> arrow_colours{"#d2410f", "#1558b8"};

struct Point {
    double x;
    double y;
};

Point centre(const Board& board, int file, int rank) {
    return {.x = margin + ((file + 0.5) * square_size),
            .y = margin + ((board.height - rank - 0.5) * square_size)};
}

Point centre(const Board& board, int square) {
    return centre(board, file_of(square), rank_of(square));
}

std::string svg_squares(const Board& board) {
    std::string svg;
    for (const int square : each(board.squares())) {
        const Point middle = centre(board, square);
        svg +=
            fmt::format(R"(<rect x="{0}" y="{1}" width="{2}" height="{2}" fill="{3}"/>)"
                        "\n",
                        middle.x - (square_size / 2.0), middle.y - (square_size / 2.0), square_size,
                        (light_squares & only(square)) != 0 ? "#f2ead8" : "#d3c3a0");
    }
    constexpr auto label = "<text x=\"{}\" y=\"{}\" font-size=\"14\" fill=\"#555\">{}</text>\n";
    for (int file = 0; file < board.width; ++file) {
        svg +=
            fmt::format(label, centre(board, file, 0).x, margin + (board.height * square_size) + 17,
                        static_cast<char>('a' + file));
    }
    for (int rank = 0; rank < board.height; ++rank) {
        svg += fmt::format(label, margin / 2, centre(board, 0, rank).y + 5, rank + 1);
    }
    return svg;
}

// An arrow stops short of both pieces, and keeps to its right so that one coming back shows too.
std::string svg_arrow(const Board& board, const Attack& attack) {
    constexpr double clearance = 24;
    constexpr double sidestep = 4;
    const Point from = centre(board, attack.from);
    const Point to = centre(board, attack.to);
    const double length = std::hypot(to.x - from.x, to.y - from.y);
    const Point along{.x = (to.x - from.x) / length, .y = (to.y - from.y) / length};
    const auto at = [&](double distance) {
        return fmt::format("{:.0f} {:.0f}", from.x + (along.x * distance) - (along.y * sidestep),
                           from.y + (along.y * distance) + (along.x * sidestep));
    };
    return fmt::format(
        R"svg(<path class="attack" d="M{}L{}" stroke="{}" marker-end="url(#head{})"/>)svg"
        "\n",
        at(clearance), at(length - clearance), arrow_colours[attack.side],
        static_cast<int>(attack.side));
}

std::string svg_pieces(const Board& board, const Placement& placement) {
    std::string svg;
    for (const int square : each(board.squares())) {
        if (const auto man = man_on(placement, square)) {
            const Point middle = centre(board, square);
            svg += fmt::format("<text x=\"{}\" y=\"{}\" fill=\"{}\">{}</text>\n", middle.x,
                               middle.y + 18, piece_fills[man->side], figures[man->kind]);
        }
    }
    return svg;
}

} // namespace

std::string caption(const Result& result) {
    const std::vector<Attack> attacks = list_attacks(result.best.placement);
    return fmt::format(
        "{} attack{} (White {}, Black {}); {}", attacks.size(), attacks.size() == 1 ? "" : "s",
        std::ranges::count(attacks, white, &Attack::side),
        std::ranges::count(attacks, black, &Attack::side),
        result.is_optimal() ? "optimal" : fmt::format("no board has more than {}", result.bound));
}

std::string draw_text(const Board& board, const Result& result) {
    std::string text;
    for (int rank = board.height - 1; rank >= 0; --rank) {
        text += fmt::format("{} ", rank + 1);
        for (int file = 0; file < board.width; ++file) {
            const auto man = man_on(result.best.placement, square_at(file, rank));
            text += {' ', man ? letter_of(*man) : '.'};
        }
        text += '\n';
    }
    text += "  ";
    for (int file = 0; file < board.width; ++file) text += {' ', static_cast<char>('a' + file)};
    return fmt::format("{}\n\n{}\n{}\n", text, to_fen({board, result.best.placement}),
                       caption(result));
}

std::string draw_svg(const Board& board, const Result& result) {
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
        R"(font-family="DejaVu Sans, Segoe UI Symbol, sans-serif" text-anchor="middle">)"
        "\n<title>{2}</title>\n<rect width=\"{0}\" height=\"{1}\" fill=\"#fff\"/>\n",
        (board.width * square_size) + (2 * margin), (board.height * square_size) + (2 * margin),
        caption(result));
    for (const Side side : both_sides) {
        svg +=
            fmt::format(R"(<marker id="head{}" markerWidth="4" markerHeight="4" refX="3" refY="2" )"
                        R"(orient="auto"><path d="M0 0L4 2L0 4z" fill="{}"/></marker>)"
                        "\n",
                        static_cast<int>(side), arrow_colours[side]);
    }
    svg += svg_squares(board) + "<g stroke-width=\"2\" opacity=\"0.85\">\n";
    for (const Attack& attack : list_attacks(result.best.placement))
        svg += svg_arrow(board, attack);
    svg += "</g>\n<g font-size=\"52\" stroke=\"#222\" stroke-width=\"2\" paint-order=\"stroke\">\n";
    return svg + svg_pieces(board, result.best.placement) + "</g>\n</svg>\n";
}

} // namespace tactix::compose
