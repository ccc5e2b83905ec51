#pragma once

#include "puzzle/puzzle.hpp"

namespace tactix::puzzle {

inline constexpr int max_solution_turns = 64;

// A solution tree as compact text, the form in which databases keep it:
//
//   turn   = branch {"," branch} {"!" move ":" score}         accepted moves, then rejected ones
//   branch = move [":" score] (">" reply "(" turn ")" | {"." move})      ... or the continuation
//   score  = centipawns | "#" moves
//
// For instance c3d5:450>f6d5(h4h7:462.g7f6.d3e4!d3e4:-20)!f2f4:180.
std::string encode_solution(const Turn& solution);

// Checks the form only; find_fault checks the moves.
tl::expected<Turn, std::string> decode_solution(std::string_view text);

// A mistake is written as a solution of that one branch.
std::optional<std::string> encode_mistake(const std::optional<Mistake>& mistake);
// Nothing for a text that is empty or malformed.
std::optional<Mistake> decode_mistake(std::string_view text);

} // namespace tactix::puzzle
