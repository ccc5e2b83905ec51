#pragma once

#include "store/database.hpp"
#include "store/games.hpp"

// What has been mined already, and how.
namespace tactix::store {

// Everything besides a game that decides what mining it stores.
struct Recipe {
    std::string engine;   // "Stockfish 15.1"
    std::string settings; // From mine::to_text.
    std::string player;   // Empty unless mined for one player.

    bool operator==(const Recipe&) const = default;
};

// The recipe's id; it is stored if it is new.
std::int64_t ensure_recipe(Database& database, const Recipe& recipe);
std::optional<std::int64_t> find_recipe(Database& database, const Recipe& recipe);
Recipe recipe_by_id(Database& database, std::int64_t id);

// Where a run puts its puzzles.
struct Destination {
    std::int64_t recipe = 0;
    std::optional<std::int64_t> collection; // None: the library, which everybody sees.
};

bool is_mined(Database& database, std::int64_t recipe, const Digest& game);

// Call it in the transaction that stores the game's puzzles. False if the game was marked before.
bool mark_mined(Database& database, std::int64_t recipe, const Digest& game);

// How far the games of `source`, an account on a site, have reached the destination. Empty at
// first.
std::string load_cursor(Database& database, const Destination& destination,
                        std::string_view source);
void save_cursor(Database& database, const Destination& destination, std::string_view source,
                 std::string_view cursor);

} // namespace tactix::store
