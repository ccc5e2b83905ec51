#pragma once

#include "mine/budget.hpp"
#include "mine/settled_question.hpp"

// What SearchLimits::wants_clear_turns asks of a turn besides a small risk. The model of risk is
// fitted to searches only a few times as long as the largest samples, and these rules follow from
// the flaws that far longer ones have found.
namespace tactix::mine {

// How far the best move's lead is from a clear one, in centipawns.
int lead_lacking(const SettledQuestion& turn);

// How far the answer's scores are from being clear enough, in centipawns; 0 if they are.
int clarity_lacking(const SettledQuestion& settled, const SearchLimits& limits);

// The greatest risk at which the answer is kept after a sample of this size.
double risk_allowed(const SettledQuestion& settled, const SearchLimits& limits, std::int64_t nodes);

// The share of its worth that a turn keeps, by how many answers it has.
double share_for_answers(const SettledQuestion& turn, const SearchLimits& limits);

// Whether the turn's best rejected move is near enough to the goal to reach it too.
bool rival_may_do(const SettledQuestion& turn);

} // namespace tactix::mine
