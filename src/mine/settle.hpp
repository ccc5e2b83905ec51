#pragma once

#include "mine/budget.hpp"
#include "mine/confidence.hpp"
#include "mine/sampler.hpp"

namespace tactix::mine {

// A question, the samples that were taken for it, and what came of them.
struct SettledQuestion {
    Question question;
    std::vector<SearchSample> samples;
    // Of the last sample. It has a rejection unless the answer is kept.
    Assessment assessment;
    Forecast forecast;
    // Otherwise a kept answer has only been found worth a proof.
    bool is_proof = false;

    [[nodiscard]] chess::Score score() const { return samples.back().score(); }
    [[nodiscard]] std::span<const uci::Line> accepted() const {
        return std::span(samples.back().lines).first(assessment.accepted);
    }
    // The best move that is not accepted, if there is one and it was searched.
    [[nodiscard]] const uci::Line* rival() const {
        const std::vector<uci::Line>& lines = samples.back().lines;
        return assessment.accepted < lines.size() ? &lines[assessment.accepted] : nullptr;
    }
    // Of a turn, by promise.hpp.
    [[nodiscard]] double worth(bool counts_answers) const;
};

// Takes ever larger samples until the answer is unlikely to change, or is not worth knowing. It
// starts from the `known` samples, if there are any.
SettledQuestion settle(const Question& question, const Sampler& sampler, const SearchLimits& limits,
                       const Settings& settings, std::vector<SearchSample> known = {});

// Whether the turn accepts one move, and any other gives the win away, or much of it.
bool is_only_win(const SettledQuestion& turn);

} // namespace tactix::mine
