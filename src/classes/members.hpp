#pragma once

#include "store/context.hpp"

// Classes and their members as they are stored, and what each member may do.
namespace tactix::classes {

inline constexpr std::size_t max_class_members = 300;

BOOST_DEFINE_ENUM_CLASS(Role, pupil, coach)

struct Class {
    ClassId id{};
    std::string name;
    std::string code;
    std::string language; // of its sheets, and of its new pupils
};
BOOST_DESCRIBE_STRUCT(Class, (), (id, name, code, language))

// A user's place in a class.
struct Seat {
    ClassId class_{};
    UserId user{};
    Role role = Role::pupil;
    std::int64_t joined_at = 0;
    bool founder = false;
    bool made_here = false; // A coach of this class made the account.
    bool shows_insights = false;
    std::string full_name;
    std::vector<std::string> plays_as;
    std::optional<int> starting_level; // by the coach

    [[nodiscard]] bool coaches() const { return role == Role::coach; }
};
BOOST_DESCRIBE_STRUCT(Seat, (),
                      (class_, user, role, joined_at, founder, made_here, shows_insights, full_name,
                       plays_as, starting_level))

// With what a class may know of their account.
struct Member : Seat {
    std::string name;
    bool password_unused = false;

    [[nodiscard]] const std::string& shown_name() const {
        return full_name.empty() ? name : full_name;
    }
};
BOOST_DESCRIBE_STRUCT(Member, (Seat), (name, password_unused))

// How an answer names a member.
struct Person {
    UserId id{};
    std::string name;
    std::optional<std::string> full_name;
};
BOOST_DESCRIBE_STRUCT(Person, (), (id, name, full_name))

Person person_of(const Member& member);

// The id must exist.
Class class_by_id(Database& database, ClassId id);
// By a code as somebody typed it, or a link that ends in it.
std::optional<Class> find_class_by_code(Database& database, std::string_view typed);
// The same, but it refuses a code that no class has.
Class class_with_code(Database& database, std::string_view typed);

std::optional<Member> find_member(Database& database, ClassId class_id, UserId user);
// These two are ordered by the name that is shown.
std::vector<Member> members_of(Database& database, ClassId class_id);
std::vector<Member> pupils_of(Database& database, ClassId class_id);
// In the order of joining.
std::vector<Member> memberships_of(Database& database, UserId user);
bool is_sole_coach(Database& database, const Seat& seat);

// Refuses if the class cannot take so many more.
void check_room_in_class(Database& database, ClassId class_id, std::size_t newcomers);

// A user who asks something of a class.
struct ClassKey {
    UserId user{};
    ClassId class_id{};
};

// Each of these gives the member, or throws a Refusal. To somebody outside it, a class does not
// exist.
Member as_member(Database& database, ClassKey key);
Member as_coach(Database& database, ClassKey key);
// Any member of the class, for one of its coaches.
Member coached_member(Database& database, ClassKey key, UserId member);
Member coached_pupil(Database& database, ClassKey key, UserId pupil);

// A coach may reset the password of an account that their class made, unless that would give them
// an administrator's rights, or another class.
bool password_is_coachs(Database& database, const Seat& pupil);

} // namespace tactix::classes
