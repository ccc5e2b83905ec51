#include "chess/notation.hpp"
#include "mine/miner.hpp"
#include "mine/rules.hpp"
#include "pgn/reader.hpp"
#include "support/chess.hpp"
#include "support/paths.hpp"
#include "uci/process_engine.hpp"

#include <gtest/gtest.h>

// These run the real Stockfish.
namespace tactix::mine {
namespace {

GameResult mine_text(const std::string& pgn, const Settings& settings = {}) {
    uci::ProcessEngine engine({});
    return mine_game(pgn::read_game(pgn).value(), settings, engine);
}

GameResult mine_form(const std::string& name, const Settings& settings = {}) {
    return mine_text(test::read_file(test::source_path("tests/pgn/forms/" + name)), settings);
}

GameResult mine_mistake(const std::string& fen, const std::string& move,
                        const Settings& settings = {}) {
    return mine_text("[FEN \"" + fen + "\"]\n\n" + move + " *", settings);
}

std::string main_line_of(const GameResult& result) {
    if (result.puzzles.empty()) return "no puzzle";
    const puzzle::Puzzle& last = result.puzzles.back().puzzle;
    return chess::to_numbered_san(last.start(), puzzle::main_line(last.solution));
}

struct WorkedCases : testing::TestWithParam<Effort> {};

TEST_P(WorkedCases, TheKnightSacrificeIsTheOnlyAnswer) {
    const GameResult result = mine_form("puzzle_knight_sacrifice.pgn", {.effort = GetParam()});
    ASSERT_EQ(result.puzzles.size(), 1U);
    const puzzle::Turn& solution = result.puzzles[0].puzzle.solution;
    EXPECT_EQ(chess::to_uci(puzzle::accepted_on_main_line(solution)[0]), "c3d5");
    EXPECT_GE(puzzle::solver_moves(solution), 2);
}

TEST_P(WorkedCases, LegalsMateIsPlayedToTheEnd) {
    EXPECT_EQ(main_line_of(mine_form("puzzle_found_and_side_clear.pgn", {.effort = GetParam()})),
              "6.Bxf7+ Ke7 7.Nd5#");
}

TEST_P(WorkedCases, BothMatesInOneAreAccepted) {
    const GameResult result = mine_form("puzzle_two_mates_in_one.pgn", {.effort = GetParam()});
    ASSERT_EQ(result.puzzles.size(), 1U);
    EXPECT_EQ(chess::to_uci(puzzle::accepted_on_main_line(result.puzzles[0].puzzle.solution)[0]),
              "c1c8 d1d8");
}

INSTANTIATE_TEST_SUITE_P(AtEveryEffort, WorkedCases,
                         testing::Values(Effort::quick, Effort::normal, Effort::deep),
                         [](const auto& effort) { return std::string(name(effort.param)); });

TEST(Miner, AForkEndsWithTheCapture) {
    const GameResult result = mine_mistake("3rk3/5ppp/8/3N4/8/8/PP3PPP/6K1 b - - 0 1", "1... Ra8");
    ASSERT_TRUE(main_line_of(result).starts_with("2.Nc7+")) << main_line_of(result);
    EXPECT_TRUE(main_line_of(result).ends_with("3.Nxa8")) << main_line_of(result);
    EXPECT_FALSE(puzzle::main_line_end(result.puzzles[0].puzzle.solution).continuation.empty());
}

TEST(Miner, AFreePieceIsAOneMovePuzzle) {
    const std::string game = "1. e4 e5 2. Nf3 Qh4 *";
    GameResult result = mine_text(game);
    EXPECT_EQ(main_line_of(result), "no puzzle");
    EXPECT_EQ(result.rejected[Rejection::too_short], 1);
    EXPECT_EQ(main_line_of(mine_text(game, {.min_moves = 1})), "3.Nxh4");
}

// Légal's mate, with evaluations of its first nine plies in so many units to the pawn.
std::string legals_mate(const std::array<double, 9>& pawns, double unit,
                        std::string_view after_the_check = "{[%eval #1]}") {
    constexpr std::array moves{"e4", "e5", "Nf3", "d6", "Bc4", "Bg4", "Nc3", "g6", "Nxe5"};
    std::string game;
    for (std::size_t ply = 0; ply < moves.size(); ++ply)
        game += fmt::format("{} {{[%eval {:.2f}]}} ", moves[ply], pawns[ply] * unit);
    return fmt::format("{}Bxd1 {{[%eval #2]}} Bxf7+ {} Ke7 {{[%eval #1]}} *", game,
                       after_the_check);
}

TEST(Miner, TheTailOfAPuzzleIsNotAnotherPuzzle) {
    // The file's scores make the check's only answer look like a second mistake.
    const GameResult result =
        mine_text(legals_mate({0.3, 0.3, 0.3, 0.6, 0.4, 0.8, 0.6, 1.5, 1.5}, 1, "{[%eval 0.0]}"));
    EXPECT_EQ(main_line_of(result), "6.Bxf7+ Ke7 7.Nd5#");
    EXPECT_EQ(result.rejected.at(Rejection::part_of_another), 1);
}

TEST(Miner, AChanceThatIsGivenAgainInAnotherPositionIsAnotherPuzzle) {
    const GameResult result = mine_text("1. e4 e5 2. Bc4 Nc6 3. Qh5 a6 4. a3 a5 *");
    ASSERT_EQ(result.puzzles.size(), 2U);
    EXPECT_NE(result.puzzles[0].puzzle.id, result.puzzles[1].puzzle.id);
}

TEST(Miner, TwoEqualForksAreBothAcceptedAndEachGoesOn) {
    const GameResult result =
        mine_mistake("1r2k3/p4ppp/8/1N1N4/8/7P/5PP1/6K1 b - - 0 1", "1... Ra8");
    ASSERT_EQ(result.puzzles.size(), 1U);
    const puzzle::Turn& turn = result.puzzles[0].puzzle.solution;
    ASSERT_EQ(turn.branches.size(), 2U);
    for (const puzzle::Branch& branch : turn.branches) {
        EXPECT_TRUE(branch.move.uci().ends_with("c7"));
        EXPECT_EQ(branch.next.branches.at(0).move.uci(), "c7a8");
    }
}

TEST(Miner, ASaveIsFoundOnlyWhereItIsAskedFor) {
    const std::string fen = "r3k2r/pp1q1p2/2nbpp2/3p3p/3P4/2N2N2/PPP1QPPP/R3R1K1 w kq - 0 13";
    EXPECT_EQ(main_line_of(mine_mistake(fen, "13. Nxd5")), "no puzzle");
    const GameResult result = mine_mistake(fen, "13. Nxd5", {.goals = {puzzle::Goal::hold}});
    ASSERT_TRUE(main_line_of(result).starts_with("13...Bxh2+ 14.Kxh2 Qxd5"))
        << main_line_of(result);
    EXPECT_EQ(result.puzzles[0].puzzle.goal, puzzle::Goal::hold);
}

TEST(Miner, ASacrificeIsOfMoreInterestThanAForkAndThatThanAFreePiece) {
    const auto interest = [](const GameResult& result) {
        return result.puzzles.at(0).puzzle.interest.value();
    };
    const int fork = interest(mine_mistake("3rk3/5ppp/8/3N4/8/8/PP3PPP/6K1 b - - 0 1", "1... Ra8"));
    EXPECT_GT(interest(mine_form("puzzle_knight_sacrifice.pgn")), fork);
    EXPECT_GT(fork, interest(mine_text("1. e4 e5 2. Nf3 Qh4 *", {.min_moves = 1})));
}

TEST(Miner, ASolverWhoWasWinningGetsNoPuzzle) {
    EXPECT_EQ(main_line_of(mine_mistake("r5k1/5ppp/8/8/8/8/Q4PPP/2RR2K1 b - - 0 1", "1... Ra3")),
              "no puzzle");
}

TEST(Miner, TheFilesEvaluationsSpareSearchesWhateverTheirScale) {
    const std::array pawns{0.3, 0.3, 0.3, 0.6, 0.4, 0.8, 0.6, 1.5, 1.5};
    const GameResult ignored = mine_text(legals_mate(pawns, 1), {.ignore_evals = true});
    for (const double unit : {0.5, 1.0, 5.0, 100.0}) {
        const GameResult result = mine_text(legals_mate(pawns, unit));
        EXPECT_EQ(main_line_of(result), "6.Bxf7+ Ke7 7.Nd5#") << unit;
        EXPECT_LT(result.nodes, ignored.nodes) << unit;
    }
}

TEST(Miner, EvaluationsThatAreNotLikeTheEnginesAreIgnored) {
    const std::string from_the_movers_side =
        legals_mate({0.3, -0.3, 0.3, -0.6, 0.4, -0.8, 0.6, -1.5, 1.5}, 1);
    for (const std::string& game : {from_the_movers_side, legals_mate({}, 1)})
        EXPECT_EQ(mine_text(game).nodes, mine_text(game, {.ignore_evals = true}).nodes);
}

TEST(Miner, WhatTheEngineDidBeforeDoesNotMatter) {
    const pgn::Game game =
        pgn::read_game(
            "1.e4 e5 2.Nf3 Nc6 3.Bc4 Nf6 4.Ng5 d5 5.exd5 Nxd5 6.d4 Bd6 7.Nc3 Nxc3 8.Nxf7 *")
            .value();
    uci::ProcessEngine engine({});
    const GameResult first = mine_game(game, {.effort = Effort::quick}, engine);
    EXPECT_GT(first.candidates, 0);
    engine.search({.nodes = 20'000, .lines = 3});
    EXPECT_TRUE(mine_game(game, {.effort = Effort::quick}, engine) == first);
}

TEST(Miner, TheSolutionDoesNotDependOnTheGame) {
    const GameResult one = mine_mistake("3rk3/5ppp/8/3N4/8/8/PP3PPP/6K1 b - - 0 1", "1... Ra8");
    const GameResult other =
        mine_mistake("1r2k3/5ppp/8/3N4/8/8/PP3PPP/6K1 b - - 90 70", "70... Ra8");
    ASSERT_EQ(one.puzzles.size(), 1U);
    ASSERT_EQ(other.puzzles.size(), 1U);
    EXPECT_EQ(one.puzzles[0].puzzle.id, other.puzzles[0].puzzle.id);
    EXPECT_TRUE(one.puzzles[0].puzzle.solution == other.puzzles[0].puzzle.solution);
}

TEST(Settings, ReadBackExactlyOrNotAtAll) {
    const Settings settings{.effort = Effort::deep,
                            .min_moves = 1,
                            .ignore_evals = true,
                            .thresholds = {.min_swing = 0.1 + 0.2}};
    EXPECT_EQ(parse_settings(to_text(settings)), settings);
    EXPECT_EQ(parse_settings(to_text(settings) + " more=1"), std::nullopt);
    EXPECT_EQ(parse_settings("rules=0" + to_text(settings).substr(7)), std::nullopt);
}

TEST(Settings, StoredOnesAreReadWhateverVersionWroteThem) {
    EXPECT_EQ(
        read_stored_settings("rules=1 effort=deep min-moves=3 since-dropped=1 max-accepted=2"),
        (Settings{.effort = Effort::deep, .min_moves = 3, .max_accepted = 2}));
}

TEST(Settings, TheOldDefaultForDefencesIsNotKeptButAChoiceIs) {
    const auto loss_in = [](std::string_view text) {
        return read_stored_settings(text).thresholds.max_defence_loss;
    };
    EXPECT_EQ(loss_in("rules=6 max-defence-loss=0.12"), 0.05);
    EXPECT_EQ(loss_in("rules=6 max-defence-loss=0.2"), 0.2);
    EXPECT_EQ(loss_in("rules=7 max-defence-loss=0.12"), 0.12);
}

} // namespace
} // namespace tactix::mine
