#include "engines/referee.hpp"

#include "base/scope.hpp"
#include "mine/evaluate.hpp"

namespace tactix::engines {

using judge::Verdict;

Referee::Referee(SearchQueue& searches, std::chrono::milliseconds patience, std::int64_t deep_nodes)
    : searches_(searches), patience_(patience),
      deep_nodes_(std::max<std::int64_t>(deep_nodes, 1'000'000)) {}

base::Task<Ruling> Referee::rule(const MoveInPuzzle& tried, UserId solver) {
    Priority priority = Priority::verdict;
    {
        const std::scoped_lock lock(mutex_);
        if (waiting_solvers_.contains(solver)) priority = Priority::further_verdict;
        waiting_solvers_.insert(solver);
    }
    const base::AtScopeEnd stop_waiting([this, solver] {
        const std::scoped_lock lock(mutex_);
        waiting_solvers_.erase(waiting_solvers_.find(solver));
    });
    co_return co_await rule_with(tried, priority);
}

base::Task<Ruling> Referee::rule_on_retry(const MoveInPuzzle& tried) {
    Ruling ruling = co_await rule_with(tried, Priority::retry);
    // Nothing is at stake, so a mere want of time does not take a place among the appeals.
    ruling.appealable = ruling.appealable && !ruling.provisional;
    co_return ruling;
}

base::Task<Ruling> Referee::rule_with(const MoveInPuzzle& tried, Priority priority) {
    if (tried.place.turn->find(tried.move) != nullptr) co_return Ruling{Verdict::correct};
    const base::Deadline deadline = base::deadline_after(patience_);
    judge::Trial trial(tried.puzzle, tried.place, tried.move, deep_nodes_);
    if (!searches_.has_engine()) {
        const Verdict stored = judge::verdict_without_engine(tried.puzzle, *tried.place.turn,
                                                             tried.move, tried.retired);
        co_return Ruling{.verdict = trial.verdict().value_or(stored),
                         .unsearched = !trial.is_settled()};
    }
    bool in_time = true;
    for (learn_from_cache(trial, tried); in_time; learn_from_cache(trial, tried)) {
        std::vector<judge::MoveSearch> needed = trial.quick_searches();
        if (needed.empty()) break;
        in_time = co_await searches_.submit(std::move(needed), priority, deadline);
    }
    const Verdict verdict = trial.verdict().value_or(Verdict::wrong);
    co_return Ruling{.verdict = verdict,
                     .provisional = !in_time && !trial.is_settled(),
                     .appealable = !trial.is_settled() || verdict == Verdict::correct};
}

judge::Trial Referee::hear(const MoveInPuzzle& tried, uci::Engine& engine) {
    judge::Trial trial(tried.puzzle, tried.place, tried.move, deep_nodes_);
    const auto run = [&](const std::vector<judge::MoveSearch>& needed) {
        for (const judge::MoveSearch& search : needed)
            searches_.cache.add(search, mine::evaluate(search, engine));
        learn_from_cache(trial, tried);
        return !needed.empty();
    };
    learn_from_cache(trial, tried);
    while (trial.verdict() != Verdict::correct && run(trial.quick_searches())) {
    }
    if (!trial.is_plainly_not_correct()) run(trial.deep_searches());
    return trial;
}

base::Task<Refutation> Referee::refute(const chess::Position& position, chess::Move move) {
    const std::vector<judge::MoveSearch> needed{{position, move, 50'000}};
    if (!searches_.cache.find(needed[0]))
        co_await searches_.submit(needed, Priority::refutation, base::deadline_after(patience_));
    Refutation refutation{.pending = searches_.has_engine()};
    if (const auto found = searches_.cache.find(needed[0]))
        refutation = {.available = true, .line = found->line, .score = found->score};
    co_return refutation;
}

void Referee::learn_from_cache(judge::Trial& trial, const MoveInPuzzle& tried) const {
    for (const chess::Move move : trial.moves()) {
        judge::MoveSearch search{tried.place.position, move};
        if (move != tried.move) search.solution = main_line(*tried.place.turn);
        if (const auto known = searches_.cache.find(search)) trial.learn(move, *known);
    }
}

} // namespace tactix::engines
