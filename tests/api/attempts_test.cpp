#include "api/test_site.hpp"
#include "rating/blitz.hpp"
#include "store/collections.hpp"
#include "store/links.hpp"
#include "support/run.hpp"

#include <future>

namespace tactix::test {
namespace {

struct Attempts : testing::Test {
    Attempts() { site.add(sacrifice_puzzle("sacrifice")); }

    double puzzle_rating() { return client.get("/puzzles/sacrifice")["rating"]; }

    TestSite site;
    Client client{site};
};

TEST_F(Attempts, TheSolutionComesOnlyAtTheEnd) {
    const Json started = client.start("blitz");
    EXPECT_EQ(started["setup"], "e6e5");
    EXPECT_EQ(started["par_ms"], 15'000);
    for (const Json& early :
         {started, client.get("/puzzles/sacrifice"), client.get(client.attempt)}) {
        EXPECT_EQ(early.dump().find("c3d5"), std::string::npos);
        EXPECT_FALSE(early.contains("themes") || early.contains("mate_in"));
    }
    EXPECT_EQ(client.move("Nxd5"), (Json{{"verdict", "correct"},
                                         {"done", false},
                                         {"move", "c3d5"},
                                         {"moves_made", 1},
                                         {"reply", "f6d5"}}));
    const Json solution = client.move("h4h7")["solution"];
    EXPECT_EQ(solution["line"], (Json{"c3d5", "f6d5", "h4h7"}));
    EXPECT_EQ(solution["accepted"].dump(), R"([["c3d5","d4e5"],["h4h7"]])");
    EXPECT_EQ(solution["continuation"], (Json{"g7f6", "d3e4"}));
    EXPECT_EQ(solution["themes"], Json{"sacrifice"});
    EXPECT_NE(solution["explanation"], "");
}

TEST_F(Attempts, AnAlternativeIsFollowedDownItsOwnBranch) {
    client.start("blitz");
    EXPECT_EQ(client.move("d4e5")["reply"], "d7e5");
    EXPECT_EQ(client.move("c3d5")["outcome"]["result"], "solved");
}

TEST_F(Attempts, ASecondGoodMoveFailsEvenAtALaterTurn) {
    client.start("blitz");
    EXPECT_EQ(client.move("f2f4"), (Json{{"verdict", "good"},
                                         {"done", false},
                                         {"move", "f2f4"},
                                         {"moves_made", 1},
                                         {"elapsed_ms", 0},
                                         {"unsearched", true}}));
    client.move("c3d5");
    const Json second = client.move("d3e4");
    EXPECT_EQ(second["verdict"], "good");
    EXPECT_EQ(second["outcome"]["result"], "not_best");
    EXPECT_EQ(second["outcome"]["rating"]["score"], 0);
}

TEST_F(Attempts, WithoutAnEngineAMoveThatMayWinIsNotCalledWrong) {
    const char* const fen = "6k1/5ppp/2n5/8/8/8/PPP5/1K1R3R b - - 0 1";
    site.add(puzzle_of("scored", fen, "Nd4", "d1d4:1200!c2c3:800"));
    client.start("blitz", {{"puzzle", "scored"}});
    EXPECT_EQ(client.move("a3")["verdict"], "good");
}

TEST_F(Attempts, InAMateEveryOtherMoveIsWrong) {
    site.add(mate_puzzle("mate"));
    EXPECT_EQ(client.start("blitz", {{"puzzle", "mate"}})["mate_in"], 2);
    EXPECT_EQ(client.move("Nxd1")["verdict"], "wrong");
    EXPECT_EQ(client.get(client.attempt + "/refutation"), (Json{{"available", false}}));
}

TEST_F(Attempts, AMateIsNotAnnouncedWhereNothingElseWins) {
    puzzle::Puzzle mate = mate_puzzle("mate");
    mate.solution.rejected.push_back(
        {move_of(mate.start(), "Nxd1"), chess::Score::centipawns(-700)});
    site.add(mate);
    EXPECT_FALSE(client.start("blitz", {{"puzzle", "mate"}}).contains("mate_in"));
}

TEST_F(Attempts, AnIllegalMoveIsNamedAndCostsNothing) {
    client.start("blitz");
    EXPECT_EQ(client.send("POST", client.attempt + "/moves", {{"move", "e1e8"}}).summary(),
              "400 e1e8 is illegal");
    EXPECT_EQ(client.send("POST", client.attempt + "/moves", {{"move", "Ne4"}}).summary(),
              "400 Ne4 is ambiguous (c3 or g5)");
    EXPECT_EQ(client.solve()["outcome"]["rating"]["score"], 1);
}

TEST_F(Attempts, AMoveSentTwiceCountsOnce) {
    client.start("blitz");
    for (const char* move : {"f2f4", "Nxd5", "h4h7"}) {
        std::vector<std::future<Json>> answers(4);
        for (auto& answer : answers)
            answer = std::async(std::launch::async, [&] { return Client(client).move(move); });
        const Json last = client.move(move);
        for (auto& answer : answers) EXPECT_EQ(answer.get(), last);
    }
    EXPECT_EQ(client.get("/me/attempts")["attempts"].at(0)["moves"],
              (Json{"f2f4", "c3d5", "h4h7"}));
    EXPECT_EQ(client.get("/me")["solved"], 1);
    EXPECT_EQ(client.send("POST", client.attempt + "/moves", {{"move", "a2a3"}}).summary(),
              "409 this attempt is over");
}

TEST_F(Attempts, AGoodMoveThatIsPlayedAgainFailsButOneThatIsSentAgainDoesNot) {
    EXPECT_EQ(client.start("blitz")["moves_made"], 0);
    const auto play = [&](int moves_made) {
        return client.post(client.attempt + "/moves", {{"move", "f4"}, {"moves_made", moves_made}});
    };
    for (int sent = 0; sent < 2; ++sent) EXPECT_EQ(play(0)["done"], false);
    for (int sent = 0; sent < 2; ++sent) EXPECT_EQ(play(1)["outcome"]["result"], "not_best");
}

TEST_F(Attempts, AReopenedOneKnowsItsReport) {
    client.start("blitz");
    EXPECT_FALSE(client.give_up()["outcome"].contains("report"));
    const Json report = client.post("/reports", {{"puzzle", "sacrifice"}, {"mode", "blitz"}});
    EXPECT_EQ(client.get(client.attempt)["outcome"]["report"], report["id"]);
}

TEST_F(Attempts, TryingAgainHasALimitThatTheSolutionsOwnMovesDoNotMeet) {
    client.start("blitz");
    client.give_up();
    const auto retry = [&](const char* move) {
        return client.send("POST", client.attempt + "/retry", {{"moves", {move}}}).status;
    };
    for (int tries = 0; tries < 60; ++tries) EXPECT_EQ(retry("h3"), 200);
    EXPECT_EQ(retry("h3"), 429);
    EXPECT_EQ(retry("Nxd5"), 200);
}

TEST_F(Attempts, ASlowSolveMovesBothRatingsByGlicko) {
    client.sign_up("ada");
    client.start("blitz");
    site.now += 30'000;
    const Json change = client.solve()["outcome"]["rating"];
    const rating::Pairing expected = rating::after_attempt({}, 0.625);
    EXPECT_EQ(change["score"], 0.625);
    EXPECT_EQ(change["after"], expected.user.value);
    EXPECT_EQ(client.get("/me")["rd"], expected.user.rd);
    EXPECT_EQ(puzzle_rating(), expected.puzzle.value);
    EXPECT_EQ(client.get("/me/attempts")["attempts"].at(0)["rating_change"],
              std::round(expected.user.value) - 1500);
    EXPECT_EQ(client.get("/me/ratings")["points"].at(0)["rating"], expected.user.value);

    site.now += 100 * day_ms;
    EXPECT_NEAR(client.get("/me")["rd"].get<double>(), std::hypot(expected.user.rd, 128), 1e-9);
}

TEST_F(Attempts, AGuestIsRatedButMovesNoPuzzle) {
    client.start("blitz");
    EXPECT_EQ(client.give_up()["outcome"]["result"], "gave_up");
    EXPECT_LT(client.get("/me")["rating"], 1500);
    EXPECT_EQ(puzzle_rating(), 1500);
}

TEST_F(Attempts, OnlyAFirstAttemptInAnyModeCanBeRated) {
    EXPECT_FALSE(client.start("practice", {{"puzzle", "sacrifice"}})["rated"]);
    EXPECT_EQ(client.start("blitz", {{"puzzle", "sacrifice"}})["unrated_reason"],
              "You have met this puzzle before.");
    EXPECT_FALSE(client.solve()["outcome"].contains("rating"));
    EXPECT_EQ(client.get("/me")["rating"], 1500);
}

TEST_F(Attempts, PracticeCannotShowAPuzzleThatIsBeingRated) {
    client.start("blitz");
    EXPECT_EQ(
        client.send("POST", "/attempts", {{"mode", "practice"}, {"puzzle", "sacrifice"}}).status,
        409);
    EXPECT_EQ(client.send("POST", client.attempt + "/hint").status, 403);
    EXPECT_EQ(client.send("GET", client.attempt + "/refutation").status, 409);
}

TEST_F(Attempts, ReloadingResumesWithTheClockRunning) {
    site.add(mate_puzzle("mate", 2500));
    const Json first = client.start("blitz");
    client.move("c3d5");
    site.now += 7000;
    const Json again =
        client.start("blitz", {{"difficulty", "hardest"}, {"filter", {{"min_rating", 2000}}}});
    EXPECT_EQ(again["attempt"], first["attempt"]);
    EXPECT_EQ(again["played"], (Json{"c3d5", "f6d5"}));
    EXPECT_EQ(again["elapsed_ms"], 7000);
}

TEST_F(Attempts, LeftForAnHourAfterAMoveIsAFailure) {
    client.start("blitz");
    client.move("c3d5");
    site.now += hour_ms - 1;
    EXPECT_FALSE(client.get(client.attempt)["done"]);
    site.now += 1;
    EXPECT_EQ(client.send("POST", client.attempt + "/moves", {{"move", "h4h7"}}).status, 409);
    EXPECT_EQ(client.get(client.attempt)["outcome"]["result"], "timed_out");
    EXPECT_LT(client.get("/me")["rating"], 1500);
}

TEST_F(Attempts, LeftBeforeAnyMoveLapsesAndIsNeverRated) {
    client.start("blitz");
    site.now += hour_ms;
    EXPECT_FALSE(client.start("blitz", {{"puzzle", "sacrifice"}})["rated"]);
    EXPECT_EQ(client.get("/me/attempts")["attempts"].at(0)["result"], "lapsed");
    EXPECT_EQ(client.get("/me")["rating"], 1500);
}

TEST_F(Attempts, ARestartedServerEndsWhatWasAbandoned) {
    client.start("blitz");
    client.move("c3d5");
    const api::App restarted({.pool = site.pool, .clock = [&] { return site.now + hour_ms; }});
    EXPECT_TRUE(eventually([&] { return client.get("/me")["attempts"] == 1; }));
}

TEST_F(Attempts, HintsGiveTheTargetThenThePieceAndThenTheMove) {
    client.start("practice", {{"puzzle", "sacrifice"}});
    const auto hint = [&] { return client.post(client.attempt + "/hint"); };
    // Nxd5 only draws the guard away.
    const char* const target = "The pawn on h7 is your target.";
    EXPECT_EQ(hint(), (Json{{"level", 1}, {"square", "h7"}, {"text", target}}));
    EXPECT_EQ(hint(), (Json{{"level", 2}, {"square", "c3"}, {"text", target}}));
    EXPECT_EQ(hint()["move"], "c3d5");
    client.move("c3d5");
    EXPECT_EQ(hint()["square"], "h7");
    EXPECT_EQ(client.move("h4h7")["outcome"]["hints"], 4);
}

TEST_F(Attempts, NobodyReadsOrChangesAnothers) {
    client.start("practice", {{"puzzle", "sacrifice"}});
    Client other(site);
    other.start("blitz");
    for (const api::Route& route : api::Routes().all) {
        constexpr std::string_view prefix = "/api/v1/attempts/{attempt}";
        if (!route.pattern.starts_with(prefix)) continue;
        const std::string path = client.attempt + std::string(route.pattern.substr(prefix.size()));
        EXPECT_EQ(
            other.send(std::string(route.method), path, {{"move", "c3d5"}, {"moves", {"c3d5"}}})
                .status,
            404)
            << path;
    }
    client.solve();
    EXPECT_EQ(other.send("GET", client.attempt).status, 404);
    EXPECT_TRUE(other.get("/me/attempts")["attempts"].empty());
}

TEST_F(Attempts, TheLogIsAppendOnly) {
    client.start("blitz");
    client.give_up();
    for (const char* sql : {"UPDATE attempts SET score = 1", "DELETE FROM attempts"}) {
        EXPECT_THROW(site.pool.write([&](Database& database) { database.execute(sql); }),
                     base::Error);
    }
}

TEST_F(Attempts, OneTooManyOpenIsRefused) {
    for (int open = 0; open <= 100; ++open) {
        const std::string id = "p" + std::to_string(open);
        site.add(mate_puzzle(id));
        ASSERT_EQ(client.send("POST", "/attempts", {{"mode", "practice"}, {"puzzle", id}}).status,
                  open < 100 ? 200 : 429);
    }
}

TEST(AttemptsWithEngine, TheEngineSettlesGoodOrWrongAndRefutes) {
    const TempDir folder;
    TestSite site(folder.mock_engine());
    // Rxd5 wins the queen, and Ka1 nothing.
    site.add(puzzle_of("imported", "6k1/5ppp/3q4/1b6/8/N7/PPP5/1K1R4 b - - 0 1", "Qd5", "d1d5"));
    Client client(site);
    client.start("blitz");
    EXPECT_EQ(client.move("Ka1")["verdict"], "wrong");
    EXPECT_TRUE(client.get(client.attempt + "/refutation")["available"]);
}

TEST(AttemptsWithEngine, AMoveThatStillWinsIsGood) {
    TestSite site("stockfish");
    site.add(puzzle_of("imported", "6k1/5ppp/2n5/8/8/8/PPP5/1K1R3R b - - 0 1", "Nd4", "d1d4"));
    Client client(site);
    client.start("blitz");
    EXPECT_EQ(client.move("a3")["verdict"], "good");
}

TEST(AttemptsWithEngine, AWrongMoveIsRefutedWithALineAndAScore) {
    TestSite site("stockfish");
    site.add(puzzle_of("imported", "6k1/5ppp/3q4/1b6/8/N7/PPP5/1K1R4 b - - 0 1", "Qd5", "d1d5"));
    Client client(site);
    client.start("blitz");
    EXPECT_EQ(client.move("Ka1")["outcome"]["wrong_move"], "b1a1");
    const Json refutation = client.get(client.attempt + "/refutation");
    EXPECT_EQ(refutation["line"].at(0), "d5d1");
    EXPECT_NE(refutation["score"].dump().find('-'), std::string::npos);
}

TEST(AttemptsWithEngine, ABrokenEngineIsDoneWithout) {
    const TempDir folder;
    TestSite site(folder.mock_engine("--fault crash"));
    site.add(mate_puzzle("mate"));
    Client client(site);
    client.start("blitz");
    client.move("a3");
    EXPECT_FALSE(client.get(client.attempt + "/refutation")["available"]);
}

// Ada has a private collection with one puzzle, from a game that she played.
struct PrivatePuzzles : testing::Test {
    PrivatePuzzles() {
        ada.sign_up("ada");
        const puzzle::Puzzle secret = mate_puzzle("secret");
        number = site.add(secret, false);
        site.pool.write([&](Database& database) {
            collection = store::ensure_collection(
                database, accounts::find_user_named(database, "ada")->id, "Mine");
            const pgn::Game game{.tags = {{"White", "Ada"}, {"Site", "javascript:alert(1)"}},
                                 .start = secret.before,
                                 .moves = line_of(secret.before, "Bxd1 Nxd1")};
            store::link_source(
                database, number,
                {.game = game, .mark = store::Mark::missed, .collection = collection});
        });
    }

    void share(bool shared) {
        site.execute("UPDATE collections SET shared = ? WHERE id = ?", shared, collection);
    }

    TestSite site;
    Client ada{site};
    Client bob{site};
    PuzzleNumber number{};
    CollectionId collection{};
};

TEST_F(PrivatePuzzles, TheOwnerTrainsOnThemAndSeesTheGame) {
    EXPECT_EQ(ada.start("blitz", {{"filter", {{"collection", collection}}}})["puzzle"], "secret");
    EXPECT_EQ(ada.solve()["solution"]["source"], (Json{{"white", "Ada"},
                                                       {"mark", "missed"},
                                                       {"move_number", 6},
                                                       {"played", "c3d1"},
                                                       {"found", false},
                                                       {"yours", true}}));
    EXPECT_EQ(
        ada.post("/decks", {{"name", "Mine"}, {"filter", {{"collection", collection}}}})["size"],
        1);
    EXPECT_EQ(ada.get("/me/export")["collections"].at(0)["puzzles"], Json{"secret"});
}

TEST_F(PrivatePuzzles, NoRouteShowsThemToAnother) {
    const Json filter = {{"collection", collection}};
    EXPECT_EQ(bob.send("GET", "/puzzles/secret").status, 404);
    EXPECT_EQ(bob.send("PUT", "/puzzles/secret/star").status, 404);
    for (const char* mode : {"blitz", "memorize", "practice"}) {
        EXPECT_EQ(bob.send("POST", "/attempts", {{"mode", mode}}).status, 404);
        EXPECT_EQ(bob.send("POST", "/attempts", {{"mode", mode}, {"puzzle", "secret"}}).status,
                  404);
        EXPECT_EQ(bob.send("POST", "/attempts", {{"mode", mode}, {"filter", filter}}).status, 404);
    }
    EXPECT_EQ(bob.send("POST", "/decks", {{"name", "All"}}).status, 400);
    EXPECT_EQ(bob.send("POST", "/decks", {{"name", "Hers"}, {"filter", filter}}).status, 404);
}

TEST_F(PrivatePuzzles, TheyLeaveOthersDecksWhenNoLongerShared) {
    share(true);
    bob.start("blitz", {{"filter", {{"collection", collection}}}});
    EXPECT_TRUE(bob.give_up()["solution"].contains("source"));
    share(false);
    EXPECT_FALSE(bob.get(bob.attempt)["solution"].contains("source"));
    EXPECT_EQ(bob.get("/me")["due"], 0);
    EXPECT_EQ(bob.send("POST", "/attempts", {{"mode", "memorize"}}).status, 404);
}

TEST_F(PrivatePuzzles, TheGameStaysPrivateWhenThePuzzleIsPublic) {
    site.pool.write(
        [&](Database& database) { store::place_puzzle(database, number, std::nullopt); });
    bob.start("blitz");
    EXPECT_FALSE(bob.solve()["solution"].contains("source"));
}

TEST_F(PrivatePuzzles, TheyGoWithTheAccount) {
    share(true);
    EXPECT_EQ(ada.send("DELETE", "/me", {{"password", Client::password}}).status, 200);
    EXPECT_EQ(bob.send("GET", "/puzzles/secret").status, 404);
    EXPECT_EQ(site.pool.read([](Database& database) {
        return database.value<int>("SELECT count(*) FROM games");
    }),
              0);
}

} // namespace
} // namespace tactix::test
