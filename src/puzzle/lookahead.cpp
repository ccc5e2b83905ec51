#include "puzzle/lookahead.hpp"

#include "chess/exchange.hpp"

namespace tactix::puzzle {

using namespace chess;

namespace {

constexpr int deepest_exchange = -8;

int material_won(const Position& position, Move move) {
    return worth(position.captured(move)) + (move.is_promotion() ? worth(move.promotion()) - 1 : 0);
}

// Big captures by small pieces first, then checks. Among equals the order is the generator's.
Move take_most_promising(std::span<std::pair<int, Move>> moves) {
    const auto best = std::ranges::max_element(moves, {}, &std::pair<int, Move>::first);
    best->first = -1;
    return best->second;
}

} // namespace

int Lookahead::value(const Position& position, int depth, int alpha, int beta) {
    const int material = std::clamp(material_lead(position, position.turn()), 1 - mate, mate - 1);
    if (nodes_left_ == 0 || depth == deepest_exchange) return material;
    --nodes_left_;

    const bool in_check = position.in_check();
    const bool captures_only = depth <= 0 && !in_check;
    int best = captures_only ? material : -mate;
    if (best >= beta) return best;

    const MoveList legal = position.legal_moves();
    if (legal.empty()) return in_check ? -mate : 0;
    std::array<std::pair<int, Move>, 256> moves;
    std::size_t size = 0;
    for (const Move move : legal) {
        const int won = material_won(position, move);
        if (captures_only && won == 0) continue;
        const int promise = won > 0 ? 16 * won - worth(position.type_at(move.from()))
                                    : static_cast<int>(!in_check && position.gives_check(move));
        moves[size++] = {promise, move};
    }
    for (std::size_t tried = 0; tried < size && best < beta; ++tried) {
        const Move move = take_most_promising({moves.data(), size});
        const Position next = position.after(move);
        if (captures_only && !next.in_check() && material + material_won(position, move) <= alpha) {
            best = std::max(best, material + material_won(position, move));
            continue;
        }
        best = std::max(best, -value(next, depth - 1, -beta, -std::max(alpha, best)));
    }
    return best;
}

std::pair<Move, int> best_forcing_move(const Position& position) {
    constexpr int nodes = 3000;
    std::pair best(Move(), -Lookahead::mate);
    for (const Move move : position.legal_moves()) {
        if (!position.is_capture(move) && !position.gives_check(move)) continue;
        Lookahead search(nodes);
        const int value = -search.value(position.after(move), 2, -Lookahead::mate, -best.second);
        if (value > best.second && !search.is_spent()) best = {move, value};
    }
    return best;
}

} // namespace tactix::puzzle
