#include "classes/pupil_accounts.hpp"

#include "accounts/secrets.hpp"
#include "base/json.hpp"
#include "base/lists.hpp"
#include "base/login_names.hpp"
#include "base/names.hpp"
#include "base/text.hpp"

namespace tactix::classes {
namespace {

const words::Language& language_for(const Context& context, ClassKey key) {
    return context.catalogue.best_match(context.pool.read([&](Database& database) {
        return class_by_id(database, as_coach(database, key).class_).language;
    }));
}

// One of 28 million or more, which a child can copy from paper. Wrong guesses are limited.
std::string easy_password(const Context& context, const words::Language& language) {
    const std::vector<std::string> easy_words = language.easy_words();
    const std::string_view first = easy_words.at(context.random() % easy_words.size());
    const std::string_view second = easy_words.at(context.random() % easy_words.size());
    return fmt::format("{}{}{}", first, second, 1000 + (context.random() % 9000));
}

// An initial, a title such as "Dr." or a form such as "5b" is no name.
std::vector<std::string_view> name_words(std::string_view text) {
    std::vector<std::string_view> words;
    for (auto word = base::take_word(text); !word.empty(); word = base::take_word(text)) {
        if (word.find_first_of(".0123456789") == std::string_view::npos) words.push_back(word);
    }
    return words;
}

// Lists also put the surname first: in a column of its own, or in capitals.
std::string_view given_name(std::string_view full_name) {
    const std::string_view first_column = base::take_until(full_name, ",;\t");
    auto words = name_words(base::take_until(full_name, ",;\t"));
    if (words.empty()) words = name_words(first_column);
    const auto given = std::ranges::find_if(words, base::has_lower_case);
    if (given != words.end()) return *given;
    return words.empty() ? "" : words.front();
}

// Only the given name, as the leaderboard shows it to everybody: "zoe47" for Zoë Marsh.
std::string free_login_name(const Context& context, Database& database, std::string_view full_name,
                            const words::Locale& locale) {
    constexpr int longest_stem = 12;
    std::string stem = base::login_stem(given_name(full_name), longest_stem);
    if (stem.empty() || !base::has_only_name_characters(stem))
        stem = base::login_stem(locale.text("login.nameless_pupil"), longest_stem);
    for (std::uint64_t choices = 90;; choices *= 2) {
        std::string name = stem + std::to_string(10 + (context.random() % choices));
        if (!accounts::name_looks_taken(database, name)) return name;
    }
}

void check_newcomers(Database& database, ClassKey key, const std::vector<std::string>& full_names) {
    as_coach(database, key);
    check_room_in_class(database, key.class_id, full_names.size());
    std::vector<base::Name> taken;
    for (const Member& member : members_of(database, key.class_id))
        taken.emplace_back(member.full_name);
    for (const std::string& full_name : full_names) {
        const base::Name name(full_name);
        if (std::ranges::any_of(taken, std::bind_front(&base::Name::matches, name))) {
            throw Refusal(Fault::conflict, "error.name_taken.in_class", {{"name", full_name}});
        }
        taken.push_back(name);
    }
}

} // namespace

std::vector<PupilLogin> PupilAccounts::make(const accounts::Visitor& coach, ClassId class_id,
                                            const std::vector<std::string>& full_names) {
    const ClassKey key{coach.user.id, class_id};
    context_.pool.read([&](Database& database) { check_newcomers(database, key, full_names); });
    const words::Language& language = language_for(context_, key);
    std::vector<PupilLogin> logins(full_names.size());
    std::vector<accounts::User> users;
    for (PupilLogin& login : logins) {
        passwords_.take(coach.address, context_.clock());
        login.password = easy_password(context_, language);
        users.push_back({.password_hash = accounts::hash_password(login.password),
                         .password_unused = true,
                         .created_at = context_.clock(),
                         .settings = base::Json{{"language", language.tag()}}.dump()});
    }
    context_.pool.write([&](Database& database) {
        check_newcomers(database, key, full_names);
        for (std::size_t at = 0; at < logins.size(); ++at) {
            users[at].name = free_login_name(context_, database, full_names[at], {&language});
            const accounts::User user = add_user(database, users[at]);
            database.insert("class_members", Seat{.class_ = class_id,
                                                  .user = user.id,
                                                  .joined_at = user.created_at,
                                                  .made_here = true,
                                                  .full_name = full_names[at]});
            logins[at] = {{user.id, *user.name, full_names[at]},
                          logins[at].password,
                          accounts::issue_login_card(database, {class_id, user.id})};
        }
    });
    return logins;
}

PupilLogin PupilAccounts::reset_password(const accounts::Visitor& coach, ClassId class_id,
                                         UserId pupil) {
    const auto resettable = [&](Database& database) {
        Member member = coached_pupil(database, {coach.user.id, class_id}, pupil);
        if (!password_is_coachs(database, member))
            throw Refusal(Fault::forbidden, "error.own_account");
        return member;
    };
    PupilLogin login{person_of(context_.pool.read(resettable)),
                     easy_password(context_, language_for(context_, {coach.user.id, class_id}))};
    passwords_.take(coach.address, context_.clock());
    const std::string hash = accounts::hash_password(login.password);
    context_.pool.write([&](Database& database) {
        accounts::User user = accounts::current_user(database, resettable(database).user);
        user.password_unused = true;
        replace_password(database, user, hash);
        login.login_key = accounts::issue_login_card(database, {class_id, pupil});
    });
    return login;
}

std::vector<PupilLogin> PupilAccounts::reissue_passwords(const accounts::Visitor& coach,
                                                         ClassId class_id) {
    const auto pupils = context_.pool.read([&](Database& database) {
        auto waiting = pupils_of(database, as_coach(database, {coach.user.id, class_id}).class_);
        std::erase_if(waiting, [&](const Member& pupil) {
            return !pupil.password_unused || !password_is_coachs(database, pupil);
        });
        return waiting;
    });
    return base::transformed(
        pupils, [&](const Member& pupil) { return reset_password(coach, class_id, pupil.user); });
}

} // namespace tactix::classes
