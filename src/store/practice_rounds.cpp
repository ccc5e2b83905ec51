#include "store/practice_rounds.hpp"

namespace tactix::store {

std::optional<std::int64_t> round_start(Database& database, std::int64_t user,
                                        std::string_view scope) {
    return database.value<std::int64_t>(
        "SELECT first_attempt FROM practice_rounds WHERE user = ? AND scope = ?", user, scope);
}

void begin_round(Database& database, std::int64_t user, std::string_view scope,
                 std::int64_t attempt) {
    constexpr int kept = 100;
    if (round_start(database, user, scope)) return;
    database.execute("INSERT INTO practice_rounds VALUES (?, ?, ?)", user, scope, attempt);
    database.execute("DELETE FROM practice_rounds WHERE user = ?1 AND first_attempt <= "
                     "(SELECT first_attempt FROM practice_rounds WHERE user = ?1 "
                     "ORDER BY 1 DESC LIMIT 1 OFFSET ?2)",
                     user, kept);
}

void end_round(Database& database, std::int64_t user, std::string_view scope) {
    database.execute("DELETE FROM practice_rounds WHERE user = ? AND scope = ?", user, scope);
}

} // namespace tactix::store
