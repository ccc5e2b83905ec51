// first_format.db was written by the release of format 1, and is never made anew: every later
// version has to open it whole.
#include "serve/club.hpp"

namespace tactix::test {
namespace {

struct FirstFormat : Club {
    FirstFormat() {
        std::filesystem::copy_file(source_path("tests/serve/first_format.db"), database);
    }

    static Json log_in(ApiClient& client, const std::string& name) {
        return client.post("/login", {{"name", name}, {"password", name + "'s password"}}).body;
    }
};

TEST_F(FirstFormat, EndsUpWithTheTablesOfANewFile) {
    EXPECT_EQ(stored(layout_sql), store::Database(":memory:").value<std::string>(layout_sql));
    EXPECT_EQ(stored("PRAGMA integrity_check"), "ok");
    EXPECT_EQ(stored("PRAGMA foreign_key_check"), "nothing");
    EXPECT_EQ(std::ranges::count(run({"export"}).out, '\n'), 3);
}

TEST_F(FirstFormat, ARepairedPuzzleGetsItsRecipeBack) {
    // As if the file's repaired puzzle had been mined, not imported.
    store::Database(database, {.upgrade = false}).execute("UPDATE puzzle_revisions SET recipe = 1");
    EXPECT_EQ(stored("SELECT recipe FROM puzzles WHERE revision = 2"), "1");
}

TEST_F(FirstFormat, KeepsAUsersAttemptsDecksAndReports) {
    const Served served(serve_command(database));
    ApiClient ada(served.port);
    const Json me = log_in(ada, "ada");
    EXPECT_EQ(me["admin"], true);
    EXPECT_EQ(me["settings"]["board"], "blue");

    const Json data = ada.get("/me/export").body;
    ASSERT_EQ(data["attempts"].size(), 3);
    const Json& solved = data["attempts"][2];
    EXPECT_EQ(solved["moves"], (Json{"c4f7", "c3d5"}));
    EXPECT_GT(solved["rating_change"], 0);
    EXPECT_EQ(ada.get("/me/ratings").body["points"].back()["rating"], me["rating"]);
    EXPECT_EQ(data["decks"].at(1)["size"], 1);
    EXPECT_EQ(data["decks"].at(2)["cycles"].at(0)["solved"], 1);

    const Json& report = data["reports"].at(0);
    EXPECT_EQ(report["status"], "repaired");
    EXPECT_EQ(report["comment"], "=1+1 <b>\"mate\"</b>\nin one");
    EXPECT_EQ(ada.get("/admin/reports").body["reports"].size(), 2);

    const std::string before_repair =
        "/attempts/" + data["attempts"][1]["attempt"].get<std::string>();
    EXPECT_EQ(ada.get(before_repair).body["solution"]["line"], Json{"a1a7"});
    const ApiReply again =
        ada.post("/attempts", {{"mode", "practice"}, {"puzzle", report["puzzle"]}});
    EXPECT_EQ(ada.post(path_of_attempt(again) + "/moves", {{"move", "Ra8#"}}).body["verdict"],
              "correct");
}

TEST_F(FirstFormat, KeepsAUsersOwnGames) {
    const Served served(serve_command(database));
    ApiClient bob(served.port);
    EXPECT_EQ(log_in(bob, "bob")["due"], 1);
    EXPECT_EQ(bob.get("/jobs").body["jobs"].at(0)["status"], "done");
    const Json collection = bob.get("/me/export").body["collections"].at(0);
    EXPECT_EQ(collection["name"], "Club night");
    EXPECT_EQ(collection["puzzles"].size(), 1);
}

} // namespace
} // namespace tactix::test
