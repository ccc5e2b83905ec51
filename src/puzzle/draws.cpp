#include "puzzle/draws.hpp"

#include "chess/exchange.hpp"

namespace tactix::puzzle {
namespace {

// A position that comes twice is no draw yet, and the side that is ahead will not repeat it again.
bool settles_for_repetition(const Puzzle& puzzle, std::span<const chess::Move> line) {
    if (puzzle.themes.contains(Theme::advantage) || puzzle.themes.contains(Theme::crushing))
        return false;
    return ends_in_repeated_position(puzzle.start(), line) &&
           chess::material_lead(puzzle.start().after(line), puzzle.solver()) <= 0;
}

} // namespace

bool is_dead_draw(const chess::Position& position) {
    using enum chess::PieceType;
    const chess::Bitboard minor = position.pieces(knight) | position.pieces(bishop);
    const chess::Bitboard men = position.occupied() & ~position.pieces(king);
    return (men == minor && !chess::several(minor)) || position.is_stalemate();
}

bool ends_in_dead_draw(const chess::Position& start, std::span<const chess::Move> line) {
    const chess::Position end = start.after(line);
    if (is_dead_draw(end)) return true;
    bool can_be_taken = false;
    for (const chess::Move reply : end.legal_moves()) {
        if (reply.to() != line.back().to()) continue;
        if (!is_dead_draw(end.after(reply))) return false;
        can_be_taken = true;
    }
    return can_be_taken;
}

bool ends_in_repeated_position(chess::Position position, std::span<const chess::Move> line) {
    const chess::Position end = position.after(line).without_history();
    for (const chess::Move move : line) {
        if (position.without_history() == end) return true;
        position.play(move);
    }
    return false;
}

Goal goal_shown_by(const Puzzle& puzzle) {
    if (is_mate(puzzle)) return Goal::mate;
    const std::vector<chess::Move> line = main_line(puzzle.solution);
    const bool draws = puzzle.themes.contains(Theme::equality) ||
                       ends_in_dead_draw(puzzle.start(), line) ||
                       settles_for_repetition(puzzle, line);
    return draws ? Goal::hold : Goal::win;
}

} // namespace tactix::puzzle
