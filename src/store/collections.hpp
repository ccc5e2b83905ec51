#pragma once

#include "store/database.hpp"
#include "store/filter.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Named sets of puzzles. A user's are private until shared; the site's own, which the command
// line makes, have no owner and start shared. Callers check that a change is the owner's.
namespace tactix::store {

inline constexpr std::size_t max_collection_name_length = 100;

struct Collection {
    std::int64_t id = 0;
    std::optional<std::int64_t> owner;
    std::string name;
    bool shared = false;
    std::int64_t puzzles = 0;         // Not counting retired ones.
    std::optional<std::int64_t> club; // The class whose games it takes.
};

// A collection's puzzles by what they were to the player for whom its games were mined. A mistake
// is any position in which the player went wrong, so each missed chance is one too.
struct MarkCounts {
    std::int64_t mistakes = 0;
    std::int64_t missed = 0;
    std::int64_t found = 0;
};

MarkCounts count_marks(Database& database, std::int64_t collection);

// Why `name` cannot be a collection's, if it cannot.
std::optional<std::string> collection_name_problem(std::string_view name);

// The id of the owner's collection of that name, which is made if there is none.
std::int64_t ensure_collection(Database& database, std::optional<std::int64_t> owner,
                               std::string_view name);

std::optional<std::int64_t>
find_collection_id(Database& database, std::optional<std::int64_t> owner, std::string_view name);
std::optional<Collection> find_collection(Database& database, std::int64_t id,
                                          const Viewer& viewer);

// None for the site's own collections, and for the library.
std::optional<std::int64_t> owner_of(Database& database, std::optional<std::int64_t> collection);

// These are ordered by name.
std::vector<Collection> collections_owned_by(Database& database, std::int64_t user);
std::vector<Collection> list_collections(Database& database, const Viewer& viewer);

// False if the owner has another collection of that name.
bool rename_collection(Database& database, std::int64_t id, std::string_view name);
void share_collection(Database& database, std::int64_t id, bool shared);

void set_club(Database& database, std::int64_t id, std::int64_t class_id);

// Its puzzles join the library, with their notes if they are new there. Its games do not.
void add_to_library(Database& database, std::int64_t id);

// The games that only it held are erased, and its puzzles are queued for erase_unheld_puzzles.
void delete_collection(Database& database, std::int64_t id);

// Erases up to `most` of the puzzles that nothing holds any more, and says how many it looked at.
int erase_unheld_puzzles(Database& database, int most);
bool has_unheld_puzzles(Database& database);

// The games of the user's collection that are in no other of theirs; or, with none, all they have.
int count_games_only_in(Database& database, std::int64_t user,
                        std::optional<std::int64_t> collection);

} // namespace tactix::store
