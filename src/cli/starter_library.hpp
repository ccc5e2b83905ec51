#pragma once

#include "store/pool.hpp"

// The puzzles with which a new site starts.
namespace tactix::cli {

// Where an installed Tactix has them; empty for one that runs from its build folder.
std::string installed_starter_library();

// Imports the file, all of it or nothing, if the database has neither a puzzle nor a user. Returns
// how many puzzles that added.
std::size_t fill_new_site(store::Pool& pool, const std::string& file);

} // namespace tactix::cli
