#include "puzzle/line.hpp"

#include <cstdlib>

namespace tactix::puzzle {

using namespace chess;

Ply::Ply(const Position& position, Move played)
    : before(position), after(played.is_null() ? position.after_pass() : position.after(played)),
      move(played), from(played.from()), to(played.to()),
      piece(played.is_null() ? PieceType::none : position.type_at(from)),
      captured(played.is_null() ? PieceType::none : position.captured(played)),
      check(after.in_check()) {}

Line::Line(const Puzzle& puzzle, Extent extent) {
    const std::vector<Move> moves = main_line(puzzle.solution);
    plies_.reserve(moves.size() + 3);
    plies_.emplace_back(puzzle.before, puzzle.setup);
    for (const Move move : moves) plies_.emplace_back(plies_.back().after, move);
    const std::vector<Move>& later = main_line_end(puzzle.solution).continuation;
    if (extent == Extent::with_payoff && later.size() >= 2 &&
        (moves.size() == 1 || worth(plies_.back().captured) <= 1)) {
        const Ply reply(end(), later[0]);
        const Ply payoff(reply.after, later[1]);
        if (payoff.captures() && !payoff.after.is_checkmate())
            plies_.insert(plies_.end(), {reply, payoff});
    }
    for (std::size_t at = 1; at < plies_.size(); at += 2) steps_.emplace_back(plies_, at);
}

Line::Line(const Ply& prior, std::span<const Move> moves) {
    plies_.reserve(moves.size() + 1);
    plies_.push_back(prior);
    for (const Move move : moves.first(moves.size() - 1 + (moves.size() % 2)))
        plies_.emplace_back(plies_.back().after, move);
    for (std::size_t at = 1; at < plies_.size(); at += 2) steps_.emplace_back(plies_, at);
}

namespace {

Color owner_of(const Position& position, Square square) {
    return (position.pieces(Color::white) & square.bit()) != 0 ? Color::white : Color::black;
}

} // namespace

Bitboard attacks_from(const Position& position, Square square) {
    return attacks(position.type_at(square), owner_of(position, square), square,
                   position.occupied());
}

bool hits(const Position& position, Square from, Square target) {
    return (attacks_from(position, from) & target.bit()) != 0;
}

Bitboard guards_of(const Position& position, Square square) {
    const Color owner = owner_of(position, square);
    return position.attackers(square, owner,
                              position.occupied() & ~position.attackers(square, ~owner));
}

bool is_en_prise(const Position& position, Square square) {
    const Bitboard attackers = position.attackers(square, ~owner_of(position, square));
    if (attackers == 0) return false;
    for (const Square attacker : Squares(attackers)) {
        if (importance(position.type_at(attacker)) < worth(position.type_at(square))) return true;
    }
    return guards_of(position, square) == 0;
}

int importance(PieceType type) {
    return type == PieceType::king ? 20 : worth(type);
}

bool is_slider(PieceType type) {
    return type == PieceType::bishop || type == PieceType::rook || type == PieceType::queen;
}

int distance(Square one, Square other) {
    return std::max(std::abs(one.file() - other.file()), std::abs(one.rank() - other.rank()));
}

} // namespace tactix::puzzle
