#pragma once

#include "mine/assessment.hpp"

// Which questions deserve more search than their scores so far would earn them. Short searches
// often choose the right move and give it the wrong score, and most often in the best puzzles.
namespace tactix::mine {

// What a turn is worth with this best move, as a factor for SearchLimits::worth. That of a first
// turn is the worth of its puzzle.
double worth_of_turn(const Question& turn, chess::Move best);

// Whether there is a reason to expect a puzzle that the last sample does not show: other searches
// have seen the win or the mistake, or the samples keep choosing a sacrifice or an only move.
bool is_promising(const Question& question, std::span<const SearchSample> samples,
                  const Settings& settings);

// Whether a first turn's shortest sample rejects a move that an earlier search scored higher than
// its own choice. A sketch that went on from there would try the wrong line.
bool overlooks_liked_move(const Question& question, const SearchSample& sample,
                          std::span<const uci::Line> accepted);

} // namespace tactix::mine
