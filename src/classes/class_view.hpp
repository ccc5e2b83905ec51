#pragma once

#include "classes/homework_view.hpp"
#include "library/insights.hpp"
#include "solving/ratings.hpp"

// Classes and their pupils, as one member is shown them.
namespace tactix::classes {

struct ClassSummary {
    ClassId id{};
    std::string name;
    std::string language;
    std::vector<std::string> coaches;
    int pupils = 0;
    std::optional<Role> role; // None for somebody who only has the code.
};
BOOST_DESCRIBE_STRUCT(ClassSummary, (), (id, name, language, coaches, pupils, role))

std::vector<ClassSummary> list_classes(const Context& context, UserId user);
ClassSummary view_invitation(const Context& context, UserId user, std::string_view code);

struct MemberView : Person {
    Role role = Role::pupil;
    bool founder = false;
    bool made_here = false;
    bool password_unused = false;
    bool shows_insights = false;
    std::vector<std::string> plays_as;
    std::optional<int> starting_level; // for a coach
};
BOOST_DESCRIBE_STRUCT(MemberView, (Person),
                      (role, founder, made_here, password_unused, shows_insights, plays_as,
                       starting_level))

struct SharedCollection {
    CollectionId id{};
    words::Message name;
    std::int64_t puzzles = 0;
};
BOOST_DESCRIBE_STRUCT(SharedCollection, (), (id, name, puzzles))

struct ClassView : ClassSummary {
    MemberView me;
    std::optional<std::string> code; // for a coach
    std::vector<MemberView> members; // A pupil is not shown the other pupils.
    std::vector<SharedCollection> collections;
    std::vector<HomeworkView> assignments;
};
BOOST_DESCRIBE_STRUCT(ClassView, (ClassSummary), (me, code, members, collections, assignments))

ClassView view_class(const Context& context, ClassKey key);

struct PupilView : MemberView, solving::CurrentRatings {
    int attempts = 0;
    int solved = 0;
    bool resettable = false;
    std::vector<solving::RatingPoint> points;
    std::vector<HomeworkView> assignments;
};
BOOST_DESCRIBE_STRUCT(PupilView, (MemberView, solving::CurrentRatings),
                      (attempts, solved, resettable, points, assignments))

PupilView view_pupil(const Context& context, ClassKey key, UserId pupil);

// If the pupil allows it, and without the positions, which stay theirs.
library::InsightsView pupils_insights(const Context& context, ClassKey key, UserId pupil);

} // namespace tactix::classes
