// A plain mistake is wrong at once, and its turn is checked deeply afterwards.
#include "api/test_site.hpp"
#include "support/run.hpp"

namespace tactix::test {
namespace {

// Either rook wins the queen.
puzzle::Puzzle hanging_queen(std::string id, std::string_view solution) {
    return puzzle_of(std::move(id), "3q2k1/5pp1/7p/8/8/7P/5PP1/R3R1K1 b - - 0 1", "Qd1", solution);
}

// By this solution the best other move loses a rook, as the miner has overlooked Rexd1.
constexpr std::string_view misjudged = "a1d1:1000!g1h2:-400";

bool is_checked(TestSite& site) {
    return eventually([&] {
        return site.value<int>("SELECT count(*) FROM turns WHERE evidence != '' AND denied = ''") ==
               1;
    });
}

TEST(TurnChecks, TheMinersScoresAnswerAMistakeThoughTheEngineHangs) {
    const TempDir folder;
    TestSite site(folder.mock_engine("--fault hang"));
    site.add(hanging_queen("queen", misjudged));
    Client client(site);
    client.start("blitz");
    const Json answer = client.move("g3");
    EXPECT_EQ(answer["verdict"], "wrong");
    EXPECT_FALSE(answer.contains("provisional"));
}

TEST(TurnChecks, AGoodMoveThatWasWrongAtAGlanceIsPutRightForAWholeClass) {
    const TempDir folder;
    TestSite site(folder.mock_engine("--fault crash"));
    site.add(hanging_queen("queen", misjudged));
    std::vector<Client> pupils(30, Client(site));
    for (Client& pupil : pupils) {
        pupil.start("blitz");
        EXPECT_EQ(pupil.move("Rexd1")["verdict"], "wrong");
    }
    const api::App restarted = site.restart(folder.mock_engine());
    for (Client& pupil : pupils) {
        ASSERT_TRUE(eventually(
            [&] { return pupil.get(pupil.attempt)["outcome"]["result"] == "overturned"; }));
        EXPECT_NEAR(pupil.get("/me")["rating"].get<double>(), 1500, 1e-6);
    }
}

TEST(TurnChecks, AGoodMoveThatACarefulSearchMisjudgedIsPutRight) {
    const TempDir folder;
    TestSite site(folder.mock_engine());
    const puzzle::Puzzle puzzle = hanging_queen("queen", "a1d1:1000");
    site.add(puzzle);
    const auto lost = chess::Score::centipawns(-400);
    site.app.searches.cache.add(
        {puzzle.start(), chess::Move::from_uci("e1d1").value(), judge::sure_nodes},
        {judge::sure_nodes, lost, lost});
    Client client(site);
    client.start("blitz");
    EXPECT_EQ(client.move("Rexd1")["verdict"], "wrong");
    EXPECT_TRUE(eventually(
        [&] { return client.get(client.attempt)["outcome"]["result"] == "overturned"; }));
}

TEST(TurnChecks, ABadMoveNeedsNoAppealAndTheNextOneNoSearch) {
    const TempDir folder;
    TestSite site(folder.mock_engine("--log " + folder.path("log")));
    site.add(puzzle_of("knight", "6k1/5ppp/2n5/r7/8/8/1PP5/1K1R4 b - - 0 1", "Nd4", "d1d4"));
    Client client(site);
    client.start("practice", {{"puzzle", "knight"}});
    EXPECT_EQ(client.move("b3")["verdict"], "wrong");
    ASSERT_TRUE(is_checked(site));
    EXPECT_EQ(site.value<int>("SELECT count(*) FROM appeals"), 0);

    client.start("practice", {{"puzzle", "knight"}});
    EXPECT_EQ(client.move("Rh1")["verdict"], "wrong");
    EXPECT_EQ(site.value<int>("SELECT failures FROM turns"), 1);
}

TEST(TurnChecks, TheTurnAtWhichMostHaveFailedGoesFirst) {
    const TempDir folder;
    TestSite site(folder.mock_engine("--fault crash"));
    site.add(hanging_queen("seldom", misjudged));
    const PuzzleNumber often = site.add(hanging_queen("often", misjudged));
    Client client(site);
    for (const char* id : {"seldom", "often", "often"}) {
        client.start("practice", {{"puzzle", id}});
        client.move("g3");
    }
    site.execute("UPDATE turns SET faults = 0");
    const auto next = site.pool.read(
        [&](Database& database) { return appeals::next_turn_to_check(database, site.now); });
    EXPECT_EQ(next.value().puzzle, often);
}

} // namespace
} // namespace tactix::test
