#include "chess/notation.hpp"
#include "puzzle/explanation.hpp"
#include "puzzle/goals/goals.hpp"
#include "puzzle/verdict.hpp"

namespace tactix::puzzle {
namespace {

Verdict avoid_verdict(chess::Score tried, chess::Score best) {
    if (best.value() - tried.value() <= half_pawn || given_away(tried, best) < harmless)
        return Verdict::correct;
    return given_away(tried, best) < least_mistake ? Verdict::good : Verdict::wrong;
}

std::string avoid_task(const Puzzle& puzzle) {
    if (!puzzle.mistake) return "to find a good move";
    return "to improve on " + chess::to_numbered_san(puzzle.start(), {&puzzle.mistake->move, 1});
}

std::string explain_avoid(const Puzzle& puzzle) {
    if (!puzzle.mistake) return explain_solution(puzzle);
    return explain_mistake(puzzle, *puzzle.mistake) + ' ' + explain_better_move(puzzle);
}

} // namespace

const GoalRules avoid_rules{.name = "avoid",
                            .rated = false,
                            .least = chess::Score::mate_in(0),
                            .verdict = avoid_verdict,
                            .task = avoid_task,
                            .explain = explain_avoid};

} // namespace tactix::puzzle
