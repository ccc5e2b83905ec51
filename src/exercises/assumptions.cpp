#include "exercises/assumptions.hpp"

#include <fmt/core.h>

namespace tactix::exercises {
namespace {

std::string_view what_was_assumed(Assumption assumption) {
    using enum Assumption;
    switch (assumption) {
    case marked_start: return "the start is at a question or diagram mark";
    case opponent_first: return "the first move is the opponent's, and the other side solves";
    case mate_played_out: return "the solution forces mate, which was played out";
    case draw_to_hold: return "the goal is to save the game";
    case win_despite_draw: return "the file suggests a draw, but the goal is to win";
    case win_despite_mate:
        return "the announced mate could not be played out, so the goal is to win";
    case solved_by_engine: return "the file has no solution, so Tactix found one";
    case unverified: break;
    }
    return "the solver or the goal is a guess, as there is no engine to settle it";
}

} // namespace

std::vector<Assumed> AssumptionTally::summary() const {
    std::vector<Assumed> all;
    all.reserve(counts_.size());
    for (const auto& [kind, count] : counts_) {
        all.push_back({kind, count,
                       fmt::format("In {} puzzle{}, {}.", count, count == 1 ? "" : "s",
                                   what_was_assumed(kind))});
    }
    return all;
}

} // namespace tactix::exercises
