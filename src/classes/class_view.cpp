#include "classes/class_view.hpp"

#include "accounts/users.hpp"
#include "base/lists.hpp"
#include "store/collections.hpp"

namespace tactix::classes {
namespace {

ClassSummary summarise_class(Database& database, const Class& record, UserId user) {
    ClassSummary summary{record.id, record.name, record.language};
    for (const Member& member : members_of(database, record.id)) {
        if (member.user == user) summary.role = member.role;
        if (member.coaches()) {
            summary.coaches.push_back(member.shown_name());
        } else {
            ++summary.pupils;
        }
    }
    return summary;
}

MemberView member_view(const Member& member, bool for_coach) {
    MemberView view{person_of(member), member.role, member.founder, member.made_here};
    view.password_unused = member.made_here && member.password_unused;
    view.shows_insights = member.shows_insights;
    view.plays_as = member.plays_as;
    if (for_coach) view.starting_level = member.starting_level;
    return view;
}

} // namespace

std::vector<ClassSummary> list_classes(const Context& context, UserId user) {
    return context.pool.read([&](Database& database) {
        return base::transformed(memberships_of(database, user), [&](const Member& member) {
            return summarise_class(database, class_by_id(database, member.class_), user);
        });
    });
}

ClassSummary view_invitation(const Context& context, UserId user, std::string_view code) {
    return context.pool.read([&](Database& database) {
        return summarise_class(database, class_with_code(database, code), user);
    });
}

ClassView view_class(const Context& context, ClassKey key) {
    return context.pool.read([&](Database& database) {
        const Member viewer = as_member(database, key);
        const Class record = class_by_id(database, key.class_id);
        ClassView view{summarise_class(database, record, key.user),
                       member_view(viewer, viewer.coaches())};
        if (viewer.coaches()) view.code = record.code;
        for (const Member& other : members_of(database, key.class_id)) {
            if (viewer.coaches() || other.coaches() || other.user == key.user)
                view.members.push_back(member_view(other, viewer.coaches()));
        }
        for (const CollectionId id : database.all<CollectionId>(
                 "SELECT collection FROM class_collections WHERE class = ?", key.class_id)) {
            if (const auto shared = store::find_collection(database, id, {key.user}))
                view.collections.push_back({id, shared->shown_name(), shared->puzzles});
        }
        view.assignments = homework_in_class(database, viewer);
        return view;
    });
}

PupilView view_pupil(const Context& context, ClassKey key, UserId pupil) {
    return context.pool.read([&](Database& database) {
        const Member member = coached_pupil(database, key, pupil);
        const accounts::User user = accounts::current_user(database, pupil);
        PupilView view{member_view(member, true),
                       solving::ratings_of(database, pupil, context.clock()), user.attempts,
                       user.solved, password_is_coachs(database, member)};
        view.points = solving::rating_chart(database, pupil, solving::Mode::main());
        view.assignments = homework_in_class(database, member);
        return view;
    });
}

library::InsightsView pupils_insights(const Context& context, ClassKey key, UserId pupil) {
    context.pool.read([&](Database& database) {
        if (!coached_pupil(database, key, pupil).shows_insights)
            throw Refusal(Fault::forbidden, "error.insights_private");
    });
    library::InsightsView insights = library::insights_for(context, pupil);
    for (library::FindingView& finding : insights.findings) finding.puzzles.clear();
    return insights;
}

} // namespace tactix::classes
