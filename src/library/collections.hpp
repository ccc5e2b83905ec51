#pragma once

#include "accounts/users.hpp"
#include "store/collections.hpp"
#include "store/puzzles.hpp"

// Making, changing and deleting a user's collections.
namespace tactix::library {

inline constexpr std::size_t max_collections = 100;

// Of the puzzles from the games of a player for whom they were mined.
struct MarkCounts {
    std::int64_t mistakes = 0; // the missed, and the `avoid` exercises
    std::int64_t missed = 0;
    std::int64_t found = 0;
};
BOOST_DESCRIBE_STRUCT(MarkCounts, (), (mistakes, missed, found))

struct CollectionView {
    CollectionId id{};
    words::Message name;
    base::OrNull<std::string> owner;
    bool mine = false;
    bool shared = false;
    std::int64_t puzzles = 0;
    MarkCounts counts;
};
BOOST_DESCRIBE_STRUCT(CollectionView, (), (id, name, owner, mine, shared, puzzles, counts))

std::vector<CollectionView> visible_collections(const Context& context, UserId user);

// Shared neither with everybody nor with a class.
bool is_private(Database& database, const store::Collection& collection);

struct PrivateCollection {
    CollectionId id{};
    bool is_new = false;
};

// The user's private collection of that name, made if need be. A shared one is passed over for
// "NAME 2", so that nothing becomes public because two names were the same. With `fresh`, so is
// a private one. A name with a key is shown to each reader in their language.
PrivateCollection private_collection(Database& database, UserId user, const words::Message& name,
                                     bool fresh = false);

struct CollectionChange {
    std::optional<std::string> name;
    std::optional<bool> shared;
    bool add_to_library = false;
};
BOOST_DESCRIBE_STRUCT(CollectionChange, (), (name, shared, add_to_library))

// By its owner. An administrator can unshare any that they see, or add it to the library.
CollectionView change_collection(const Context& context, const accounts::User& user,
                                 CollectionId id, const CollectionChange& change);

// A puzzle in a collection of the user's.
store::StoredPuzzle own_puzzle(Database& database, UserId user, CollectionId collection,
                               std::string_view puzzle_id);
void remove_puzzle(const Context& context, UserId user, CollectionId collection,
                   std::string_view puzzle_id);
void erase_collection(const Context& context, UserId user, CollectionId collection);

// Call it after whatever lets go of puzzles. What a crash leaves is erased by the next call.
void erase_unheld_puzzles(const Context& context);

} // namespace tactix::library
