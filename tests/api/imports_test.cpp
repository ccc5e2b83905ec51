#include "api/test_site.hpp"
#include "support/pdf.hpp"
#include "support/run.hpp"

namespace tactix::test {
namespace {

// Either rook takes the queen.
Json rooks_upload(const std::string& moves) {
    return {{"text",
             "[White \"Rooks\"]\n[FEN \"6k1/5pp1/7p/8/8/7P/5PP1/R2qR1K1 w - - 0 1\"]\n" + moves}};
}

struct Uploads : testing::Test {
    Uploads() { coach.sign_up("coach"); }

    static std::string first_id(const Json& imported) { return imported["puzzles"][0]["id"]; }

    TempDir folder;
    TestSite site{folder.mock_engine()};
    Client coach{site};
    Client other{site};
};

TEST_F(Uploads, CommentsComeAtTheirMomentAndStayPrivate) {
    const Json mine =
        coach.post("/imports", rooks_upload("{Take it.} 1. Raxd1 {Secret.} (1. Kh2 {No.})"));
    EXPECT_EQ(coach.start("practice", {{"puzzle", first_id(mine)}})["author"],
              (Json{{"title", "Rooks"}, {"intro", "Take it."}}));
    const Json asides = coach.give_up()["solution"]["author"]["asides"];
    EXPECT_EQ(asides[0]["comment"], "Secret.");
    EXPECT_EQ(asides[1]["kind"], "wrong_try");

    other.sign_up("other");
    EXPECT_EQ(other.send("POST", "/downloads", {{"puzzles", {first_id(mine)}}}).status, 404);
    EXPECT_EQ(other.send("POST", "/downloads", {{"collection", mine["collection"]}}).status, 404);
    const Json theirs = other.post("/imports", rooks_upload("1. Raxd1"));
    EXPECT_EQ(theirs["imported"], 1);
    const Answer file =
        other.send("POST", "/downloads", {{"collection", theirs["collection"]}, {"format", "pgn"}});
    EXPECT_EQ(occurrences(file.raw.body, "Why: "), 1);
    EXPECT_EQ(occurrences(file.raw.body, "Secret"), 0);
    EXPECT_NE(first_id(other.post("/imports", rooks_upload("1. Rexd1"))), first_id(mine));
}

TEST_F(Uploads, AMoveAsGoodIsCorrectButTheSolutionStays) {
    const Json mine = coach.post("/imports", rooks_upload("1. Raxd1"));
    coach.start("practice", {{"puzzle", first_id(mine)}});
    EXPECT_EQ(coach.move("Rexd1")["verdict"], "correct");
    coach.post("/reports", {{"puzzle", first_id(mine)},
                            {"mode", "practice"},
                            {"solution", "Rexd1"},
                            {"score", "+5"},
                            {"program", "An engine"},
                            {"seconds", 30},
                            {"next_best_score", "5"}});
    ASSERT_TRUE(eventually([&] {
        return coach.get("/reports")["reports"][0]["status"] != "queued" &&
               !site.pool.read(
                   [&](Database& database) { return appeals::next_appeal(database, 0); });
    }));
    EXPECT_EQ(coach.get("/reports")["reports"][0]["status"], "upheld");
    EXPECT_EQ(coach.get(coach.attempt)["solution"]["now"]["revision"], 1);

    const Json request{{"puzzle", first_id(mine)}, {"collection", mine["collection"]}};
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "has a second solution, 1.Rexd1",
                        coach.post("/imports/check", request)["finding"].get<std::string>());
    other.sign_up("other");
    EXPECT_EQ(other.send("POST", "/imports/check", request).status, 404);
    const std::string path =
        "/collections/" + mine["collection"].dump() + "/puzzles/" + first_id(mine);
    EXPECT_EQ(other.send("DELETE", path).status, 404);
    EXPECT_EQ(coach.send("DELETE", path).status, 200);
    EXPECT_EQ(coach.send("POST", "/imports/check", request).status, 404);
}

TEST_F(Uploads, HomeworkBringsTheCoachsWords) {
    const Json mine = coach.post("/imports", rooks_upload("{Take it.} 1. Raxd1 {Well seen.}"));
    const Json made = coach.post("/classes", {{"name", "Tuesday"}});
    other.sign_up("pupil");
    other.post("/classes/join", {{"code", made["code"]}});
    const Json homework = coach.post("/classes/" + made["id"].dump() + "/assignments",
                                     {{"name", "Rooks"}, {"puzzles", {first_id(mine)}}});
    EXPECT_EQ(other.start("homework", {{"assignment", homework["id"]}})["author"]["intro"],
              "Take it.");
    EXPECT_EQ(other.move("Raxd1")["solution"]["author"]["asides"][0]["comment"], "Well seen.");
}

TEST_F(Uploads, AMemberSetsNeitherAPositionsPuzzleNorItsRating) {
    const std::string row = "x,3q2k1/5pp1/7p/8/8/7P/5PP1/R3R1K1 b - - 0 1,d8d1 a1d1,4900,1,,,,";
    const std::string id = first_id(coach.post("/imports", {{"text", row}}));
    const puzzle::Puzzle stored = site.pool.read([&](Database& database) {
        return store::find_puzzle(database, id, store::Viewer::owner_of_file()).value().puzzle;
    });
    EXPECT_NE(id, puzzle::id_of(stored.start()));
    EXPECT_LT(stored.rating, 2500);
    EXPECT_EQ(stored.rd, 350);
}

TEST_F(Uploads, OnlyAnAdministratorFillsTheLibrary) {
    Json request = rooks_upload("1. Raxd1");
    request["library"] = true;
    EXPECT_EQ(other.send("POST", "/imports", request).status, 401);
    EXPECT_EQ(coach.send("POST", "/imports", request).status, 403);
    site.pool.write([](Database& database) { database.execute("UPDATE users SET admin = 1"); });
    EXPECT_EQ(coach.post("/imports", request)["imported"], 1);
    EXPECT_FALSE(other.start("blitz").contains("author"));
    EXPECT_EQ(other.give_up()["solution"]["author"]["title"], "Rooks");
}

TEST_F(Uploads, WholeGamesAreCountedAndMakeNoCollection) {
    EXPECT_EQ(coach.post("/imports", {{"text", "1. e4 e5 2. Nf3 1-0"}})["whole_games"], 1);
    EXPECT_TRUE(coach.get("/collections")["collections"].empty());
}

TEST_F(Uploads, AClassOfThirtyPrintsFromOneAddress) {
    site.add(mate_puzzle("mate"));
    const Json request{{"puzzles", {"mate"}}, {"format", "pgn"}};
    for (int sheet = 0; sheet < 30; ++sheet)
        ASSERT_EQ(coach.send("POST", "/downloads", request).status, 200);
    EXPECT_EQ(coach.send("POST", "/downloads", request).status, 429);
    for (int sheet = 0; sheet < 90; ++sheet)
        ASSERT_EQ(Client(site).send("POST", "/downloads", request).status, 200);
    const Answer sheet =
        other.send("POST", "/downloads", {{"puzzles", {"mate"}}, {"answers", false}});
    EXPECT_EQ(page_texts(sheet.raw.body).size(), 1U);
}

} // namespace
} // namespace tactix::test
