#include "classes/homework_drills.hpp"

#include "base/lists.hpp"
#include "drills/kinds.hpp"

namespace tactix::classes {

std::vector<std::string> checked_endings(const std::vector<std::string>& kinds) {
    std::vector<std::string> endings;
    for (const std::string& kind : kinds) {
        if (drills::kind_named(kind).is_of_own_games())
            throw Refusal(Fault::bad_input, "error.bad_homework.own_games_drill");
        if (std::ranges::count(endings, kind) == 0) endings.push_back(kind);
    }
    return endings;
}

std::vector<HomeworkDrill> drills_of(Database& database, const Assignment& assignment,
                                     UserId member) {
    return base::transformed(assignment.drills, [&](const std::string& kind) {
        const auto passes = database.all<int>(
            "SELECT result = 'passed' FROM drills WHERE user = ? AND kind = ? AND finished_at >= ?"
            " AND moves != ''",
            member, kind, assignment.set_at);
        return HomeworkDrill{kind, drills::kind_named(kind).title(),
                             static_cast<int>(passes.size()), std::ranges::count(passes, 1) > 0};
    });
}

} // namespace tactix::classes
