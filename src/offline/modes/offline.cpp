#include "offline/task.hpp"
#include "solving/request.hpp"

// Puzzles of a pack that are neither homework nor reviews. Their attempts are only ever replayed.
namespace tactix::offline {
namespace {

[[noreturn]] std::string refuse_to_open(const solving::AttemptRequest& /*request*/) {
    throw Refusal(Fault::bad_input, "error.only_from_packs");
}

const solving::Mode offline = solving::Mode::add({
    .name = offline_mode,
    .keeps_failures = true,
    .in_plan = true,
    .scope = refuse_to_open,
});

} // namespace
} // namespace tactix::offline
