#pragma once

#include "classes/homework_drills.hpp"

// How far homework has got, as one member of its class is shown it.
namespace tactix::classes {

struct HomeworkView {
    AssignmentId id{};
    std::string name;
    ClassId class_{};
    std::string class_name;
    Role role = Role::pupil; // of whoever asks
    std::int64_t at = 0;
    std::optional<std::int64_t> due;
    std::optional<Personal> personal;
    std::optional<std::string> instructions;
    base::Flag weekly;
    std::vector<HomeworkDrill> drills;
    std::int64_t total = 0; // These three count its drills too.
    // For a pupil.
    std::optional<std::int64_t> done;
    std::optional<std::int64_t> solved;
    // For a coach: how many pupils there are, and how many have finished.
    std::optional<std::size_t> pupils;
    std::optional<std::size_t> finished;
};
BOOST_DESCRIBE_STRUCT(HomeworkView, (),
                      (id, name, class_, class_name, role, at, due, personal, instructions, weekly,
                       drills, total, done, solved, pupils, finished))

// Every puzzle and every drill has been tried.
bool has_finished(const Assignment& assignment, std::span<const Exercise> exercises,
                  std::span<const HomeworkDrill> drills);

// A newcomer does not owe what was due before they came.
bool is_owed(std::optional<std::int64_t> due_at, const Seat& pupil);

// Without a coach's counts.
HomeworkView homework_view(Database& database, const Assignment& assignment, const Seat& viewer);
HomeworkView view_homework(const Context& context, AssignmentKey key);

// The newest first.
std::vector<HomeworkView> homework_in_class(Database& database, const Seat& viewer);
// What the user has still to do, in all their classes, the soonest due first.
std::vector<HomeworkView> homework_to_do(const Context& context, UserId user);

} // namespace tactix::classes
