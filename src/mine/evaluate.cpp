#include "mine/evaluate.hpp"

#include "mine/rules.hpp"
#include "mine/searcher.hpp"

namespace tactix::mine {

using chess::Score;

judge::Evaluation evaluate(const judge::MoveSearch& request, uci::Engine& engine) {
    const chess::Position moved = request.position.after(request.move);
    if (moved.legal_moves().empty()) {
        const Score over = moved.in_check() ? Score::mate_in(1) : Score();
        return {request.nodes, over, over};
    }
    Searcher searcher(engine);
    searcher.clear();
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

} // namespace tactix::mine
