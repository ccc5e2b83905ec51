#pragma once

#include "store/database.hpp"

// Getting the data out, which must work even when the database's own disk is full.
namespace tactix::store {

// For a command that only reads. Where an older file cannot be upgraded, for want of room or of
// permission, this is an upgraded copy of it in memory.
Database open_to_read(const std::filesystem::path& path);

// Copies the database as it is at one moment, in the format that it has, while others go on writing
// to it. The target must not exist, and appears only once it is whole. Heeds base::interrupted().
void back_up(const std::filesystem::path& source, const std::filesystem::path& target);

} // namespace tactix::store
