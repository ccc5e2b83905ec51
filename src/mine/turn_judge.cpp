#include "mine/turn_judge.hpp"

#include "mine/clearance.hpp"
#include "mine/mate_prover.hpp"
#include "mine/rules.hpp"

namespace tactix::mine {
namespace {

// A glance is content with this clearance; with less it takes the second stage too.
constexpr double promising_clearance = 1.0;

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
    found = {.accepted = {searcher_.best(position, stage.nodes)}};
    // A shallow search may not see the whole of the gain yet.
    const double allowance = number == 0 ? 0.5 : number == 1 ? 0.25 : 0;
    if (found.score() < pawns(settings_.min_advantage - allowance)) {
        return refuse(Rejection::no_advantage);
    }
    if (found.score().gives_mate() &&
        settle_by_proof(position, std::min(longest_proven_mate, moves_left), progress)) {
        return;
    }

    find_rivals(position, moves_left, stage.nodes, found);
    const bool mates = mate_fits(found.score(), moves_left);
    if (std::ssize(found.accepted) > settings_.max_accepted ||
        (!mates && found.score().gives_mate() && found.accepted.size() > 1)) {
        return refuse(Rejection::many_solutions);
    }
    if (found.score() < pawns(settings_.min_advantage) && last)
        return refuse(Rejection::no_advantage);
    if (!found.rival) {
        progress.clearance = 100;
    } else if (mates) {
        progress.clearance = found.rival->score.gives_mate()
                                 ? budget_.stages.back().fair
                                 : std::max(budget_.stages.back().fair,
                                            clearance(position, found.score(), found.rival->score));
    } else {
        progress.clearance = clearance(position, found.score(), found.rival->score);
    }
    if (progress.clearance < stage.hopeless) return refuse(Rejection::unclear);
    progress.promising = number > 0 || progress.clearance >= promising_clearance;
    progress.settled = last || (progress.clearance >= stage.fair && found.accepted.size() == 1);
}

} // namespace tactix::mine
