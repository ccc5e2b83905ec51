#pragma once

#include "store/database.hpp"

#include <vector>

// What users are to be told on their next page.
namespace tactix::store {

struct Notice {
    std::int64_t id = 0;
    std::int64_t at = 0;
    std::string text;
    // What it is about.
    std::optional<std::int64_t> attempt;
    std::optional<std::int64_t> report;
};

void add_notice(Database& database, std::int64_t user, const Notice& notice);

// The newest few, newest first.
std::vector<Notice> notices_of(Database& database, std::int64_t user);

void delete_notice(Database& database, std::int64_t user, std::int64_t id);

} // namespace tactix::store
