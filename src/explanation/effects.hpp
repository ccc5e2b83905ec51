#pragma once

#include "explanation/remark.hpp"

// What a move does on the board, where its line wins nothing that can be counted. The same effect
// is the purpose of a good move, and the drawback of the bad move that allows it.
namespace tactix::explanation {

// How much an effect can account for: a threat or a capture says more than a well placed piece.
enum class Weight : std::uint8_t { forcing, positional };

// The first effect of that weight. Its key is one of those under `family`, and its argument
// "first" is the line's first move.
MaybeRemark effect_of(const puzzle::LineStep& step, Weight weight, const std::string& family);

// What a move without check newly threatens, if that is a short mate or the win of more than a
// pawn. The arguments are "threat" and "stake".
MaybeRemark on_threat(const puzzle::LineStep& step);

// The greatest piece that a safe move without a capture newly attacks, and would win.
std::optional<chess::Square> newly_attacked(const puzzle::Ply& ply);

bool only_kings_and_pawns(const chess::Position& board);

} // namespace tactix::explanation
