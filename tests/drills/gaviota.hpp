#pragma once

#include "chess/position.hpp"
#include "chess/score.hpp"

#include <gtb-probe.h>

#include <stdexcept>

namespace tactix::test {

// For the side to move, by Gaviota's tables. Debian ships those of three men.
inline chess::Score gaviota_score(const chess::Position& position) {
    static const struct Tables {
        Tables() {
            tb_init(0, tb_CP4, folders.data());
            tbcache_init(std::size_t{8} << 20U, 0);
        }
        ~Tables() {
            tbcache_done();
            tb_done();
        }
        std::array<const char*, 2> folders{GAVIOTA_TABLES, nullptr};
    } tables;

    std::array<std::vector<unsigned>, 2> squares;
    std::array<std::vector<unsigned char>, 2> pieces;
    for (const chess::Color side : {chess::Color::white, chess::Color::black}) {
        for (const chess::Square square : chess::Squares(position.pieces(side))) {
            squares.at(index(side)).push_back(square.index());
            pieces.at(index(side)).push_back(tb_PAWN + index(position.type_at(square)));
        }
        squares.at(index(side)).push_back(tb_NOSQUARE);
        pieces.at(index(side)).push_back(tb_NOPIECE);
    }
    unsigned result = tb_UNKNOWN;
    unsigned plies = 0;
    if (tb_probe_hard(index(position.turn()), tb_NOSQUARE, tb_NOCASTLE, squares[0].data(),
                      squares[1].data(), pieces[0].data(), pieces[1].data(), &result, &plies) == 0)
        throw std::runtime_error("Gaviota does not have " + position.fen());
    if (result == tb_DRAW) return {};
    const int moves = static_cast<int>(plies + 1) / 2;
    const bool wins = (result == tb_WMATE) == (position.turn() == chess::Color::white);
    return chess::Score::mate_in(wins ? moves : -moves);
}

} // namespace tactix::test
