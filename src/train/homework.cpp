#include "train/homework.hpp"

#include "store/homework_draw.hpp"
#include "train/accounts.hpp"
#include "train/breaks.hpp"
#include "train/disclosure.hpp"
#include "train/ending.hpp"
#include "train/erasure.hpp"

#include <limits>

namespace tactix::train {
namespace {

store::Assignment checked_draft(store::Database& database, ClassKey key, store::Assignment draft) {
    draft.class_id = as_coach(database, key).class_id;
    draft.coach = key.user;
    // A coach who names a collection means all of it, its exercises too.
    if (draft.filter.collection && draft.filter.goals.empty())
        draft.filter.goals = puzzle::GoalSet::all();
    draft.filter = visible_filter(database, draft.filter, key.user);
    return draft;
}

std::vector<std::int64_t> picked_by_hand(store::Database& database,
                                         const HomeworkRequest& request) {
    std::vector<std::int64_t> puzzles;
    for (const std::string& id : request.puzzles) {
        const store::StoredPuzzle stored = settable_puzzle(database, request.assignment, id);
        if (stored.retired) throw Refusal(Fault::conflict, "puzzle {} has been retired", id);
        if (std::ranges::count(puzzles, stored.number) == 0) puzzles.push_back(stored.number);
    }
    return puzzles;
}

[[noreturn]] void refuse_empty_homework(store::Database& database, store::Assignment draft) {
    draft.repeats = true;
    draft.count = 1;
    throw Refusal(Fault::bad_input, "{}",
                  store::draw_for_class(database, draft, 0).empty()
                      ? "no puzzle matches, so the homework would be empty"
                      : "the class has had every puzzle that matches: allow puzzles set before, "
                        "or widen the choice");
}

std::vector<std::int64_t> puzzles_for_everybody(const Context& context, store::Database& database,
                                                const HomeworkRequest& request) {
    if (!request.puzzles.empty()) return picked_by_hand(database, request);
    store::Assignment draft = request.assignment;
    if (draft.count == 0) draft.count = max_homework_puzzles + 1;
    std::vector<std::int64_t> puzzles = store::draw_for_class(database, draft, context.random());
    if (puzzles.empty()) refuse_empty_homework(database, draft);
    if (std::ssize(puzzles) > max_homework_puzzles) {
        throw Refusal(Fault::bad_input,
                      "the collection has over {} puzzles: say how many of them to set",
                      max_homework_puzzles);
    }
    return puzzles;
}

void check_homework_request(const HomeworkRequest& request) {
    const store::Assignment& draft = request.assignment;
    if (draft.personal && !request.puzzles.empty())
        throw Refusal(Fault::bad_input, "personal homework cannot be picked by hand");
    if (draft.personal && draft.count > max_personal_puzzles) {
        throw Refusal(Fault::bad_input, "personal homework has at most {} puzzles",
                      max_personal_puzzles);
    }
    if (draft.count == 0 && request.puzzles.empty() && !draft.filter.collection)
        throw Refusal(Fault::bad_input, "choose puzzles, a collection, or how many to draw");
}

Completion completion_of_pupil(store::Database& database, const store::Assignment& assignment,
                               std::int64_t pupil) {
    // Somebody who joined later has theirs drawn when they begin.
    if (assignment.personal && !store::has_been_dealt(database, assignment.id, pupil))
        return {.total = assignment.count};
    return completion_of(store::exercises_of(database, assignment, pupil));
}

HomeworkSummary summarise_homework(store::Database& database, const store::Assignment& assignment,
                                   const store::Member& viewer, bool count_finished) {
    HomeworkSummary summary{.assignment = assignment, .role = viewer.role};
    summary.class_name = store::class_by_id(database, assignment.class_id).name;
    if (!viewer.coaches()) {
        summary.own = completion_of_pupil(database, assignment, viewer.user);
    } else if (count_finished) {
        const std::vector<store::Member> pupils = store::pupils_of(database, assignment.class_id);
        summary.pupils = static_cast<int>(pupils.size());
        summary.finished =
            static_cast<int>(std::ranges::count_if(pupils, [&](const store::Member& pupil) {
                return completion_of_pupil(database, assignment, pupil.user).finished();
            }));
    }
    return summary;
}

} // namespace

Completion completion_of(std::span<const store::Exercise> exercises) {
    Completion completion{.total = static_cast<int>(exercises.size())};
    for (const store::Exercise& exercise : exercises) {
        completion.puzzles.push_back(exercise.puzzle_id);
        completion.done += exercise.tried ? 1 : 0;
        completion.solved += exercise.tried && exercise.tried->succeeded() ? 1 : 0;
    }
    return completion;
}

std::int64_t set_homework(const Context& context, ClassKey key, HomeworkRequest request) {
    constexpr int usual_personal_count = 10;
    store::Assignment& assignment = request.assignment;
    if (assignment.personal && assignment.count == 0) assignment.count = usual_personal_count;
    // A wide filter reads many puzzles, so the choice is made before the write lock is taken.
    const auto common = context.pool.read([&](store::Database& database) {
        assignment = checked_draft(database, key, assignment);
        check_homework_request(request);
        return assignment.personal ? std::vector<std::int64_t>()
                                   : puzzles_for_everybody(context, database, request);
    });
    if (!assignment.personal) assignment.count = static_cast<int>(common.size());
    assignment.set_at = context.clock();
    return context.pool.write([&](store::Database& database) {
        as_coach(database, key);
        if (store::assignments_of(database, key.class_id).size() >= max_assignments_of_class) {
            throw Refusal(Fault::conflict, "a class keeps {} pieces of homework: delete an old one",
                          max_assignments_of_class);
        }
        assignment.id = store::add_assignment(database, assignment);
        for (const std::int64_t puzzle : common)
            store::assign_puzzle(database, assignment, std::nullopt, puzzle);
        const std::vector<store::Member> pupils = store::pupils_of(database, key.class_id);
        bool any_dealt = !assignment.personal || pupils.empty();
        for (const store::Member& pupil : pupils) {
            deal_homework(database, assignment, pupil.user);
            any_dealt = any_dealt || store::has_been_dealt(database, assignment.id, pupil.user);
        }
        if (!any_dealt) refuse_empty_homework(database, assignment);
        return assignment.id;
    });
}

std::vector<puzzle::Puzzle> homework_candidates(const Context& context, ClassKey key,
                                                store::Assignment wanted) {
    std::vector<puzzle::Puzzle> puzzles;
    Disclosure disclosure;
    context.pool.read([&](store::Database& database) {
        wanted = checked_draft(database, key, wanted);
        const Stakes stakes(database, key.user, context.clock());
        for (const std::int64_t number :
             store::draw_for_class(database, wanted, context.random())) {
            puzzle::Puzzle puzzle = store::puzzle_by_number(database, number).puzzle;
            if (!stakes.include(puzzle)) disclosure.add(puzzles.emplace_back(std::move(puzzle)));
        }
    });
    disclose(context, key.user, disclosure);
    return puzzles;
}

void change_homework(const Context& context, AssignmentKey key, const HomeworkChange& change) {
    context.pool.write([&](store::Database& database) {
        store::Assignment assignment = coached_assignment(database, key);
        if (change.name) assignment.name = *change.name;
        if (change.due_at || change.no_due_date) assignment.due_at = change.due_at;
        store::save_assignment(database, assignment);
    });
}

void withdraw_homework(const Context& context, AssignmentKey key) {
    context.pool.write([&](store::Database& database) {
        const std::int64_t id = coached_assignment(database, key).id;
        close_open_homework(database, id, std::nullopt, context.clock());
        store::delete_assignment(database, id);
    });
    erase_unheld_puzzles(context);
}

HomeworkSummary view_homework(const Context& context, AssignmentKey key) {
    return context.pool.read([&](store::Database& database) {
        const SeenAssignment seen = visible_assignment(database, key);
        return summarise_homework(database, seen.assignment, seen.viewer, true);
    });
}

std::vector<HomeworkSummary> homework_to_do(const Context& context, std::int64_t user) {
    const auto due = [](const HomeworkSummary& summary) {
        return summary.assignment.due_at.value_or(std::numeric_limits<std::int64_t>::max());
    };
    std::vector<HomeworkSummary> to_do;
    context.pool.read([&](store::Database& database) {
        for (const store::Member& member : store::memberships_of(database, user)) {
            if (member.coaches()) continue;
            for (HomeworkSummary& summary : homework_in_class(database, member)) {
                // A newcomer does not owe what was due before they came.
                if (summary.own->done < summary.own->total && due(summary) >= member.joined_at)
                    to_do.push_back(std::move(summary));
            }
        }
    });
    std::ranges::stable_sort(to_do, {}, due);
    return to_do;
}

std::string homework_scope(std::int64_t assignment) {
    return fmt::format("assignment {}", assignment);
}

Handout printable_homework(const Context& context, AssignmentKey key,
                           std::optional<std::int64_t> pupil) {
    return context.pool.read([&](store::Database& database) {
        const auto [assignment, viewer] = visible_assignment(database, key);
        if (pupil) coached_pupil(database, {key.user, assignment.class_id}, *pupil);
        const auto exercises = store::exercises_of(database, assignment, pupil.value_or(key.user));
        if (exercises.empty())
            throw Refusal(Fault::not_found, "this homework has no puzzles for them yet");
        return Handout{assignment.name, exercises,
                       viewer.coaches() || completion_of(exercises).finished()};
    });
}

std::vector<HomeworkSummary> homework_in_class(store::Database& database,
                                               const store::Member& viewer) {
    // Counting who has finished reads every pupil's attempts, so old homework goes without.
    constexpr std::size_t recent = 20;
    std::vector<HomeworkSummary> summaries;
    for (const store::Assignment& assignment : store::assignments_of(database, viewer.class_id)) {
        summaries.push_back(
            summarise_homework(database, assignment, viewer, summaries.size() < recent));
    }
    return summaries;
}

void deal_homework(store::Database& database, const store::Assignment& assignment,
                   std::int64_t pupil) {
    if (!assignment.personal || store::has_been_dealt(database, assignment.id, pupil)) return;
    int left = assignment.count;
    const auto assign = [&](const std::vector<std::int64_t>& puzzles) {
        for (const std::int64_t puzzle : puzzles)
            store::assign_puzzle(database, assignment, pupil, puzzle);
        left -= static_cast<int>(puzzles.size());
    };
    if (assignment.personal == store::Personal::mistakes)
        assign(store::draw_from_mistakes(database, assignment, pupil));
    // Who has too few mistakes on record gets the rest at their level.
    if (left > 0)
        assign(store::draw_at_level(database, assignment, current_user(database, pupil), left));
}

void close_open_homework(store::Database& database, std::int64_t assignment,
                         std::optional<std::int64_t> pupil, std::int64_t now) {
    for (store::Attempt& attempt :
         store::open_attempts_with_scope(database, homework_scope(assignment))) {
        if (pupil && attempt.user != pupil) continue;
        stop_clock(attempt, attempt.touched_at);
        end_attempt(database, attempt, store::Result::lapsed, now);
    }
}

} // namespace tactix::train
