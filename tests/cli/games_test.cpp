#include "support/run.hpp"

#include <gtest/gtest.h>

namespace tactix::test {
namespace {

TEST(GamesCommand, PrintsTotalsAndProblemsAndReadsOnPastBadInputs) {
    const std::string file = source_path("tests/pgn/forms/ambiguous_move.pgn");
    const Outcome outcome = run_tactix({"games", "missing.pgn", file, "-"}, {.input = "1. e4"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, "2 games read, 5 plies, 1 skipped\n");
    EXPECT_EQ(
        outcome.err,
        "missing.pgn: cannot open it: No such file or directory\n" + file +
            ":9: game 1 (Orla Quennell - Tibor Vasko) skipped: 3.Nd2 is ambiguous (b1 or f3)\n");
}

TEST(GamesCommand, JsonIsALinePerGame) {
    const Outcome outcome =
        run_tactix({"games", "--json", "-"}, {.input = "[White \"J\xFCrg\"] 1. e4 *\n1. e5 *"});
    EXPECT_EQ(
        outcome.out,
        R"({"ok":true,"plies":1,"fen":"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1",)"
        R"("white":"Jürg","black":"","error":null,"file":"standard input","game":1,"line":1})"
        "\n"
        R"({"ok":false,"plies":null,"fen":null,"white":"","black":"",)"
        R"("error":"1.e5 is illegal","file":"standard input","game":2,"line":2})"
        "\n");
}

TEST(GamesCommand, FailsWhenNothingIsUsable) {
    EXPECT_EQ(run_tactix({"games", "-"}, {.input = "1. e5"}).status, 1);
    EXPECT_EQ(run_tactix({"games", "-"}).err, "standard input: it holds no games in PGN\n");
    EXPECT_EQ(run_tactix({"games"}).status, 2);
}

TEST(GamesCommand, EverySampleReplays) {
    const Outcome outcome = run_tactix({"games", source_path("samples")});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
}

} // namespace
} // namespace tactix::test
