#pragma once

#include "mine/question.hpp"

#include <map>
#include <utility>

namespace tactix::mine {

// Runs the miner's searches on an engine, and counts their nodes. A position is always searched
// without its history, which a solver cannot see. An empty list of moves means all legal moves.
class Searcher {
public:
    explicit Searcher(uci::Engine& engine) : engine_(engine) {}

    // A fresh search starts from a cleared hash table. It depends on its arguments alone, and so is
    // cached. It overwrites the table, so call clear() before the next of the searches below.
    const std::vector<uci::Line>& fresh_lines(const chess::Position& position, std::int64_t nodes,
                                              int count, std::vector<chess::Move> moves = {});
    const uci::Line& fresh_best(const chess::Position& position, std::int64_t nodes,
                                std::vector<chess::Move> moves = {}) {
        return fresh_lines(position, nodes, 1, std::move(moves)).front();
    }

    // These searches keep the hash table, and so build on those since the last clear().
    void clear() { engine_.clear(); }
    std::vector<uci::Line> best_lines(const chess::Position& position, std::int64_t nodes,
                                      int count, std::vector<chess::Move> moves = {});
    uci::Line best(const chess::Position& position, std::int64_t nodes,
                   std::vector<chess::Move> moves = {});
    // For the side to move. The game may be over.
    chess::Score score(const chess::Position& position, std::int64_t nodes);

    [[nodiscard]] std::int64_t nodes() const { return nodes_; }
    // The searches that were made since the last call.
    std::vector<SearchSample> take_log() { return std::exchange(log_, {}); }

private:
    std::vector<uci::Line> search(uci::Search request);

    uci::Engine& engine_;
    std::int64_t nodes_ = 0;
    std::map<std::string, std::vector<uci::Line>> fresh_;
    std::vector<SearchSample> log_;
};

// The legal moves but these.
std::vector<chess::Move> other_moves(const chess::Position& position,
                                     std::span<const chess::Move> excluded);
inline std::vector<chess::Move> other_moves(const chess::Position& position, chess::Move excluded) {
    return other_moves(position, {&excluded, 1});
}

} // namespace tactix::mine
