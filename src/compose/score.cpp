#include "compose/score.hpp"

#include "base/error.hpp"
#include "chess/attacks.hpp"
#include "compose/notation.hpp"

namespace tactix::compose {

std::vector<Attack> list_attacks(const Placement& placement) {
    const Squares occupied = squares_of(placement[white]) | squares_of(placement[black]);
    std::vector<Attack> attacks;
    for (const chess::Square from : chess::Squares(occupied)) {
        const Man man = *man_on(placement, from.index());
        const chess::Color color = man.side == white ? chess::Color::white : chess::Color::black;
        const Squares reached =
            chess::attacks(chess::piece_type_of(kind_letters[man.kind]), color, from, occupied);
        for (const chess::Square to :
             chess::Squares(reached & squares_of(placement[other(man.side)]))) {
            attacks.push_back({.side = man.side, .from = from.index(), .to = to.index()});
        }
    }
    return attacks;
}

Composition scored(const Placement& placement) {
    return {.placement = placement, .attacks = static_cast<int>(list_attacks(placement).size())};
}

void confirm(const Problem& problem, const Result& result) {
    const auto& [placement, attacks] = result.best;
    const Squares occupied = squares_of(placement[white]) | squares_of(placement[black]);
    const bool is_solution =
        problem_of(problem.board, placement) == problem &&
        (occupied & ~problem.board.squares()) == 0 &&
        chess::count(occupied) == size_of(problem.armies[white]) + size_of(problem.armies[black]);
    const std::string fen = to_fen({problem.board, placement});
    if (!is_solution) throw base::Error("the board {} is not {}", fen, to_string(problem));
    if (const int actual = scored(placement).attacks; actual != attacks || actual > result.bound) {
        throw base::Error("the board {} has {} attacks, but was given as {} with a bound of {}",
                          fen, actual, attacks, result.bound);
    }
}

} // namespace tactix::compose
