#pragma once

#include "mine/budget.hpp"
#include "mine/confidence.hpp"
#include "mine/evidence.hpp"

namespace tactix::mine {

// A question, its looks, and what came of them.
struct Settled {
    Question question;
    std::vector<Look> looks;
    // Of the last look. It has a fault unless the answer is kept.
    Reading reading;
    Outlook outlook;

    [[nodiscard]] chess::Score score() const { return looks.back().score(); }
    [[nodiscard]] std::span<const uci::Line> accepted() const {
        return std::span(looks.back().lines).first(reading.accepted);
    }
    // The best move that is not accepted, if there is one and it was searched.
    [[nodiscard]] const uci::Line* rival() const {
        const std::vector<uci::Line>& lines = looks.back().lines;
        return reading.accepted < lines.size() ? &lines[reading.accepted] : nullptr;
    }
};

// Looks deeper until the answer is unlikely to change, or is not worth knowing. It starts from the
// `known` looks, if there are any.
Settled settle(const Question& question, Evidence& evidence, const Patience& patience,
               const Settings& settings, std::vector<Look> known = {});

} // namespace tactix::mine
