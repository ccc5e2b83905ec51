#include "store/disclosures.hpp"

namespace tactix::store {

void add_disclosure(Database& database, std::int64_t user, std::string_view puzzle_id) {
    database.execute("INSERT OR IGNORE INTO disclosures VALUES (?, ?)", user, puzzle_id);
}

bool is_disclosed(Database& database, std::int64_t user, std::string_view puzzle_id) {
    return database
        .query("SELECT 1 FROM disclosures WHERE user = ? AND puzzle_id = ?", user, puzzle_id)
        .next();
}

} // namespace tactix::store
