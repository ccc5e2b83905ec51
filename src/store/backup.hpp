#pragma once

#include "store/database.hpp"

namespace tactix::store {

// Copies the database as it is at one moment, while others go on writing to it. The target must
// not exist, and appears only once it is whole.
void back_up(Database& database, const std::filesystem::path& target);

} // namespace tactix::store
