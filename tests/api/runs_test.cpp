#include "api/test_site.hpp"

#include <fmt/core.h>

#include <random>
#include <set>

namespace tactix::test {
namespace {

// Black mates in one, by Ra1.
puzzle::Puzzle blacks_mate(std::string id, double rating) {
    return puzzle_of(std::move(id), "r5k1/5ppp/8/8/8/7R/5PPP/6K1 w - - 0 1", "Rh4", "a8a1:#1",
                     rating);
}

struct Runs : testing::Test {
    void fill(int count, puzzle::Puzzle (*make)(std::string, double), const char* prefix = "p") {
        for (int at = 0; at < count; ++at)
            site.add(make(fmt::format("{}{}", prefix, at), 600 + (at * 37 % count * 13)));
    }

    Json begin(const std::string& mode, const Json& filter = Json::object()) {
        kind = mode;
        const Json made = client.post("/runs", {{"kind", kind}, {"filter", filter}});
        id = made["id"];
        return made;
    }

    Json next() { return client.start(kind, {{"run", id}}); }
    Json run() { return client.get("/runs/" + id); }

    Json solve_next() {
        next();
        return client.solve();
    }

    Json fail_next() {
        next();
        return client.move("h3");
    }

    TestSite site;
    Client client{site};
    std::string kind;
    std::string id;
};

TEST_F(Runs, AnnounceNoMateAndSoCallASlowerWinGood) {
    site.add(puzzle_of("mate", "r5k1/5ppp/8/8/8/7R/5PPP/6K1 w - - 0 1", "Rh4",
                       "a8a1:#1!a8a2:600!h7h6:-20"));
    EXPECT_EQ(client.start("practice")["mate_in"], 1);
    EXPECT_EQ(client.move("Ra2")["verdict"], "wrong");
    begin("streak");
    const Json attempt = next();
    EXPECT_FALSE(attempt.contains("mate_in"));
    EXPECT_EQ(attempt["goal"], "win");
    EXPECT_EQ(client.move("Ra2")["verdict"], "good");
    EXPECT_EQ(client.move("h6")["verdict"], "wrong");
}

TEST_F(Runs, AStormPaysTimeForMovesInARowAndTakesItForAMistake) {
    fill(70, mate_puzzle);
    EXPECT_FALSE(begin("storm").contains("short_reason"));
    site.now += 60'000; // before its first puzzle
    std::map<int, int> seconds_at;
    for (int moves = 2; moves <= 40; moves += 2)
        seconds_at[moves] = solve_next()["run"]["clock_ms"].get<int>() / 1000;
    for (const auto& [moves, seconds] : std::map<int, int>{{4, 180},
                                                           {6, 183},
                                                           {10, 183},
                                                           {12, 188},
                                                           {18, 188},
                                                           {20, 195},
                                                           {28, 195},
                                                           {30, 205},
                                                           {38, 205},
                                                           {40, 215}})
        EXPECT_EQ(seconds_at[moves], seconds) << moves;

    site.now += 4000;
    const Json failed = fail_next();
    EXPECT_EQ(failed["run"]["clock_ms"], 201'000);
    EXPECT_EQ(failed["run"]["combo"], 0);
    EXPECT_EQ(failed["run"]["score"], 20);
    EXPECT_FALSE(failed["next"].contains("solution"));
    EXPECT_EQ(next()["attempt"], failed["next"]["attempt"]);

    site.now += 200'999;
    EXPECT_EQ(run()["over"], false);
    site.now += 1;
    EXPECT_EQ(client.send("POST", client.attempt + "/moves", {{"move", "Bxf7+"}}).status, 409);
    const Json over = run();
    EXPECT_EQ(over["ending"], "time");
    EXPECT_EQ(over["best_combo"], 40);
    EXPECT_EQ(over["puzzles"].size(), 22);
    EXPECT_EQ(client.send("POST", "/attempts", {{"mode", kind}, {"run", id}}).body["code"],
              "finished");
    EXPECT_EQ(client.get("/me")["rating"], 1500);
}

TEST_F(Runs, ASlowConnectionCostsAStormNoTime) {
    fill(3, mate_puzzle);
    begin("storm");
    next();
    const auto move_at = [&](const char* move, int elapsed_ms) {
        return client.post(client.attempt + "/moves",
                           {{"move", move}, {"elapsed_ms", elapsed_ms}})["run"];
    };
    site.now += 181'000;
    EXPECT_EQ(move_at("Bxf7+", 178'000)["clock_ms"], 2000);
    site.now += 500; // no move was made before the last one
    const Json solved = move_at("Nd5#", 0);
    EXPECT_EQ(solved["clock_ms"], 2000);
    EXPECT_EQ(solved["score"], 1);
}

TEST_F(Runs, AStormKeepsToOneColourWhereItCanAndRises) {
    fill(65, mate_puzzle, "w");
    fill(40, blacks_mate, "b");
    for (int round = 0; round < 3; ++round) EXPECT_EQ(begin("storm")["length"], 65);
    for (int solved = 0; solved < 14; ++solved) solve_next();
    const Json puzzles = client.post("/runs/" + id + "/stop")["puzzles"];
    std::vector<double> ratings;
    for (const Json& met : puzzles) {
        EXPECT_EQ(met["puzzle"].get<std::string>().front(), 'w');
        ratings.push_back(met["rating"]);
    }
    std::sort(ratings.begin(), ratings.begin() + 8);
    EXPECT_EQ(ratings[0], 600);
    EXPECT_EQ(std::ranges::adjacent_find(ratings, std::greater_equal()), ratings.end());
}

TEST_F(Runs, TheyOpenWithDifferentPuzzlesAndRememberTheirFilter) {
    fill(65, mate_puzzle);
    std::set<std::string> first;
    for (int round = 0; round < 10; ++round) {
        begin("streak", {{"max_rating", 2000}});
        first.insert(next()["puzzle"]);
    }
    EXPECT_GE(first.size(), 4);
    EXPECT_EQ(run()["filter"], (Json{{"max_rating", 2000}}));
}

TEST_F(Runs, ASmallChoiceGivesAShortRunThatSaysWhy) {
    EXPECT_EQ(client.send("POST", "/runs", {{"kind", "storm"}}).body["code"], "no_puzzles");
    fill(20, mate_puzzle);
    for (const char* name : {"a", "b", "c"}) site.add(sacrifice_puzzle(name));
    const Json made = begin("storm", {{"themes", {"sacrifice"}}});
    EXPECT_TRUE(made["short_reason"].get<std::string>().starts_with(
        "This run is short, as there are only 3 puzzles"));
    std::set<std::string> met;
    while (run()["over"] == false) met.insert(next()["puzzle"]), client.solve();
    EXPECT_EQ(met, (std::set<std::string>{"a", "b", "c"}));
    EXPECT_EQ(run()["ending"], "no_more_puzzles");
    EXPECT_EQ(run()["score"], 3);
}

TEST_F(Runs, AStreakAllowsOneSkipAndNoMistake) {
    fill(9, mate_puzzle);
    begin("streak");
    solve_next();
    site.now += 600'000;
    EXPECT_EQ(client.post("/runs/" + id + "/skip")["skips_left"], 0);
    EXPECT_EQ(client.send("POST", "/runs/" + id + "/skip").summary(), "409 you have no skip left");
    solve_next();
    const Json failed = fail_next();
    EXPECT_FALSE(failed.contains("next"));
    EXPECT_EQ(failed["run"]["ending"], "mistake");
    EXPECT_EQ(failed["run"]["score"], 2);

    EXPECT_EQ(client.get("/me")["due"], 0);
    for (int sent = 0; sent < 2; ++sent) client.post("/runs/" + id + "/memorize");
    EXPECT_EQ(client.get("/me")["due"], 1) << "the skip is no failure";
    EXPECT_EQ(client.get("/me")["attempts"], 3);
    EXPECT_EQ(failed["run"]["puzzles"][1]["failed"], false);
    EXPECT_EQ(client.get("/me/attempts")["attempts"][2]["skipped"], true);
}

TEST_F(Runs, GoodMovesCostNothing) {
    fill(3, sacrifice_puzzle);
    for (const char* mode : {"storm", "streak"}) {
        begin(mode);
        next();
        EXPECT_EQ(client.move("f4")["verdict"], "good");
        const Json second = client.move("a3");
        EXPECT_EQ(second["run"]["mistakes"], 0);
        EXPECT_EQ(second["run"].value("clock_ms", 180'000), 180'000);
        EXPECT_TRUE(second.contains("next"));
    }
}

TEST_F(Runs, BestScoresAreKeptByDayWhereTheUserLives) {
    fill(5, mate_puzzle);
    for (const int score : {3, 1, 2}) { // at 22:13, 23:13 and 00:13 UTC
        begin("streak");
        for (int solved = 0; solved < score; ++solved) solve_next();
        if (score != 2) fail_next(), site.now += 3'600'000;
    }
    const Json records = client.get("/runs", {{"kind", "streak"}});
    EXPECT_EQ(records["under_way"], id);
    EXPECT_EQ(records["best"], 3);
    EXPECT_EQ(records["best_today"], 2);
    EXPECT_EQ(records["days"][1]["day"], "2023-11-14");
    EXPECT_EQ(records["days"][1]["runs"], 2);
    EXPECT_EQ(client.get("/runs", {{"kind", "streak"}, {"utc_offset", "-60"}})["best_today"], 3);
    EXPECT_EQ(client.get("/runs", {{"kind", "storm"}})["best"], 0);
    EXPECT_EQ(fail_next()["run"]["best_before"], 3);
}

TEST_F(Runs, AreTheirOwnersAloneAndGiveNothingAway) {
    fill(3, mate_puzzle);
    begin("streak");
    const Json puzzle = next()["puzzle"];
    const auto start = [](Client& who, const Json& body) {
        return who.send("POST", "/attempts", body).summary();
    };
    EXPECT_EQ(start(client, {{"mode", "practice"}, {"puzzle", puzzle}}),
              "409 finish your Streak attempt at this puzzle first");
    EXPECT_EQ(start(client, {{"mode", "storm"}, {"run", id}}), "400 this run is a Streak");
    EXPECT_EQ(start(client, {{"mode", "storm"}, {"puzzle", puzzle}}),
              "400 Storm chooses its own puzzles");
    EXPECT_EQ(client.send("POST", client.attempt + "/hint").status, 403);
    EXPECT_EQ(client.send("POST", "/runs", {{"kind", "blitz"}}).status, 400);
    Client other(site);
    EXPECT_EQ(start(other, {{"mode", "streak"}, {"run", id}}), "404 you have no such run");
    EXPECT_EQ(other.send("POST", "/runs/" + id + "/stop").status, 404);
    const std::string first = id;
    begin("streak");
    EXPECT_EQ(client.get("/runs/" + first)["ending"], "stopped");
}

TEST_F(Runs, AStormsClockIsWhatItsRulesAddUpTo) {
    fill(100, mate_puzzle);
    std::mt19937 random(7);
    begin("storm");
    int clock = 180'000;
    int combo = 0;
    for (int place = 0; next()["done"] == false;) {
        const int thought = static_cast<int>(random() % 6000);
        site.now += thought;
        clock -= thought;
        if (clock <= 0) break;
        const bool right = random() % 12 != 0;
        const Json answer = client.move(!right ? "h3" : place == 0 ? "Bxf7+" : "Nd5#");
        place = answer["done"] == true ? 0 : 1;
        combo = right ? combo + 1 : 0;
        const std::map<int, int> gains{{0, -10}, {5, 3},   {12, 5}, {20, 7},
                                       {30, 10}, {40, 10}, {50, 10}};
        if (gains.contains(combo)) clock += gains.at(combo) * 1000;
        ASSERT_EQ(answer["run"]["clock_ms"], std::max(clock, 0));
        if (clock <= 0) break;
    }
    EXPECT_EQ(run()["ending"], "time");
}

TEST_F(Runs, StandardHasItsOwnRatingAndNoClock) {
    fill(3, mate_puzzle);
    client.sign_up("ada");
    const std::string puzzle = "/puzzles/" + client.start("standard")["puzzle"].get<std::string>();
    const Json rating_before = client.get(puzzle)["rating"];
    site.now += 1'200'000;
    const Json rating = client.solve()["outcome"]["rating"];
    EXPECT_EQ(rating["score"], 1);
    const Json me = client.get("/me");
    EXPECT_GT(me["standard"]["rating"], 1500);
    EXPECT_EQ(me["standard"]["rating"], rating["after"]);
    EXPECT_EQ(me["rating"], 1500);
    EXPECT_EQ(client.get(puzzle)["rating"], rating_before);
    EXPECT_TRUE(client.get("/me/ratings")["points"].empty());
    EXPECT_EQ(client.get("/me/ratings", {{"mode", "standard"}})["points"].size(), 1);

    const Json standard = client.start("standard");
    EXPECT_NE(client.start("blitz")["puzzle"], standard["puzzle"]);
    EXPECT_EQ(client.start("standard")["attempt"], standard["attempt"]);
    client.give_up();
    EXPECT_EQ(client.get("/me")["due"], 1);
}

TEST_F(Runs, AGuestBringsTheirRunsAndAStandardRatingThatTheMemberLacks) {
    fill(4, mate_puzzle);
    Client member(site);
    member.sign_up("ada");
    member.start("blitz");
    const Json blitz = member.give_up()["outcome"]["rating"]["after"];
    client.start("standard");
    const Json standard = client.solve()["outcome"]["rating"]["after"];
    begin("streak");
    solve_next();
    const Json me = client.post(
        "/login", {{"name", "ada"}, {"password", Client::password}, {"keep_history", true}});
    EXPECT_EQ(me["rating"], blitz);
    EXPECT_EQ(me["standard"]["rating"], standard);
    EXPECT_EQ(client.get("/me/ratings", {{"mode", "standard"}})["points"].size(), 1);
    EXPECT_EQ(solve_next()["run"]["score"], 2);
}

} // namespace
} // namespace tactix::test
