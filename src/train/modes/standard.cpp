#include "train/choice.hpp"
#include "train/decks.hpp"

// Puzzles that the user has never met, rated by result alone. A puzzle's rating says how hard it
// is against the clock, so it is left as it is.
namespace tactix::train {

extern const ModeRules standard_rules{
    .title = "Standard",
    .named_puzzles = true,
    .rating = RatingRules{.timed = false, .moves_puzzles = false},
    .scope = scope_of_set,
    .choose = choose_unmet,
    .ended = keep_if_failed,
    .overturned = forget_failure,
};

} // namespace tactix::train
