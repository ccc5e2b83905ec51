#pragma once

#include "mine/question.hpp"

#include <map>
#include <utility>

namespace tactix::mine {

// The miner's questions to an engine, and the count of what they cost. A position is always asked
// about without its history, which a solver cannot see. No moves given means all.
class Searcher {
public:
    explicit Searcher(uci::Engine& engine) : engine_(engine) {}

    // These depend on their arguments alone, and so are made only once. They spoil what the engine
    // remembers for the others, which must start again with clear().
    const std::vector<uci::Line>& fresh_lines(const chess::Position& position, std::int64_t nodes,
                                              int count, std::vector<chess::Move> moves = {});
    const uci::Line& fresh_best(const chess::Position& position, std::int64_t nodes,
                                std::vector<chess::Move> moves = {}) {
        return fresh_lines(position, nodes, 1, std::move(moves)).front();
    }

    // These build on the searches since the last clear().
    void clear() { engine_.clear(); }
    std::vector<uci::Line> best_lines(const chess::Position& position, std::int64_t nodes,
                                      int count, std::vector<chess::Move> moves = {});
    uci::Line best(const chess::Position& position, std::int64_t nodes,
                   std::vector<chess::Move> moves = {});
    // For the side to move. The game may be over.
    chess::Score score(const chess::Position& position, std::int64_t nodes);

    [[nodiscard]] std::int64_t nodes() const { return nodes_; }
    // The searches that were made since the last call.
    std::vector<Look> take_log() { return std::exchange(log_, {}); }

private:
    std::vector<uci::Line> search(uci::Search request);

    uci::Engine& engine_;
    std::int64_t nodes_ = 0;
    std::map<std::string, std::vector<uci::Line>> fresh_;
    std::vector<Look> log_;
};

// The legal moves but these.
std::vector<chess::Move> other_moves(const chess::Position& position,
                                     std::span<const chess::Move> excluded);

} // namespace tactix::mine
