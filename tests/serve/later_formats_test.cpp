// Each NAME_format.db was written by the release of that format, and is never made anew. It has
// classes, homework, runs, reviews, reports and an appeal. NAME_format.jsonl has what that release
// answered about them, less what depends on the time or is worked out anew by each version.
#include "serve/club.hpp"

#include <fstream>

namespace tactix::test {
namespace {

// A later version may add fields, but nothing may be missing or different.
void expect_whole(const Json& now, const Json& then, const std::string& place) {
    if (then.is_object() && now.is_object()) {
        for (const auto& [key, part] : then.items())
            expect_whole(now.value(key, Json()), part, fmt::format("{}/{}", place, key));
    } else if (then.is_array() && now.is_array() && now.size() == then.size()) {
        for (std::size_t at = 0; at < then.size(); ++at)
            expect_whole(now[at], then[at], fmt::format("{}/{}", place, at));
    } else {
        EXPECT_EQ(now, then) << place;
    }
}

struct LaterFormat : Club, testing::WithParamInterface<const char*> {
    LaterFormat() { std::filesystem::copy_file(fixture(".db"), database); }

    static std::string fixture(const char* ending) {
        return source_path(fmt::format("tests/serve/{}_format{}", GetParam(), ending));
    }
};

TEST_P(LaterFormat, EndsUpWithTheTablesOfANewFile) {
    EXPECT_EQ(stored(layout_sql), store::Database(":memory:").value<std::string>(layout_sql));
    EXPECT_EQ(stored("PRAGMA integrity_check"), "ok");
    EXPECT_EQ(stored("PRAGMA foreign_key_check"), "nothing");
}

TEST_P(LaterFormat, AnswersAsItsOwnReleaseDid) {
    // The upgrade adds a notice for each pupil.
    EXPECT_EQ(stored("DELETE FROM notices WHERE text LIKE '%coach_sees_more%' RETURNING 'told'"),
              "told");
    const Served served(serve_command(database));
    std::map<std::string, ApiClient> users;
    std::ifstream answers(fixture(".jsonl"));
    int compared = 0;
    for (std::string line; std::getline(answers, line); ++compared) {
        const Json asked = Json::parse(line);
        const std::string name = asked["user"];
        const auto [user, is_new] = users.try_emplace(name, served.port);
        if (is_new)
            user->second.post("/login", {{"name", name}, {"password", name + "'s password"}});
        const std::string path = asked["path"];
        expect_whole(user->second.get(path).body, asked["answer"],
                     fmt::format("{} {}", name, path));
    }
    EXPECT_EQ(compared, 15);
}

TEST_P(LaterFormat, HasItsReviewsBroughtUpToDate) {
    const std::string outdated = "SELECT count(*) FROM reviews WHERE comparisons IS NULL";
    EXPECT_NE(stored(outdated), "0");
    const Served served(serve_command(database, {"--engine", folder.mock_engine()}));
    EXPECT_TRUE(eventually([&] { return stored(outdated) == "0"; }));
    EXPECT_NE(stored("SELECT count(*) FROM slips WHERE puzzle IS NOT NULL"), "0");
}

TEST_P(LaterFormat, LosesWhatADeletedAccountLeftBehind) {
    const std::string left = "SELECT count(*) FROM puzzles WHERE fen LIKE 'k7/pp6/%' UNION ALL"
                             " SELECT count(*) FROM recipes WHERE player LIKE '%quist%'";
    const std::string both =
        "WITH traces (count) AS (" + left + ") SELECT group_concat(count) FROM traces";
    EXPECT_EQ(store::Database(database, {.upgrade = false}).value<std::string>(both), "1,1");
    EXPECT_EQ(stored(both), "0,0");
}

INSTANTIATE_TEST_SUITE_P(Released, LaterFormat, testing::Values("second", "third"));

} // namespace
} // namespace tactix::test
