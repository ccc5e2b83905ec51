#include "classes/classes.hpp"

#include "accounts/access.hpp"
#include "accounts/settings.hpp"
#include "classes/assignments.hpp"
#include "library/collections.hpp"
#include "solving/record.hpp"

namespace tactix::classes {
namespace {

// Ten of these are too many to guess, and none can be misread as another.
std::string new_class_code(const Context& context) {
    constexpr std::string_view alphabet = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
    std::string code(10, ' ');
    for (char& letter : code) letter = alphabet[context.random() % alphabet.size()];
    return code;
}

void take_seat(Database& database, const Seat& seat) {
    accounts::current_user(database, seat.user);
    if (database.count("class_members WHERE user = ?", seat.user) >= max_classes_of_user) {
        throw Refusal(Fault::conflict, "error.too_many.classes", {{"most", max_classes_of_user}});
    }
    check_room_in_class(database, seat.class_, 1);
    database.insert("class_members", seat);
}

// Oneself, or for a coach anybody but the founder.
Member changeable_member(Database& database, ClassKey key, UserId member) {
    if (member == key.user) return as_member(database, key);
    Member other = coached_member(database, key, member);
    if (other.founder) throw Refusal(Fault::forbidden, "error.founder_only.own_place");
    return other;
}

void check_another_coach_stays(Database& database, const Seat& leaver) {
    if (is_sole_coach(database, leaver)) throw Refusal(Fault::conflict, "error.last_coach");
}

// One member's, or everybody's.
void withdraw_open_homework(Database& database, ClassId class_id, std::optional<UserId> member,
                            std::int64_t now) {
    for (const Assignment& assignment : assignments_of(database, class_id))
        solving::withdraw_attempts(database, homework_scope(assignment.id), member, now);
}

} // namespace

ClassKey found_class(const Context& context, UserId user, const std::string& name,
                     const std::string& language) {
    accounts::check_language(context, language);
    return context.pool.write([&](Database& database) {
        const auto id = database.insert<ClassId>(
            "classes", Class{.name = name, .code = new_class_code(context), .language = language});
        take_seat(database, {.class_ = id,
                             .user = user,
                             .role = Role::coach,
                             .joined_at = context.clock(),
                             .founder = true});
        return ClassKey{user, id};
    });
}

ClassKey join_class(const Context& context, UserId user, std::string_view code) {
    return context.pool.write([&](Database& database) {
        const ClassId id = class_with_code(database, code).id;
        if (find_member(database, id, user)) return ClassKey{user, id};
        take_seat(database, {.class_ = id, .user = user, .joined_at = context.clock()});
        // Who comes back has their names again, and their coach may again reset their password.
        database.execute(
            "UPDATE class_members AS m SET (made_here, full_name, plays_as, starting_level) ="
            " (f.made_here, f.full_name, f.plays_as, f.starting_level) FROM former_members AS f"
            " WHERE (f.class, f.user) = (?1, ?2) AND (m.class, m.user) = (?1, ?2)",
            id, user);
        database.execute("DELETE FROM former_members WHERE class = ? AND user = ?", id, user);
        return ClassKey{user, id};
    });
}

void change_class(const Context& context, ClassKey key, const ClassChange& change) {
    if (change.language) accounts::check_language(context, *change.language);
    context.pool.write([&](Database& database) {
        database.execute("UPDATE classes SET name = ifnull(?, name), language = ifnull(?, "
                         "language) WHERE id = ?",
                         change.name, change.language, as_coach(database, key).class_);
    });
}

void change_class_code(const Context& context, ClassKey key) {
    context.pool.write([&](Database& database) {
        database.execute("UPDATE classes SET code = ? WHERE id = ?", new_class_code(context),
                         as_coach(database, key).class_);
    });
}

void set_shared_with_class(const Context& context, ClassKey key, CollectionId collection,
                           bool shared) {
    context.pool.write([&](Database& database) {
        as_coach(database, key);
        if (shared) accounts::own_collection(database, collection, key.user);
        database.execute(shared
                             ? "INSERT OR IGNORE INTO class_collections VALUES (?, ?)"
                             : "DELETE FROM class_collections WHERE collection = ? AND class = ?",
                         collection, key.class_id);
    });
}

void change_member(const Context& context, ClassKey key, UserId member,
                   const MemberChange& change) {
    context.pool.write([&](Database& database) {
        const Member before = changeable_member(database, key, member);
        // Names decide whose games a pupil is given, so they are not the pupil's to choose.
        if (change.role || change.full_name || change.plays_as || change.starting_level)
            as_coach(database, key);
        const Role role = change.role.value_or(before.role);
        if (role != before.role) check_another_coach_stays(database, before);
        if (change.shows_insights && member != key.user)
            throw Refusal(Fault::forbidden, "error.pupil_only");
        database.execute(
            "UPDATE class_members SET role = ?1, founder = founder AND role = ?1,"
            " shows_insights = ifnull(?2, shows_insights), full_name = ifnull(?3, full_name),"
            " plays_as = ifnull(?4, plays_as),"
            " starting_level = nullif(ifnull(?7, starting_level), 0) WHERE class = ?5 AND user = "
            "?6",
            role, change.shows_insights, change.full_name, change.plays_as, key.class_id, member,
            change.starting_level);
    });
}

void dismiss_member(const Context& context, ClassKey key, UserId member) {
    context.pool.write([&](Database& database) {
        check_another_coach_stays(database, changeable_member(database, key, member));
        withdraw_open_homework(database, key.class_id, member, context.clock());
        database.execute(
            "REPLACE INTO former_members SELECT class, user, made_here, full_name,"
            " plays_as, starting_level FROM class_members WHERE class = ? AND user = ?",
            key.class_id, member);
        database.execute("DELETE FROM class_members WHERE class = ? AND user = ?", key.class_id,
                         member);
    });
}

void erase_class(const Context& context, ClassKey key) {
    context.pool.write([&](Database& database) {
        if (!as_coach(database, key).founder &&
            database.any("class_members WHERE class = ? AND founder", key.class_id))
            throw Refusal(Fault::forbidden, "error.founder_only");
        delete_class(database, key.class_id, context.clock());
    });
    library::erase_unheld_puzzles(context);
}

void delete_class(Database& database, ClassId class_id, std::int64_t now) {
    withdraw_open_homework(database, class_id, std::nullopt, now);
    database.execute("DELETE FROM classes WHERE id = ?", class_id);
}

} // namespace tactix::classes
