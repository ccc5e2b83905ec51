#include "mine/evaluate.hpp"

#include "mine/rules.hpp"
#include "mine/searcher.hpp"

namespace tactix::mine {

using chess::Score;

judge::Evaluation evaluate(const judge::MoveSearch& request, uci::Engine& engine) {
    if (request.move.is_null()) {
        engine.clear();
        uci::Line best =
            engine.search({.position = request.position, .nodes = request.nodes}).lines.front();
        return {request.nodes, best.score, best.score, std::move(best.moves)};
    }
    const chess::Position moved = request.position.after(request.move);
    if (moved.legal_moves().empty()) {
        const Score over = moved.in_check() ? Score::mate_in(1) : Score();
        return {request.nodes, over, over};
    }
    // Wiping an engine's tables takes nearly as long as the shortest glance, and does it no good.
    Searcher searcher(engine);
    if (request.nodes > judge::longest_glance) searcher.clear();
    // The next two turns come first, so that the engine knows the point of a sacrifice.
    Score later = Score::mate_in(0);
    for (const std::size_t plies : {4, 2}) {
        if (plies >= request.solution.size()) continue;
        const chess::Position turn =
            request.position.after(std::span(request.solution).first(plies));
        later = std::max(later, searcher.score(turn, request.nodes / 4));
    }
    puzzle::Branch found =
        last_move_of(searcher.best(request.position, request.nodes, {request.move}));
    return {request.nodes, *found.score, judge::optimistic_score(*found.score, later),
            std::move(found.continuation)};
}

judge::TurnEvidence check_turn(const puzzle::Puzzle& puzzle, const puzzle::Place& place,
                               std::int64_t nodes, uci::Engine& engine) {
    constexpr std::size_t most_scored = 4;
    const std::vector<chess::Move> line = puzzle::main_line(*place.turn);
    judge::TurnEvidence evidence{
        .solution =
            evaluate({place.position, line.front(), judge::sure_nodes, line}, engine).score};
    // The hash table keeps the solution's point, which another move may share.
    Searcher searcher(engine);
    std::vector<chess::Move> rest = other_moves(place.position, place.turn->accepted_moves());
    while (!rest.empty() && evidence.others.size() < most_scored) {
        const uci::Line best = searcher.best(place.position, nodes, rest);
        evidence.others.push_back({best.move(), best.score});
        std::erase(rest, best.move());
        if (judge::leaves_no_doubt(puzzle.goal, evidence)) break;
    }
    return evidence;
}

} // namespace tactix::mine
