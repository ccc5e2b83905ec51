#pragma once

#include "mine/settle.hpp"

namespace tactix::mine {

// The work on one candidate: it settles questions with an engine, and keeps them for whoever asks
// why there was no puzzle.
class Inquest {
public:
    Inquest(Searcher& engine, const Settings& rules, const Budget& effort)
        : searcher(engine), settings(rules), budget(effort), evidence_(engine, rules.max_accepted) {
    }

    Settled settle(const Question& question, const Patience& patience,
                   std::vector<Look> known = {}) {
        return record_.emplace_back(
            mine::settle(question, evidence_, patience, settings, std::move(known)));
    }

    // The last answer is sound, but not wanted.
    void overrule(Rejection reason) { record_.back().reading.fault = reason; }

    // In order. A question is there once for each time that it was asked.
    [[nodiscard]] const std::vector<Settled>& record() const { return record_; }

    Searcher& searcher;
    const Settings& settings;
    const Budget& budget;

private:
    EngineEvidence evidence_;
    std::vector<Settled> record_;
};

} // namespace tactix::mine
