#pragma once

#include "chess/position.hpp"

namespace tactix::chess {

enum class MoveFault { unreadable, illegal, ambiguous, promotion_missing };

struct MoveError {
    MoveFault fault;
    // Where the pieces stand that could make an ambiguous move.
    Bitboard origins = 0;

    // "Nd2 is ambiguous (b1 or f3)", with the move as it was written.
    [[nodiscard]] words::Message describe(std::string_view written) const;
};

// Reads SAN with English piece letters as people write it: with or without x, + and =, with
// annotation signs, zeros for castling, needless origins, or in long algebraic. It never guesses.
tl::expected<Move, MoveError> parse_san(const Position& position, std::string_view text);

// A legal move in UCI form. Castling may also be written as the king taking its rook.
tl::expected<Move, MoveError> parse_uci(const Position& position, std::string_view text);

std::string to_san(const Position& position, Move move);

// "15...e5 16.Nxd5 Nxd5".
std::string to_numbered_san(Position position, std::span<const Move> moves);
inline std::string to_numbered_san(const Position& position, Move move) {
    return to_numbered_san(position, {&move, 1});
}

} // namespace tactix::chess
