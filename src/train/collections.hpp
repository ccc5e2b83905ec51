#pragma once

#include "train/access.hpp"

// Making and changing a user's collections.
namespace tactix::train {

inline constexpr std::size_t max_collections = 100;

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
};

store::Collection change_collection(store::Database& database, std::int64_t id, std::int64_t user,
                                    const CollectionChange& change);

} // namespace tactix::train
