#include "mine/turn_judge.hpp"

#include "mine/clearance.hpp"
#include "mine/mate_prover.hpp"

namespace tactix::mine {
namespace {

// A glance is content with this clearance; with less it takes the second stage too.
constexpr double promising_clearance = 1.0;
constexpr double plain_clearance = 0.7;
constexpr double only_move_clearance = 1.2;
constexpr double unrivalled = 100;
// Moves that only just keep level are the ones that a deeper search parts.
constexpr int widest_level = half_pawn - 10;
// Turns with several answers, or one that forces nothing, seldom grow clearer with depth.
constexpr double several_handicap = 0.4;
constexpr double unforced_handicap = 0.15;

double handicap(const chess::Position& position, const Assessment& turn) {
    if (turn.accepted.size() > 1) return several_handicap;
    return is_forcing(position, turn.accepted.front().move()) ? 0 : unforced_handicap;
}

// The further that a score falls short of what was expected, the more stages it gets.
bool may_have_missed(chess::Score found, chess::Score expected, std::size_t stage) {
    return stage < 2 && expected.chances() - found.chances() > (stage == 0 ? 0.1 : 0.2);
}

// Whether a turn goes on to the next stage although this one found a fault.
bool may_appeal(const Question& question, Rejection fault, chess::Score found, std::size_t stage) {
    if (fault == Rejection::no_advantage && stage > 0) return false;
    if (fault == Rejection::unclear && stage == 0 && question.stake == Stake::whole_puzzle)
        return true;
    return may_have_missed(found, question.expected, stage);
}

bool is_wide_win(chess::Score score, const Settings& settings) {
    return score >= pawns(settings.min_advantage + 0.5);
}

std::vector<chess::Move> moves_of(const std::vector<uci::Line>& lines) {
    std::vector<chess::Move> moves(lines.size());
    std::ranges::transform(lines, moves.begin(), &uci::Line::move);
    return moves;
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
        if (question.stake == Stake::little && rigour == Rigour::verify &&
            needs_long_search(progress)) {
            return {Rejection::unclear, progress.found.accepted};
        }
        advance(question, progress);
    }
    return progress.found;
}

// The first stage alone settles nothing, and a mate is played to its end whatever it takes.
bool TurnJudge::needs_long_search(const Progress& progress) const {
    if (progress.stages_done < 2 || progress.found.score().is_mate()) return false;
    return progress.stages_done + 1 == budget_.stages.size() || progress.found.accepted.size() > 1;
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
    std::vector<chess::Move> searched = moves_of(lines);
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
    return settings_.min_advantage - (question.played > 0 ? 0.1 : 0);
}

// A shallow search may not see the whole of the gain yet.
chess::Score TurnJudge::enough_at(std::size_t stage, const Question& question) const {
    const bool last = stage + 1 == budget_.stages.size();
    const double allowance = last ? 0 : 0.5 / static_cast<double>(stage * stage + 1);
    return pawns(least_advantage(question) - allowance);
}

bool TurnJudge::is_within_reach(chess::Score score, const Question& question) const {
    return score >= pawns(least_advantage(question) - 0.9);
}

// A best move that falls short gets a second opinion, if it is the only move or an earlier search
// saw much more. That search is long, starts afresh, and stands for the rest of the stages.
uci::Line TurnJudge::search_best(const Question& question, std::size_t stage, Progress& progress) {
    if (progress.second_opinion) return *progress.second_opinion;
    uci::Line best = searcher_.best(question.position, budget_.stages[stage].best_nodes);
    const chess::Score enough = enough_at(stage, question);
    if (stage == 0 || best.score >= enough) return best;

    chess::Score hoped = question.expected;
    if (!progress.found.accepted.empty()) hoped = std::max(hoped, progress.found.score());
    const bool fell = hoped >= enough && may_have_missed(best.score, hoped, 1);
    const bool only_move =
        progress.clearance >= only_move_clearance && is_within_reach(best.score, question);
    if (!fell && !only_move) return best;
    searcher_.clear();
    uci::Line second = searcher_.best(question.position, budget_.second_opinion_nodes);
    if (fell && second.score >= enough && second.move() == best.move()) {
        second.score = std::min(
            second.score, score_against_refutation(question.position, best).value_or(second.score));
    }
    return progress.second_opinion.emplace(std::move(second));
}

// A defence that one search has seen, such as a perpetual check, is not gone because another misses
// it. Nothing if the line names no reply.
std::optional<chess::Score> TurnJudge::score_against_refutation(const chess::Position& position,
                                                                const uci::Line& line) {
    if (line.moves.size() < 2) return std::nullopt;
    return searcher_.score(position.after(line.moves[0]).after(line.moves[1]),
                           budget_.second_opinion_nodes / 2);
}

// The moves that a stage takes for the best, before it searches the rest. Once they have held for
// two stages they get fewer nodes, as it is the rest that hides surprises.
std::vector<uci::Line> TurnJudge::rescore_accepted(const Question& question, std::size_t stage,
                                                   Progress& progress) {
    const Assessment& earlier = progress.found;
    if (stage < 2 || !earlier.rival || earlier.score().is_mate())
        return {search_best(question, stage, progress)};
    const auto level = static_cast<int>(earlier.accepted.size());
    const bool last = stage + 1 == budget_.stages.size();
    const bool well_searched = stage > 2 && is_wide_win(earlier.score(), settings_);
    if (last && (level > 1 || well_searched)) return earlier.accepted;
    if (level == 1) return {search_best(question, stage, progress)};
    return searcher_.best_lines(question.position, level * budget_.stages[stage].best_nodes, level,
                                moves_of(earlier.accepted));
}

// An engine gives little depth to the moves that it ranks low, and can miss a second win for
// millions of nodes. That happens where ordinary moves keep an advantage too.
std::optional<Rejection> TurnJudge::sweep_rivals(const Question& question, Assessment& found) {
    if (!found.rival || found.rival->score < pawns(1.5)) return std::nullopt;
    const chess::Position& position = question.position;
    searcher_.clear();
    const chess::Move suspect =
        searcher_.sweep_others(position, budget_.sweep_nodes, moves_of(found.accepted))->move();
    if (suspect == found.rival->move()) return std::nullopt;
    uci::Line line = searcher_.best(position, budget_.sweep_nodes, {suspect});
    if (line.score <= found.rival->score) return std::nullopt;
    found.rival = std::move(line);
    const bool clear =
        clearance(position, found.score(), found.rival->score) >= budget_.stages.back().hopeless;
    return clear ? std::nullopt : std::optional(Rejection::unclear);
}

// Searches that share a hash table draw moves level that are not. So each accepted move is scored
// once more on its own, by an engine that knows nothing of the others.
std::optional<Rejection> TurnJudge::compare_apart(const Question& question, Assessment& found) {
    std::vector<uci::Line> apart;
    for (const uci::Line& line : found.accepted) {
        searcher_.clear();
        apart.push_back(
            searcher_.best(question.position, budget_.level_check_nodes, {line.move()}));
    }
    std::ranges::stable_sort(apart, std::greater(), &uci::Line::score);
    const chess::Score best = apart.front().score;
    if (best.is_mate() || best.value() - apart.back().score.value() > widest_level)
        return Rejection::unclear;
    if (best < pawns(least_advantage(question))) return Rejection::no_advantage;
    found.accepted = std::move(apart);
    return std::nullopt;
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
    found = {.accepted = rescore_accepted(question, number, progress)};
    progress.clearance = 0;
    // At first sight, that is forgiven an only move.
    const auto falls_short = [&] { return found.score() < enough_at(number, question); };
    if (falls_short() && (number > 0 || !is_within_reach(found.score(), question)))
        return Rejection::no_advantage;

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
    if (falls_short() && progress.clearance < only_move_clearance) return Rejection::no_advantage;
    if (number > 1 && !several && progress.clearance < stage.hopeless) {
        deepen_best(question, stage.rival_nodes, progress);
    }
    const double needed = stage.hopeless + (number < 2 && !last ? handicap(position, found) : 0);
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
        if (!last && may_appeal(question, *fault, found.score(), earlier.stages_done)) return;
        found.fault = fault;
        progress.settled = true;
        return;
    }

    // Several moves, or a narrow win, are not settled by the second stage.
    const bool plain = earlier.clearance >= promising_clearance && !several &&
                       is_wide_win(found.score(), settings_);
    const double fair = budget_.stages[earlier.stages_done].fair + (several ? several_handicap : 0);
    const bool beyond_doubt =
        !is_treacherous(found, progress.clearance) && progress.clearance >= fair && steady &&
        (plain || earlier.stages_done > 1) && found.score() >= pawns(least_advantage(question));
    progress.promising =
        earlier.stages_done > 0 || (progress.clearance >= promising_clearance && !several);
    progress.settled = last || beyond_doubt;
    if (!progress.settled || mate_fits(found.score(), question.moves_left())) return;
    found.fault = sweep_rivals(question, found);
    if (!found.fault && several) found.fault = compare_apart(question, found);
}

} // namespace tactix::mine
