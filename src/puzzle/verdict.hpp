#pragma once

#include "puzzle/puzzle.hpp"

namespace tactix::puzzle {

enum class Verdict { correct, good, wrong };

// A move that is not accepted but keeps this much is good, not wrong.
inline constexpr chess::Score still_winning = chess::Score::centipawns(150);

std::string_view name(Verdict verdict);

// The verdict on a legal move, or nothing where the stored scores cannot tell good from wrong and
// an engine has to.
std::optional<Verdict> judge(const Turn& turn, chess::Move move, bool mate_puzzle);

// The verdict on a move that is not accepted, in a puzzle that is not a mate.
Verdict judge_rejected(chess::Score score);

} // namespace tactix::puzzle
