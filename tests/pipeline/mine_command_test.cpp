#include "pipeline/mining.hpp"

#include "store/collections.hpp"
#include "store/links.hpp"
#include "store/puzzles.hpp"

namespace tactix::test {
namespace {

using MineCommand = MiningTest;

TEST_F(MineCommand, StoresThemedPuzzlesAndAccountsForEveryCandidate) {
    const auto summary = mine();
    EXPECT_EQ(summary["games"], 40);
    EXPECT_EQ(summary["puzzles"], rows_in(database, "puzzles"));
    EXPECT_EQ(rows_in(database, "links"), 40);
    EXPECT_GT(summary["rejected"]["already_stored"], 0);
    EXPECT_GT(summary["nodes"], 0);
    int dropped = 0;
    for (const auto& count : summary["rejected"]) dropped += count.get<int>();
    EXPECT_EQ(summary["candidates"], summary["puzzles"].get<int>() + dropped);

    store::Database opened(database);
    const store::StoredPuzzle first = store::puzzle_by_number(opened, PuzzleNumber{1});
    EXPECT_TRUE(first.puzzle.themes.contains(puzzle::Theme::mate_in_1));
    EXPECT_LT(first.puzzle.rating, 1500);
    EXPECT_EQ(store::config_by_id(opened, first.config.value()).engine, "Mock 1");
}

TEST_F(MineCommand, ThePuzzlesAreTheSameWhateverTheJobs) {
    mine({"--jobs", "5"}, "--delay 1");
    EXPECT_EQ(mined_contents(database), undisturbed_contents());
}

TEST_F(MineCommand, MiningTwiceAnalysesAndAddsNothing) {
    mine();
    const std::string first = mined_contents(database);
    const auto again = mine({}, "--log " + engine_log);
    EXPECT_EQ(again["games"], 0);
    EXPECT_EQ(again["already_mined"], 40);
    EXPECT_TRUE(logged(engine_log, "position").empty());
    EXPECT_EQ(mined_contents(database), first);
}

TEST_F(MineCommand, AGameThatIsInTheInputTwiceIsMinedOnce) {
    write_games(games_with_mates(2) + games_with_mates(2));
    const auto summary = mine();
    EXPECT_EQ(summary["games"], 2);
    EXPECT_EQ(summary["already_mined"], 2);
}

TEST_F(MineCommand, AnotherEngineSettingOrPlayerIsNeverSkipped) {
    write_games(games_with_mates(3));
    mine();
    EXPECT_EQ(mine({"--effort", "quick"})["games"], 3);
    EXPECT_EQ(mine({"--min-swing", "0.3"})["games"], 3);
    EXPECT_EQ(mine({"--player", "Marrow", "--min-moves", "2"})["games"], 3);
    EXPECT_EQ(mine({}, "--name Other")["games"], 3);
}

TEST_F(MineCommand, TheLimitCountsGamesThatAreMinedAlready) {
    EXPECT_EQ(mine({"--limit", "5"})["games"], 5);
    EXPECT_EQ(mine({"--limit", "8"})["games"], 3);
}

TEST_F(MineCommand, MinEloNeedsBothPlayers) {
    write_games(pgn_game("A", "B", "1. e4", "[WhiteElo \"1800\"]\n[BlackElo \"2000\"]\n") +
                pgn_game("C", "D", "1. e4", "[WhiteElo \"2500\"]\n[BlackElo \"1799\"]\n") +
                pgn_game("E", "F", "1. e4"));
    const auto summary = mine({"--min-elo", "1800"});
    EXPECT_EQ(summary["games"], 1);
    EXPECT_EQ(summary["below_min_elo"], 2);
}

TEST_F(MineCommand, MarksWhatAPlayerFoundMissedAndAllowed) {
    write_games(pgn_game("Quill", "Vasko", "1. f3 e5 2. g4 Qh4#") +
                pgn_game("Quill", "VASKO", "1. f3 e6 2. g4 a6") +
                pgn_game("Vasko", "Quill", "1. f4 e6 2. g4 Qh4#") +
                pgn_game("Quill", "Marrow", "1. e4") +
                "[White \"Quill\"]\n[Black \"Vasko\"]\n[Result \"0-1\"]\n\n1. g4 e5 2. f4 0-1\n");
    const auto summary = mine({"--player", "vasko"});
    EXPECT_EQ(summary["marks"], (nlohmann::json{{"found", 2}, {"missed", 1}, {"allowed", 1}}));
    EXPECT_EQ(summary["without_player"], 1);
    EXPECT_TRUE(mentions(mined_contents(database), "\"missed\""));
    store::Database opened(database);
    EXPECT_TRUE(mentions(store::config_by_id(opened, MiningConfigId{1}).settings, "min-moves=1"));
}

TEST_F(MineCommand, MinedGamesJoinANewCollectionWithoutAnalysis) {
    const int puzzles = mine()["puzzles"];
    const auto summary = mine({"--collection", "Club"});
    EXPECT_EQ(summary["games"], 0);
    store::Database opened(database);
    EXPECT_EQ(store::list_collections(opened, {}).at(0).puzzles, puzzles);
}

TEST_F(MineCommand, ReadsStandardInputAndNamesABadGame) {
    const Outcome outcome =
        run_tactix({"mine", "-", "--db", database, "--engine", folder.mock_engine()},
                   {.input = pgn_game("A", "B", "1. e5") + games_with_mates(40)});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(mentions(outcome.err, "game 1 (A - B) skipped"));
    EXPECT_TRUE(mentions(outcome.out, "Mined 40 games"));
    EXPECT_TRUE(mentions(outcome.out, "the puzzle is stored already"));
    EXPECT_EQ(outcome.err.find('\x1b'), std::string::npos);
}

TEST_F(MineCommand, NoUsableInputIsAFailure) {
    for (const std::string& input :
         {folder.path("missing.pgn"), folder.write("bad.pgn", "1. e5 *")}) {
        const Outcome outcome =
            run_tactix({"mine", input, "--db", database, "--engine", folder.mock_engine()});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_TRUE(mentions(outcome.err, input));
    }
}

TEST_F(MineCommand, SenselessFlagsAreWrongUsage) {
    for (const std::vector<std::string>& flags :
         std::vector<std::vector<std::string>>{{"--jobs", "0"},
                                               {"--jobs", "1025"},
                                               {"--effort", "huge"},
                                               {"--min-moves", "7"},
                                               {"--limit", "0"},
                                               {"--collection", " "},
                                               {"lichess:a/b"}}) {
        EXPECT_EQ(Running(mine_command(flags)).wait().status, 2) << flags[0];
    }
    EXPECT_FALSE(std::filesystem::exists(database));
}

TEST_F(MineCommand, StockfishGivesTheSamePuzzlesWhateverTheJobs) {
    write_games(
        pgn_game("Legal", "Saint Brie",
                 "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5#") +
        games_with_mates(3));
    const std::string other = folder.path("other.db");
    EXPECT_EQ(
        run_tactix({"mine", games, "--db", database, "--effort", "quick", "--jobs", "1"}).status,
        0);
    EXPECT_EQ(run_tactix({"mine", games, "--db", other, "--effort", "quick", "--jobs", "3"}).status,
              0);
    EXPECT_TRUE(mentions(mined_contents(database), "\"g4d1\""));
    EXPECT_EQ(mined_contents(database), mined_contents(other));
}

} // namespace
} // namespace tactix::test
