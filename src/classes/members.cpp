#include "classes/members.hpp"

#include "accounts/users.hpp"
#include "base/lists.hpp"
#include "base/typed_text.hpp"

#include <cctype>

namespace tactix::classes {
namespace {

std::string select_members(std::string_view rest) {
    return fmt::format("SELECT class_members.*, name, password_unused FROM class_members"
                       " JOIN users ON id = user {}",
                       rest);
}

} // namespace

Person person_of(const Member& member) {
    return {member.user, member.name, base::unless_empty(member.full_name)};
}

Class class_by_id(Database& database, ClassId id) {
    return database.first<Class>("SELECT * FROM classes WHERE id = ?", id).value();
}

std::optional<Class> find_class_by_code(Database& database, std::string_view typed) {
    if (typed.find('/') != std::string_view::npos) typed = base::id_in_link(typed);
    std::string code;
    for (const unsigned char letter : typed) {
        if (letter < 128 && std::isalnum(letter) != 0)
            code += static_cast<char>(std::toupper(letter));
    }
    return database.first<Class>("SELECT * FROM classes WHERE code = ?", code);
}

Class class_with_code(Database& database, std::string_view typed) {
    return found_or_refuse(find_class_by_code(database, typed), "error.no_such_class.code");
}

std::optional<Member> find_member(Database& database, ClassId class_id, UserId user) {
    return database.first<Member>(select_members("WHERE class = ? AND user = ?"), class_id, user);
}

std::vector<Member> members_of(Database& database, ClassId class_id) {
    return database.all<Member>(
        select_members(
            "WHERE class = ? ORDER BY iif(full_name = '', name, full_name) COLLATE NOCASE, user"),
        class_id);
}

std::vector<Member> pupils_of(Database& database, ClassId class_id) {
    std::vector<Member> members = members_of(database, class_id);
    std::erase_if(members, std::mem_fn(&Member::coaches));
    return members;
}

std::vector<Member> memberships_of(Database& database, UserId user) {
    return database.all<Member>(select_members("WHERE user = ? ORDER BY joined_at, class"), user);
}

bool is_sole_coach(Database& database, const Seat& seat) {
    return seat.coaches() &&
           database.count("class_members WHERE class = ? AND role = 'coach'", seat.class_) == 1;
}

void check_room_in_class(Database& database, ClassId class_id, std::size_t newcomers) {
    if (database.count("class_members WHERE class = ?", class_id) + newcomers > max_class_members)
        throw Refusal(Fault::conflict, "error.too_many.members", {{"most", max_class_members}});
}

Member as_member(Database& database, ClassKey key) {
    return found_or_refuse(find_member(database, key.class_id, key.user), "error.no_such_class");
}

Member as_coach(Database& database, ClassKey key) {
    Member member = as_member(database, key);
    if (!member.coaches()) throw Refusal(Fault::forbidden, "error.coaches_only");
    return member;
}

Member coached_member(Database& database, ClassKey key, UserId member) {
    as_coach(database, key);
    return found_or_refuse(find_member(database, key.class_id, member), "error.no_such_member");
}

Member coached_pupil(Database& database, ClassKey key, UserId pupil) {
    Member member = coached_member(database, key, pupil);
    if (member.coaches()) throw Refusal(Fault::not_found, "error.no_such_member.coach");
    return member;
}

bool password_is_coachs(Database& database, const Seat& pupil) {
    return pupil.made_here && !accounts::current_user(database, pupil.user).admin &&
           !database.any("class_members AS own JOIN class_members AS other USING (class)"
                         " WHERE own.user = ?1 AND own.role = 'coach' AND other.user != ?1",
                         pupil.user);
}

} // namespace tactix::classes
