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
    std::int64_t puzzles = 0; // Not counting retired ones.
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

// Ordered by name.
std::vector<Collection> list_collections(Database& database, const Viewer& viewer);

// False if the owner has another collection of that name.
bool rename_collection(Database& database, std::int64_t id, std::string_view name);
void share_collection(Database& database, std::int64_t id, bool shared);

// Puzzles that were only in this collection are then seen by nobody, and their games are erased.
void delete_collection(Database& database, std::int64_t id);

} // namespace tactix::store
