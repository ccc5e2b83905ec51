#pragma once

#include "uci/engine.hpp"

namespace tactix::mine {

// The miner's questions to an engine, and the count of what they cost. A position is always asked
// about without its history, which a solver cannot see.
class Searcher {
public:
    explicit Searcher(uci::Engine& engine) : engine_(engine) {}

    // What follows no longer depends on what came before.
    void clear() { engine_.clear(); }

    // The best `count` of `moves`, or of all moves if none are given.
    std::vector<uci::Line> best_lines(const chess::Position& position, std::int64_t nodes,
                                      int count, std::vector<chess::Move> moves = {});
    uci::Line best(const chess::Position& position, std::int64_t nodes,
                   std::vector<chess::Move> moves = {});
    // The best of the moves that are not excluded, if there are any.
    std::optional<uci::Line> best_other(const chess::Position& position, std::int64_t nodes,
                                        std::span<const chess::Move> excluded);
    std::vector<uci::Line> best_others(const chess::Position& position, std::int64_t nodes,
                                       int count, std::span<const chess::Move> excluded);
    // The best by a search that scores every one of them: shallower, but it passes none over.
    std::optional<uci::Line> sweep_others(const chess::Position& position, std::int64_t nodes,
                                          std::span<const chess::Move> excluded);
    // For the side to move. The game may be over.
    chess::Score score(const chess::Position& position, std::int64_t nodes);

    [[nodiscard]] std::int64_t nodes() const { return nodes_; }

private:
    uci::Engine& engine_;
    std::int64_t nodes_ = 0;
};

} // namespace tactix::mine
