#include "mine/searcher.hpp"

namespace tactix::mine {
namespace {

std::vector<chess::Move> other_moves(const chess::Position& position,
                                     std::span<const chess::Move> excluded) {
    std::vector<chess::Move> others;
    for (const chess::Move move : position.legal_moves()) {
        if (std::ranges::count(excluded, move) == 0) others.push_back(move);
    }
    return others;
}

} // namespace

std::vector<uci::Line> Searcher::best_lines(const chess::Position& position, std::int64_t nodes,
                                            int count, std::vector<chess::Move> moves) {
    uci::Analysis analysis = engine_.search({.position = position.without_history(),
                                             .nodes = nodes,
                                             .lines = count,
                                             .moves = std::move(moves)});
    nodes_ += analysis.nodes;
    return std::move(analysis.lines);
}

uci::Line Searcher::best(const chess::Position& position, std::int64_t nodes,
                         std::vector<chess::Move> moves) {
    return best_lines(position, nodes, 1, std::move(moves)).front();
}

std::optional<uci::Line> Searcher::best_other(const chess::Position& position, std::int64_t nodes,
                                              std::span<const chess::Move> excluded) {
    const std::vector<uci::Line> lines = best_others(position, nodes, 1, excluded);
    return lines.empty() ? std::nullopt : std::optional(lines.front());
}

std::vector<uci::Line> Searcher::best_others(const chess::Position& position, std::int64_t nodes,
                                             int count, std::span<const chess::Move> excluded) {
    std::vector<chess::Move> others = other_moves(position, excluded);
    if (others.empty()) return {};
    return best_lines(position, nodes, count, std::move(others));
}

std::optional<uci::Line> Searcher::sweep_others(const chess::Position& position, std::int64_t nodes,
                                                std::span<const chess::Move> excluded) {
    const std::vector<chess::Move> others = other_moves(position, excluded);
    if (others.empty()) return std::nullopt;
    return best_lines(position, nodes, static_cast<int>(others.size()), others).front();
}

chess::Score Searcher::score(const chess::Position& position, std::int64_t nodes) {
    if (!position.legal_moves().empty()) return best(position, nodes).score;
    return position.in_check() ? chess::Score::mate_in(0) : chess::Score();
}

} // namespace tactix::mine
