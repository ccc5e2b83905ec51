#pragma once

#include "mine/settle.hpp"

namespace tactix::mine {

// All that the work on one candidate needs: the engine, the settings and the budget. It settles
// questions, and keeps them for `tactix mine --explain`.
class SearchContext {
public:
    SearchContext(Searcher& engine, const Settings& rules, const Budget& effort)
        : searcher(engine), settings(rules), budget(effort) {}

    SettledQuestion settle(const Question& question, const SearchLimits& limits,
                           std::vector<SearchSample> known = {}) {
        const auto sampler = [&](std::int64_t nodes) {
            return take_sample(searcher, question, nodes, settings.max_accepted);
        };
        return record_.emplace_back(
            mine::settle(question, sampler, limits, settings, std::move(known)));
    }

    // Makes an earlier question the last one again.
    void reopen(const SettledQuestion& settled) { record_.push_back(settled); }

    // Marks the last question as rejected after all.
    void overrule(Rejection reason) { record_.back().assessment.rejection = reason; }

    // Notes one more sample of the last question, which was taken after it was settled.
    void add_sample(SearchSample sample) { record_.back().samples.push_back(std::move(sample)); }

    // Every question so far, in order, and once for each time that it was asked.
    [[nodiscard]] const std::vector<SettledQuestion>& record() const { return record_; }

    Searcher& searcher;
    const Settings& settings;
    const Budget& budget;

private:
    std::vector<SettledQuestion> record_;
};

} // namespace tactix::mine
