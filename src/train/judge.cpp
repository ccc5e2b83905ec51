#include "train/judge.hpp"

#include "puzzle/verdict.hpp"

namespace tactix::train {
namespace {

using puzzle::Verdict;

constexpr std::int64_t least_deep_nodes = 1'000'000;
constexpr std::int64_t refutation_nodes = 50'000;

// With no engine there is no appeal, so a move gets the benefit of the doubt where others are known
// to be good, and in a puzzle that is known to be flawed.
Verdict by_solution(const puzzle::Puzzle& puzzle, const puzzle::Turn& turn, chess::Move move,
                    bool retired) {
    if (retired) return Verdict::good;
    const auto stored = puzzle::judge(puzzle, turn, move);
    return stored.value_or(turn.rejected.empty() ? Verdict::wrong : Verdict::good);
}

} // namespace

Judge::Judge(const Context& context, std::int64_t deep_nodes)
    : context_(context), deep_nodes_(std::max(deep_nodes, least_deep_nodes)) {}

Ruling Judge::rule(const puzzle::Puzzle& puzzle, const puzzle::Place& place, chess::Move move,
                   bool retired, std::int64_t solver) {
    std::unique_lock lock(waiting_mutex_);
    const auto purpose = waiting_solvers_.contains(solver) ? Analyst::Purpose::further_verdict
                                                           : Analyst::Purpose::verdict;
    const auto entry = waiting_solvers_.insert(solver);
    lock.unlock();
    const std::shared_ptr<void> leave(nullptr, [&](void*) {
        const std::scoped_lock again(waiting_mutex_);
        waiting_solvers_.erase(entry);
    });
    return rule_for(purpose, puzzle, place, move, retired);
}

Ruling Judge::rule_on_retry(const puzzle::Puzzle& puzzle, const puzzle::Place& place,
                            chess::Move move, bool retired, std::int64_t solver) {
    if (place.turn->find(move) == nullptr) retries_.take(std::to_string(solver), context_.clock());
    Ruling ruling = rule_for(Analyst::Purpose::retry, puzzle, place, move, retired);
    // Nothing is at stake, so a mere want of time does not take a place among the appeals.
    ruling.appealable = ruling.appealable && !ruling.provisional;
    return ruling;
}

Ruling Judge::rule_for(Analyst::Purpose purpose, const puzzle::Puzzle& puzzle,
                       const puzzle::Place& place, chess::Move move, bool retired) {
    if (place.turn->find(move) != nullptr) return {.verdict = Verdict::correct};
    const auto deadline = Analyst::Clock::now() + context_.engine_patience;
    mine::Trial trial = open_trial(puzzle, place, move);
    if (!context_.engine) {
        return {.verdict =
                    trial.verdict().value_or(by_solution(puzzle, *place.turn, move, retired)),
                .unsearched = !trial.is_settled()};
    }
    const bool in_time = inquire(trial, purpose, deadline);
    const Verdict verdict = trial.verdict().value_or(Verdict::wrong);
    return {.verdict = verdict,
            .provisional = !in_time,
            .appealable = !trial.is_settled() || verdict == Verdict::correct};
}

mine::Trial Judge::hear(const puzzle::Puzzle& puzzle, const puzzle::Place& place, chess::Move move,
                        uci::Engine& engine) {
    mine::Trial trial = open_trial(puzzle, place, move);
    const auto search = [&](const std::vector<mine::Inquiry>& inquiries) {
        for (const mine::Inquiry& inquiry : inquiries) {
            const puzzle::Evaluation found = mine::evaluate(inquiry, engine);
            analyst_.remember(inquiry, found);
            trial.learn(inquiry.move, found);
        }
        return !inquiries.empty();
    };
    while (trial.verdict() != Verdict::correct && search(trial.quick_inquiries())) {
    }
    if (!trial.is_plainly_not_correct()) search(trial.deep_inquiries());
    return trial;
}

Refutation Judge::refute(const chess::Position& position, chess::Move move) {
    if (auto known = analyst_.recall({position, move})) return {.found = std::move(known)};
    if (!context_.engine) return {};
    const auto now = Analyst::Clock::now();
    auto found =
        Analyst::await(analyst_.ask({position, move, refutation_nodes}, Analyst::Purpose::display,
                                    now + std::chrono::minutes(10)),
                       now + context_.engine_patience);
    const bool pending = !found;
    return {.found = std::move(found), .pending = pending};
}

mine::Trial Judge::open_trial(const puzzle::Puzzle& puzzle, const puzzle::Place& place,
                              chess::Move move) const {
    mine::Trial trial(puzzle, place, move, deep_nodes_);
    for (const chess::Move weighed : trial.moves()) {
        mine::Inquiry inquiry{place.position, weighed};
        if (weighed != move) inquiry.solution = main_line(*place.turn);
        if (const auto known = analyst_.recall(inquiry)) trial.learn(weighed, *known);
    }
    return trial;
}

// False if an answer did not come.
bool Judge::inquire(mine::Trial& trial, Analyst::Purpose purpose,
                    Analyst::Clock::time_point deadline) {
    for (auto inquiries = trial.quick_inquiries(); !inquiries.empty();
         inquiries = trial.quick_inquiries()) {
        std::vector<Analyst::Answer> answers;
        answers.reserve(inquiries.size());
        for (const mine::Inquiry& inquiry : inquiries)
            answers.push_back(analyst_.ask(inquiry, purpose, deadline));
        bool all_came = true;
        for (std::size_t at = 0; at < inquiries.size(); ++at) {
            const auto found = Analyst::await(answers[at], deadline);
            if (found) trial.learn(inquiries[at].move, *found);
            all_came = all_came && found;
        }
        if (!all_came) return trial.is_settled();
    }
    return true;
}

} // namespace tactix::train
