#include "mine/settle.hpp"

#include "judge/mistake.hpp"
#include "mine/clarity.hpp"
#include "mine/promise.hpp"

namespace tactix::mine {
namespace {

// Sizes that could not make an answer safe are skipped, but a sample is at most so many times the
// size of the one before.
constexpr std::int64_t longest_stride = 8;

// A sample is charged with the cost of those that it would still need, but at most so many times
// its own, since the question can be given up after it.
constexpr std::int64_t most_charged = 4;

// Where no sample could make the present scores safe, they have to change, which seldom happens
// before a sample of this size.
std::int64_t size_to_change_scores(const SearchLimits& limits) {
    return limits.most_nodes / 4;
}

// Of the sample before the last, which must exist.
Assessment assessment_before(const SettledQuestion& settled, const Settings& settings) {
    return assess(settled.question, settled.samples[settled.samples.size() - 2], settings);
}

// Samples are taken until one lets a reply pass, so one that has just failed may pass by luck. The
// first sample is too noisy to count against it.
bool passes_by_luck(const SettledQuestion& reply, const Settings& settings) {
    if (reply.question.kind != Question::Kind::reply || reply.samples.size() < 3) return false;
    const bool another_is_stronger = reply.samples.back().lines.back().score < reply.score();
    return another_is_stronger && assessment_before(reply, settings).rejection;
}

bool is_safe(const SettledQuestion& settled, const SearchLimits& limits, const Settings& settings) {
    if (settled.assessment.rejection) return false;
    const double allowed = risk_allowed(settled, limits, settled.samples.back().nodes);
    if (limits.proves)
        return settled.forecast.risk <= allowed && clarity_lacking(settled, limits) == 0 &&
               !passes_by_luck(settled, settings);
    const bool waits =
        limits.nodes_for_promise > 0 &&
        overlooks_liked_move(settled.question, settled.samples.back(), settled.accepted());
    return !waits && 1 - settled.forecast.keep_chance <= allowed;
}

// Once the samples are long, these doubts seldom clear up: a reply that has failed twice, a turn
// that wavers between one set of answers and another, and a lead that is far from clear.
bool stays_unclear(const SettledQuestion& settled, const SearchLimits& limits,
                   const Settings& settings) {
    constexpr std::int64_t first_telling_sample = 64'000;
    const std::int64_t nodes = settled.samples.back().nodes;
    if (!limits.wants_clear_turns || nodes < first_telling_sample || settled.samples.size() < 2)
        return false;
    const Assessment& now = settled.assessment;
    const Assessment before = assessment_before(settled, settings);
    if (settled.question.kind == Question::Kind::reply)
        return nodes > first_telling_sample && now.rejection && before.rejection;
    if (now.accepted > 1 && now.accepted != before.accepted) return true;
    return !now.rejection && clarity_lacking(settled, limits) > judge::clarity_slack;
}

// The size of sample after which an answer would be safe enough, if its scores stayed as they are.
std::optional<std::int64_t> enough_for(const SettledQuestion& settled, const SearchLimits& limits,
                                       const Settings& settings) {
    if (clarity_lacking(settled, limits) > 0) return std::nullopt;
    std::vector<SearchSample> samples = settled.samples;
    SearchSample& same = samples.emplace_back(settled.samples.back());
    for (uci::Line& line : same.lines) line.last_bound.reset();
    while ((same.nodes *= 2) <= limits.most_nodes) {
        if (confidence(settled.question, samples, settings).risk <=
            risk_allowed(settled, limits, same.nodes))
            return same.nodes;
    }
    return std::nullopt;
}

// A short search that is only doubled often ends at the same depth, and so says nothing new.
std::int64_t size_after(const SettledQuestion& settled, const SearchLimits& limits) {
    constexpr std::int64_t first_long_sample = 32'000;
    const std::int64_t last = settled.samples.back().nodes;
    const std::int64_t doubled = std::max(limits.first_nodes, 2 * last);
    if (settled.question.kind == Question::Kind::candidate || last >= first_long_sample)
        return doubled;
    return std::max(doubled, std::min(4 * last, limits.most_nodes));
}

// A turn with several answers may have one after all, so a sketch goes by the best alone.
double worth_of(const SettledQuestion& settled, const SearchLimits& limits) {
    if (settled.question.kind != Question::Kind::turn) return limits.worth;
    return limits.worth * settled.worth() *
           (limits.proves ? share_for_answers(settled, limits) : 1);
}

// The size of the next sample, if one is worth its cost. What is known from the game may decide
// whether there is one, but never its size, as that decides the answer.
std::optional<std::int64_t> next_size(const SettledQuestion& settled, const SearchLimits& limits,
                                      const Settings& settings) {
    const SearchSample& last = settled.samples.back();
    std::int64_t next = size_after(settled, limits);
    std::int64_t needed = next;
    if (limits.proves && !settled.assessment.rejection) {
        const auto enough = enough_for(settled, limits, settings);
        needed = enough.value_or(size_to_change_scores(limits));
        if (enough) next = std::min(*enough, longest_stride * last.nodes);
    }
    if (next > limits.most_nodes || stays_unclear(settled, limits, settings)) return std::nullopt;
    if (last.nodes < limits.nodes_for_promise &&
        is_promising(settled.question, settled.samples, settings))
        return next;
    const auto cost =
        static_cast<double>(std::min(needed, most_charged * next) * std::ssize(last.lines));
    if (settled.forecast.keep_chance * worth_of(settled, limits) < cost) return std::nullopt;
    return next;
}

} // namespace

SettledQuestion settle(const Question& question, const Sampler& sampler, const SearchLimits& limits,
                       const Settings& settings, std::vector<SearchSample> known) {
    SettledQuestion settled{
        .question = question, .samples = std::move(known), .is_proof = limits.proves};
    std::vector<SearchSample>& samples = settled.samples;
    if (samples.empty()) samples.push_back(sampler(limits.first_nodes).value());
    for (;;) {
        settled.assessment = assess(question, samples.back(), settings);
        settled.forecast = confidence(question, samples, settings);
        if (is_safe(settled, limits, settings)) return settled;
        const auto size = next_size(settled, limits, settings);
        std::optional<SearchSample> deeper = size ? sampler(*size) : std::nullopt;
        if (!deeper) break;
        samples.push_back(*std::move(deeper));
    }
    settled.assessment.rejection = settled.assessment.rejection.value_or(Rejection::unclear);
    return settled;
}

bool is_only_win(const SettledQuestion& turn) {
    const uci::Line* rival = turn.rival();
    if (turn.assessment.accepted > 1 || rival == nullptr) return false;
    return !judge::is_winning(rival->score) || judge::is_blunder(turn.score(), rival->score);
}

} // namespace tactix::mine
