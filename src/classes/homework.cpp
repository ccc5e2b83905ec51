#include "classes/homework.hpp"

#include "accounts/access.hpp"
#include "accounts/notices.hpp"
#include "base/typed_text.hpp"
#include "chess/notation.hpp"
#include "classes/homework_draw.hpp"
#include "classes/homework_drills.hpp"
#include "library/collections.hpp"
#include "solving/disclosure.hpp"
#include "solving/record.hpp"

namespace tactix::classes {
namespace {

Assignment draft_of(Database& database, ClassKey key, const HomeworkChoice& choice,
                    int usual_count) {
    as_coach(database, key);
    store::Filter filter = choice.filter;
    if (choice.collection) filter.collection = choice.collection;
    // A coach who names a collection means all of it, its exercises too.
    if (filter.collection && filter.goals.empty()) filter.goals = puzzle::GoalSet::all();
    return {.class_ = key.class_id,
            .coach = key.user,
            .count = choice.count.value_or(usual_count),
            .repeats = choice.repeats,
            .filter = accounts::visible_filter(database, filter, key.user)};
}

bool asks_for_puzzles(const HomeworkRequest& request, const Assignment& draft) {
    return request.personal || request.count || !request.puzzles.empty() || draft.filter.collection;
}

void check_request(const HomeworkRequest& request, const Assignment& draft) {
    if (request.personal && !request.puzzles.empty())
        throw Refusal(Fault::bad_input, "error.bad_homework.personal_by_hand");
    if (request.personal && draft.count > max_personal_puzzles)
        throw Refusal(Fault::bad_input, "error.too_many.personal_puzzles",
                      {{"most", max_personal_puzzles}});
    if (!asks_for_puzzles(request, draft) && request.drills.empty())
        throw Refusal(Fault::bad_input, "error.bad_choice.homework");
    const bool leaves_more =
        request.puzzles.empty() && (request.count || !draft.filter.collection || request.personal);
    if (request.weekly && !leaves_more)
        throw Refusal(Fault::bad_input, "error.bad_homework.weekly");
}

std::vector<PuzzleNumber> picked_by_hand(Database& database, const Assignment& draft,
                                         const std::vector<std::string>& ids_or_links) {
    std::vector<PuzzleNumber> puzzles;
    for (const std::string& given : ids_or_links) {
        const std::string_view id = base::id_in_link(given);
        const store::StoredPuzzle stored =
            found_or_refuse(store::find_puzzle(database, id, {draft.coach}),
                            "error.no_such_puzzle.named", {{"id", id}});
        if (!may_be_set(database, draft, stored.number))
            throw Refusal(Fault::forbidden, "error.lent_puzzle", {{"id", id}});
        if (stored.retired) throw Refusal(Fault::conflict, "error.retired", {{"id", id}});
        if (std::ranges::count(puzzles, stored.number) == 0) puzzles.push_back(stored.number);
    }
    return puzzles;
}

[[noreturn]] void refuse_empty_homework(Database& database, Assignment draft) {
    draft.repeats = true;
    draft.count = 1;
    throw Refusal(Fault::bad_input, draw_for_class(database, draft, 0).empty()
                                        ? "error.no_match.homework"
                                        : "error.no_match.all_set_before");
}

std::vector<PuzzleNumber> drawn_for_everybody(Database& database, const Assignment& draft,
                                              std::uint64_t seed) {
    std::vector<PuzzleNumber> puzzles = draw_for_class(database, draft, seed);
    if (puzzles.empty()) refuse_empty_homework(database, draft);
    if (std::ssize(puzzles) > max_homework_puzzles) {
        throw Refusal(Fault::bad_input, "error.too_many.homework_puzzles",
                      {{"most", max_homework_puzzles}});
    }
    return puzzles;
}

// Gives it its id. `common` are the puzzles of homework that is not personal.
void store_homework(Database& database, Assignment& assignment,
                    const std::vector<PuzzleNumber>& common, const Context& context) {
    as_coach(database, {assignment.coach, assignment.class_});
    if (database.count("assignments WHERE class = ?", assignment.class_) >=
        max_assignments_of_class)
        throw Refusal(Fault::conflict, "error.too_many.assignments",
                      {{"most", max_assignments_of_class}});
    assignment.id = database.insert<AssignmentId>("assignments", assignment);
    for (const PuzzleNumber puzzle : common)
        assign_puzzle(database, assignment, std::nullopt, puzzle);
    const std::vector<Member> pupils = pupils_of(database, assignment.class_);
    for (const Member& pupil : pupils) deal_homework(database, assignment, pupil.user, context);
    if (!pupils.empty() && assignment.count > 0 &&
        !database.any("assigned_puzzles WHERE assignment = ?", assignment.id))
        refuse_empty_homework(database, assignment);
}

// Weeks in which the server was not running are left out.
void set_again(Database& database, Assignment next, const Context& context) {
    const std::int64_t later = (context.clock() - next.set_at) / week_ms * week_ms;
    next.id = {};
    next.set_at += later;
    if (next.due_at) *next.due_at += later;
    std::vector<PuzzleNumber> common;
    if (!next.personal && next.count > 0) {
        common = drawn_for_everybody(database, next, context.random());
        next.count = static_cast<int>(common.size());
    }
    store::Transaction whole(database);
    store_homework(database, next, common, context);
    whole.commit();
}

} // namespace

void repeat_weekly_homework(const Context& context) {
    const auto due = context.pool.read([&](Database& database) {
        return database.all<Assignment>("SELECT * FROM assignments WHERE weekly AND set_at <= ?",
                                        context.clock() - week_ms);
    });
    for (const Assignment& last : due) {
        context.pool.write([&](Database& database) {
            if (database.execute("UPDATE assignments SET weekly = 0 WHERE id = ? AND weekly",
                                 last.id) == 0)
                return;
            try {
                set_again(database, last, context);
            } catch (const Refusal& refusal) {
                const words::Message news("notice.homework_not_repeated",
                                          {{"name", last.name}, {"cause", refusal.message()}});
                for (const Member& member : members_of(database, last.class_)) {
                    if (member.coaches())
                        accounts::add_notice(database, member.user,
                                             {.at = context.clock(), .text = news});
                }
            }
        });
    }
}

AssignmentKey set_homework(const Context& context, ClassKey key, const HomeworkRequest& request) {
    constexpr int usual_personal_count = 10;
    Assignment assignment;
    std::vector<PuzzleNumber> common;
    // The choice is made before the write lock is taken, as a move may be waiting for that.
    context.pool.read([&](Database& database) {
        assignment = draft_of(database, key, request,
                              request.personal ? usual_personal_count : max_homework_puzzles + 1);
        check_request(request, assignment);
        if (request.personal) return;
        if (asks_for_puzzles(request, assignment))
            common = request.puzzles.empty()
                         ? drawn_for_everybody(database, assignment, context.random())
                         : picked_by_hand(database, assignment, request.puzzles);
        assignment.count = static_cast<int>(common.size());
    });
    assignment.name = request.name;
    assignment.set_at = context.clock();
    assignment.due_at = request.due;
    assignment.personal = request.personal;
    assignment.instructions = request.instructions;
    assignment.drills = checked_endings(request.drills);
    assignment.weekly = request.weekly;
    context.pool.write(
        [&](Database& database) { store_homework(database, assignment, common, context); });
    return {key.user, assignment.id};
}

PuzzleWithSolution puzzle_with_solution(const puzzle::Puzzle& puzzle) {
    return {solving::diagram_of(puzzle), puzzle.id, puzzle.rating,
            chess::to_numbered_san(puzzle.start(), puzzle::main_line(puzzle.solution))};
}

std::vector<PuzzleWithSolution> homework_candidates(const Context& context, ClassKey key,
                                                    const HomeworkChoice& choice) {
    constexpr int usual_count = 60;
    return solving::disclosing(
        context, key.user, [&](Database& database, solving::Disclosure& disclosure) {
            std::vector<PuzzleWithSolution> shown;
            for (const PuzzleNumber number : draw_for_class(
                     database, draft_of(database, key, choice, usual_count), context.random())) {
                const puzzle::Puzzle puzzle = store::puzzle_by_number(database, number).puzzle;
                if (disclosure.may_show_solution(puzzle))
                    shown.push_back(puzzle_with_solution(puzzle));
            }
            return shown;
        });
}

void change_homework(const Context& context, AssignmentKey key, const HomeworkChange& change) {
    context.pool.write([&](Database& database) {
        Assignment assignment = coached_assignment(database, key);
        if (change.name) assignment.name = *change.name;
        if (change.due || change.no_due_date) assignment.due_at = change.due;
        if (change.instructions) assignment.instructions = *change.instructions;
        if (change.stop_repeating) assignment.weekly = false;
        database.update("assignments", assignment.id, assignment);
    });
}

void withdraw_homework(const Context& context, AssignmentKey key) {
    context.pool.write([&](Database& database) {
        const AssignmentId id = coached_assignment(database, key).id;
        solving::withdraw_attempts(database, homework_scope(id), std::nullopt, context.clock());
        database.execute("DELETE FROM assignments WHERE id = ?", id);
    });
    library::erase_unheld_puzzles(context);
}

library::Handout printable_homework(const Context& context, AssignmentKey key,
                                    const HomeworkOrder& order) {
    return context.pool.read([&](Database& database) {
        const Assignment assignment = visible_assignment(database, key);
        const ClassKey asker{key.user, assignment.class_};
        if (order.pupil) coached_pupil(database, asker, *order.pupil);
        const auto exercises = exercises_of(database, assignment, order.pupil.value_or(key.user));
        if (exercises.empty()) throw Refusal(Fault::not_found, "error.no_match.for_pupil");
        library::Handout handout{.collection = order.collection};
        handout.style.title = assignment.name;
        handout.style.locale.language =
            &context.catalogue.best_match(class_by_id(database, assignment.class_).language);
        handout.style.answers = as_member(database, asker).coaches() || is_finished(exercises);
        for (const Exercise& exercise : exercises) {
            handout.puzzles.push_back(exercise.puzzle);
            handout.style.numbers[exercise.puzzle_id] = exercise.number;
        }
        return handout;
    });
}

} // namespace tactix::classes
