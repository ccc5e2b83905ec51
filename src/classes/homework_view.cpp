#include "classes/homework_view.hpp"

#include "base/lists.hpp"

#include <limits>

namespace tactix::classes {
namespace {

void add_counts(Database& database, const Assignment& assignment, HomeworkView& view) {
    if (view.role != Role::coach) return;
    view.pupils =
        database.count("class_members WHERE class = ? AND role = 'pupil'", assignment.class_);
    if (assignment.drills.empty()) {
        view.finished = count_finished(database, assignment);
        return;
    }
    view.finished =
        std::ranges::count_if(pupils_of(database, assignment.class_), [&](const Member& pupil) {
            return has_finished(assignment, exercises_of(database, assignment, pupil.user),
                                drills_of(database, assignment, pupil.user));
        });
}

bool is_tried(const HomeworkDrill& drill) {
    return drill.tries > 0;
}

} // namespace

bool has_finished(const Assignment& assignment, std::span<const Exercise> exercises,
                  std::span<const HomeworkDrill> drills) {
    return (assignment.count == 0 || is_finished(exercises)) &&
           std::ranges::all_of(drills, is_tried);
}

bool is_owed(std::optional<std::int64_t> due_at, const Seat& pupil) {
    return !due_at || *due_at >= pupil.joined_at;
}

HomeworkView homework_view(Database& database, const Assignment& assignment, const Seat& viewer) {
    HomeworkView view{.id = assignment.id,
                      .name = assignment.name,
                      .class_ = assignment.class_,
                      .class_name = class_by_id(database, assignment.class_).name,
                      .role = viewer.role,
                      .at = assignment.set_at,
                      .due = assignment.due_at,
                      .personal = assignment.personal,
                      .instructions = base::unless_empty(assignment.instructions),
                      .weekly = assignment.weekly,
                      .drills = drills_of(database, assignment, viewer.user),
                      .total = assignment.count + std::ssize(assignment.drills)};
    if (viewer.coaches()) return view;
    const auto exercises = exercises_of(database, assignment, viewer.user);
    // Somebody who joined later has theirs drawn when they begin.
    if (!is_undealt(database, assignment, viewer.user))
        view.total = std::ssize(exercises) + std::ssize(view.drills);
    view.done = std::ranges::count_if(exercises, &Exercise::is_done) +
                std::ranges::count_if(view.drills, is_tried);
    view.solved = std::ranges::count_if(exercises, &Exercise::is_solved) +
                  std::ranges::count_if(view.drills, &HomeworkDrill::passed);
    return view;
}

HomeworkView view_homework(const Context& context, AssignmentKey key) {
    return context.pool.read([&](Database& database) {
        const Assignment assignment = visible_assignment(database, key);
        HomeworkView view =
            homework_view(database, assignment, as_member(database, {key.user, assignment.class_}));
        add_counts(database, assignment, view);
        return view;
    });
}

std::vector<HomeworkView> homework_in_class(Database& database, const Seat& viewer) {
    // Counting who has finished reads every pupil's attempts, so old homework goes without.
    constexpr std::size_t recent = 20;
    std::vector<HomeworkView> views;
    for (const Assignment& assignment : assignments_of(database, viewer.class_)) {
        views.push_back(homework_view(database, assignment, viewer));
        if (views.size() <= recent) add_counts(database, assignment, views.back());
    }
    return views;
}

std::vector<HomeworkView> homework_to_do(const Context& context, UserId user) {
    const auto due = [](const HomeworkView& view) {
        return view.due.value_or(std::numeric_limits<std::int64_t>::max());
    };
    std::vector<HomeworkView> to_do;
    context.pool.read([&](Database& database) {
        for (const Member& member : memberships_of(database, user)) {
            if (member.coaches()) continue;
            for (HomeworkView& view : homework_in_class(database, member)) {
                if (view.done < view.total && is_owed(view.due, member))
                    to_do.push_back(std::move(view));
            }
        }
    });
    std::ranges::stable_sort(to_do, {}, due);
    return to_do;
}

} // namespace tactix::classes
