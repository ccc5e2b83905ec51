#include "classes/homework.hpp"

#include "accounts/access.hpp"
#include "base/typed_text.hpp"
#include "chess/notation.hpp"
#include "classes/homework_draw.hpp"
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

void check_request(const HomeworkRequest& request, const Assignment& draft) {
    if (request.personal && !request.puzzles.empty())
        throw Refusal(Fault::bad_input, "error.bad_homework.personal_by_hand");
    if (request.personal && draft.count > max_personal_puzzles)
        throw Refusal(Fault::bad_input, "error.too_many.personal_puzzles",
                      {{"most", max_personal_puzzles}});
    if (!request.personal && !request.count && request.puzzles.empty() && !draft.filter.collection)
        throw Refusal(Fault::bad_input, "error.bad_choice.homework");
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

} // namespace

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
        common = request.puzzles.empty()
                     ? drawn_for_everybody(database, assignment, context.random())
                     : picked_by_hand(database, assignment, request.puzzles);
        assignment.count = static_cast<int>(common.size());
    });
    assignment.name = request.name;
    assignment.set_at = context.clock();
    assignment.due_at = request.due;
    assignment.personal = request.personal;
    context.pool.write([&](Database& database) {
        as_coach(database, key);
        if (database.count("assignments WHERE class = ?", key.class_id) >=
            max_assignments_of_class) {
            throw Refusal(Fault::conflict, "error.too_many.assignments",
                          {{"most", max_assignments_of_class}});
        }
        assignment.id = database.insert<AssignmentId>("assignments", assignment);
        for (const PuzzleNumber puzzle : common)
            assign_puzzle(database, assignment, std::nullopt, puzzle);
        const std::vector<Member> pupils = pupils_of(database, key.class_id);
        for (const Member& pupil : pupils)
            deal_homework(database, assignment, pupil.user, context.random());
        if (!pupils.empty() &&
            !database.any("assigned_puzzles WHERE assignment = ?", assignment.id))
            refuse_empty_homework(database, assignment);
    });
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
