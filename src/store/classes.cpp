#include "store/classes.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

namespace tactix::store {
namespace {

Class read_class(Columns& columns) {
    Class found;
    columns.into(found.id, found.name, found.code);
    return found;
}

std::string select_members(std::string_view rest) {
    return "SELECT class, user, role, joined_at, founder, made_here, shows_insights, full_name,"
           " name, password_unused, plays_as FROM class_members JOIN users ON id = user " +
           std::string(rest);
}

Member read_member(Columns& columns) {
    Member member;
    columns.into(member.class_id, member.user, member.role, member.joined_at, member.founder,
                 member.made_here, member.shows_insights, member.full_name, member.name,
                 member.password_unused);
    for (auto lines = columns.next<std::string_view>(); !lines.empty();)
        member.plays_as.emplace_back(base::take_until(lines, "\n"));
    return member;
}

} // namespace

std::int64_t add_class(Database& database, const Class& added) {
    database.execute("INSERT INTO classes (name, code) VALUES (?, ?)", added.name, added.code);
    return database.last_insert_id();
}

void save_class(Database& database, const Class& changed) {
    database.execute("UPDATE classes SET name = ?, code = ? WHERE id = ?", changed.name,
                     changed.code, changed.id);
}

void delete_class(Database& database, std::int64_t id) {
    database.execute("DELETE FROM classes WHERE id = ?", id);
}

Class class_by_id(Database& database, std::int64_t id) {
    return first_row(database.query("SELECT id, name, code FROM classes WHERE id = ?", id),
                     read_class)
        .value();
}

std::optional<Class> find_class_by_code(Database& database, std::string_view code) {
    return first_row(database.query("SELECT id, name, code FROM classes WHERE code = ?", code),
                     read_class);
}

std::vector<Class> classes_named(Database& database, std::string_view name) {
    return all_rows(
        database.query("SELECT id, name, code FROM classes WHERE name = ? COLLATE NOCASE", name),
        read_class);
}

void save_member(Database& database, const Member& member) {
    database.execute("INSERT INTO class_members VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)"
                     " ON CONFLICT DO UPDATE SET role = ?3, founder = ?5, shows_insights = ?7,"
                     " full_name = ?8, plays_as = ?9",
                     member.class_id, member.user, word(member.role), member.joined_at,
                     member.founder, member.made_here, member.shows_insights, member.full_name,
                     fmt::to_string(fmt::join(member.plays_as, "\n")));
}

void remove_member(Database& database, const Member& member) {
    database.execute("REPLACE INTO former_members SELECT class, user, made_here, full_name,"
                     " plays_as FROM class_members WHERE class = ? AND user = ?",
                     member.class_id, member.user);
    database.execute("DELETE FROM class_members WHERE class = ? AND user = ?", member.class_id,
                     member.user);
}

void restore_former_member(Database& database, const Member& member) {
    database.execute("UPDATE class_members AS m SET (made_here, full_name, plays_as) ="
                     " (f.made_here, f.full_name, f.plays_as) FROM former_members AS f"
                     " WHERE (f.class, f.user) = (?1, ?2) AND (m.class, m.user) = (?1, ?2)",
                     member.class_id, member.user);
    database.execute("DELETE FROM former_members WHERE class = ? AND user = ?", member.class_id,
                     member.user);
}

std::optional<Member> find_member(Database& database, std::int64_t class_id, std::int64_t user) {
    return first_row(database.query(select_members("WHERE class = ? AND user = ?"), class_id, user),
                     read_member);
}

std::vector<Member> members_of(Database& database, std::int64_t class_id) {
    const std::string sql = select_members(
        "WHERE class = ? ORDER BY iif(full_name = '', name, full_name) COLLATE NOCASE, user");
    return all_rows(database.query(sql, class_id), read_member);
}

std::vector<Member> pupils_of(Database& database, std::int64_t class_id) {
    std::vector<Member> members = members_of(database, class_id);
    std::erase_if(members, [](const Member& member) { return member.coaches(); });
    return members;
}

std::vector<Member> memberships_of(Database& database, std::int64_t user) {
    return all_rows(
        database.query(select_members("WHERE user = ? ORDER BY joined_at, class"), user),
        read_member);
}

void share_with_class(Database& database, std::int64_t collection, std::int64_t class_id,
                      bool shared) {
    database.execute(shared ? "INSERT OR IGNORE INTO class_collections VALUES (?, ?)"
                            : "DELETE FROM class_collections WHERE collection = ? AND class = ?",
                     collection, class_id);
}

std::vector<std::int64_t> collections_of_class(Database& database, std::int64_t class_id) {
    return all_rows(
        database.query("SELECT collection FROM class_collections WHERE class = ?", class_id),
        single<std::int64_t>);
}

bool is_shared_with_a_class(Database& database, std::int64_t collection) {
    return database.query("SELECT 1 FROM class_collections WHERE collection = ?", collection)
        .next();
}

} // namespace tactix::store
