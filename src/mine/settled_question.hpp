#pragma once

#include "mine/confidence.hpp"
#include "mine/promise.hpp"
#include "mine/rules.hpp"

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
    // Whether a turn's best move mates within the moves that the solution has left.
    [[nodiscard]] bool mates() const {
        return judge::mate_fits(score(), max_solver_moves - question.played);
    }
    // Of a turn, as a factor for SearchLimits::worth.
    [[nodiscard]] double worth() const {
        return worth_of_turn(question, samples.back().lines.front().move());
    }
};

} // namespace tactix::mine
