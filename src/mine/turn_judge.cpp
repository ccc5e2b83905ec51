#include "mine/turn_judge.hpp"

#include "mine/clearance.hpp"
#include "mine/mate_prover.hpp"
#include "mine/rules.hpp"

#include <utility>

namespace tactix::mine {
namespace {

// A glance is content with this clearance; with less it takes the second stage too.
constexpr double promising_clearance = 1.0;
constexpr double unrivalled = 100;

bool accept_the_same(const Assessment& one, const Assessment& other) {
    return std::ranges::is_permutation(one.accepted, other.accepted, {}, &uci::Line::move,
                                       &uci::Line::move);
}

} // namespace

Assessment TurnJudge::assess(const chess::Position& position, int moves_left, Rigour rigour) {
    Progress& progress = progress_[position.epd()][moves_left];
    if (progress.stages_done == 0 && !progress.settled) {
        settle_by_proof(position, std::min(2, moves_left), progress);
    }
    while (!progress.settled && !(rigour == Rigour::glance && progress.promising)) {
        advance(position, moves_left, progress);
    }
    return progress.found;
}

void TurnJudge::forget(const chess::Position& position) {
    progress_.erase(position.epd());
}

bool TurnJudge::settle_by_proof(const chess::Position& position, int moves,
                                Progress& progress) const {
    const auto mate = shortest_mate(position, moves);
    if (!mate) return false;
    progress = {.settled = true};
    for (const chess::Move move : mate->first_moves) {
        progress.found.accepted.push_back({chess::Score::mate_in(mate->moves), {move}});
    }
    if (mate->moves > 1 && std::ssize(mate->first_moves) > settings_.max_accepted) {
        progress.found.fault = Rejection::many_solutions;
    }
    return true;
}

// Searches the rest of the moves again and again, until the best of them is not accepted.
void TurnJudge::find_rivals(const chess::Position& position, int moves_left, std::int64_t nodes,
                            Assessment& found) {
    std::vector<uci::Line>& lines = found.accepted;
    std::vector<chess::Move> searched{lines.front().move()};
    while (std::ssize(lines) <= settings_.max_accepted) {
        auto next = searcher_.best_other(position, nodes, searched);
        if (!next) break;
        searched.push_back(next->move());
        lines.push_back(*std::move(next));
        std::ranges::stable_sort(lines, std::greater(), &uci::Line::score);
        const bool newest_rejected =
            !is_accepted(std::ranges::find(lines, searched.back(), &uci::Line::move)->score,
                         found.score(), moves_left);
        if (newest_rejected) break;
    }
    while (!is_accepted(lines.back().score, found.score(), moves_left)) {
        found.rival = lines.back();
        lines.pop_back();
    }
}

void TurnJudge::advance(const chess::Position& position, int moves_left, Progress& progress) {
    const std::size_t number = progress.stages_done++;
    const Stage& stage = budget_.stages[number];
    const bool last = progress.stages_done == budget_.stages.size();
    const auto refuse = [&](Rejection reason) {
        progress.found.fault = reason;
        progress.settled = true;
    };

    Assessment& found = progress.found;
    const Assessment earlier = std::exchange(
        found,
        {.accepted = {searcher_.best(position, number == 0 ? stage.nodes : stage.nodes / 2)}});
    // A shallow search may not see the whole of the gain yet.
    const double allowance = last ? 0 : 0.6 / static_cast<double>(number + 1);
    if (found.score() < pawns(settings_.min_advantage - allowance)) {
        return refuse(Rejection::no_advantage);
    }
    if (found.score().gives_mate() &&
        settle_by_proof(position, std::min(longest_proven_mate, moves_left), progress)) {
        return;
    }

    find_rivals(position, moves_left, stage.nodes, found);
    const bool several = found.accepted.size() > 1;
    const bool mates = mate_fits(found.score(), moves_left);
    if (std::ssize(found.accepted) > settings_.max_accepted ||
        (several && !mates && found.score().gives_mate())) {
        return refuse(Rejection::many_solutions);
    }

    const bool was_promising = progress.clearance >= promising_clearance;
    progress.clearance =
        found.rival ? clearance(position, found.score(), found.rival->score) : unrivalled;
    // A slower mate is incorrect however close it comes, but only the last stage can tell it.
    if (mates) progress.clearance = std::max(progress.clearance, budget_.stages.back().fair);
    if (progress.clearance < stage.hopeless) return refuse(Rejection::unclear);

    const bool steady = accept_the_same(found, earlier);
    // Moves that have only just drawn level may part again.
    if (last && several && !steady) return refuse(Rejection::unclear);
    const bool beyond_doubt = progress.clearance >= stage.fair && was_promising && steady &&
                              !several && found.score() >= pawns(settings_.min_advantage + 0.5);
    progress.promising = number > 0 || progress.clearance >= promising_clearance;
    progress.settled = last || beyond_doubt;
}

} // namespace tactix::mine
