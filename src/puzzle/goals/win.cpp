#include "puzzle/explanation.hpp"
#include "puzzle/goals/goals.hpp"
#include "puzzle/verdict.hpp"

namespace tactix::puzzle {
namespace {

Verdict win_verdict(chess::Score tried, chess::Score best) {
    return is_as_good(tried, best) ? Verdict::correct : judge_rejected(tried);
}

} // namespace

const GoalRules win_rules{.name = "win",
                          .least = chess::Score::centipawns(100),
                          .falls_short = "does not win",
                          .verdict = win_verdict,
                          .task = [](const Puzzle&) -> std::string { return "to move"; },
                          .explain = explain_solution};

} // namespace tactix::puzzle
