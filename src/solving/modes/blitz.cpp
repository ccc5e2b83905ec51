#include "solving/choice.hpp"

// Puzzles that the user has never met, rated by result and time.
namespace tactix::solving {
namespace {

const Mode blitz = Mode::add({
    .name = "blitz",
    .rated = true,
    .timed = true,
    .main = true,
    .named_puzzles = true,
    .keeps_failures = true,
    .scope = scope_of_set,
    .choose = choose_unmet,
});

} // namespace
} // namespace tactix::solving
