#include "train/classes.hpp"

#include "base/typed_text.hpp"
#include "train/accounts.hpp"

#include <cctype>

namespace tactix::train {
namespace {

// Ten of these are too many to guess, and none can be misread as another.
std::string new_class_code(const Context& context) {
    constexpr std::string_view alphabet = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
    std::string code(10, ' ');
    for (char& letter : code) letter = alphabet[context.random() % alphabet.size()];
    return code;
}

store::Class class_with_code(store::Database& database, std::string_view typed) {
    auto found = store::find_class_by_code(database, code_as_stored(typed));
    if (!found) {
        throw Refusal(Fault::not_found,
                      "no class has this code: check it, or ask the coach if it has changed");
    }
    return std::move(*found);
}

ClassSummary summarise_class(store::Database& database, store::Class record, std::int64_t user) {
    ClassSummary summary{.record = std::move(record)};
    for (const store::Member& member : store::members_of(database, summary.record.id)) {
        if (member.user == user) summary.role = member.role;
        if (member.coaches()) {
            summary.coaches.push_back(member.shown_name());
        } else {
            ++summary.pupils;
        }
    }
    return summary;
}

void check_room_for_membership(store::Database& database, std::int64_t user) {
    current_user(database, user);
    if (store::memberships_of(database, user).size() >= max_classes_of_user) {
        throw Refusal(Fault::conflict, "you are in {} classes, which is the most: leave one first",
                      max_classes_of_user);
    }
}

void check_another_coach_stays(store::Database& database, const store::Member& leaver) {
    if (leaver.coaches() && std::ranges::count_if(store::members_of(database, leaver.class_id),
                                                  &store::Member::coaches) == 1) {
        throw Refusal(Fault::conflict,
                      "a class needs a coach: make somebody else one first, or delete the class");
    }
}

} // namespace

std::string code_as_stored(std::string_view typed) {
    if (typed.find('/') != std::string_view::npos) typed = base::id_in_link(typed);
    std::string code;
    for (const unsigned char letter : typed) {
        if (letter < 128 && std::isalnum(letter) != 0)
            code += static_cast<char>(std::toupper(letter));
    }
    return code;
}

std::vector<ClassSummary> list_classes(const Context& context, std::int64_t user) {
    return context.pool.read([&](store::Database& database) {
        std::vector<ClassSummary> summaries;
        for (const store::Member& member : store::memberships_of(database, user)) {
            summaries.push_back(
                summarise_class(database, store::class_by_id(database, member.class_id), user));
        }
        return summaries;
    });
}

ClassView view_class(const Context& context, ClassKey key) {
    return context.pool.read([&](store::Database& database) {
        ClassView view;
        view.viewer = as_member(database, key);
        view.summary =
            summarise_class(database, store::class_by_id(database, key.class_id), key.user);
        view.members = store::members_of(database, key.class_id);
        std::erase_if(view.members,
                      [&](const store::Member& other) { return !may_see(view.viewer, other); });
        for (const std::int64_t id : store::collections_of_class(database, key.class_id)) {
            if (auto shared = store::find_collection(database, id, {.user = key.user}))
                view.collections.push_back(std::move(*shared));
        }
        view.homework = homework_in_class(database, view.viewer);
        return view;
    });
}

ClassSummary view_invitation(const Context& context, std::int64_t user, std::string_view code) {
    return context.pool.read([&](store::Database& database) {
        return summarise_class(database, class_with_code(database, code), user);
    });
}

std::int64_t found_class(const Context& context, std::int64_t user, const std::string& name) {
    return context.pool.write([&](store::Database& database) {
        check_room_for_membership(database, user);
        const std::int64_t id =
            store::add_class(database, {.name = name, .code = new_class_code(context)});
        store::save_member(database, {.class_id = id,
                                      .user = user,
                                      .role = store::Role::coach,
                                      .joined_at = context.clock(),
                                      .founder = true});
        return id;
    });
}

std::int64_t join_class(const Context& context, std::int64_t user, std::string_view code) {
    return context.pool.write([&](store::Database& database) {
        const std::int64_t id = class_with_code(database, code).id;
        if (store::find_member(database, id, user)) return id;
        check_room_for_membership(database, user);
        check_room_in_class(database, id, 1);
        const store::Member pupil{.class_id = id, .user = user, .joined_at = context.clock()};
        store::save_member(database, pupil);
        store::restore_former_member(database, pupil);
        return id;
    });
}

void rename_class(const Context& context, ClassKey key, const std::string& name) {
    context.pool.write([&](store::Database& database) {
        store::Class record = store::class_by_id(database, as_coach(database, key).class_id);
        record.name = name;
        store::save_class(database, record);
    });
}

void change_class_code(const Context& context, ClassKey key) {
    context.pool.write([&](store::Database& database) {
        store::Class record = store::class_by_id(database, as_coach(database, key).class_id);
        record.code = new_class_code(context);
        store::save_class(database, record);
    });
}

void set_shared_with_class(const Context& context, ClassKey key, std::int64_t collection,
                           bool shared) {
    context.pool.write([&](store::Database& database) {
        as_coach(database, key);
        if (shared) own_collection(database, collection, key.user);
        store::share_with_class(database, collection, key.class_id, shared);
    });
}

void change_member(const Context& context, ClassKey key, std::int64_t member,
                   const MemberChange& change) {
    context.pool.write([&](store::Database& database) {
        store::Member changed = changeable_member(database, key, member);
        // Names decide whose games a pupil is given, so they are not the pupil's to choose.
        if (change.role || change.full_name || change.plays_as) as_coach(database, key);
        if (change.role && change.role != changed.role) {
            check_another_coach_stays(database, changed);
            changed.role = *change.role;
            changed.founder = false;
        }
        if (change.shows_insights) {
            if (member != key.user)
                throw Refusal(Fault::forbidden, "only the pupil decides who sees their insights");
            changed.shows_insights = *change.shows_insights;
        }
        if (change.full_name) changed.full_name = *change.full_name;
        if (change.plays_as) changed.plays_as = *change.plays_as;
        store::save_member(database, changed);
    });
}

void dismiss_member(const Context& context, ClassKey key, std::int64_t member) {
    context.pool.write([&](store::Database& database) {
        const store::Member leaver = changeable_member(database, key, member);
        check_another_coach_stays(database, leaver);
        for (const store::Assignment& set : store::assignments_of(database, key.class_id))
            close_open_homework(database, set.id, leaver.user, context.clock());
        store::remove_member(database, leaver);
    });
}

PupilView view_pupil(const Context& context, ClassKey key, std::int64_t pupil) {
    return context.pool.read([&](store::Database& database) {
        PupilView view;
        view.member = coached_pupil(database, key, pupil);
        view.user = current_user(database, pupil);
        view.resettable = password_is_coachs(database, view.member);
        view.homework = homework_in_class(database, view.member);
        return view;
    });
}

std::int64_t pupil_with_insights(const Context& context, ClassKey key, std::int64_t pupil) {
    return context.pool.read([&](store::Database& database) {
        return pupil_showing_insights(database, key, pupil).user;
    });
}

void check_room_in_class(store::Database& database, std::int64_t class_id, std::size_t newcomers) {
    if (store::members_of(database, class_id).size() + newcomers > max_class_members)
        throw Refusal(Fault::conflict, "a class has at most {} members", max_class_members);
}

} // namespace tactix::train
