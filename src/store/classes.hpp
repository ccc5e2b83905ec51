#pragma once

#include "store/columns.hpp"
#include "store/database.hpp"

// Classes, their members, and the collections shared with them. train/access.hpp says who may ask.
namespace tactix::store {

enum class Role { pupil, coach };
template <>
inline constexpr std::array<std::string_view, 2> words<Role>{"pupil", "coach"};

struct Class {
    std::int64_t id = 0;
    std::string name;
    std::string code;
};

struct Member {
    std::int64_t class_id = 0;
    std::int64_t user = 0;
    Role role = Role::pupil;
    std::int64_t joined_at = 0;
    bool founder = false;
    bool made_here = false; // A coach of this class made the account.
    bool shows_insights = false;
    std::string full_name;
    std::vector<std::string> plays_as; // Without line breaks.
    // These two are the account's, and read only.
    std::string name;
    bool password_unused = false;

    [[nodiscard]] bool coaches() const { return role == Role::coach; }
    [[nodiscard]] const std::string& shown_name() const {
        return full_name.empty() ? name : full_name;
    }
};

// Returns the new id.
std::int64_t add_class(Database& database, const Class& added);
void save_class(Database& database, const Class& changed);
void delete_class(Database& database, std::int64_t id);

// The id must exist.
Class class_by_id(Database& database, std::int64_t id);
std::optional<Class> find_class_by_code(Database& database, std::string_view code);
// Upper and lower case are the same.
std::vector<Class> classes_named(Database& database, std::string_view name);

// Adds the member, or changes them.
void save_member(Database& database, const Member& member);
void remove_member(Database& database, const Member& member);
// For one who has just joined: gives back the names that they had in the class, and their coach's
// right to reset their password.
void restore_former_member(Database& database, const Member& member);

std::optional<Member> find_member(Database& database, std::int64_t class_id, std::int64_t user);
// Ordered by the name that is shown.
std::vector<Member> members_of(Database& database, std::int64_t class_id);
std::vector<Member> pupils_of(Database& database, std::int64_t class_id);
// In the order of joining.
std::vector<Member> memberships_of(Database& database, std::int64_t user);

void share_with_class(Database& database, std::int64_t collection, std::int64_t class_id,
                      bool shared);
std::vector<std::int64_t> collections_of_class(Database& database, std::int64_t class_id);
bool is_shared_with_a_class(Database& database, std::int64_t collection);

} // namespace tactix::store
