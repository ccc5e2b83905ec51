#include "explanation/hint.hpp"

#include "explanation/case.hpp"
#include "explanation/effects.hpp"
#include "explanation/proof.hpp"
#include "explanation/remark.hpp"

namespace tactix::explanation {

using namespace chess;
using namespace puzzle;

namespace {

Pointer point_at(const char* key, const Position& board, Square square) {
    return {square,
            Remark(key).man("target", board, square).side("opponent", ~board.turn()).message};
}

} // namespace

Pointer first_hint(const Puzzle& puzzle, std::span<const Move> played) {
    const Place place = place_after(puzzle, played).value();
    const Position& board = place.position;
    const Color us = board.turn();
    const Case facts(
        played.empty()
            ? puzzle
            : Puzzle{.before = board.after_pass(), .solution = *place.turn, .goal = puzzle.goal},
        played.empty() && !punishes_setup(puzzle.goal) ? puzzle.mistake : std::nullopt);
    const std::vector<Ply> best = plies_of(board, facts.best.line);
    if (facts.best.outcome == ReasonOutcome::mate)
        return point_at("hint.king", board, board.king(~us));
    if (facts.threat && facts.threat->outcome == ReasonOutcome::mate)
        return point_at("hint.mate_threat", board, board.king(us));
    if (facts.threat && !facts.is_missed_chance) {
        if (const auto victim = greatest_prize(plies_of(board, facts.threat->line), ~us))
            return point_at("hint.threat", board, *victim);
    }
    if (facts.best.outcome == ReasonOutcome::draw)
        return point_at("hint.draw", board, board.king(us));
    if (const auto promotion = std::ranges::find_if(
            best,
            [&](const Ply& ply) { return ply.before.turn() == us && ply.move.is_promotion(); });
        promotion != best.end()) {
        return {promotion->to, Remark("hint.promotion").square("square", promotion->to).message};
    }
    if (const auto prize = greatest_prize(best, us);
        prize && (facts.best.is_concrete() || punishes_setup(puzzle.goal)))
        return point_at(guards_of(board, *prize) == 0 ? "hint.loose" : "hint.target", board,
                        *prize);
    if (board.in_check()) return point_at("hint.check", board, board.king(us));
    const Ply& move = best.front();
    if (move.check) return point_at("hint.forcing", board, board.king(~us));
    if (facts.bad && facts.bad->outcome == ReasonOutcome::mate)
        return point_at("hint.exposed", board, board.king(us));
    if (facts.bad && facts.bad->is_concrete()) {
        const auto victim = greatest_prize(plies_of(board, facts.bad->line), ~us);
        if (victim) return point_at("hint.exposed", board, *victim);
    }
    if (move.captures()) return point_at("hint.forcing", board, move.to);
    if (is_en_prise(board, move.from)) return point_at("hint.exposed", board, move.from);
    if (const auto target = newly_attacked(move)) return point_at("hint.target", board, *target);
    return {move.to, Remark("hint.quiet").square("square", move.to).message};
}

} // namespace tactix::explanation
