#include "explanation/temptation.hpp"

#include "chess/exchange.hpp"
#include "judge/verdict.hpp"
#include "puzzle/line.hpp"
#include "puzzle/lookahead.hpp"

namespace tactix::explanation {

using namespace chess;
using namespace puzzle;

namespace {

std::optional<Move> most_tempting_move(const Puzzle& puzzle) {
    const Position start = puzzle.start();
    const std::vector<Move> line = main_line(puzzle.solution);
    std::optional<Move> best;
    int most = 0;
    for (const Move move : start.legal_moves()) {
        if (puzzle.solution.find(move) != nullptr || move.to() == line.front().to()) continue;
        const bool forcing = start.is_capture(move) || start.gives_check(move);
        const int gain = start.is_capture(move) ? exchange_gain(start, move) : 0;
        // As tempting as two pawns.
        const int appeal = forcing && line.size() > 2 && move == line[2] ? std::max(2, gain) : gain;
        if (appeal <= most) continue;
        best = move;
        most = appeal;
    }
    return best;
}

} // namespace

std::optional<Temptation> temptation_in(const Puzzle& puzzle) {
    // An exercise has its own wrong move.
    const auto move = puzzle.goal == Goal::avoid ? std::nullopt : most_tempting_move(puzzle);
    if (!move) return std::nullopt;
    Temptation found{.move = *move};
    const Ply tried(puzzle.start(), *move);
    const std::vector<Move> mates = mates_in_one(tried.after);
    if (!mates.empty()) {
        found.answer = mates.front();
    } else if (!judge::may_win_too(puzzle.solution, *move)) {
        // A short search misleads, so it only names the answer to a move that is known to fail.
        const auto [answer, lead] = best_forcing_move(tried.after);
        if (lead <= material_lead(tried.before, tried.after.turn())) return found;
        found.answer = answer;
    }
    return found;
}

} // namespace tactix::explanation
