#pragma once

#include "judge/flaw.hpp"
#include "mine/question.hpp"
#include "mine/rejection.hpp"
#include "mine/settings.hpp"

namespace tactix::mine {

// What the rules make of one sample, if its scores are believed.
struct Assessment {
    // The rule that the answer breaks, if it breaks one.
    std::optional<Rejection> rejection;
    // For a turn: how many of the sample's lines are accepted.
    std::size_t accepted = 0;
    // How far the scores are from each flaw that a deeper search could find.
    std::vector<judge::Margin> margins;
};

// A question about a candidate breaks no rule, and has no margins.
Assessment assess(const Question& question, const SearchSample& sample, const Settings& settings);

} // namespace tactix::mine
