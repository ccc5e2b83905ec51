#pragma once

#include "puzzle/puzzle.hpp"

namespace tactix::puzzle {

// In centipawns: how far a move may trail the best one and be as good.
inline constexpr int half_pawn = 50;
// Mates up to this length are compared by their length.
inline constexpr int longest_counted_mate = 6;
// In winning chances: a move that gives away less than the first is no fault, and one that gives
// away the second is a mistake.
inline constexpr double harmless = 0.10;
inline constexpr double least_mistake = 0.20;

// A move that is not accepted but keeps this much is good, not wrong.
inline constexpr chess::Score still_winning = chess::Score::centipawns(150);
// The same where the game is to be saved.
inline constexpr chess::Score still_held = chess::Score::centipawns(-100);

std::string_view name(Verdict verdict);

// Within half a pawn, or a mate as fast.
bool is_as_good(chess::Score tried, chess::Score best);
// In winning chances.
double given_away(chess::Score tried, chess::Score best);

// The verdict on a legal move, or nothing where the stored scores cannot tell good from wrong and
// an engine has to.
std::optional<Verdict> judge(const Puzzle& puzzle, const Turn& turn, chess::Move move);

// The verdict on a move that is not accepted, in a puzzle whose goal is `win`.
Verdict judge_rejected(chess::Score score);

} // namespace tactix::puzzle
