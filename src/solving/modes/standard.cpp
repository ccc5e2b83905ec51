#include "solving/choice.hpp"

// Puzzles that the user has never met, rated by result alone. A puzzle's rating says how hard it
// is against the clock, so it is left as it is.
namespace tactix::solving {
namespace {

const Mode standard = Mode::add({
    .name = "standard",
    .rated = true,
    .named_puzzles = true,
    .keeps_failures = true,
    .scope = scope_of_set,
    .choose = choose_unmet,
});

} // namespace
} // namespace tactix::solving
