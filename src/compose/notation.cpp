#include "compose/notation.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "chess/types.hpp"
#include "compose/geometry.hpp"

#include <algorithm>
#include <cctype>

namespace tactix::compose {
namespace {

// Puts one rank's pieces on the diagram, and returns the number of its squares.
int read_rank(std::string_view text, int rank, Placement& placement) {
    int file = 0;
    for (const char letter : text) {
        const int upper = std::toupper(static_cast<unsigned char>(letter));
        const std::size_t kind = kind_letters.find(static_cast<char>(upper));
        const bool is_gap = letter >= '1' && letter <= '9';
        if (!is_gap && kind == std::string_view::npos) {
            throw base::Error(
                "rank {} of the FEN holds something other than digits and the letters {}", rank + 1,
                kind_letters);
        }
        file += is_gap ? letter - '0' : 1;
        if (file > max_board_side) {
            throw base::Error("rank {} of the FEN has more than {} squares", rank + 1,
                              max_board_side);
        }
        if (!is_gap)
            placement[upper == letter ? white : black][kind] |= only(square_at(file - 1, rank));
    }
    if (file == 0) throw base::Error("rank {} of the FEN has no squares", rank + 1);
    return file;
}

} // namespace

std::optional<Man> man_on(const Placement& placement, int square) {
    for (const Side side : both_sides) {
        for (const Kind kind : all_kinds) {
            if ((placement[side][kind] & only(square)) != 0) return Man{.side = side, .kind = kind};
        }
    }
    return std::nullopt;
}

char letter_of(Man man) {
    const char letter = kind_letters[man.kind];
    return man.side == white ? letter : static_cast<char>(std::tolower(letter));
}

std::string square_name(int square) {
    return chess::Square(square).name();
}

Diagram parse_diagram(std::string_view fen) {
    fen = base::take_word(fen);
    const auto ranks = std::ranges::count(fen, '/') + 1;
    if (ranks > max_board_side)
        throw base::Error("the FEN has {} ranks, but at most {} fit", ranks, max_board_side);

    Diagram diagram{.board = {.width = 0, .height = static_cast<int>(ranks)}};
    for (int rank = diagram.board.height - 1; rank >= 0; --rank) {
        const int width = read_rank(base::take_until(fen, "/"), rank, diagram.placement);
        if (diagram.board.width != 0 && width != diagram.board.width) {
            throw base::Error("rank {} of the FEN has {} squares, but the rank above has {}",
                              rank + 1, width, diagram.board.width);
        }
        diagram.board.width = width;
    }
    return diagram;
}

std::string to_fen(const Diagram& diagram) {
    std::string fen;
    for (int rank = diagram.board.height - 1; rank >= 0; --rank) {
        for (int file = 0; file < diagram.board.width; ++file) {
            if (const auto man = man_on(diagram.placement, square_at(file, rank))) {
                fen += letter_of(*man);
            } else if (file > 0 && std::isdigit(static_cast<unsigned char>(fen.back())) != 0) {
                ++fen.back();
            } else {
                fen += '1';
            }
        }
        if (rank > 0) fen += '/';
    }
    return fen;
}

} // namespace tactix::compose
