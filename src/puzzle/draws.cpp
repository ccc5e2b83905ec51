#include "puzzle/draws.hpp"

#include "chess/notation.hpp"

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

} // namespace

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

Goal goal_shown_by(const Puzzle& puzzle) {
    if (is_mate(puzzle)) return Goal::mate;
    const bool draws = puzzle.themes.contains(Theme::equality) || !how_it_draws(puzzle).empty();
    return draws ? Goal::hold : Goal::win;
}

} // namespace tactix::puzzle
