#include "mine/turn_judge.hpp"

#include "mine/clearance.hpp"
#include "mine/mate_prover.hpp"

namespace tactix::mine {
namespace {

// A glance is content with this clearance; with less it takes the second stage too.
constexpr double promising_clearance = 1.0;
constexpr double plain_clearance = 0.7;
constexpr double unrivalled = 100;
// Turns with several answers, or one that forces nothing, seldom grow clearer with depth.
constexpr double murky_handicap = 0.4;

// The further that a score falls short of what was expected, the more stages it gets.
bool may_have_missed(chess::Score found, chess::Score expected, std::size_t stage) {
    return stage < 2 && expected.chances() - found.chances() > (stage == 0 ? 0.1 : 0.2);
}

bool accept_the_same(const Assessment& one, const Assessment& other) {
    return std::ranges::is_permutation(one.accepted, other.accepted, {}, &uci::Line::move,
                                       &uci::Line::move);
}

// Two kinds of turn whose rival can rise by pawns with depth: where so many moves win that another
// is easily overlooked, and where the rival only puts the best move off.
bool is_treacherous(const Assessment& turn, double clearance) {
    if (!turn.rival) return false;
    if (turn.accepted.size() > 1 && turn.rival->score >= pawns(2.5)) return true;
    const std::vector<chess::Move>& line = turn.rival->moves;
    const bool postpones = line.size() > 2 && line[2] == turn.accepted.front().move();
    return postpones && clearance < 3 && turn.rival->score >= pawns(1);
}

} // namespace

Assessment TurnJudge::assess(const Question& question, Rigour rigour) {
    Progress& progress = progress_[question.position.epd()][question.played];
    if (progress.stages_done == 0 && !progress.settled) {
        settle_by_proof(question.position, std::min(2, question.moves_left()), progress);
    }
    while (!progress.settled && (rigour == Rigour::verify || !progress.promising)) {
        advance(question, progress);
    }
    return progress.found;
}

bool TurnJudge::has_plain_answer(const chess::Position& position) {
    const auto [known, is_new] = plain_answers_.try_emplace(position.epd());
    if (!is_new) return known->second;
    const Stage& stage = budget_.stages.front();
    const uci::Line best = searcher_.best(position, stage.best_nodes);
    const auto rival = searcher_.best_other(position, stage.rival_nodes, {best.moves.data(), 1});
    known->second = !rival || clearance(position, best.score, rival->score) >= plain_clearance;
    return known->second;
}

void TurnJudge::reopen(const Question& question) {
    progress_[question.position.epd()][question.played] = {.stages_done =
                                                               budget_.stages.size() - 2};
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
void TurnJudge::find_rivals(const Question& question, std::int64_t nodes, int most_accepted,
                            Assessment& found) {
    const chess::Position& position = question.position;
    const int moves_left = question.moves_left();
    std::vector<uci::Line>& lines = found.accepted;
    std::vector<chess::Move> searched{lines.front().move()};
    while (std::ssize(lines) <= most_accepted) {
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

// Scores wander from turn to turn, and a line that began as a win is not given up for that.
double TurnJudge::least_advantage(const Question& question) const {
    return settings_.min_advantage - (question.played > 0 ? 0.25 : 0);
}

// Before a narrow turn is given up, its best move gets as long a search as its rival had: the point
// of a sacrifice shows late.
void TurnJudge::deepen_best(const Question& question, std::int64_t nodes, Progress& progress) {
    Assessment& found = progress.found;
    uci::Line deeper = searcher_.best(question.position, nodes, {found.accepted.front().move()});
    // A mate would need its rivals searched again.
    if (deeper.score.is_mate() || deeper.score < found.score()) return;
    found.accepted.front() = std::move(deeper);
    progress.clearance = clearance(question.position, found.score(), found.rival->score);
}

// Fills in `progress` from one more stage, and says what is wrong with the turn by that stage.
std::optional<Rejection> TurnJudge::search_stage(const Question& question, Progress& progress) {
    const chess::Position& position = question.position;
    const std::size_t number = progress.stages_done++;
    const Stage& stage = budget_.stages[number];
    const bool last = progress.stages_done == budget_.stages.size();

    Assessment& found = progress.found;
    // The last stage only confirms: moves that have only just drawn level may part again.
    const int most_accepted =
        last && found.rival ? static_cast<int>(found.accepted.size()) : settings_.max_accepted;
    found = {.accepted = {searcher_.best(position, stage.best_nodes)}};
    progress.clearance = 0;
    // A shallow search may not see the whole of the gain yet.
    const double allowance = last ? 0 : 0.5 / static_cast<double>(number * number + 1);
    if (found.score() < pawns(least_advantage(question) - allowance)) {
        return Rejection::no_advantage;
    }
    const int provable = std::min(longest_proven_mate, question.moves_left());
    if (found.score().gives_mate() && settle_by_proof(position, provable, progress)) {
        return progress.found.fault;
    }

    // A move that the short searches wrote off stays buried for as long as the engine remembers
    // them.
    if (last) searcher_.clear();
    find_rivals(question, stage.rival_nodes, most_accepted, found);
    const bool several = found.accepted.size() > 1;
    const bool mates = mate_fits(found.score(), question.moves_left());
    if (std::ssize(found.accepted) > most_accepted ||
        (several && !mates && found.score().gives_mate())) {
        return Rejection::many_solutions;
    }
    progress.clearance =
        found.rival ? clearance(position, found.score(), found.rival->score) : unrivalled;
    // A slower mate is incorrect however close it comes, but only the last stage can tell it.
    if (mates) {
        progress.clearance = std::max(progress.clearance, budget_.stages.back().fair);
        return std::nullopt;
    }
    if (number > 1 && !several && progress.clearance < stage.hopeless) {
        deepen_best(question, stage.rival_nodes, progress);
    }
    const bool murky = several || !is_forcing(position, found.accepted.front().move());
    const double needed = stage.hopeless + (murky && number < 2 && !last ? murky_handicap : 0);
    return progress.clearance < needed ? std::optional(Rejection::unclear) : std::nullopt;
}

void TurnJudge::advance(const Question& question, Progress& progress) {
    const Progress earlier = progress;
    std::optional<Rejection> fault = search_stage(question, progress);
    if (progress.settled) return;

    Assessment& found = progress.found;
    const bool last = progress.stages_done == budget_.stages.size();
    const bool several = found.accepted.size() > 1;
    const bool steady = accept_the_same(found, earlier.found);
    if (!fault && last && several && !steady) fault = Rejection::unclear;
    if (fault) {
        if (!last && may_have_missed(found.score(), question.expected, earlier.stages_done)) return;
        found.fault = fault;
        progress.settled = true;
        return;
    }

    // Several moves, or a narrow win, are not settled by the second stage.
    const bool plain = earlier.clearance >= promising_clearance && !several &&
                       found.score() >= pawns(settings_.min_advantage + 0.5);
    const double fair = budget_.stages[earlier.stages_done].fair + (several ? murky_handicap : 0);
    const bool beyond_doubt =
        !is_treacherous(found, progress.clearance) && progress.clearance >= fair && steady &&
        (plain || earlier.stages_done > 1) && found.score() >= pawns(least_advantage(question));
    progress.promising =
        earlier.stages_done > 0 || (progress.clearance >= promising_clearance && !several);
    progress.settled = last || beyond_doubt;
}

} // namespace tactix::mine
