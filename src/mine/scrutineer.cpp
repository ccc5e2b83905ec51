#include "mine/scrutineer.hpp"

#include "judge/mate_prover.hpp"
#include "mine/dullness.hpp"
#include "mine/graph.hpp"
#include "mine/rules.hpp"
#include "mine/scan.hpp"

namespace tactix::mine {
namespace {

using chess::Score;
using puzzle::Branch;

std::optional<Branch> short_mate(const chess::Position& position) {
    const auto mate = judge::shortest_mate(position, judge::longest_named_mate);
    if (!mate) return std::nullopt;
    return Branch{mate->first_moves.front(), Score::mate_in(mate->moves)};
}

Branch followed_by(chess::Move move, const Branch& answer) {
    return {.move = move,
            .score = judge::score_of_move(*answer.score),
            .continuation = puzzle::whole_line({.branches = {answer}})};
}

// The longest defence, if every move allows a short mate.
std::optional<Branch> hopeless_defence(const chess::Position& position) {
    std::optional<Branch> longest;
    for (const chess::Move move : position.legal_moves()) {
        const auto mate = short_mate(position.after(move));
        if (!mate) return std::nullopt;
        Branch defence = followed_by(move, *mate);
        if (!longest || defence.score > longest->score) longest = std::move(defence);
    }
    return longest;
}

} // namespace

Scrutineer::Scrutineer(const pgn::Game& game, std::vector<uci::Line> scan, PuzzlesByPly puzzles,
                       Searcher& searcher, const MistakeBudget& budget)
    : game_(game), positions_(game.positions()), scan_(std::move(scan)),
      puzzles_(std::move(puzzles)), searcher_(searcher), budget_(budget),
      ends_by_repetition_(judge::ends_by_repetition(positions_)), proven_(positions_.size()),
      is_accepted_(game.moves.size()) {
    for (const uci::Line& line : scan_) found_.scores.push_back(line.score);
    // An imported puzzle has no scores to compare with.
    std::erase_if(puzzles_, [&](const auto& entry) {
        return entry.first >= positions_.size() || !entry.second.solution.branches.front().score;
    });
    for (const auto& [ply, asked] : puzzles_) follow_solution(ply, asked.solution);
    const std::size_t end = game.moves.size();
    if (ends_by_repetition_) {
        found_.scores[end] = Score();
        if (found_.scores[end - 1] < Score()) proven_[end - 1] = Branch{game.moves.back(), Score()};
    } else {
        proven_[end] = short_mate(positions_[end]);
        if (proven_[end]) found_.scores[end] = *proven_[end]->score;
    }
}

// Takes over what a solution knows of the moves that were played, for as long as they follow it.
void Scrutineer::follow_solution(std::size_t ply, const puzzle::Turn& solution) {
    const Branch& best = solution.branches.front();
    if (best.score) found_.scores[ply] = *best.score;
    const Branch* const played =
        ply < game_.moves.size() ? solution.find(game_.moves[ply]) : nullptr;
    if (played == nullptr) return;
    is_accepted_[ply] = true;
    const bool took_finding =
        !is_grab(positions_[ply], played->move) && best.score != Score::mate_in(1);
    if (took_finding && best.score && solution.branches.size() == 1 && !solution.rejected.empty()) {
        const puzzle::ScoredMove& rival = solution.rejected.front();
        const auto comparison =
            judge::compare(judge::as_one_line(solution), {rival.move, rival.score});
        if (comparison.is_only_move()) found_.comparisons[ply] = comparison;
    }
    if (ply + 1 < game_.moves.size() && played->reply == game_.moves[ply + 1])
        follow_solution(ply + 2, played->next);
}

void Scrutineer::prove_mates(std::size_t ply) {
    const std::optional<Branch>& next = proven_[ply + 1];
    if (!proven_[ply]) proven_[ply] = short_mate(positions_[ply]);
    if (!proven_[ply] && next && next->score->gives_mate())
        proven_[ply] = hopeless_defence(positions_[ply]);
    if (!proven_[ply] && next && (-*next->score).gives_mate())
        proven_[ply] = followed_by(game_.moves[ply], *next);
    if (proven_[ply]) found_.scores[ply] = *proven_[ply]->score;
}

// The score two plies later counts too, as a short search often sees a punishment only once it has
// been played.
std::optional<double> Scrutineer::suspected_loss(std::size_t ply) const {
    const std::vector<Score>& scores = found_.scores;
    const Score after =
        ply + 2 < scores.size() ? std::min(-scores[ply + 1], scores[ply + 2]) : -scores[ply + 1];
    if (positions_[ply].legal_moves().size() < 2 ||
        reason_to_drop(scores[ply], after, judge::mistake_by_scan)) {
        return std::nullopt;
    }
    return judge::given_away(after, scores[ply]);
}

// A short search of the move may miss what a proof or a puzzle has shown to follow it.
std::optional<Branch> Scrutineer::known_refutation(std::size_t ply) const {
    const chess::Move played = game_.moves[ply];
    const auto next = puzzles_.find(ply + 1);
    if (proven_[ply + 1] && proven_[ply + 1]->score >= Score())
        return followed_by(played, *proven_[ply + 1]);
    if (next == puzzles_.end() || !punishes_setup(next->second.goal)) return std::nullopt;
    return followed_by(played, judge::as_one_line(next->second.solution));
}

bool Scrutineer::is_mistake(std::size_t ply) const {
    const auto found = found_.comparisons.find(ply);
    return found != found_.comparisons.end() &&
           found->second.severity() >= judge::Severity::mistake;
}

// The search that shows a mistake may find a punishment that the scan overlooked. If the next move
// was another, and the score fell back, those two are compared.
void Scrutineer::examine_answer(std::size_t ply) {
    const std::size_t next = ply + 1;
    if (!is_mistake(ply) || next >= game_.moves.size() || is_mistake(next) || is_accepted_[next])
        return;
    const Branch& mistake = found_.comparisons.at(ply).played;
    if (mistake.continuation.empty() || mistake.continuation.front() == game_.moves[next]) return;
    const double suspected = judge::given_away(-found_.scores[next + 1], -*mistake.score);
    if (suspected < judge::mistake_loss) return;
    const uci::Line punishment =
        searcher_.best(positions_[next], budget_.quick_check_nodes, {mistake.continuation.front()});
    note(next, judge::compare(search_played(next, budget_.quick_check_nodes),
                              last_move_of(punishment), suspected));
}

Branch Scrutineer::search_played(std::size_t ply, std::int64_t nodes) {
    if (ends_by_repetition_ && ply + 1 == game_.moves.size()) return {game_.moves[ply], Score()};
    std::optional<Branch> refutation = known_refutation(ply);
    // The chance that the next move missed is no proof, but it was searched at least as long.
    if (!refutation && nodes <= budget_.quick_check_nodes && is_mistake(ply + 1))
        refutation = followed_by(game_.moves[ply], found_.comparisons.at(ply + 1).other);
    return worse_of(last_move_of(searcher_.best(positions_[ply], nodes, {game_.moves[ply]})),
                    refutation);
}

judge::Comparison Scrutineer::compare_briefly(std::size_t ply, double suspected, bool is_players) {
    const chess::Position& position = positions_[ply];
    const auto compare_with = [&](std::int64_t nodes) {
        Branch played = search_played(ply, nodes);
        const uci::Line other = searcher_.best(position, nodes, other_moves(position, played.move));
        return judge::compare(std::move(played), last_move_of(other), suspected);
    };
    searcher_.clear();
    // So that the engine's hash table knows what happened next.
    if (ply + 2 < positions_.size()) searcher_.score(positions_[ply + 2], budget_.glance_nodes / 2);
    if (!is_players) {
        judge::Comparison glance = compare_with(budget_.glance_nodes);
        if (glance.loss < judge::cleared_at_a_glance ||
            std::min(glance.loss, suspected) >= judge::blunder_loss) {
            return glance;
        }
    }
    return compare_with(budget_.quick_check_nodes);
}

// A short search prunes sacrifices, so the move that looks better may lose to one.
judge::Comparison Scrutineer::with_other_move_tested(std::size_t ply,
                                                     judge::Comparison comparison) {
    if (!comparison.severity()) return comparison;
    const chess::Position moved = positions_[ply].after(comparison.other.move);
    const std::vector<chess::Move> sacrifices = sacrifices_in(moved);
    if (sacrifices.empty()) return comparison;
    Branch tested =
        followed_by(comparison.other.move,
                    last_move_of(searcher_.best(moved, budget_.glance_nodes, sacrifices)));
    if (!judge::is_mistake(*comparison.other.score, *tested.score)) return comparison;
    return judge::compare(std::move(comparison.played), std::move(tested), comparison.loss);
}

Examined Scrutineer::examine_suspect(std::size_t ply, double suspected, bool is_players) {
    // An exercise shows no earlier moves, so it cannot be about a repetition.
    const bool lets_draw_be_claimed =
        ends_by_repetition_ && ply + 2 >= game_.moves.size() && found_.scores[ply] > Score();
    const bool may_be_exercise = is_players && !lets_draw_be_claimed;
    if (!may_be_exercise || suspected < judge::obvious_mistake_loss) {
        judge::Comparison brief = compare_briefly(ply, suspected, is_players);
        const auto dropped =
            reason_to_drop(*brief.other.score, *brief.played.score, judge::mistake_by_quick_check);
        if (!may_be_exercise || dropped) {
            note(ply, with_other_move_tested(ply, std::move(brief)));
            if (!may_be_exercise) return {};
            return {.exercise = tl::unexpected(*dropped)};
        }
    }
    CloserLook look =
        MistakeFinder(searcher_, budget_)
            .look_at(positions_[ply], game_.moves[ply], suspected, known_refutation(ply));
    note(ply, std::move(look.comparison));
    return {.exercise = std::move(look.exercise)};
}

void Scrutineer::note(std::size_t ply, judge::Comparison comparison) {
    if (!proven_[ply])
        found_.scores[ply] = *std::max(comparison.played.score, comparison.other.score);
    if (comparison.severity() || comparison.misses_mate())
        found_.comparisons[ply] = std::move(comparison);
}

Examined Scrutineer::examine(std::size_t ply, bool is_players) {
    Examined examined = examine_move(ply, is_players);
    examine_answer(ply);
    return examined;
}

Examined Scrutineer::examine_move(std::size_t ply, bool is_players) {
    prove_mates(ply);
    const bool repeats = ends_by_repetition_ && ply + 2 >= game_.moves.size();
    if (is_accepted_[ply] && !repeats) return {};
    const auto asked = puzzles_.find(ply);
    if (asked != puzzles_.end() && !is_accepted_[ply]) {
        searcher_.clear();
        const Branch played =
            search_played(ply, is_players ? budget_.played_nodes : budget_.quick_check_nodes);
        note(ply, judge::compare(played, judge::as_one_line(asked->second.solution)));
        return {.failure = is_players ? std::optional(played) : std::nullopt};
    }
    const auto suspected = suspected_loss(ply);
    const bool may_be_exercise = is_players && asked == puzzles_.end();
    Examined examined = suspected ? examine_suspect(ply, *suspected, may_be_exercise) : Examined();
    const std::optional<Branch>& best = proven_[ply];
    if (best && judge::mate_fits(*best->score, judge::longest_named_mate) &&
        !judge::mates_within(positions_[ply], game_.moves[ply], best->score->mate_moves())) {
        searcher_.clear();
        note(ply, judge::compare(search_played(ply, budget_.quick_check_nodes), *best));
    }
    return examined;
}

judge::Scrutiny Scrutineer::result() const {
    std::vector<GraphPoint> points;
    for (std::size_t ply = 0; ply < positions_.size(); ++ply) {
        const bool is_last = ply == game_.moves.size();
        points.push_back(
            {.score = found_.scores[ply],
             .is_exact = proven_[ply] || (is_last && (ends_by_repetition_ ||
                                                      positions_[ply].legal_moves().empty())),
             .best_was_played =
                 !is_last && (is_accepted_[ply] || scan_[ply].move() == game_.moves[ply])});
    }
    return {graph_of(std::move(points), found_.comparisons), found_.comparisons};
}

judge::Scrutiny scrutinise(const pgn::Game& game, PuzzlesByPly puzzles, uci::Engine& engine) {
    Searcher searcher(engine);
    const MistakeBudget budget = mistake_budget(Effort::normal);
    Scrutineer scrutineer(game, scan_for_mistakes(game, budget.scan_nodes, searcher),
                          std::move(puzzles), searcher, budget);
    for (std::size_t ply = game.moves.size(); ply-- > 0;)
        scrutineer.examine(ply, (ply % 2 == 0) == (game.seat == game.start.turn()));
    return scrutineer.result();
}

} // namespace tactix::mine
