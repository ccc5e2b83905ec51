#include "mine/settle.hpp"

#include "judge/mistake.hpp"

namespace tactix::mine {
namespace {

// Sizes that could not make an answer safe are skipped, but a sample is at most so many times the
// size of the one before.
constexpr std::int64_t longest_stride = 8;

// Where no sample could make the present scores safe, they have to change, which seldom happens
// before a sample of this size.
std::int64_t size_to_change_scores(const SearchLimits& limits) {
    return limits.most_nodes / 4;
}

// The size of sample after which an answer would be safe enough, if its scores stayed as they are.
std::optional<std::int64_t> enough_for(const SettledQuestion& settled, const SearchLimits& limits,
                                       const Settings& settings) {
    std::vector<SearchSample> samples = settled.samples;
    SearchSample& same = samples.emplace_back(settled.samples.back());
    for (uci::Line& line : same.lines) line.last_bound.reset();
    while ((same.nodes *= 2) <= limits.most_nodes) {
        if (confidence(settled.question, samples, settings).risk <= limits.risk_at(same.nodes))
            return same.nodes;
    }
    return std::nullopt;
}

// The size of the next sample, if one is worth its cost.
std::optional<std::int64_t> next_size(const SettledQuestion& settled, const SearchLimits& limits,
                                      const Settings& settings) {
    const SearchSample& last = settled.samples.back();
    std::int64_t next = std::max(limits.first_nodes, 2 * last.nodes);
    std::int64_t needed = next;
    if (limits.proves && !settled.assessment.rejection) {
        const auto enough = enough_for(settled, limits, settings);
        needed = enough.value_or(size_to_change_scores(limits));
        if (enough) next = std::min(*enough, longest_stride * last.nodes);
    }
    const auto cost = static_cast<double>(needed * std::ssize(last.lines));
    if (next > limits.most_nodes || settled.forecast.keep_chance * limits.worth < cost)
        return std::nullopt;
    return next;
}

} // namespace

SettledQuestion settle(const Question& question, const Sampler& sampler, const SearchLimits& limits,
                       const Settings& settings, std::vector<SearchSample> known) {
    SettledQuestion settled{question, std::move(known)};
    std::vector<SearchSample>& samples = settled.samples;
    if (samples.empty()) samples.push_back(sampler(limits.first_nodes).value());
    for (;;) {
        settled.assessment = assess(question, samples.back(), settings);
        settled.forecast = confidence(question, samples, settings);
        const double doubt =
            limits.proves ? settled.forecast.risk : 1 - settled.forecast.keep_chance;
        if (!settled.assessment.rejection && doubt <= limits.risk_at(samples.back().nodes))
            return settled;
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
