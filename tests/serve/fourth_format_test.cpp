#include "serve/club.hpp"
#include "support/pseudo_language.hpp"

namespace tactix::test {
namespace {

// fourth_format.db was written by version 2.0.0, the last to store sentences, and is never made
// anew.
TEST_F(Club, ReadsTheSentencesAndNamesOfTheFourthFormat) {
    std::filesystem::copy_file(source_path("tests/serve/fourth_format.db"), database);
    const TempDir locales;
    const Served served(
        serve_command(database, {"--no-engine", "--locales", write_pseudo_language(locales)}));
    ApiClient client(served.port);
    EXPECT_EQ(
        client.post("/register", {{"name", "Сосо"}, {"password", "in Cyrillic"}}).body["code"],
        "name_taken");
    ASSERT_EQ(client.post("/login", {{"name", "COCO"}, {"password", "Coco's password"}}).status,
              200);
    client.send("PATCH", "/me/settings", Json{{"language", pseudo_tag}}.dump());

    const std::string reason = "An administrator retired the puzzle.";
    EXPECT_TRUE(says(client.get("/me").body["notices"][0]["text"], reason));
    const Json report = client.get("/reports").body["reports"][0];
    for (const Json& part : {report, report["history"][0], report["now"]})
        EXPECT_EQ(part["reason"], reason);
    const Json job = client.get("/jobs/1").body;
    EXPECT_EQ(job["note"], "No move in these games gave a clear chance to either side.");
    EXPECT_EQ(job["problems"], Json::array({"PGN:3: game 2 skipped: 1.e5 is illegal"}));
    EXPECT_EQ(client.get("/collections").body["collections"][0]["name"], in_cyrillic("My puzzles"));
    EXPECT_EQ(client.get("/classes/1").body["language"], "en");
    EXPECT_EQ(stored(layout_sql), store::Database(":memory:").value<std::string>(layout_sql));
}

} // namespace
} // namespace tactix::test
