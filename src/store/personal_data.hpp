#pragma once

#include "store/database.hpp"

#include <vector>

// The parts of "Download my data" that are the user's rows just as they are stored.
namespace tactix::store {

struct DataSection {
    std::string_view name;
    std::string json; // a list
};

std::vector<DataSection> personal_data_of(Database& database, std::int64_t user);

} // namespace tactix::store
