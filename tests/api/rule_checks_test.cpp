// An idle server checks the puzzles that older rules mined.
#include "api/test_site.hpp"
#include "appeals/recheck.hpp"
#include "store/ledger.hpp"
#include "support/run.hpp"

namespace tactix::test {
namespace {

struct RuleChecks : testing::Test {
    PuzzleNumber add_mined(const puzzle::Puzzle& puzzle, const std::string& settings = "rules=1") {
        return site.pool.write([&](Database& database) {
            const auto config = store::ensure_config(database, {"Engine 1", settings});
            return store::insert_puzzle(database, puzzle, config, true).value();
        });
    }

    std::vector<PuzzleNumber> waiting() {
        return site.pool.read(
            [](Database& database) { return jobs::puzzles_of_older_rules(database, 10); });
    }

    store::StoredPuzzle stored(PuzzleNumber number) {
        return site.pool.read(
            [&](Database& database) { return store::puzzle_by_number(database, number); });
    }

    TestSite site;
};

TEST_F(RuleChecks, TakeTheMostPlayedFirstAndOnlyTacticsOfOlderRules) {
    const PuzzleNumber never = add_mined(mate_puzzle("never"));
    const PuzzleNumber once = add_mined(mate_puzzle("once"));
    const PuzzleNumber twice = add_mined(mate_puzzle("twice"));
    add_mined(mate_puzzle("new"), mine::to_text({}));
    site.add(mate_puzzle("imported"));
    puzzle::Puzzle exercise = mate_puzzle("exercise");
    exercise.goal = puzzle::Goal::avoid;
    add_mined(exercise);
    Client client(site);
    for (const char* id : {"once", "twice", "twice", "new", "imported"}) {
        client.start("practice", {{"puzzle", id}});
        client.give_up();
    }
    EXPECT_EQ(waiting(), (std::vector{twice, once, never}));
}

TEST_F(RuleChecks, RepairAFlawedPuzzleAndRetagASoundOne) {
    const PuzzleNumber sound = add_mined(mate_puzzle("sound"));
    // Either rook mates.
    const PuzzleNumber flawed =
        add_mined(puzzle_of("flawed", "6k1/p4ppp/8/8/8/8/8/2RR2K1 b - - 0 1", "a6", "c1c8:#1"));
    const TempDir folder;
    std::vector<std::string> log;
    {
        Context context = site.app.context;
        context.warn = [&](std::string_view line) { log.emplace_back(line); };
        const api::App restarted(context, {.engine = folder.mock_engine()});
        ASSERT_TRUE(eventually([&] { return waiting().empty(); }));
    }
    ASSERT_EQ(log.size(), 2U);
    EXPECT_TRUE(log.back().starts_with("puzzle flawed of older rules is repaired: ")) << log.back();
    EXPECT_EQ(stored(sound).revision, 1);
    EXPECT_TRUE(stored(sound).puzzle.themes.contains(puzzle::Theme::mate_in_2));
    EXPECT_EQ(chess::to_uci(stored(flawed).puzzle.solution.accepted_moves()), "c1c8 d1d8");
}

TEST_F(RuleChecks, ARepairOverturnsOnlyTheAttemptsThatFailedByAMoveWhichItAccepts) {
    puzzle::Puzzle flawed = puzzle_of("flawed", "3q2k1/5ppp/8/8/8/7P/5PP1/R3R1K1 b", "h6", "g2g3");
    flawed.solution =
        puzzle::solution_from_line(flawed.start(), line_of(flawed.start(), "g3 Qd1 Raxd1"));
    const PuzzleNumber number = add_mined(flawed);
    Client wronged(site);
    Client mistaken(site);
    for (const auto& [client, move] : {std::pair(&wronged, "Rexd1"), {&mistaken, "Kh2"}}) {
        client->start("blitz");
        client->move("g3");
        ASSERT_EQ(client->move(move)["verdict"], "wrong");
    }
    mine::Recheck finding{.outcome = mine::Recheck::Outcome::repaired, .solution = flawed.solution};
    finding.solution.branches[0].next.branches.push_back({*chess::Move::from_uci("e1d1")});
    const store::StoredPuzzle checked = stored(number);
    ASSERT_TRUE(site.pool.write(
        [&](Database& database) { return appeals::apply_recheck(database, checked, finding, 0); }));
    EXPECT_EQ(wronged.get(wronged.attempt)["outcome"]["result"], "overturned");
    EXPECT_NEAR(wronged.get("/me")["rating"].get<double>(), 1500, 1e-6);
    EXPECT_EQ(mistaken.get(mistaken.attempt)["outcome"]["result"], "wrong");
}

} // namespace
} // namespace tactix::test
