#pragma once

#include "base/names.hpp"
#include "pipeline/analysts.hpp"
#include "pipeline/player.hpp"

#include <set>

namespace tactix::pipeline {

// Players who each get their own side of a run's games, which are analysed once for all of them.
class Club {
public:
    struct Player {
        // The first is the one that their games are filed under.
        std::vector<std::string> names;
        // Asked only once the player has a game. A player without a collection is passed over.
        std::function<std::optional<CollectionId>(store::Database&)> collection;
    };

    explicit Club(std::vector<Player> players);

    [[nodiscard]] bool plays_in(const pgn::Game& game) const;

    // Notes each name in the game that is no player's, but close to one.
    void note_near_misses(const pgn::Game& game, NearMisses& misses) const;

    // Gives a game that is stored to those who play in it, with its puzzles marked for them. Doing
    // so twice changes nothing. Without a `scrutiny`, the one that is stored serves.
    void hand_out(store::Database& database, MiningConfigId config, const Task& task,
                  judge::Scrutiny scrutiny = {}) const;

private:
    [[nodiscard]] std::set<std::size_t> players_named(std::string_view spelling) const;

    std::vector<Player> players_;
    std::vector<std::pair<base::Name, std::size_t>> names_; // With the player's place.
};

} // namespace tactix::pipeline
