#pragma once

#include "mine/margin.hpp"
#include "mine/rejection.hpp"

namespace tactix::mine {

// What one look says by the rules, if it is believed.
struct Reading {
    std::optional<Rejection> fault;
    // Of a turn: so many of the look's lines are accepted.
    std::size_t accepted = 0;
    // One for each flaw that a deeper search could find.
    std::vector<Margin> margins;
};

// A lead breaks no rule, and has no margins.
Reading read(const Question& question, const Look& look, const Settings& settings);

} // namespace tactix::mine
