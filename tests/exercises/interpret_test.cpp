#include "exercises/lazy_engine.hpp"
#include "exercises/mending.hpp"
#include "formats/jsonl.hpp"
#include "formats/pgn.hpp"
#include "judge/mate_prover.hpp"
#include "reading.hpp"

#include <gtest/gtest.h>

#include <random>

namespace tactix::test {
namespace {

using enum exercises::Assumption;
using puzzle::Goal;
using testing::IsSubstring;
using Counts = std::map<exercises::Assumption, int>;

constexpr std::string_view fork_to_come = "6k1/8/8/8/q3N3/8/7P/6K1 b - - 0 1";
constexpr std::string_view knight_fork = "2q3k1/8/8/5N2/6P1/7K/8/8 w - - 0 1";

uci::Engine* forbidden_engine() {
    static exercises::LazyEngine engine(
        []() -> std::unique_ptr<uci::Engine> { throw std::logic_error("an engine was started"); });
    return &engine;
}

TEST(WhoSolves, NotTheSideThatMovesFirstAndLoses) {
    for (uci::Engine* const engine : {stockfish(), static_cast<uci::Engine*>(nullptr)}) {
        const ReadFile read(exercise_file("opponent_moves_first.pgn"), engine);
        const Texts starts{"White to mate in 3, after 8...Nxe4: 9.Qd8+",
                           "Black to move, after 23.hxg4: 23...Qh7",
                           "White to move, after 1...Kf4: 2.Rd7",
                           "White to move, after 16...O-O: 17.Qc2", "White to move: 1.Rxf7"};
        ASSERT_EQ(read.told.size(), starts.size());
        for (std::size_t at = 0; at < starts.size(); ++at)
            EXPECT_PRED_FORMAT2(IsSubstring, starts[at], read.told[at]);
        EXPECT_EQ(read.assumed.at(opponent_first), 4);
    }
    EXPECT_EQ(ReadFile(exercise_file("opponent_first_in_san.csv"), stockfish()).told,
              (Texts{"White to mate in 2, after 1...Rd2: 2.Ra8+ Rd8 3.Rxd8#",
                     "White to move, after 1...Qd7: 2.Nf6+ Kf7 3.Nxd7"}));
}

TEST(Suites, ADrawInTheCommentIsASave) {
    for (const std::string_view comment : {"c0 \"draw\";", "eval = draw"}) {
        const ReadFile read(fmt::format("8/8/8/5Bp1/7k/8/4pPKP/8 w - - bm Bg4; {}\n", comment),
                            stockfish());
        EXPECT_EQ(read.records.at(0).puzzle.goal, Goal::hold) << comment;
    }
}

TEST(Suites, AMoveToAvoidThatIsTheBestMakesNoExercise) {
    EXPECT_TRUE(ReadFile("2q3k1/8/8/5N2/6P1/7K/8/8 w - - am Ne7+;\n", stockfish()).records.empty());
}

TEST(Tables, ACellBeforeThePositionMayHaveSeveralLines) {
    const ReadFile read("Title,Board,Solution,Rating\n"
                        "\"Back\nrank\",6k1/5ppp/8/8/8/8/5PPP/4R1K1 w - - 0 1,Re8#,643\n",
                        nullptr);
    EXPECT_EQ(read.told.size(), 1);
    EXPECT_EQ(read.records.at(0).notes->title, "Back rank");
    EXPECT_EQ(read.records.at(0).puzzle.rating, 643);
}

TEST(WhoSolves, EachClueNamesASideAndTheEngineOverrulesAWrongOne) {
    const auto solver = [](std::string_view moves, std::string_view tags, uci::Engine* engine) {
        return ReadFile(game(fork_to_come, moves, tags), engine).records.at(0).puzzle.solver();
    };
    // Nothing has been taken yet, so the line alone does not tell.
    EXPECT_EQ(solver("Qd7 Nf6+ *", "", nullptr), chess::Color::black);
    EXPECT_EQ(solver("Qd7? Nf6+ *", "", nullptr), chess::Color::white);
    EXPECT_EQ(solver("Qd7 Nf6+ 1-0", "[Result \"*\"]\n", nullptr), chess::Color::white);
    EXPECT_EQ(solver("Qd7 Nf6+ *", "[orientation \"White\"]\n", nullptr), chess::Color::white);
    EXPECT_EQ(solver("Qd7 Nf6+ *", "[Tactic_line \"Nf6+\"]\n", nullptr), chess::Color::white);
    EXPECT_EQ(solver("Qd7 Nf6+ Kf7 Nxd7 0-1", "[Orientation \"black\"]\n", stockfish()),
              chess::Color::white);
    EXPECT_EQ(ReadFile(game(knight_fork, "Ne7+ Kf7 Nxc8 0-1"), stockfish()).told,
              Texts{"White to move: 1.Ne7+ Kf7 2.Nxc8"});
}

TEST(WhoSolves, NotASideThatTakesMuchAndThenLoses) {
    EXPECT_EQ(ReadFile(game("3r2k1/5ppp/8/8/8/8/3Q1PPP/R5K1 b - - 0 1", "Rxd2"), nullptr).told,
              Texts{"White to mate in 2, after 1...Rxd2: 2.Ra8+ Rd8 3.Rxd8#"});
    EXPECT_EQ(
        ReadFile(game("4k3/3P4/4P3/p6p/1b3B1P/1pp5/8/1K6 b - - 0 59", "Ke7 Bg5+ Kxe6"), stockfish())
            .told,
        Texts{"White to move, after 59...Ke7: 60.Bg5+"});
}

TEST(WhoSolves, ARowOfATableMayDifferFromTheRest) {
    const std::string usual = fmt::format("{},a4d7 e4f6 g8f7 f6d7\n", fork_to_come);
    const std::string table = fmt::format(
        "FEN,Moves\n{0}{0}{0}{0}{1},f5e7 g8f7 e7c8\n{1},f5e7 g8f7 e7c8 f7e6\n", usual, knight_fork);
    const Texts told = ReadFile(table, stockfish()).told;
    EXPECT_EQ(told.at(0), "White to move, after 1...Qd7: 2.Nf6+ Kf7 3.Nxd7");
    EXPECT_EQ(told.at(4), "White to move: 1.Ne7+ Kf7 2.Nxc8");
    EXPECT_EQ(told.at(5), told[4]);
}

TEST(WhereItStarts, AtAQuestionOrADiagram) {
    const ReadFile read(exercise_file("training_question_mid_game.pgn"), forbidden_engine());
    EXPECT_EQ(read.told,
              (Texts{"White to mate in 2, after 5...Bxd1: 6.Bxf7+ Ke7 7.Nd5#",
                     "Black to mate in 3, after 5.Nxf7: 5...Qxg2 6.Rf1 Qxe4+ 7.Be2 Nf3#",
                     "White to mate in 3, after 8...Nxe4: 9.Qd8+ Kxd8 10.Bg5+ Kc7 11.Bd8#"}));
    EXPECT_EQ(read.assumed, (Counts{{marked_start, 3}}));
    EXPECT_EQ(read.records[0].notes->intro, "What now?");
    for (const char* const mark : {"{[#]}", "[#]", "{Diagram}", "{ Diagram # }", "$201"}) {
        const ReadFile marked(fmt::format("1. f3 e5 2. g4 {} Qh4# {{[#]}} 0-1", mark), nullptr);
        EXPECT_EQ(marked.told, Texts{"Black to mate in 1, after 2.g4: 2...Qh4#"}) << mark;
        EXPECT_EQ(marked.records.at(0).notes->intro, "") << mark;
    }
    for (const char* const moves :
         {"1. f3 e5 2. g4 Qh4# {[#]}", "1. f3 e5 {Diagram shows a trap} 2. g4"})
        EXPECT_THROW(ReadFile(moves, nullptr), formats::OnlyGames) << moves;
}

TEST(WhereItStarts, TagsInAnyCaseButNotAGamesLastPosition) {
    const ReadFile read(exercise_file("lower_case_tag_names.pgn"), nullptr);
    EXPECT_EQ(read.told, Texts{"White to mate in 4: 1.Qxf7+ Rxf7 2.Re8+ Rf8 3.Rxf8+ Kxf8 4.Re8#"});
    EXPECT_EQ(read.records.at(0).notes->title, "White mates in 4");
    EXPECT_THROW(ReadFile("[Fen \"rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2\"]\n"
                          "1. e4 e5 *",
                          nullptr),
                 formats::OnlyGames);
}

TEST(TheGoal, AKeyIsPlayedOutToItsMate) {
    const ReadFile read(exercise_file("mate_in_two_key_only.pgn"), forbidden_engine());
    EXPECT_EQ(read.assumed, (Counts{{mate_played_out, 2}}));
    for (const puzzle::Record& record : read.records) {
        EXPECT_EQ(record.puzzle.goal, Goal::mate);
        EXPECT_TRUE(record.puzzle.themes.contains(puzzle::Theme::mate_in_2));
    }
    EXPECT_EQ(ReadFile(game("r1b2rk1/pp1p1pp1/1b1p2B1/n1qQ2p1/8/5N2/P3RPPP/4R1K1 w - - 0 1",
                            "1. Qxf7+ Rxf7 2. Re8+"),
                       nullptr)
                  .told,
              Texts{"White to mate in 4: 1.Qxf7+ Rxf7 2.Re8+ Rf8 3.Rxf8+ Kxf8 4.Re8#"});
    EXPECT_PRED_FORMAT2(
        IsSubstring, "White to mate in 5: 1.Rxe8+",
        ReadFile(game("2q1nk1r/4Rp2/1ppp1P2/6Pp/3p1B2/3P3P/PPP1Q3/6K1 w - - 0 1", "1. Rxe8+"),
                 stockfish())
            .told.at(0));
}

TEST(TheGoal, ADrawingCombinationIsHeldAndARepeatedPositionIsNoDraw) {
    for (uci::Engine* const engine : {stockfish(), static_cast<uci::Engine*>(nullptr)}) {
        const ReadFile saves(exercise_file("saving_combinations_as_wins.pgn"), engine);
        EXPECT_EQ(saves.assumed.at(draw_to_hold), 3);
        for (const std::string& told : saves.told) EXPECT_TRUE(told.starts_with("White to save"));
        EXPECT_EQ(ReadFile(exercise_file("win_with_repeated_position.jsonl"), engine)
                      .records.at(0)
                      .puzzle.goal,
                  Goal::win);
    }
    // Only the line's end says so: material won back, and a perpetual check.
    EXPECT_EQ(ReadFile(game("6k1/5p2/4p1pp/PR6/1p1b4/3n1P2/6PP/3B3K b - - 2 31", "Nf2+ Kg1 Nxd1+"),
                       stockfish())
                  .records.at(0)
                  .puzzle.goal,
              Goal::hold);
    EXPECT_EQ(
        ReadFile(game("6k1/6p1/8/7Q/8/8/r1q5/7K w - - 0 1", "1. Qe8+ Kh7 2. Qh5+ *"), stockfish())
            .records.at(0)
            .puzzle.goal,
        Goal::hold);
    EXPECT_EQ(ReadFile(game(knight_fork, "Ne7+ Kf7 Nxc8 1/2-1/2"), stockfish()).assumed,
              (Counts{{win_despite_draw, 1}}));
}

TEST(NoSolution, TheEngineGivesAClearOne) {
    const std::string file = exercise_file("positions_without_solutions.pgn");
    const ReadFile read(file, stockfish());
    EXPECT_EQ(read.told.at(0), "Black to mate in 2: 1...Rxh2+ 2.Kxh2 Rh8#");
    EXPECT_PRED_FORMAT2(IsSubstring, "White to mate in 4: 1.Rf8+", read.told.at(1));
    EXPECT_EQ(read.assumed, (Counts{{solved_by_engine, 2}}));

    const Texts unaided = ReadFile(file, nullptr).told;
    EXPECT_EQ(unaided.at(0), read.told[0]);
    EXPECT_PRED_FORMAT2(IsSubstring, "finding one takes an engine", unaided.at(1));

    for (const char* const form : {"{}", "Title,FEN\nFork,{}", "FEN;Solution\n{};"}) {
        EXPECT_EQ(ReadFile(fmt::format(fmt::runtime(form), knight_fork), stockfish()).told,
                  Texts{"White to move: 1.Ne7+ Kf7 2.Nxc8"})
            << form;
    }
    EXPECT_PRED_FORMAT2(IsSubstring, "finds no clear one: too many moves",
                        ReadFile("4k3/pppp4/8/8/8/8/PPPP4/4K3 w - -", stockfish()).told.at(0));
}

TEST(Epd, GivesMatesByTheirLengthOrLine) {
    const ReadFile mates(exercise_file("epd_mate_length_and_line.epd"), forbidden_engine());
    const Texts keys{"mate in 2: 1.Qa5 Bd7 2.Qd5#", "mate in 2: 1.Qg4+", "mate in 2: 1.Qf8"};
    for (std::size_t at = 0; at < keys.size(); ++at)
        EXPECT_PRED_FORMAT2(IsSubstring, keys[at], mates.told.at(at));
    for (const char* const operations : {"dm 2;", "bm Qf8 dm 2", "dm 2; pv Qf8;", "0 1 pv d6f8"}) {
        EXPECT_EQ(
            ReadFile(fmt::format("8/8/3Q4/2p1B3/2K1k3/3R4/8/8 w - - {}", operations), nullptr).told,
            Texts{mates.told[2]});
    }
    EXPECT_EQ(ReadFile("7k/R7/8/8/8/8/8/1R4K1 b - - bm #-1; pv Kg8 Rb8#;", nullptr).told,
              Texts{"White to mate in 1, after 1...Kg8: 2.Rb8#"});

    EXPECT_EQ(
        ReadFile("r7/4pk2/PP1r4/2R2P2/8/1KP5/8/R7 w - - 0 1 bm Rb5 dm 14", stockfish()).assumed,
        (Counts{{win_despite_mate, 1}}));

    const ReadFile padded(exercise_file("epd_nul_at_line_end.epd"), nullptr);
    EXPECT_EQ(padded.told.at(0), "White to move: 1.Qb3");
    EXPECT_PRED_FORMAT2(IsSubstring, ": 1.Qg6", padded.told.at(1));
    EXPECT_EQ(padded.records.at(1).notes->title, "Set one");
}

TEST(Engines, NoneStartsForLichessRowsOrPlainWins) {
    const std::string row = fmt::format("a,{},a4d7 e4f6,1500,80,90,5,,\n", fork_to_come);
    EXPECT_EQ(ReadFile(row, forbidden_engine()).assumed, Counts{});
    const std::string scored = fmt::format(
        R"({{"fen": "{}", "setup": "a4d7", "solution": {{"accepted": [{{"move": "e4f6", "score": {{"pawns": 6}}}}]}}}})",
        fork_to_come);
    EXPECT_EQ(ReadFile(scored, forbidden_engine()).records.at(0).puzzle.goal, Goal::win);
    EXPECT_EQ(ReadFile(game(knight_fork, "Ne7+ Kf7 Nxc8"), forbidden_engine()).assumed, Counts{});
}

// From any point of a game that ends in mate, and whatever the file says of the sides.
TEST(Properties, TheSolverIsNeverMatedAndAMateThatIsPlayedOutIsForced) {
    std::mt19937 random(28);
    for (int mates = 0; mates < 40;) {
        std::vector<chess::Position> positions(1);
        std::vector<chess::Move> moves;
        while (moves.size() < 150 && !positions.back().legal_moves().empty()) {
            const std::vector<chess::Move> ending = chess::mates_in_one(positions.back());
            const chess::MoveList legal = positions.back().legal_moves();
            moves.push_back(ending.empty() ? legal[random() % legal.size()] : ending.front());
            positions.push_back(positions.back().after(moves.back()));
        }
        if (!positions.back().is_checkmate() || moves.size() < 9) continue;
        ++mates;
        const std::size_t plies = 1 + random() % 6;
        const chess::Position start = positions[moves.size() - plies];
        const std::span line = std::span(moves).last(plies);
        const std::string tags =
            random() % 2 == 0 ? "[Orientation \"white\"]\n" : "[Result \"0-1\"]\n";
        const ReadFile whole(game(start.fen(), chess::to_uci(line), tags), nullptr);
        EXPECT_EQ(whole.records.at(0).puzzle.solver(), ~positions.back().turn());
        EXPECT_TRUE(puzzle::is_mate(whole.records[0].puzzle));

        const ReadFile key(fmt::format("{} bm {};", start.epd(), line.front().uci()), nullptr);
        const puzzle::Puzzle& puzzle = key.records.at(0).puzzle;
        EXPECT_EQ(puzzle::find_fault(puzzle), std::nullopt);
        for (int length = 1; length <= judge::longest_proven_mate; ++length) {
            EXPECT_EQ(puzzle.goal == Goal::mate && puzzle::solver_moves(puzzle.solution) <= length,
                      judge::mates_within(start, line.front(), length))
                << start.fen();
        }
    }
}

TEST(Mending, AnEarlierExportInWhichTheSolverIsMatedIsTurned) {
    EXPECT_EQ(
        ReadFile(R"({"fen": "3r2k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1", "setup": "0000", )"
                 R"("line": ["d8d2", "a1a8", "d2d8"], "continuation": ["a8d8"], "goal": "win"})",
                 nullptr)
            .told,
        Texts{"White to mate in 2, after 1...Rd2: 2.Ra8+ Rd8 3.Rxd8#"});
}

TEST(Mending, TurningTwiceGivesThePuzzleBackWithItsComments) {
    const puzzle::Record first =
        ReadFile(game(knight_fork, "{Look.} Ne7+ Kf7 {Or so.} (Kh7 Nxc8) Nxc8 {Won.}"), nullptr)
            .records.at(0);
    const puzzle::Record turned = exercises::turned_round(first, nullptr).record;
    EXPECT_EQ(asked(turned.puzzle), "Black to move, after 1.Ne7+: 1...Kf7");
    const puzzle::Record back = exercises::turned_round(turned, nullptr).record;
    EXPECT_EQ(back.puzzle.id, first.puzzle.id);
    EXPECT_TRUE(back.notes == first.notes);
    EXPECT_FALSE(exercises::read_again(first, stockfish()));
}

} // namespace
} // namespace tactix::test
