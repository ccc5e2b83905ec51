#pragma once

#include "base/error.hpp"
#include "chess/position.hpp"
#include "chess/score.hpp"

#include <cstdint>
#include <vector>

namespace tactix::uci {

// Searches are limited by nodes and depth, never by time, so that they give the same answer on
// every machine.
struct Search {
    // Must have a legal move.
    chess::Position position;
    std::int64_t nodes = 0;
    // Also stop at this depth, where solved positions would use up the nodes for nothing.
    int depth = 40;
    // How many of the best moves to score.
    int lines = 1;
    // The moves to choose from; empty means all.
    std::vector<chess::Move> moves;
    // Forgets every earlier search first, so that the answer depends on this request alone.
    bool afresh = false;

    bool operator==(const Search&) const = default;
};

struct Line {
    // For the side to move.
    chess::Score score;
    // Legal, and never empty.
    std::vector<chess::Move> moves;
    int depth = 0;
    // Where one line was asked for: the lower or upper bound that the engine gave after its last
    // exact score, if it did. It shows which way the score was moving when the search was cut
    // short.
    std::optional<chess::Score> last_bound;

    [[nodiscard]] chess::Move move() const { return moves.front(); }

    bool operator==(const Line&) const = default;
};

struct Analysis {
    // Best first, all from the last depth that was finished. Never empty.
    std::vector<Line> lines;
    std::int64_t nodes = 0;
};

// The engine crashed, hung or talked nonsense. The work may be tried again: the next call starts
// a new process.
class EngineFault : public base::Error {
public:
    using Error::Error;
};

// The search was given up because its caller asked for that.
class SearchCancelled : public base::Error {
public:
    SearchCancelled() : Error("the search was cancelled") {}
};

// One single-threaded engine, used by one thread at a time.
class Engine {
public:
    virtual ~Engine() = default;

    // As the engine gives it: "Stockfish 15.1".
    [[nodiscard]] virtual std::string name() const = 0;
    // Forgets every earlier search.
    virtual void clear() = 0;
    virtual Analysis search(const Search& request) = 0;
};

} // namespace tactix::uci
