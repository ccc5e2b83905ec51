#include "train/club_games.hpp"

#include "train/classes.hpp"
#include "train/collections.hpp"
#include "train/refusal.hpp"

namespace tactix::train {
namespace {

std::optional<std::int64_t> pupils_collection(store::Database& database, ClassKey coach,
                                              std::int64_t pupil) {
    try {
        coached_pupil(database, coach, pupil);
        return club_collection(database, pupil, coach.class_id).id;
    } catch (const Refusal&) {
        return std::nullopt; // One pupil who cannot take theirs must not stop the others'.
    }
}

} // namespace

PrivateCollection club_collection(store::Database& database, std::int64_t user,
                                  std::int64_t class_id, bool fresh) {
    for (const store::Collection& own : store::collections_owned_by(database, user)) {
        if (!fresh && own.club == class_id && is_private(database, own)) return {.id = own.id};
    }
    const PrivateCollection made = private_collection(
        database, user, store::class_by_id(database, class_id).name + " games", fresh);
    store::set_club(database, made.id, class_id);
    return made;
}

pipeline::Club club_of(store::Database& database, ClassKey coach) {
    std::vector<pipeline::Club::Player> players;
    for (const store::Member& pupil : store::pupils_of(database, coach.class_id)) {
        std::vector<std::string> names{pupil.shown_name(), pupil.name};
        names.insert(names.end(), pupil.plays_as.begin(), pupil.plays_as.end());
        players.push_back({std::move(names), [coach, id = pupil.user](store::Database& writer) {
                               return pupils_collection(writer, coach, id);
                           }});
    }
    return pipeline::Club(std::move(players));
}

ClassKey class_called(store::Database& database, std::string_view name) {
    std::vector<store::Class> found = store::classes_named(database, name);
    // Anybody can name a class after another's code, so the code comes first.
    if (auto coded = store::find_class_by_code(database, code_as_stored(name)))
        found = {std::move(*coded)};
    if (found.empty()) throw base::Error("no class has the name or the code {}", name);
    if (found.size() > 1)
        throw base::Error("{} classes are called {}: give the code of one", found.size(), name);
    const std::vector<store::Member> members = store::members_of(database, found.front().id);
    const auto seniority = [](const store::Member& member) {
        return std::tuple(!member.coaches(), !member.founder, member.joined_at);
    };
    return {std::ranges::min(members, {}, seniority).user, found.front().id};
}

} // namespace tactix::train
