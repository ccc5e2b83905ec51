#include "api/test_site.hpp"

#include <set>

namespace tactix::test {
namespace {

// Mates are rated 1000, 1100 ... 2000, and the sacrifices 1050, 1150 ... 2050.
struct Training : testing::Test {
    Training() {
        for (int rating = 1000; rating <= 2000; rating += 100) {
            site.add(mate_puzzle(std::to_string(rating), rating));
            site.add(sacrifice_puzzle(std::to_string(rating + 50), rating + 50));
        }
    }

    // Returns the puzzle's rating.
    int start_blitz(const Json& request = Json::object()) {
        return std::stoi(client.start("blitz", request)["puzzle"].get<std::string>());
    }
    Json why_not(const Json& request) {
        return client.send("POST", "/attempts", request).body["code"];
    }
    Json deck(std::size_t place) { return client.get("/decks")["decks"].at(place); }

    TestSite site;
    Client client{site};
};

TEST_F(Training, BlitzAimsAtTheRatingAndTheDifficulty) {
    for (const auto& [difficulty, aim] : {std::pair{"easiest", 1000},
                                          {"easier", 1250},
                                          {"normal", 1500},
                                          {"harder", 1750},
                                          {"hardest", 2000}}) {
        client.cookie.clear();
        client.send("PATCH", "/me/settings", {{"difficulty", difficulty}});
        EXPECT_NEAR(start_blitz(), aim, 100);
    }
}

TEST_F(Training, BlitzGivesEveryPuzzleOnceAndThenSaysSo) {
    std::set<int> met;
    for (int round = 0; round < 22; ++round) {
        met.insert(start_blitz());
        client.give_up();
    }
    EXPECT_EQ(met.size(), 22);
    EXPECT_EQ(why_not({{"mode", "blitz"}}), "exhausted");
    EXPECT_FALSE(client.start("practice")["rated"]);

    const Json page = client.get("/me/attempts");
    EXPECT_EQ(page["attempts"].size(), 20);
    const Json rest = client.get("/me/attempts", {{"before", page["next"]}});
    EXPECT_EQ(rest["attempts"].size(), 2);
    EXPECT_FALSE(rest.contains("next"));
    EXPECT_EQ(client.get("/me/attempts", {{"limit", "100"}})["attempts"].size(), 22);
    EXPECT_EQ(client.send("GET", "/me/attempts", Json::object(), {{"limit", "101"}}).status, 400);
}

TEST(CrowdedBand, ItsLastUnmetPuzzleIsStillFound) {
    TestSite site;
    for (int id = 0; id < 70; ++id) site.add(mate_puzzle(std::to_string(id)));
    Client client(site);
    std::set<std::string> met;
    for (int round = 0; round < 70; ++round) {
        met.insert(client.start("blitz").value("puzzle", ""));
        client.give_up();
    }
    EXPECT_EQ(met.size(), 70);
    EXPECT_EQ(client.send("POST", "/attempts", {{"mode", "blitz"}}).body["code"], "exhausted");
}

TEST_F(Training, ThemesAreCountedOverPublicPuzzles) {
    const auto sacrifices = [&] {
        return client.get("/themes")["themes"].at(
            static_cast<int>(puzzle::Theme::sacrifice))["puzzles"];
    };
    EXPECT_EQ(sacrifices(), 11);
    site.add(sacrifice_puzzle("public"));
    site.add(sacrifice_puzzle("private"), false);
    site.now += 1000;
    EXPECT_EQ(sacrifices(), 12);
}

TEST(EmptySite, SaysThatThereAreNoPuzzlesYet) {
    TestSite site;
    EXPECT_EQ(Client(site).send("POST", "/attempts", {{"mode", "blitz"}}).body["code"],
              "no_puzzles");
}

TEST_F(Training, FiltersNarrowTheChoice) {
    site.add(puzzle_of("3000", "6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1", "Kh8", "a1a8", 3000));
    EXPECT_EQ(start_blitz({{"filter", {{"min_rating", 1810.0}, {"max_rating", 1890}}}}), 1850);
    EXPECT_TRUE(client.solve()["outcome"].contains("rating"));
    EXPECT_EQ(start_blitz({{"filter", {{"max_moves", 1}}}}), 3000);
    client.solve();
    EXPECT_EQ(why_not({{"mode", "blitz"}, {"filter", {{"min_moves", 3}}}}), "exhausted");
    EXPECT_EQ(
        client.send("POST", "/attempts", {{"mode", "blitz"}, {"filter", {{"themes", {"spoon"}}}}})
            .summary(),
        "400 there is no theme “spoon”");
}

TEST_F(Training, TheWeakestThemeComesFromRatedAttemptsAlone) {
    start_blitz({{"filter", {{"themes", {"sacrifice"}}}}});
    client.solve();
    EXPECT_EQ(client.get("/me")["rating"], 1500);
    EXPECT_TRUE(client.get("/me/themes")["themes"].empty());
    for (const int rating : {1000, 1100, 2000}) {
        start_blitz({{"filter", {{"min_rating", rating + 50}, {"max_rating", rating + 50}}}});
        client.give_up();
        start_blitz({{"filter", {{"min_rating", rating}, {"max_rating", rating}}}});
        client.solve();
    }
    const Json strengths = client.get("/me/themes");
    EXPECT_EQ(strengths["weakest"], "sacrifice");
    EXPECT_EQ(strengths["themes"].at(0)["solved"], 0);
    EXPECT_LT(strengths["themes"].at(0)["performance"], client.get("/me")["rating"]);
    EXPECT_GT(strengths["themes"].at(1)["performance"], client.get("/me")["rating"]);
}

TEST_F(Training, TheLeaderboardHasOnlySettledRegisteredUsers) {
    for (int rating = 1400; rating < 1430; ++rating) {
        puzzle::Puzzle known = mate_puzzle(std::to_string(rating * 10), rating);
        known.rd = 50;
        site.add(known);
    }
    for (int round = 0; round < 30; ++round) {
        start_blitz();
        round % 2 == 0 ? client.solve() : client.give_up();
    }
    EXPECT_TRUE(client.get("/leaderboard")["users"].empty());
    EXPECT_TRUE(client.sign_up("ada")["settled"]);
    Client(site).sign_up("newcomer");
    EXPECT_EQ(client.get("/leaderboard")["users"].size(), 1);
    site.now += 100 * day_ms;
    EXPECT_TRUE(client.get("/leaderboard")["users"].empty());
}

TEST_F(Training, AFailedPuzzleIsReviewedAtGrowingIntervalsAndNeverRated) {
    EXPECT_EQ(why_not({{"mode", "memorize"}}), "nothing_due");
    const int failed = start_blitz();
    const Json rating = client.give_up()["outcome"]["rating"]["after"];
    EXPECT_EQ(client.get("/me")["due"], 1);

    std::vector<std::int64_t> days;
    for (int round = 0; round < 4; ++round) {
        EXPECT_EQ(client.start("memorize")["puzzle"], std::to_string(failed));
        site.now += 10'000;
        const std::int64_t next = client.solve()["outcome"]["next_review"];
        EXPECT_EQ(why_not({{"mode", "memorize"}}), "nothing_due");
        EXPECT_EQ(deck(0)["next_review"], next);
        days.push_back((next - site.now.exchange(next)) / day_ms);
    }
    EXPECT_EQ(days, (std::vector<std::int64_t>{1, 2, 6, 18}));
    client.start("memorize");
    EXPECT_EQ(client.give_up()["outcome"]["next_review"], site.now + (10 * minute_ms));
    EXPECT_EQ(client.get("/me")["rating"], rating);
}

TEST_F(Training, ARangeIsCoveredFromEndToEnd) {
    for (int id = 0; id < 200; ++id)
        site.add(mate_puzzle(std::to_string(10'000 + id), 600 + (4 * id)));
    for (const std::string mode : {"practice", "blitz"}) {
        std::set<int> quarters;
        for (int round = 0; round < 24; ++round) {
            client.cookie.clear();
            client.start(mode, {{"filter", {{"min_rating", 600}, {"max_rating", 1399}}}});
            quarters.insert(client.give_up()["solution"]["rating"].get<int>() / 200);
        }
        EXPECT_EQ(quarters, (std::set{3, 4, 5, 6})) << mode;
    }
}

TEST_F(Training, APracticeSetGivesEachPuzzleOnceARoundAndSaysWhenItIsDone) {
    const Json request = {{"mode", "practice"}, {"filter", {{"max_rating", 1150}}}};
    client.start("practice", {{"puzzle", "1050"}}); // left open
    start_blitz({{"puzzle", "1100"}});
    client.solve();
    for (int round = 0; round < 3; ++round) {
        std::multiset<std::string> given;
        for (int count = 0; count < 4; ++count) {
            given.insert(client.start("practice", request).value("puzzle", ""));
            client.give_up();
        }
        EXPECT_EQ(given, (std::multiset<std::string>{"1000", "1050", "1100", "1150"}));
        EXPECT_EQ(why_not(request), "finished");
    }
}

TEST_F(Training, ARangeKeepsToItsEndsInDecksToo) {
    const auto deck_of = [&](int lowest, int highest) {
        return client.send(
            "POST", "/decks",
            {{"name", "Set"}, {"filter", {{"min_rating", lowest}, {"max_rating", highest}}}});
    };
    EXPECT_EQ(deck_of(1000, 1100).body["size"], 3);
    EXPECT_EQ(deck_of(1001, 1099).body["size"], 1);
    EXPECT_EQ(deck_of(1001, 1049).status, 400);
}

TEST_F(Training, APuzzleInTwoDecksHasOneReview) {
    client.send("PUT", "/puzzles/1200/star");
    const Json copy = client.post("/decks", {{"name", "Copy"}, {"copy_of", "starred"}})["id"];
    const Json first = client.start("memorize", {{"deck", "starred"}});
    EXPECT_EQ(client.start("memorize", {{"deck", copy}})["attempt"], first["attempt"]);
    client.give_up();
    EXPECT_EQ(
        client.send("POST", "/attempts", {{"mode", "memorize"}, {"deck", "starred"}}).summary(),
        "404 the next review is due in 10 min");
    EXPECT_EQ(client.get("/me")["next_due_in_ms"], 10 * minute_ms);
}

TEST_F(Training, ABreakIsNotSolvingTime) {
    client.send("PUT", "/puzzles/1200/star");
    client.start("memorize", {{"deck", "starred"}});
    site.now += 63'000;
    EXPECT_EQ(client.post(client.attempt + "/pause", {{"idle_ms", 60'000}})["elapsed_ms"], 3000);
    site.now += 200'000;
    EXPECT_TRUE(client.post(client.attempt + "/pause")["paused"]);
    EXPECT_FALSE(client.post(client.attempt + "/resume")["paused"]);
    site.now += 2000;
    client.post(client.attempt + "/pause");
    site.now += 100'000;
    const Json outcome = client.solve()["outcome"];
    EXPECT_EQ(outcome["time_ms"], 5000);
    EXPECT_EQ(outcome["next_review"], site.now + (8 * day_ms)); // easy
    EXPECT_EQ(client.get("/me/attempts")["attempts"].at(0)["time_ms"], 5000);
}

TEST_F(Training, ThinkingIsNoBreakAndBlitzHasNone) {
    client.start("practice", {{"puzzle", "1200"}});
    site.now += 4000;
    client.move("c4f7");
    site.now += 5000;
    EXPECT_EQ(client.post(client.attempt + "/pause", {{"idle_ms", 60'000}})["elapsed_ms"], 4000);
    EXPECT_EQ(client.post(client.attempt + "/resume", {{"was_thinking", true}})["elapsed_ms"],
              9000);
    start_blitz();
    EXPECT_EQ(client.send("POST", client.attempt + "/pause").status, 403);
}

TEST_F(Training, APuzzleThatTimesOutAddsItsTimeUntilItWasLeft) {
    const Json id = client.post(
        "/decks",
        {{"name", "Set"}, {"schedule", "woodpecker"}, {"filter", {{"max_rating", 1000}}}})["id"];
    client.start("memorize", {{"deck", id}});
    site.now += 7000;
    client.move("c4f7");
    site.now += 2 * hour_ms;
    EXPECT_EQ(client.get(client.attempt)["outcome"]["cycle"]["time_ms"], 7000);
}

TEST_F(Training, AResumedAttemptHasItsHintAndItsLastVerdict) {
    client.start("practice", {{"puzzle", "1050"}});
    client.move("f2f4");
    const Json hint = client.post(client.attempt + "/hint");
    const Json again = client.start("practice", {{"puzzle", "1050"}});
    EXPECT_EQ(again["hint"], hint);
    EXPECT_EQ(again["last_verdict"], "good");
    client.move("c3d5");
    EXPECT_FALSE(client.get(client.attempt).contains("hint"));
}

TEST_F(Training, TheDownloadHasSchedulesAndRatings) {
    const int failed = start_blitz();
    const Json rating = client.give_up()["outcome"]["rating"];
    const Json all = client.get("/me/export");
    EXPECT_EQ(all["attempts"].at(0)["rating_before"], 1500);
    EXPECT_EQ(all["attempts"].at(0)["rating_after"], rating["after"]);
    EXPECT_EQ(all["schedules"].at(0)["puzzle"], std::to_string(failed));
    EXPECT_EQ(all["schedules"].at(0)["due_at"], site.now.load());
    EXPECT_EQ(all["schedules"].at(0)["stability"], 0.212);
}

TEST_F(Training, StarredPuzzlesMakeADeck) {
    client.send("PUT", "/puzzles/1200/star");
    EXPECT_TRUE(client.get("/puzzles/1200")["starred"]);
    EXPECT_EQ(deck(1)["fresh"], 1);
    EXPECT_EQ(client.post("/decks", {{"name", "Copy"}, {"copy_of", "starred"}})["size"], 1);
    EXPECT_EQ(client.start("memorize", {{"deck", "starred"}})["puzzle"], "1200");
    client.send("DELETE", "/puzzles/1200/star");
    EXPECT_EQ(deck(1)["size"], 0);
    EXPECT_EQ(client.send("DELETE", "/decks/starred").status, 400);
}

TEST_F(Training, WoodpeckerCyclesKeepTimeAndAccuracy) {
    const Json id = client.post(
        "/decks",
        {{"name", "Set"}, {"schedule", "woodpecker"}, {"filter", {{"max_rating", 1100}}}})["id"];
    for (const int seconds : {20, 5}) {
        for (const std::string_view puzzle : {"1000", "1050", "1100"}) {
            EXPECT_EQ(client.start("memorize", {{"deck", id}})["puzzle"].get<std::string>(),
                      puzzle);
            site.now += seconds * 1000;
            const Json ended =
                seconds == 20 && puzzle == "1050" ? client.give_up() : client.solve();
            EXPECT_EQ(ended["outcome"]["cycle"]["finished"], puzzle == "1100");
        }
    }
    EXPECT_EQ(deck(2)["cycles"], Json::parse(R"([
        {"number": 1, "done": 3, "total": 3, "solved": 2, "time_ms": 60000, "finished": true},
        {"number": 2, "done": 3, "total": 3, "solved": 3, "time_ms": 15000, "finished": true}])"));
}

TEST_F(Training, DecksAreLimitedAndTheirOwnersOnly) {
    EXPECT_EQ(client.send("POST", "/decks", {{"name", "Big"}, {"size", 1001}}).status, 400);
    EXPECT_EQ(client.send("POST", "/decks", {{"name", std::string(101, 'x')}}).status, 400);
    std::string id;
    for (int made = 0; made < 50; ++made)
        id = client.post("/decks", {{"name", "Deck"}, {"size", 2}})["id"];
    EXPECT_EQ(client.send("POST", "/decks", {{"name", "One more"}}).status, 409);

    Client other(site);
    EXPECT_EQ(other.send("POST", "/attempts", {{"mode", "memorize"}, {"deck", id}}).status, 404);
    EXPECT_EQ(other.send("DELETE", "/decks/" + id).status, 404);
    client.start("memorize", {{"deck", id}});
    EXPECT_EQ(client.send("DELETE", "/decks/" + id).status, 200);
    EXPECT_EQ(client.solve()["outcome"]["result"], "solved");
}

} // namespace
} // namespace tactix::test
