#include "formats/description.hpp"
#include "formats/pgn.hpp"
#include "formats/terminal.hpp"
#include "pgn/reader.hpp"
#include "records.hpp"

#include <gtest/gtest.h>

namespace tactix::formats {
namespace {

TEST(PuzzlePgn, HasAlternativesAsVariations) {
    const std::string text = to_explained_pgn(test::sacrifice_record());
    EXPECT_PRED_FORMAT2(
        testing::IsSubstring,
        "\n\n{ White to move, after 15...e5 } 16.Nxd5 (16.f4 { Also accepted. } 16...e4\n"
        "17.Bb1) 16...Nxd5 17.Qxh7+ { Play may go on 17...Kf6 18.Be4 }",
        text);
}

TEST(PuzzlePgn, ReadsBackAsTheMainLine) {
    std::mt19937 random(8);
    for (int round = 0; round < 100; ++round) {
        const puzzle::Record record = test::random_record(random);
        const auto game = pgn::read_game(to_explained_pgn(record));
        ASSERT_TRUE(game) << to_explained_pgn(record);
        EXPECT_EQ(game->start, record.puzzle.start());
        EXPECT_EQ(game->moves, puzzle::main_line(record.puzzle.solution));
        EXPECT_EQ(game->tag("White"), "=SUM(A1) <b>\"O'Neil\", \\ {x} смит");
    }
}

TEST(Terminal, DrawsTheBoardAndTheSolution) {
    const std::string text = to_terminal(test::sacrifice_record(), {});
    for (const char* const part :
         {"White to move, after 15...e5\n\n 8  r  .  b  .  r  .  .  . \n",
          " 1  .  .  .  R  .  R  K  . \n    a  b  c  d  e  f  g  h\n",
          "Solution  16.Nxd5 (16.f4 e4 17.Bb1) 16...Nxd5 17.Qxh7+\n", "Then      17...Kf6 18.Be4\n",
          "Score     +0.30 before 15...e5, +4.50 after it\n", "{x} смит - Marrow, 2024\n"}) {
        EXPECT_PRED_FORMAT2(testing::IsSubstring, part, text);
    }
    const std::string unsolved = to_terminal(test::sacrifice_record(), {.solution = false});
    EXPECT_PRED_FORMAT2(testing::IsNotSubstring, "Nxd5", unsolved);
    EXPECT_PRED_FORMAT2(testing::IsNotSubstring, "sacrifice", unsolved);
}

TEST(Terminal, TurnsTheBoardForBlack) {
    const puzzle::Record record =
        test::only_record("x,r5k1/8/8/8/8/8/1P3PPP/6K1 w - - 0 9,b2b3 a8a1,800,,,,mate,");
    EXPECT_PRED_FORMAT2(testing::IsSubstring,
                        "Black to mate in 1, after 9.b3\n\n 1  .  K  .  .  .  .  .  . \n",
                        to_terminal(record, {}));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "38;5;231m ♚ ",
                        to_terminal(record, {.colour = true}));
}

TEST(Terminal, NamesCannotSendControlCodes) {
    puzzle::Record record = test::sacrifice_record();
    record.sources[0].tags = {{"White", "a\x1b[2Jb\u009Bc\u202E\u202C\xFF"}};
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "Game      a [2Jb c  \uFFFD - ?\n",
                        to_terminal(record, {}));
}

} // namespace
} // namespace tactix::formats
