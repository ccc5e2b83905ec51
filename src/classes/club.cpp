#include "classes/club.hpp"

namespace tactix::classes {
namespace {

std::optional<CollectionId> pupils_collection(ClassKey coach, UserId pupil, Database& database) {
    try {
        coached_pupil(database, coach, pupil);
        return club_collection(database, {pupil, coach.class_id}).id;
    } catch (const Refusal&) {
        return std::nullopt; // One pupil who cannot take theirs must not stop the others'.
    }
}

} // namespace

library::PrivateCollection club_collection(Database& database, ClassKey member, bool fresh) {
    for (const store::Collection& own : store::collections_owned_by(database, member.user)) {
        if (!fresh && own.club == member.class_id && library::is_private(database, own))
            return {.id = own.id};
    }
    const auto made = library::private_collection(
        database, member.user,
        {"collection.class_games", {{"class", class_by_id(database, member.class_id).name}}},
        fresh);
    database.execute("UPDATE collections SET club = ? WHERE id = ?", member.class_id, made.id);
    return made;
}

pipeline::Club club_of(Database& database, ClassKey coach) {
    std::vector<pipeline::Club::Player> players;
    for (const Member& pupil : pupils_of(database, coach.class_id)) {
        std::vector<std::string> names{pupil.shown_name(), pupil.name};
        names.insert(names.end(), pupil.plays_as.begin(), pupil.plays_as.end());
        players.push_back(
            {std::move(names), std::bind_front(pupils_collection, coach, pupil.user)});
    }
    return pipeline::Club(std::move(players));
}

ClassKey class_called(Database& database, std::string_view name) {
    auto found =
        database.all<ClassId>("SELECT id FROM classes WHERE name = ? COLLATE NOCASE", name);
    // Anybody can name a class after another's code, so the code comes first.
    if (const auto coded = find_class_by_code(database, name)) found = {coded->id};
    if (found.empty()) throw base::Error("no class has the name or the code {}", name);
    if (found.size() > 1)
        throw base::Error("{} classes are called {}: give the code of one", found.size(), name);
    const auto coach = database.value<UserId>("SELECT user FROM class_members WHERE class = ? AND "
                                              "role = 'coach' ORDER BY founder DESC, joined_at",
                                              found.front());
    return {coach.value(), found.front()};
}

} // namespace tactix::classes
