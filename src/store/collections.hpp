#pragma once

#include "store/database.hpp"
#include "store/filter.hpp"

// Named sets of puzzles. A user's are private until shared; the site's own, which the command
// line makes, have no owner and start shared. Callers check that a change is the owner's.
namespace tactix::store {

inline constexpr std::size_t max_collection_name_length = 100;

struct Collection {
    CollectionId id{};
    std::optional<UserId> owner;
    std::string name;
    bool shared = false;
    std::optional<ClassId> club; // The class whose games it takes.
    std::int64_t puzzles = 0;    // Not counting retired ones.
    // While it has the name that the server gave it, of which `name` is the English.
    std::optional<words::Message> title;

    [[nodiscard]] words::Message shown_name() const {
        return title.value_or(words::verbatim(name));
    }
};
BOOST_DESCRIBE_STRUCT(Collection, (), (id, owner, name, shared, club, puzzles, title))

// Throws base::Error, with the cause, unless a collection can have this name.
void check_collection_name(std::string_view name);

// The id of the owner's collection of that name, which is made if there is none.
CollectionId ensure_collection(Database& database, std::optional<UserId> owner,
                               std::string_view name);

std::optional<CollectionId> find_collection_id(Database& database, std::optional<UserId> owner,
                                               std::string_view name);
std::optional<Collection> find_collection(Database& database, CollectionId id,
                                          const Viewer& viewer);
bool collection_is_visible(Database& database, CollectionId id, const Viewer& viewer);

// None for the site's own collections, and for the library.
std::optional<UserId> owner_of(Database& database, std::optional<CollectionId> collection);

// These are ordered by name.
std::vector<Collection> collections_owned_by(Database& database, UserId user);
std::vector<Collection> list_collections(Database& database, const Viewer& viewer);

// The games that only it held are erased, and its puzzles are queued to be.
void delete_collection(Database& database, CollectionId id);

} // namespace tactix::store
