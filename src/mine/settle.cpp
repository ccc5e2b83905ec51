#include "mine/settle.hpp"

namespace tactix::mine {
namespace {

// Looks that could not be enough are skipped, but never three in a row.
constexpr std::int64_t longest_stride = 8;

// Scores that no look could make safe must change, which they seldom do before a look this long.
std::int64_t size_to_change_scores(const Patience& patience) {
    return patience.most_nodes / 4;
}

// The size of look after which an answer would be safe enough, if its scores stayed as they are.
std::optional<std::int64_t> enough_for(const Settled& settled, const Patience& patience,
                                       const Settings& settings) {
    std::vector<Look> looks = settled.looks;
    Look& same = looks.emplace_back(settled.looks.back());
    for (uci::Line& line : same.lines) line.heading.reset();
    while ((same.nodes *= 2) <= patience.most_nodes) {
        if (confidence(settled.question, looks, settings).risk <= patience.risk_at(same.nodes))
            return same.nodes;
    }
    return std::nullopt;
}

// The size of the next look, if one is worth its cost.
std::optional<std::int64_t> next_size(const Settled& settled, const Patience& patience,
                                      const Settings& settings) {
    const Look& last = settled.looks.back();
    std::int64_t next = std::max(patience.first_nodes, 2 * last.nodes);
    std::int64_t needed = next;
    if (patience.proves && !settled.reading.fault) {
        const auto enough = enough_for(settled, patience, settings);
        needed = enough.value_or(size_to_change_scores(patience));
        if (enough) next = std::min(*enough, longest_stride * last.nodes);
    }
    const auto cost = static_cast<double>(needed * std::ssize(last.lines));
    if (next > patience.most_nodes || settled.outlook.promise * patience.worth < cost)
        return std::nullopt;
    return next;
}

} // namespace

Settled settle(const Question& question, Evidence& evidence, const Patience& patience,
               const Settings& settings, std::vector<Look> known) {
    Settled settled{question, std::move(known)};
    std::vector<Look>& looks = settled.looks;
    if (looks.empty()) looks.push_back(evidence.look(question, patience.first_nodes).value());
    for (;;) {
        settled.reading = read(question, looks.back(), settings);
        settled.outlook = confidence(question, looks, settings);
        const double doubt = patience.proves ? settled.outlook.risk : 1 - settled.outlook.promise;
        if (!settled.reading.fault && doubt <= patience.risk_at(looks.back().nodes)) return settled;
        const auto size = next_size(settled, patience, settings);
        std::optional<Look> deeper = size ? evidence.look(question, *size) : std::nullopt;
        if (!deeper) break;
        looks.push_back(*std::move(deeper));
    }
    settled.reading.fault = settled.reading.fault.value_or(Rejection::unclear);
    return settled;
}

} // namespace tactix::mine
