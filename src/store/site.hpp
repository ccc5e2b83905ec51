#pragma once

#include "store/database.hpp"

// What administrators decide for the whole site.
namespace tactix::store {

bool has_admin(Database& database);

bool registration_is_open(Database& database);
void set_registration_open(Database& database, bool open);

} // namespace tactix::store
