#include "train/choice.hpp"
#include "train/decks.hpp"

// Puzzles that the user has never met, rated by result and time.
namespace tactix::train {

extern const ModeRules blitz_rules{
    .title = "Blitz",
    .named_puzzles = true,
    .rating = RatingRules{.timed = true, .moves_puzzles = true},
    .scope = scope_of_set,
    .choose = choose_unmet,
    .ended = keep_if_failed,
    .overturned = forget_failure,
};

} // namespace tactix::train
