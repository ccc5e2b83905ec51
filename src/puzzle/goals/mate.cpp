#include "puzzle/explanation.hpp"
#include "puzzle/goals/goals.hpp"
#include "puzzle/verdict.hpp"

#include <fmt/core.h>

namespace tactix::puzzle {
namespace {

// The prompt names the length wherever a slower move wins too, so such a move is simply wrong.
Verdict mate_verdict(chess::Score tried, chess::Score best) {
    const bool too_long_to_count = best.gives_mate() && best.mate_moves() > longest_counted_mate;
    return is_as_good(tried, best) || (too_long_to_count && tried.gives_mate()) ? Verdict::correct
                                                                                : Verdict::wrong;
}

std::string mate_task(const Puzzle& puzzle) {
    return fmt::format("to mate in {}", solver_moves(puzzle.solution));
}

} // namespace

const GoalRules mate_rules{.name = "mate",
                           .least = chess::Score::centipawns(100),
                           .falls_short = "does not win",
                           .verdict = mate_verdict,
                           .task = mate_task,
                           .explain = explain_solution};

} // namespace tactix::puzzle
