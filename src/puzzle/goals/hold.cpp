#include "chess/notation.hpp"
#include "puzzle/explanation.hpp"
#include "puzzle/goals/goals.hpp"
#include "puzzle/verdict.hpp"

#include <fmt/core.h>

#include <set>

namespace tactix::puzzle {
namespace {

using chess::PieceType;

// How the game is drawn in this position, if it is.
std::string_view draw_in(const chess::Position& position) {
    if (position.is_stalemate()) return "stalemate";
    const chess::Bitboard minor =
        position.pieces(PieceType::knight) | position.pieces(PieceType::bishop);
    const chess::Bitboard men = position.occupied() & ~position.pieces(PieceType::king);
    return men == minor && !chess::several(minor) ? "a draw, as neither side can mate" : "";
}

// A sentence on how the main line draws; empty if it does not.
std::string how_it_draws(const Puzzle& puzzle) {
    chess::Position position = puzzle.start();
    std::set<std::string> seen;
    const std::vector<chess::Move> line = main_line(puzzle.solution);
    for (const chess::Move move : line) {
        if (line.size() > 3) seen.insert(position.epd());
        position.play(move);
    }
    if (const auto draw = draw_in(position); !draw.empty()) return fmt::format("It is {}.", draw);
    if (!seen.empty() && seen.contains(position.epd())) return "The position repeats: a draw.";
    std::string taken;
    for (const chess::Move reply : position.legal_moves()) {
        if (reply.to() != line.back().to()) continue;
        const auto draw = draw_in(position.after(reply));
        if (draw.empty()) return "";
        taken = fmt::format("After {} it is {}.", chess::to_san(position, reply), draw);
    }
    return taken;
}

Verdict hold_verdict(chess::Score tried, chess::Score best) {
    if (is_as_good(tried, best)) return Verdict::correct;
    return tried >= still_held || given_away(tried, best) < least_mistake ? Verdict::good
                                                                          : Verdict::wrong;
}

std::string explain_hold(const Puzzle& puzzle) {
    const std::string draw = how_it_draws(puzzle);
    return explain_solution(puzzle) + ' ' + (draw.empty() ? "That keeps the game going." : draw);
}

} // namespace

bool ends_in_draw(const Puzzle& puzzle) {
    return !how_it_draws(puzzle).empty();
}

const GoalRules hold_rules{.name = "hold",
                           .least = chess::Score::centipawns(-150),
                           .falls_short = "does not save the game",
                           .verdict = hold_verdict,
                           .task = [](const Puzzle&) -> std::string { return "to save the game"; },
                           .explain = explain_hold};

} // namespace tactix::puzzle
