#pragma once

#include "store/appeals.hpp"
#include "store/attempts.hpp"

// Putting right the attempts that failed by a good move. Call these in a transaction.
namespace tactix::train {

// Those of every user, by the deep search's verdict. A move that is only good puts right just the
// attempts in which it was called wrong, as they were owed another try.
void overturn_failures(store::Database& database, const store::Appeal& heard,
                       puzzle::Verdict verdict, std::int64_t now);

// For an attempt that has just ended, whose move may have been heard meanwhile.
void overturn_if_appealed(store::Database& database, const store::Attempt& attempt,
                          std::int64_t now);

// Gives back the points that anybody has lost on a puzzle that is now retired.
void refund_losses(store::Database& database, std::int64_t puzzle, std::int64_t now);

// Whether a move that was denied in the attempt is waiting for its appeal.
bool awaits_appeal(store::Database& database, const store::Attempt& attempt);

} // namespace tactix::train
