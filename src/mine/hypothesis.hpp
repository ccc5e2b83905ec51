#pragma once

#include "mine/searcher.hpp"
#include "mine/settings.hpp"

// A hypothesis is a line that may win, although a short search of its first position says no.
namespace tactix::mine {

// The moves with which a game went on from a position, for as long as the solver's are forcing or
// make a threat. Its score is the best that the scan gave the solver along them. `scan` and `moves`
// start at that position.
std::optional<uci::Line> sequel_of(const chess::Position& position,
                                   std::span<const chess::Move> moves,
                                   std::span<const uci::Line> scan);

// Whether the line's score, against the solver's score `before` the setup move, is worth a test.
bool is_hypothesis(const uci::Line& line, chess::Score before, const Settings& settings);

// Searches the line's positions from its end to its start, with one hash table, so that each search
// knows what the later ones found. The sample has the best line of the first position.
SearchSample test_along_line(Searcher& searcher, const chess::Position& position,
                             const uci::Line& line, std::int64_t nodes);

// Whether the test has made the position worth solving.
bool confirms_hypothesis(const SearchSample& test, chess::Score before, const Settings& settings);

} // namespace tactix::mine
