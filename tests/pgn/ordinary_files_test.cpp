#include "entries.hpp"
#include "pgn/date.hpp"
#include "pgn/writer.hpp"

#include <gtest/gtest.h>

namespace tactix::pgn {
namespace {

using chess::Score;
using test::entries_of;
using test::outline;

TEST(OrdinaryFiles, TheMovesBeforeABadOneAreKept) {
    for (const std::string bad : {"Ke3", "--", "Nc9", "Z0"}) {
        const Entry entry =
            entries_of("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. " + bad + " {[%eval 0.1]} Nf6 *").at(0);
        EXPECT_FALSE(entry.ok());
        EXPECT_TRUE(entry.cut_short) << bad;
        EXPECT_EQ(chess::to_uci(entry.game.moves), "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6");
        EXPECT_LE(entry.game.evals.size(), 6U);
        EXPECT_TRUE(in_english(entry.describe("a")).starts_with("a:1: game 1 cut short: "));
    }
    const Entry early = entries_of("1. e4 e5 2. Ke3 *").at(0);
    EXPECT_FALSE(early.cut_short);
    EXPECT_TRUE(early.game.moves.empty());
}

TEST(OrdinaryFiles, AGameMayCountFromMoveZero) {
    const std::string tags = "[FEN \"r1r1k3/5p2/3K4/2Q5/8/8/8/8 w - - 0 0\"]\n\n";
    const auto entries = entries_of(tags + "0. Qe5+ Kf8\n1. Qh8# *");
    ASSERT_EQ(entries.size(), 1U);
    EXPECT_TRUE(entries[0].final_position.is_checkmate());
    EXPECT_EQ(outline("0. e4 e5\n1. Nf3 Nc6\n\n0. d4 d5\n1. c4\n\n1. g3"),
              "1.e4 e5 2.Nf3 Nc6 | 1.d4 d5 2.c4 | 1.g3");
}

TEST(OrdinaryFiles, EvaluationsWithNoDecimalsAnywhereAreCentipawns) {
    using Evals = std::vector<std::optional<Score>>;
    const auto entries = entries_of("1. e4 {[%eval 26,18]} e5 {[%eval -546]} 2. a3 {[%eval #2]} *"
                                    "1. e4 {[%eval 1]} e5 {[%eval -0.5]} *");
    EXPECT_EQ(entries.at(0).game.evals,
              (Evals{Score::centipawns(26), Score::centipawns(-546), Score::mate_in(2)}));
    EXPECT_EQ(entries.at(1).game.evals, (Evals{Score::centipawns(100), Score::centipawns(-50)}));
}

TEST(ExportFormat, DatesHaveOneForm) {
    const std::pair<const char*, const char*> dates[] = {
        {"2025.03.08", "2025.03.08"},      {"2025-3-8", "2025.03.08"},
        {"8. 3. 2025", "2025.03.08"},      {"20250308", "2025.03.08"},
        {"25/03/2025", "2025.03.25"},      {"03/25/2025", "2025.03.25"},
        {"03/08/2025", "2025.??.??"},      {"2025", "2025.??.??"},
        {"2025.03.??", "2025.03.??"},      {"2025.02.30", "2025.02.??"},
        {"spring", "????.??.??"},          {"", "????.??.??"},
        {"2025-03-08T10:00", "2025.03.08"}};
    for (const auto& [written, standard] : dates)
        EXPECT_EQ(standard_date(written), standard) << written;
}

TEST(ExportFormat, TheRosterComesFirstAndTheRestByName) {
    EXPECT_EQ(
        format_tag_section({{"SetUp", "1"}, {"White", "Orla"}, {"FEN", "f"}, {"Date", "2025"}}),
        "[Event \"?\"]\n[Site \"?\"]\n[Date \"2025.??.??\"]\n[Round \"?\"]\n[White \"Orla\"]\n"
        "[Black \"?\"]\n[Result \"*\"]\n[FEN \"f\"]\n[SetUp \"1\"]\n");
    const std::string word(50, 'a');
    EXPECT_EQ(wrap({format_comment(word + ' ' + word)}), "{ " + word + '\n' + word + " }");
}

} // namespace
} // namespace tactix::pgn
