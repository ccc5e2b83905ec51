#pragma once

#include "store/puzzles.hpp"
#include "support/served.hpp"
#include "support/training_puzzles.hpp"

#include <gtest/gtest.h>

namespace tactix::test {

using Json = nlohmann::json;

// Every table, index and trigger, with its columns.
inline constexpr const char* layout_sql =
    "SELECT group_concat(part, ' ') FROM (SELECT s.name || '.' || ifnull(c.name, '') AS part "
    "FROM sqlite_schema AS s LEFT JOIN pragma_table_info(s.name) AS c ORDER BY part)";

// A database file for the real commands to work on.
struct Club : testing::Test {
    void add(const std::vector<puzzle::Puzzle>& puzzles) const {
        store::Database file(database);
        store::Transaction transaction(file);
        for (const puzzle::Puzzle& puzzle : puzzles)
            store::insert_puzzle(file, puzzle, std::nullopt, true);
        transaction.commit();
    }

    void add_mates(int count) const {
        std::vector<puzzle::Puzzle> mates(count, mate_puzzle(""));
        for (int id = 0; id < count; ++id) mates[id].id = std::to_string(id);
        add(mates);
    }

    [[nodiscard]] std::string stored(const std::string& sql) const {
        return store::Database(database).value<std::string>(sql).value_or("nothing");
    }

    [[nodiscard]] Outcome run(const std::vector<std::string>& arguments,
                              std::string input = "") const {
        return run_tactix(arguments,
                          {.input = std::move(input), .environment = {"TACTIX_DB=" + database}});
    }

    TempDir folder;
    std::string database = folder.path("club.db");
};

// "/attempts/ID"
inline std::string path_of_attempt(const ApiReply& started) {
    return "/attempts/" + started.body.at("attempt").get<std::string>();
}

inline ApiReply start_blitz(ApiClient& client) {
    return client.post("/attempts", {{"mode", "blitz"}});
}

inline testing::AssertionResult says(const std::string& text, std::string_view part) {
    if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << '"' << part << "\" is not in: " << text;
}

} // namespace tactix::test
