#include "explanation/hint.hpp"

#include "explanation/case.hpp"
#include "explanation/proof.hpp"
#include "explanation/remark.hpp"

namespace tactix::explanation {

using namespace chess;
using namespace puzzle;

namespace {

Pointer point_at(const char* key, const Position& board, Square square) {
    return {square,
            words::in_english(
                Remark(key).man("target", board, square).side("opponent", ~board.turn()).message)};
}

// Where the greatest man stands now that a side takes in these plies.
std::optional<Square> greatest_prize(std::span<const Ply> plies, Color winner) {
    std::optional<Square> prize;
    int most = 0;
    for (std::size_t at = 0; at < plies.size(); ++at) {
        if (plies[at].before.turn() != winner || worth(plies[at].captured) <= most) continue;
        Square square = plies[at].to;
        for (std::size_t earlier = at; earlier-- > 0;) {
            if (plies[earlier].before.turn() != winner && plies[earlier].to == square &&
                !plies[earlier].move.is_null())
                square = plies[earlier].from;
        }
        if (plies.front().before.piece_at(square) != Piece{~winner, plies[at].captured}) continue;
        most = worth(plies[at].captured);
        prize = square;
    }
    return prize;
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
        {});
    const std::vector<Ply> best = plies_of(board, facts.best.line);
    if (facts.best.outcome == ReasonOutcome::mate)
        return point_at("hint.king", board, board.king(~us));
    if (facts.threat && !facts.best.is_concrete()) {
        if (facts.threat->outcome == ReasonOutcome::mate)
            return point_at("hint.mate_threat", board, board.king(us));
        if (const auto victim = greatest_prize(plies_of(board, facts.threat->line), ~us))
            return point_at("hint.threat", board, *victim);
    }
    if (facts.best.outcome == ReasonOutcome::draw)
        return point_at("hint.draw", board, board.king(us));
    if (const auto promotion = std::ranges::find_if(
            best,
            [&](const Ply& ply) { return ply.before.turn() == us && ply.move.is_promotion(); });
        promotion != best.end()) {
        return {
            promotion->to,
            words::in_english(Remark("hint.promotion").square("square", promotion->to).message)};
    }
    if (const auto prize = greatest_prize(best, us);
        prize && (facts.best.is_concrete() || punishes_setup(puzzle.goal)))
        return point_at(guards_of(board, *prize) == 0 ? "hint.loose" : "hint.target", board,
                        *prize);
    if (board.in_check()) return point_at("hint.check", board, board.king(us));
    return point_at(best.front().check || best.front().captures() ? "hint.forcing" : "hint.quiet",
                    board, board.king(~us));
}

} // namespace tactix::explanation
