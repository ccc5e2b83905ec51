#pragma once

#include "classes/members.hpp"

// Making, joining, running, leaving and deleting a class.
namespace tactix::classes {

inline constexpr int max_classes_of_user = 50;

ClassKey found_class(const Context& context, UserId user, const std::string& name,
                     const std::string& language);
// Joining twice changes nothing.
ClassKey join_class(const Context& context, UserId user, std::string_view code);

struct ClassChange {
    std::optional<std::string> name;
    std::optional<std::string> language;
};
BOOST_DESCRIBE_STRUCT(ClassChange, (), (name, language))

void change_class(const Context& context, ClassKey key, const ClassChange& change);
void change_class_code(const Context& context, ClassKey key);
void set_shared_with_class(const Context& context, ClassKey key, CollectionId collection,
                           bool shared);

struct MemberChange {
    std::optional<bool> shows_insights; // By the member. The rest are for a coach.
    std::optional<Role> role;
    std::optional<std::string> full_name;
    std::optional<std::vector<std::string>> plays_as;
    std::optional<int> starting_level; // 0 takes it back.
};
BOOST_DESCRIBE_STRUCT(MemberChange, (), (shows_insights, role, full_name, plays_as, starting_level))

void change_member(const Context& context, ClassKey key, UserId member, const MemberChange& change);
// Their account and their attempts stay theirs.
void dismiss_member(const Context& context, ClassKey key, UserId member);

// For the coach who made it, or for any coach once that one has gone.
void erase_class(const Context& context, ClassKey key);
// The same with no check of who asks.
void delete_class(Database& database, ClassId class_id, std::int64_t now);

} // namespace tactix::classes
