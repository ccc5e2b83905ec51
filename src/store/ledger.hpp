#pragma once

#include "store/database.hpp"
#include "store/games.hpp"

// What has been mined already, and how.
namespace tactix::store {

// Everything besides a game that decides what mining it stores.
struct MiningConfig {
    std::string engine;   // "Stockfish 15.1"
    std::string settings; // From mine::to_text.
    std::string player;   // Empty unless mined for one player.

    bool operator==(const MiningConfig&) const = default;
};
BOOST_DESCRIBE_STRUCT(MiningConfig, (), (engine, settings, player))

// The config's id; it is stored if it is new.
MiningConfigId ensure_config(Database& database, const MiningConfig& config);
std::optional<MiningConfigId> find_config(Database& database, const MiningConfig& config);
MiningConfig config_by_id(Database& database, MiningConfigId id);

// Where a run puts its puzzles.
struct Destination {
    MiningConfigId config{};
    std::optional<CollectionId> collection; // None: the library, which everybody sees.
};

bool is_mined(Database& database, MiningConfigId config, const Digest& game);

// Call it in the transaction that stores the game's puzzles. False if the game was marked before.
bool mark_mined(Database& database, MiningConfigId config, const Digest& game);

// How far the games of `source`, an account on a site, have reached the destination. Empty at
// first.
std::string load_cursor(Database& database, const Destination& destination,
                        std::string_view source);
void save_cursor(Database& database, const Destination& destination, std::string_view source,
                 std::string_view cursor);

} // namespace tactix::store
