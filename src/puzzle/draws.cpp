#include "puzzle/draws.hpp"

#include <set>

namespace tactix::puzzle {
namespace {

// Whether the main line comes to a dead draw or a repetition, or offers a piece that cannot be
// taken without a dead draw.
bool main_line_draws(const Puzzle& puzzle) {
    chess::Position position = puzzle.start();
    std::set<std::string> seen;
    const std::vector<chess::Move> line = main_line(puzzle.solution);
    for (const chess::Move move : line) {
        if (line.size() > 3) seen.insert(position.epd());
        position.play(move);
    }
    if (is_dead_draw(position) || (!seen.empty() && seen.contains(position.epd()))) return true;
    bool can_be_taken = false;
    for (const chess::Move reply : position.legal_moves()) {
        if (reply.to() != line.back().to()) continue;
        if (!is_dead_draw(position.after(reply))) return false;
        can_be_taken = true;
    }
    return can_be_taken;
}

} // namespace

bool is_dead_draw(const chess::Position& position) {
    using enum chess::PieceType;
    const chess::Bitboard minor = position.pieces(knight) | position.pieces(bishop);
    const chess::Bitboard men = position.occupied() & ~position.pieces(king);
    return (men == minor && !chess::several(minor)) || position.is_stalemate();
}

Goal goal_shown_by(const Puzzle& puzzle) {
    if (is_mate(puzzle)) return Goal::mate;
    const bool draws = puzzle.themes.contains(Theme::equality) || main_line_draws(puzzle);
    return draws ? Goal::hold : Goal::win;
}

} // namespace tactix::puzzle
