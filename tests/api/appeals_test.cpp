#include "api/test_site.hpp"
#include "solving/record.hpp"
#include "support/run.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <future>

namespace tactix::test {
namespace {

using namespace std::chrono_literals;

// Either rook wins the queen, and the solution knows only one.
puzzle::Puzzle two_rooks(std::string id = "rooks") {
    return puzzle_of(std::move(id), "3q2k1/5pp1/7p/8/8/7P/5PP1/R3R1K1 b - - 0 1", "Qd1", "a1d1");
}

// As if the first user had played the move in the first puzzle, which has two rooks.
void queue_appeal(TestSite& site, std::string_view move) {
    site.execute("INSERT INTO appeals (puzzle, line, revision, status, denied) VALUES (1, ?, 1, "
                 "'queued', 1)",
                 line_of(two_rooks().start(), move));
}

std::optional<appeals::Appeal> next_appeal(TestSite& site) {
    return site.pool.read([](Database& database) { return appeals::next_appeal(database, 0); });
}

// A site whose engine dies at its start for as long as the test says.
struct Appeals : testing::Test {
    Appeals() { site.add(two_rooks()); }

    std::string switched_engine() {
        const std::string path = folder.path("switched");
        std::ofstream(path) << fmt::format("#!/bin/sh\n[ -e {} ] && exec {}\n", folder.path("on"),
                                           folder.mock_engine("--log " + folder.path("log")));
        std::filesystem::permissions(path, std::filesystem::perms::owner_all);
        return path;
    }

    void mend_engine() { std::ofstream(folder.path("on")) << "on"; }

    bool comes_to(Client& solver, const char* result) {
        return eventually(
            [&] { return solver.get(solver.attempt)["outcome"]["result"] == result; });
    }

    bool is_repaired() {
        return eventually(
            [&] { return client.get(client.attempt)["solution"]["now"]["revision"] == 2; });
    }

    TempDir folder;
    TestSite site{switched_engine()};
    Client client{site};
};

TEST_F(Appeals, AMoveAsGoodAsTheSolutionIsCorrectAndJoinsIt) {
    mend_engine();
    client.start("blitz");
    const Json answer = client.move("Rexd1");
    EXPECT_EQ(answer["verdict"], "correct");
    EXPECT_FALSE(answer.contains("provisional"));
    EXPECT_EQ(answer["outcome"]["own_solution"], "e1d1");
    EXPECT_EQ(answer["outcome"]["rating"]["score"], 1);
    ASSERT_TRUE(is_repaired());
    EXPECT_EQ(client.get(client.attempt)["solution"]["now"]["accepted"][0], (Json{"a1d1", "e1d1"}));
}

TEST_F(Appeals, AVerdictWithoutTheEngineIsOverturnedWithAllThatItCost) {
    client.sign_up("ada");
    client.start("blitz");
    const Json answer = client.move("Rexd1");
    EXPECT_EQ(answer["provisional"], true);
    EXPECT_EQ(answer["outcome"]["appeal"], true);
    EXPECT_EQ(client.get("/status")["engine_state"], "failing");
    EXPECT_EQ(client.get("/me")["due"], 1);
    EXPECT_GT(client.get("/puzzles/rooks")["rating"], 1600);

    mend_engine();
    ASSERT_TRUE(comes_to(client, "overturned"));
    const Json me = client.get("/me");
    EXPECT_NEAR(me["rating"].get<double>(), 1500, 1e-6);
    EXPECT_NEAR(me["rd"].get<double>(), 350, 1e-6);
    EXPECT_NEAR(client.get("/puzzles/rooks")["rating"].get<double>(), 1500, 1e-6);
    EXPECT_EQ(me["due"], 0);
    EXPECT_EQ(me["solved"], 1);
    EXPECT_EQ(client.get("/decks")["decks"][0]["size"], 0);
    EXPECT_EQ(client.get("/me/ratings")["points"].back()["rating"], me["rating"]);
    EXPECT_FALSE(client.get("/me/attempts")["attempts"][0].contains("rating_change"));
    EXPECT_EQ(me["notices"][0]["text"],
              "You were right: 2.Rexd1 is as good. Your 162 points are back.");
    EXPECT_EQ(client.get("/status")["engine_state"], "ready");

    const std::string notice = "/me/notices/" + me["notices"][0]["id"].dump();
    Client(site).send("DELETE", notice);
    EXPECT_EQ(client.get("/me")["notices"].size(), 1);
    client.send("DELETE", notice);
    EXPECT_TRUE(client.get("/me")["notices"].empty());
    EXPECT_EQ(client.send("DELETE", "/me", {{"password", Client::password}}).status, 200);
}

TEST_F(Appeals, AMoveInAnotherDefenceIsJudgedAgainstTheAuthorsAnswerThere) {
    client.sign_up("ada");
    const Json imported = client.post(
        "/imports", {{"text", "[FEN \"3q2k1/5pp1/7p/8/8/7P/5PP1/R3R1K1 w - - 0 1\"]\n"
                              "1. g3 Qe7 (1... Qd1 2. Raxd1) (1... Qa8 2. Rxa8+) 2. Rxe7"}});
    const Json named{{"puzzle", imported["puzzles"][0]["id"]}};
    client.start("practice", named);
    client.solve();
    EXPECT_EQ(client.move("Rexd1")["outcome"]["appeal"], true);
    mend_engine();
    ASSERT_TRUE(comes_to(client, "overturned"));
    EXPECT_EQ(client.get(client.attempt)["outcome"]["overturned_by"], "2.Rexd1");

    client.start("practice", named);
    client.solve();
    const Json answer = client.move("Rexd1");
    EXPECT_EQ(answer["verdict"], "correct");
    EXPECT_EQ(answer["defence"]["line"].back(), "d8a8");
    EXPECT_EQ(client.get(client.attempt)["played"].back(), "d8a8");
    const Json solved = client.move("Rxa8+");
    EXPECT_EQ(solved["outcome"]["answered"][1].back(), "e1d1");
    EXPECT_EQ(solved["solution"]["now"]["revision"], 1);
}

TEST_F(Appeals, AStandardRatingIsGivenBackAndNoOtherMoves) {
    client.sign_up("ada");
    client.start("standard");
    client.move("Rexd1");
    EXPECT_LT(client.get("/me")["standard"]["rating"], 1400);
    mend_engine();
    ASSERT_TRUE(comes_to(client, "overturned"));
    const Json me = client.get("/me");
    EXPECT_NEAR(me["standard"]["rating"].get<double>(), 1500, 1e-6);
    EXPECT_EQ(me["rating"], 1500);
    EXPECT_EQ(me["due"], 0);
    EXPECT_EQ(client.get("/puzzles/rooks")["rating"], 1500);
}

TEST_F(Appeals, AMoveInDoubtCostsARunNothingAndThenEarnsItsPoint) {
    site.add(mate_puzzle("harder", 2000));
    std::vector<std::pair<Client, std::string>> players;
    for (const char* kind : {"storm", "streak"}) {
        Client player(site);
        const std::string run = player.post("/runs", {{"kind", kind}})["id"];
        player.start(kind, {{"run", run}});
        const Json stands = player.move("Rexd1")["run"];
        EXPECT_EQ(stands["over"], false);
        EXPECT_EQ(stands.value("clock_ms", 180'000), 180'000);
        players.emplace_back(player, run);
    }
    mend_engine();
    for (auto& [player, run] : players) {
        ASSERT_TRUE(comes_to(player, "overturned"));
        EXPECT_EQ(player.get("/runs/" + run)["score"], 1);
    }
}

TEST(AppealsOverRestarts, ARunThatAGoodMoveEndedGoesOn) {
    const TempDir folder;
    TestSite site;
    site.add(two_rooks());
    site.add(mate_puzzle("harder", 2000));
    std::vector<std::tuple<Client, std::string, std::string>> players;
    for (const char* kind : {"storm", "streak"}) {
        Client player(site);
        const std::string run = player.post("/runs", {{"kind", kind}})["id"];
        player.start(kind, {{"run", run}});
        site.now += 174'000;
        EXPECT_EQ(player.move("Rexd1")["run"]["over"], true);
        player.post("/runs/" + run + "/memorize");
        players.emplace_back(player, kind, run);
    }
    queue_appeal(site, "Rexd1");
    const api::App restarted = site.restart(folder.mock_engine());
    ASSERT_TRUE(
        eventually([&] { return !std::get<Client>(players[0]).get("/me")["notices"].empty(); }));
    for (auto& [player, kind, run] : players) {
        const Json next = player.start(kind, {{"run", run}});
        EXPECT_EQ(next["puzzle"], "harder");
        EXPECT_EQ(next["run"]["score"], 1);
        EXPECT_EQ(next["run"].value("clock_ms", 6000), 6000);
        EXPECT_EQ(player.get("/me")["due"], 0);
    }
}

TEST_F(Appeals, ABadMoveStaysWrongAndGetsItsRefutationLate) {
    client.start("blitz");
    client.move("Kh2");
    EXPECT_EQ(client.get(client.attempt + "/refutation"),
              (Json{{"available", false}, {"pending", true}}));
    mend_engine();
    EXPECT_TRUE(
        eventually([&] { return !client.get(client.attempt)["outcome"].contains("appeal"); }));
    EXPECT_EQ(client.get(client.attempt)["outcome"]["result"], "wrong");
    EXPECT_TRUE(client.get(client.attempt + "/refutation")["available"]);
    EXPECT_TRUE(client.get("/me")["notices"].empty());
}

TEST_F(Appeals, AMoveThatStillWinsDoesNotStayWrongEither) {
    site.add(puzzle_of("ahead", "6k1/5ppp/2n5/8/8/8/PPP5/1K1R3R b - - 0 1", "Nd4", "d1d4"));
    client.start("blitz", {{"puzzle", "ahead"}});
    EXPECT_EQ(client.move("a3")["verdict"], "wrong");
    mend_engine();
    ASSERT_TRUE(comes_to(client, "playable"));
    const Json me = client.get("/me");
    EXPECT_NEAR(me["rating"].get<double>(), 1500, 1e-6);
    EXPECT_EQ(me["solved"], 0);
    EXPECT_EQ(me["due"], 0);
    const Json attempt = client.get(client.attempt);
    EXPECT_EQ(attempt["last_verdict"], "good");
    EXPECT_FALSE(attempt["outcome"].contains("rating"));
    EXPECT_EQ(attempt["solution"]["now"]["revision"], 1);
    EXPECT_EQ(site.value<bool>("SELECT correct FROM cleared_moves WHERE puzzle = 2"), false);
}

TEST(HeardAppeals, AMoveKnownToBePlayableEndsNoStreakAndEarnsNoPoint) {
    TestSite site;
    const PuzzleNumber rooks = site.add(two_rooks());
    site.add(mate_puzzle("harder", 2000));
    Client client(site);
    const std::string run = client.post("/runs", {{"kind", "streak"}})["id"];
    client.start("streak", {{"run", run}});
    site.pool.write([&](Database& database) {
        solving::accept_verdict(database, rooks, line_of(two_rooks().start(), "Kh2"),
                                judge::Verdict::good, site.now);
    });
    const Json answer = client.move("Kh2");
    EXPECT_EQ(answer["outcome"]["result"], "playable");
    EXPECT_EQ(answer["run"]["over"], false);
    EXPECT_EQ(answer["run"]["score"], 0);
}

TEST_F(Appeals, AClassIsPutRightByOneSearch) {
    std::vector<Client> pupils(30, client);
    std::vector<std::future<Json>> verdicts;
    verdicts.reserve(pupils.size());
    for (Client& pupil : pupils) pupil.start("blitz");
    for (Client& pupil : pupils)
        verdicts.push_back(std::async(std::launch::async, [&] { return pupil.move("Rexd1"); }));
    for (auto& verdict : verdicts) EXPECT_EQ(verdict.get()["provisional"], true);
    mend_engine();
    for (Client& pupil : pupils) ASSERT_TRUE(comes_to(pupil, "overturned"));
    EXPECT_NEAR(client.get("/puzzles/rooks")["rating"].get<double>(), 1500, 1e-6);
}

TEST_F(Appeals, TheMostPlayedMoveGoesFirstAndGuestsCannotFillTheQueue) {
    Client other(site);
    for (const auto& [solver, move] :
         {std::pair(&client, "Kh2"), {&client, "Kf1"}, {&client, "h4"}, {&other, "h4"}}) {
        solver->start("practice", {{"puzzle", "rooks"}});
        solver->send("POST", solver->attempt + "/moves", {{"move", move}});
    }
    EXPECT_EQ(chess::to_uci(next_appeal(site)->line), "h3h4");

    site.pool.write([](Database& database) {
        for (int filler = 0; filler < appeals::max_queued_appeals_for_guests; ++filler) {
            database.execute(
                "INSERT INTO appeals (puzzle, line, revision, status, denied) "
                "VALUES (?, 'a1b1', 1, 'queued', 1)",
                store::insert_puzzle(database, two_rooks(std::to_string(filler)), {}, true));
        }
    });
    other.start("practice", {{"puzzle", "rooks"}});
    EXPECT_FALSE(other.move("g3").contains("appeal"));
    other.sign_up("ada");
    other.start("practice", {{"puzzle", "rooks"}});
    EXPECT_EQ(other.move("g3")["appeal"], true);
}

TEST_F(Appeals, TryingAgainGetsTheSameVerdictsAndChangesNothing) {
    mend_engine();
    site.add(sacrifice_puzzle("sacrifice"));
    const auto retry = [&](const Json& moves) {
        return client.send("POST", client.attempt + "/retry", {{"moves", moves}});
    };
    client.start("blitz", {{"puzzle", "sacrifice"}});
    EXPECT_EQ(retry({"Nxd5"}).status, 409);
    client.give_up();
    EXPECT_EQ(retry({"Nxd5"}).body["reply"], "f6d5");
    EXPECT_EQ(retry(Json::array({"Nxd5", "Qxh7+"})).body["done"], true);
    EXPECT_EQ(retry(Json::array({"a3", "a4"})).summary(), "400 the puzzle does not go on after a3");
    client.start("blitz", {{"puzzle", "rooks"}});
    client.give_up();
    EXPECT_EQ(retry({"Rexd1"}).body["verdict"], "correct");
    EXPECT_TRUE(retry({"Kh2"}).body["refutation"]["available"]);
    ASSERT_TRUE(is_repaired());
    EXPECT_EQ(client.get(client.attempt)["outcome"]["result"], "gave_up");
}

TEST(AppealsOverRestarts, TheQueueAndEarlierFailuresAreKept) {
    const TempDir folder;
    TestSite site;
    site.add(two_rooks());
    Client earlier(site);
    earlier.start("blitz");
    EXPECT_EQ(earlier.move("Rexd1")["unsearched"], true);
    queue_appeal(site, "Rexd1");
    const api::App restarted = site.restart(folder.mock_engine());
    EXPECT_TRUE(eventually(
        [&] { return earlier.get(earlier.attempt)["outcome"]["result"] == "overturned"; }));
}

TEST(AppealsWithAHungEngine, TheVerdictComesInTimeAndTheEngineIsReplaced) {
    const TempDir folder;
    TestSite site(folder.mock_engine("--fault hang --once " + folder.path("hung")), "", 200ms);
    site.add(two_rooks());
    Client client(site);
    client.start("blitz");
    EXPECT_EQ(client.move("Rexd1")["provisional"], true);
    EXPECT_TRUE(eventually(
        [&] { return client.get(client.attempt)["outcome"]["result"] == "overturned"; }));
    EXPECT_TRUE(eventually([&] { return client.get("/status")["engine_state"] == "ready"; }));
}

TEST(SearchedVerdicts, TheClockStandsDuringTheSearch) {
    const TempDir folder;
    TestSite site(folder.mock_engine("--delay 300 --log " + folder.write("log", "")));
    // Rxd4 wins a knight, and White is far ahead without it.
    site.add(puzzle_of("ahead", "6k1/5ppp/2n5/8/8/8/PPP5/1K1R3R b - - 0 1", "Nd4", "d1d4"));
    Client client(site);
    client.start("blitz");
    site.now += 2000;
    auto answer = std::async(std::launch::async, [&] { return Client(client).move("a3"); });
    ASSERT_TRUE(eventually(
        [&] { return read_file(folder.path("log")).find("position") != std::string::npos; }));
    site.now += 60'000;
    EXPECT_EQ(answer.get()["verdict"], "good");
    EXPECT_EQ(client.get(client.attempt)["elapsed_ms"], 2000);
}

TEST(SearchedVerdicts, AMateAsFastNeedsNoEngine) {
    TestSite site;
    site.add(puzzle_of("ladder", "7k/8/8/8/8/8/1R6/R5K1 b - - 0 1", "Kg8", "b2b7>g8f8(a1a8)"));
    Client client(site);
    client.start("practice", {{"puzzle", "ladder"}});
    EXPECT_EQ(client.move("Ra7")["verdict"], "correct");
    client.start("practice", {{"puzzle", "ladder"}});
    const Json slower = client.move("Ra6");
    EXPECT_EQ(slower["verdict"], "wrong");
    EXPECT_FALSE(slower.contains("unsearched"));
}

TEST(SearchedVerdicts, ARepairGivesTheMoveItsOwnFollowUp) {
    TestSite site("stockfish");
    site.add(puzzle_of("ladder", "7k/8/8/8/8/8/1R6/R5K1 b - - 0 1", "Kg8", "b2b7>g8f8(a1a8)"));
    Client client(site);
    client.start("practice", {{"puzzle", "ladder"}});
    client.move("Ra7");
    ASSERT_TRUE(
        eventually([&] { return client.get(client.attempt)["solution"]["now"]["revision"] == 2; }));
    client.start("practice", {{"puzzle", "ladder"}});
    EXPECT_TRUE(client.move("Ra7").contains("reply"));
    EXPECT_EQ(client.move("Rb8#")["outcome"]["result"], "solved");
}

TEST_F(Appeals, TheGamesOwnMistakeIsPromisedNothing) {
    puzzle::Puzzle exercise = puzzle_of(
        "slight", "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1", "e5", "g1f3:30");
    exercise.goal = puzzle::Goal::avoid;
    exercise.mistake = puzzle::decode_mistake("g2g4:-70.d7d5");
    site.add(exercise);
    client.start("practice", {{"puzzle", "slight"}});
    const Json answer = client.move("g4");
    EXPECT_EQ(answer["verdict"], "wrong");
    for (const Json& told : {answer, answer["outcome"], client.move("g4")})
        EXPECT_FALSE(told.contains("appeal") || told.contains("provisional")) << told;
}

TEST_F(Appeals, AMoveThatProvedAsGoodIsNotShownAsATemptation) {
    mend_engine();
    site.add(puzzle_of("queens", "3qk3/8/8/8/n6q/6P1/8/R3K3 b - - 0 1", "Ke7", "a1a4"));
    client.start("practice", {{"puzzle", "queens"}});
    EXPECT_EQ(client.give_up()["solution"]["tempting"]["move"], "g3h4");
    client.start("practice", {{"puzzle", "queens"}});
    const Json answer = client.move("gxh4");
    EXPECT_EQ(answer["outcome"]["own_solution"], "g3h4");
    EXPECT_FALSE(answer["solution"].contains("tempting"));
}

TEST_F(Appeals, OneThatKeepsFailingIsPutOffForEverLonger) {
    mend_engine();
    // No tree leads to this line.
    site.pool.write([](Database& database) {
        database.execute("INSERT INTO appeals (puzzle, line, revision, status, denied)"
                         " VALUES (1, 'g1h2 d1d2 e1e2', 1, 'queued', 1)");
    });
    const auto wait_ms = [&] {
        return site.pool.read([&](Database& database) {
            return *database.value<std::int64_t>("SELECT retry_at FROM appeals") - site.now;
        });
    };
    ASSERT_TRUE(eventually([&] { return wait_ms() == minute_ms; }));
    site.now += minute_ms;
    EXPECT_TRUE(eventually([&] { return wait_ms() == 2 * minute_ms; }));
}

TEST(SearchQueue, ASearchPrimedWithASolutionAnswersNoOther) {
    engines::SearchCache cache;
    const std::vector<chess::Move> line = line_of({}, "e4 e5 Nf3");
    const judge::MoveSearch primed{chess::Position(), line[0], 1000, line};
    cache.add(primed, {.nodes = 1000});
    EXPECT_TRUE(cache.find(primed));
    EXPECT_FALSE(cache.find({chess::Position(), line[0]}));
    EXPECT_FALSE(cache.find({chess::Position(), line[0], 1000, line_of({}, "e4 c5 Nf3")}));
}

TEST(SearchQueue, OneSolversManyMovesHoldUpNobodyElse) {
    TempDir folder;
    TestSite site(folder.mock_engine("--delay 100 --log " + folder.path("log")));
    site.add(two_rooks());
    Client flooder(site);
    Client other(site);
    flooder.start("practice");
    flooder.give_up();
    other.start("blitz");
    std::atomic<int> answered = 0;
    std::vector<std::future<void>> flood;
    const chess::MoveList moves = two_rooks().start().legal_moves();
    for (const chess::Move move : moves) {
        flood.push_back(std::async(std::launch::async, [&, move, client = flooder]() mutable {
            client.post(client.attempt + "/retry", {{"moves", {move.uci()}}});
            ++answered;
        }));
    }
    ASSERT_TRUE(
        eventually([&] { return answered > 0 && std::filesystem::exists(folder.path("log")); }));
    EXPECT_EQ(other.move("Rexd1")["verdict"], "correct");
    EXPECT_LT(answered, std::ssize(moves) / 2);
}

} // namespace
} // namespace tactix::test
