#pragma once

#include "store/users.hpp"
#include "train/access.hpp"

// Making and changing a user's collections.
namespace tactix::train {

inline constexpr std::size_t max_collections = 100;

// Shared neither with everybody nor with a class.
bool is_private(store::Database& database, const store::Collection& collection);

struct PrivateCollection {
    std::int64_t id = 0;
    bool is_new = false;
};

// The user's private collection of that name, made if need be. A shared one is passed over for
// "NAME 2", so that nothing becomes public because two names were the same. With `fresh`, so is
// a private one.
PrivateCollection private_collection(store::Database& database, std::int64_t user,
                                     std::string_view name, bool fresh = false);

struct CollectionChange {
    std::optional<std::string> name;
    std::optional<bool> shared;
    bool add_to_library = false;
};

// By its owner. An administrator can unshare any that they see, or add it to the library.
store::Collection change_collection(store::Database& database, std::int64_t id,
                                    const store::User& user, const CollectionChange& change,
                                    std::int64_t now);

} // namespace tactix::train
