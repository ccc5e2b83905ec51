#include "engines/referee.hpp"

#include "base/scope.hpp"
#include "mine/evaluate.hpp"

namespace tactix::engines {

using judge::Verdict;

namespace {

constexpr std::int64_t refutation_nodes = 50'000;
constexpr std::int64_t crowd_refutation_nodes = 1'000;
// More than these in a second would keep half of a core busy.
constexpr std::size_t refutations_in_a_crowd = 8;

} // namespace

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
    judge::Trial trial = trial_of(tried);
    if (!searches_.has_engine()) {
        const Verdict stored = judge::verdict_without_engine(tried.puzzle, *tried.place.turn,
                                                             tried.move, tried.retired);
        co_return Ruling{.verdict = trial.verdict().value_or(stored),
                         .unsearched = !trial.is_settled()};
    }
    bool in_time = true;
    for (; in_time; learn_from_cache(trial, tried)) {
        std::vector<judge::MoveSearch> needed = trial.quick_searches();
        if (needed.empty()) break;
        in_time = co_await searches_.submit(std::move(needed), priority, deadline);
    }
    if (!trial.is_settled() && trial.is_plain_mistake()) co_return Ruling{.awaits_check = true};
    const Verdict verdict = trial.verdict().value_or(Verdict::wrong);
    const bool is_proven = trial.moves().empty();
    co_return Ruling{.verdict = verdict,
                     .provisional = !in_time && !trial.is_settled(),
                     .appealable = !trial.is_settled() || verdict == Verdict::correct,
                     .awaits_check = verdict == Verdict::wrong && trial.is_settled() &&
                                     !is_proven && !tried.evidence};
}

judge::Trial Referee::hear(const MoveInPuzzle& tried, uci::Engine& engine) {
    judge::Trial trial = trial_of(tried);
    const auto run = [&](const std::vector<judge::MoveSearch>& needed) {
        for (const judge::MoveSearch& search : needed)
            searches_.cache.add(search, mine::evaluate(search, engine));
        learn_from_cache(trial, tried);
        return !needed.empty();
    };
    while (trial.verdict() != Verdict::correct && run(trial.careful_searches())) {
    }
    if (!trial.is_plainly_not_correct()) run(trial.deep_searches());
    return trial;
}

base::Task<Refutation> Referee::refute(const chess::Position& position, chess::Move move) {
    const std::vector<judge::MoveSearch> needed{
        {position, move, count_refutation_in_crowd() ? crowd_refutation_nodes : refutation_nodes}};
    if (!searches_.cache.has(needed[0]))
        co_await searches_.submit(needed, Priority::refutation, base::deadline_after(patience_));
    Refutation refutation{.pending = searches_.has_engine()};
    if (const auto found = searches_.cache.find(needed[0]))
        refutation = {.available = true, .line = found->line, .score = found->score};
    co_return refutation;
}

judge::TurnEvidence Referee::check(const puzzle::Puzzle& puzzle, const puzzle::Place& place,
                                   uci::Engine& engine) const {
    return mine::check_turn(puzzle, place, deep_nodes_, engine);
}

bool Referee::is_settled_as_wrong(const MoveInPuzzle& tried) const {
    const judge::Trial trial = trial_of(tried);
    return trial.is_settled() && trial.verdict() == Verdict::wrong;
}

judge::Trial Referee::trial_of(const MoveInPuzzle& tried) const {
    judge::Trial trial(tried.puzzle, tried.place, tried.move, deep_nodes_);
    if (tried.evidence) trial.learn(*tried.evidence);
    learn_from_cache(trial, tried);
    return trial;
}

// Counts one more, and says whether it is one of a crowd.
bool Referee::count_refutation_in_crowd() {
    const std::scoped_lock lock(mutex_);
    latest_refutations_.push_back(base::deadline_after(std::chrono::seconds(1)));
    if (latest_refutations_.size() <= refutations_in_a_crowd) return false;
    const bool is_crowd = latest_refutations_.front() > std::chrono::steady_clock::now();
    latest_refutations_.pop_front();
    return is_crowd;
}

void Referee::learn_from_cache(judge::Trial& trial, const MoveInPuzzle& tried) const {
    for (const chess::Move move : trial.moves()) {
        judge::MoveSearch search{tried.place.position, move};
        if (move != tried.move) search.solution = main_line(*tried.place.turn);
        if (const auto known = searches_.cache.find(search)) trial.learn(move, *known);
    }
}

} // namespace tactix::engines
