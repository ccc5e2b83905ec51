#include "train/homework.hpp"

#include "store/runs.hpp"
#include "train/decks.hpp"
#include "train/mode.hpp"
#include "train/refusal.hpp"

// One go at each puzzle that a coach has set, in order. A pupil's work on an assignment is a run.
namespace tactix::train {
namespace {

std::string scope_of_homework(const AttemptRequest& request) {
    if (!request.assignment) throw Refusal(Fault::bad_input, "\"assignment\" is missing");
    return homework_scope(*request.assignment);
}

void take_from_homework(const Opening& opening) {
    const auto& [context, database, user, request, attempt] = opening;
    const store::Assignment assignment =
        visible_assignment(database, {user.id, *request.assignment}).assignment;
    deal_homework(database, assignment, user.id);
    const auto exercises = store::exercises_of(database, assignment, user.id);
    const auto next = std::ranges::find_if(
        exercises, [](const store::Exercise& exercise) { return !exercise.tried; });
    if (next == exercises.end()) throw OutOfPuzzles("finished", "this homework is done");
    attempt.puzzle = next->puzzle;
    attempt.drawn_from = {next->lent_from ? next->lent_from : assignment.filter.collection,
                          assignment.personal == store::Personal::mistakes
                              ? store::Mark::missed
                              : assignment.filter.mark};
    attempt.run =
        store::run_of(database, {.user = user.id, .mode = attempt.mode, .subject = assignment.id},
                      attempt.started_at);
}

} // namespace

extern const ModeRules homework_rules{
    .title = "Homework",
    .breaks = true,
    .waits = true,
    .scope = scope_of_homework,
    .take = take_from_homework,
    .ended = keep_if_failed,
    .overturned = forget_failure,
};

} // namespace tactix::train
