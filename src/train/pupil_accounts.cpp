#include "train/pupil_accounts.hpp"

#include "base/names.hpp"
#include "base/text.hpp"
#include "train/classes.hpp"

namespace tactix::train {
namespace {

// One of 30 million, which a child can copy from paper. Wrong guesses are limited.
std::string easy_password(const Context& context) {
    constexpr std::array<std::string_view, 56> easy_words{
        "apple", "bear",  "bird", "blue", "boat", "book",  "cake", "camel", "card", "cat",
        "cloud", "corn",  "crab", "dog",  "door", "drum",  "duck", "farm",  "fish", "flag",
        "fox",   "frog",  "game", "goat", "gold", "green", "hand", "hill",  "king", "kite",
        "lake",  "lamp",  "lion", "milk", "moon", "nest",  "park", "pawn",  "pink", "pond",
        "rain",  "ring",  "road", "rook", "rose", "sand",  "ship", "snow",  "star", "sun",
        "tent",  "tiger", "tree", "wind", "wolf", "zebra"};
    const std::string_view first = easy_words.at(context.random() % easy_words.size());
    const std::string_view second = easy_words.at(context.random() % easy_words.size());
    return fmt::format("{}{}{}", first, second, 1000 + (context.random() % 9000));
}

// Lists also put the surname first: before a comma, or in capitals.
std::string_view given_name(std::string_view full_name) {
    const std::size_t comma = full_name.find(',');
    std::string_view rest =
        comma == std::string_view::npos ? full_name : full_name.substr(comma + 1);
    const std::string_view first = base::take_word(rest);
    const auto is_in_capitals = [](std::string_view word) {
        return std::ranges::none_of(word,
                                    [](char letter) { return letter >= 'a' && letter <= 'z'; });
    };
    std::string_view word = first;
    while (!word.empty() && is_in_capitals(word)) word = base::take_word(rest);
    return word.empty() ? first : word;
}

// Only the given name, as the leaderboard shows it to everybody: "zoe47" for Zoë Marsh.
std::string free_login_name(const Context& context, store::Database& database,
                            std::string_view full_name) {
    constexpr std::size_t longest_stem = 12;
    std::string stem = base::Name(given_name(full_name)).letters();
    std::erase_if(stem, [](char letter) { return letter < 'a' || letter > 'z'; });
    stem = stem.empty() ? "pupil" : stem.substr(0, longest_stem);
    for (std::uint64_t choices = 90;; choices *= 2) {
        std::string name = stem + std::to_string(10 + (context.random() % choices));
        if (!store::find_user_named(database, name)) return name;
    }
}

void check_newcomers(store::Database& database, ClassKey key,
                     const std::vector<std::string>& full_names) {
    as_coach(database, key);
    check_room_in_class(database, key.class_id, full_names.size());
    std::vector<base::Name> taken;
    for (const store::Member& member : store::members_of(database, key.class_id))
        taken.emplace_back(member.full_name);
    for (const std::string& full_name : full_names) {
        const base::Name name(full_name);
        if (std::ranges::any_of(taken, std::bind_front(&base::Name::matches, name))) {
            throw Refusal(Fault::conflict,
                          "“{}” would be in the class twice: take the name off the list, or add "
                          "something that tells the two apart",
                          full_name);
        }
        taken.push_back(name);
    }
}

} // namespace

std::vector<PupilLogin> PupilAccounts::make(const Visitor& coach, std::int64_t class_id,
                                            const std::vector<std::string>& full_names) {
    const ClassKey key{.user = coach.identity().id, .class_id = class_id};
    context_.pool.read(
        [&](store::Database& database) { check_newcomers(database, key, full_names); });
    std::vector<PupilLogin> logins(full_names.size());
    std::vector<std::string> hashes;
    hashes.reserve(logins.size());
    for (PupilLogin& login : logins) {
        passwords_.take(coach.address, context_.clock());
        login.password = easy_password(context_);
        hashes.push_back(hash_password(login.password));
    }
    context_.pool.write([&](store::Database& database) {
        check_newcomers(database, key, full_names);
        for (std::size_t at = 0; at < logins.size(); ++at) {
            store::User user = store::add_guest(database, context_.clock());
            user.name = free_login_name(context_, database, full_names[at]);
            user.password_hash = hashes[at];
            user.password_unused = true;
            store::save_user(database, user);
            logins[at].member = {.class_id = class_id,
                                 .user = user.id,
                                 .joined_at = user.created_at,
                                 .made_here = true,
                                 .full_name = full_names[at],
                                 .name = *user.name};
            store::save_member(database, logins[at].member);
        }
    });
    return logins;
}

PupilLogin PupilAccounts::reset_password(const Visitor& coach, std::int64_t class_id,
                                         std::int64_t pupil) {
    const auto check = [&](store::Database& database) {
        return resettable_pupil(database, {.user = coach.identity().id, .class_id = class_id},
                                pupil);
    };
    PupilLogin login{.member = context_.pool.read(check)};
    passwords_.take(coach.address, context_.clock());
    login.password = easy_password(context_);
    const std::string hash = hash_password(login.password);
    context_.pool.write([&](store::Database& database) {
        store::User user = current_user(database, check(database).user);
        user.password_unused = true;
        replace_password(database, user, hash);
    });
    return login;
}

std::vector<PupilLogin> PupilAccounts::reissue_passwords(const Visitor& coach,
                                                         std::int64_t class_id) {
    constexpr std::size_t most = 60;
    const auto pupils = context_.pool.read([&](store::Database& database) {
        as_coach(database, {coach.identity().id, class_id});
        std::vector<store::Member> waiting = store::pupils_of(database, class_id);
        std::erase_if(waiting, [&](const store::Member& pupil) {
            return !pupil.password_unused || !password_is_coachs(database, pupil);
        });
        return waiting;
    });
    std::vector<PupilLogin> logins;
    for (const store::Member& pupil : std::span(pupils).first(std::min(most, pupils.size())))
        logins.push_back(reset_password(coach, class_id, pupil.user));
    return logins;
}

} // namespace tactix::train
