#pragma once

#include "mine/budget.hpp"
#include "mine/sampler.hpp"
#include "mine/settled_question.hpp"

namespace tactix::mine {

// Takes ever larger samples until the answer is unlikely to change, or is not worth knowing. It
// starts from the `known` samples, if there are any.
SettledQuestion settle(const Question& question, const Sampler& sampler, const SearchLimits& limits,
                       const Settings& settings, std::vector<SearchSample> known = {});

// Whether the turn accepts one move, and any other gives the win away, or much of it.
bool is_only_win(const SettledQuestion& turn);

} // namespace tactix::mine
