#include "mine/searcher.hpp"

namespace tactix::mine {

std::vector<chess::Move> other_moves(const chess::Position& position,
                                     std::span<const chess::Move> excluded) {
    std::vector<chess::Move> others;
    for (const chess::Move move : position.legal_moves()) {
        if (std::ranges::count(excluded, move) == 0) others.push_back(move);
    }
    return others;
}

std::vector<uci::Line> Searcher::search(uci::Search request) {
    request.position = request.position.without_history();
    uci::Analysis analysis = engine_.search(request);
    nodes_ += analysis.nodes;
    log_.push_back({request.nodes, analysis.nodes, analysis.lines});
    return std::move(analysis.lines);
}

const std::vector<uci::Line>& Searcher::fresh_lines(const chess::Position& position,
                                                    std::int64_t nodes, int count,
                                                    std::vector<chess::Move> moves) {
    std::vector<uci::Line>& known =
        fresh_[fmt::format("{} {} {} {}", position.epd(), nodes, count, chess::to_uci(moves))];
    if (known.empty()) {
        known = search({.position = position,
                        .nodes = nodes,
                        .lines = count,
                        .moves = std::move(moves),
                        .afresh = true});
    }
    return known;
}

std::vector<uci::Line> Searcher::best_lines(const chess::Position& position, std::int64_t nodes,
                                            int count, std::vector<chess::Move> moves) {
    return search(
        {.position = position, .nodes = nodes, .lines = count, .moves = std::move(moves)});
}

uci::Line Searcher::best(const chess::Position& position, std::int64_t nodes,
                         std::vector<chess::Move> moves) {
    return best_lines(position, nodes, 1, std::move(moves)).front();
}

chess::Score Searcher::score(const chess::Position& position, std::int64_t nodes) {
    if (!position.legal_moves().empty()) return best(position, nodes).score;
    return position.in_check() ? chess::Score::mate_in(0) : chess::Score();
}

} // namespace tactix::mine
