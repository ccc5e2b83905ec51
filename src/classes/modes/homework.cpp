#include "classes/homework_draw.hpp"
#include "solving/request.hpp"

// One go at each puzzle that a coach has set, in order.
namespace tactix::classes {
namespace {

std::string scope_of_homework(const solving::AttemptRequest& request) {
    if (!request.assignment)
        throw Refusal(Fault::bad_input, "error.missing_field", {{"field", "assignment"}});
    return homework_scope(*request.assignment);
}

void take_from_homework(const solving::NewAttempt& opening) {
    const auto& [context, database, user, request, attempt] = opening;
    const Assignment assignment = visible_assignment(database, {user.id, *request.assignment});
    deal_homework(database, assignment, user.id, context);
    const auto exercises = exercises_of(database, assignment, user.id);
    const auto next = std::ranges::find_if_not(exercises, &Exercise::is_done);
    if (next == exercises.end()) solving::out_of_puzzles("error.finished.homework");
    attempt.puzzle = next->puzzle;
    attempt.drawn_from = drawn_from(assignment, *next);
    attempt.run = homework_run(database, user.id, assignment.id, attempt.started_at);
}

const solving::Mode homework = solving::Mode::add({
    .name = homework_mode,
    .breaks = true,
    .stays_open_when_left = true,
    .defences = solving::Defences::all,
    .contested = true,
    .keeps_failures = true,
    .scope = scope_of_homework,
    .take = take_from_homework,
});

} // namespace
} // namespace tactix::classes
