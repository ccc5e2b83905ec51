#include "api/test_site.hpp"
#include "support/run.hpp"

namespace tactix::test {
namespace {

// As an earlier version stored "1...Qd7 2.Nf6+ Kf7 3.Nxd7": with the loser as its solver.
constexpr std::string_view misread_fork =
    R"({"fen": "6k1/8/8/8/q3N3/8/7P/6K1 w - - 0 1", "setup": "0000", "goal": "win", )"
    R"("line": ["a4d7", "e4f6", "g8f7"], "continuation": ["f6d7"], "author": {"title": "Fork"}})";
constexpr std::string_view sound_fork =
    R"({"fen": "2q3k1/8/8/5N2/6P1/7K/8/8 b - - 0 1", "setup": "0000", "goal": "win", )"
    R"("line": ["f5e7", "g8f7", "e7c8"], "author": {"title": "Sound"}})";

struct Mending : testing::Test {
    Mending() {
        coach.sign_up("coach");
        pupil.sign_up("pupil");
    }

    Json upload(std::string_view text) { return coach.post("/imports", {{"text", text}}); }

    TempDir folder;
    TestSite site{folder.mock_engine()};
    Client coach{site};
    Client pupil{site};
};

TEST_F(Mending, AnUploadSaysWhatItAssumedAndOneCanBeTurnedRound) {
    const Json added = upload("FEN,Moves\n6k1/8/8/8/q3N3/8/7P/6K1 b - - 0 1,Qd7 Nf6+ Kf7 Nxd7");
    EXPECT_EQ(added["assumed"][0]["kind"], "opponent_first");
    EXPECT_EQ(added["assumed"][0]["count"], 1);
    EXPECT_EQ(added["puzzles"][0]["preview"]["task"], "White to move, after 1...Qd7");
    const Json request{{"puzzle", added["puzzles"][0]["id"]}, {"collection", added["collection"]}};
    EXPECT_EQ(pupil.send("POST", "/imports/turn", request).status, 404);
    EXPECT_EQ(coach.send("POST", "/imports/turn", {{"puzzle", request["puzzle"]}}).status, 403);
    EXPECT_EQ(coach.post("/imports/turn", request)["puzzles"][0]["preview"]["solution"],
              "1...Qd7 2.Nf6+ Kf7");
    EXPECT_EQ(coach.get("/collections")["collections"][0]["puzzles"], 1);
    EXPECT_EQ(coach.send("POST", "/imports/turn", request).status, 404);

    const Json mate = upload("7k/R7/8/8/8/8/8/1R4K1 w - - bm Rb8#;");
    EXPECT_EQ(mate["puzzles"][0]["preview"]["can_turn"], false);
    EXPECT_EQ(coach
                  .send("POST", "/imports/turn",
                        {{"puzzle", mate["puzzles"][0]["id"]}, {"collection", mate["collection"]}})
                  .status,
              409);
}

TEST_F(Mending, ALongUploadIsPendingForItsOwnerAlone) {
    const std::string gate = folder.path("gate");
    const std::string engine =
        folder.write("gated", "#!/bin/sh\nuntil [ -e " + gate + " ]; do sleep 0.05; done\nexec " +
                                  folder.mock_engine());
    std::filesystem::permissions(engine, std::filesystem::perms::owner_all);
    TestSite slow{engine};
    Client author{slow};
    Client other{slow};
    author.sign_up("author");
    other.sign_up("other");
    const Json first = author.post(
        "/imports", {{"text", "3q2k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - am h3;"}, {"wait_seconds", 0}});
    EXPECT_EQ(first["pending"]["total"], 1);
    const std::string path = "/imports/" + first["pending"]["id"].get<std::string>();
    EXPECT_EQ(author.get(path)["pending"]["done"], 0);
    EXPECT_EQ(other.send("GET", path).status, 404);
    folder.write("gate", "");
    ASSERT_TRUE(eventually([&] { return !author.get(path).contains("pending"); }));
    EXPECT_EQ(author.get(path)["imported"], 1);
}

TEST_F(Mending, KeepsOrderHomeworkCardsAndHistory) {
    const Json added = upload(fmt::format("{}\n{}", misread_fork, sound_fork));
    const Json wrong = added["puzzles"][0]["id"];
    const std::string class_path = "/classes/" + [&] {
        const Json made = coach.post("/classes", {{"name", "Tuesday"}});
        pupil.post("/classes/join", {{"code", made["code"]}});
        return made["id"].dump();
    }();
    const Json begun =
        coach.post(class_path + "/assignments", {{"name", "A"}, {"puzzles", {wrong}}});
    const Json fresh =
        coach.post(class_path + "/assignments", {{"name", "B"}, {"puzzles", {wrong}}});
    pupil.start("homework", {{"assignment", begun["id"]}});
    pupil.give_up();
    site.execute("INSERT OR REPLACE INTO cards SELECT users.id, number, 7, 5, 0, 99"
                 " FROM users, puzzles WHERE name = 'coach' AND puzzles.id = ?",
                 wrong.get<std::string>());

    const std::string path = "/collections/" + added["collection"].dump() + "/mend";
    EXPECT_EQ(pupil.send("POST", path).status, 404);
    const Json mended = coach.post(path);
    ASSERT_EQ(mended["replaced"], 1);
    const Json right = mended["puzzles"][0]["id"];
    EXPECT_EQ(mended["puzzles"][0]["preview"]["task"], "White to move, after 1...Qd7");
    EXPECT_EQ(coach.post(path)["replaced"], 0);

    EXPECT_EQ(site.value<std::string>("SELECT group_concat(title) FROM (SELECT title FROM links"
                                      " JOIN notes USING (puzzle) ORDER BY links.rowid)"),
              "Fork,Sound");
    EXPECT_EQ(site.value<std::string>("SELECT id FROM cards JOIN puzzles ON number = puzzle"
                                      " WHERE due_at = 99"),
              right.get<std::string>());
    EXPECT_EQ(pupil.get(pupil.attempt)["puzzle"], wrong);
    EXPECT_EQ(coach.get("/assignments/" + begun["id"].dump() + "/results")["puzzles"][0]["tried"],
              1);
    const Json attempt = pupil.start("homework", {{"assignment", fresh["id"]}});
    EXPECT_EQ(attempt["puzzle"], right);
    EXPECT_EQ(attempt["author"]["title"], "Fork");
}

} // namespace
} // namespace tactix::test
