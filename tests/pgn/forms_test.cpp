#include "base/text_decoder.hpp"
#include "entries.hpp"
#include "support/paths.hpp"
#include "support/streams.hpp"

#include <gtest/gtest.h>

#include <map>
#include <sstream>

namespace tactix::pgn {
namespace {

using test::entries_of;
using test::outline;

std::string form(const std::string& name) {
    return test::read_file(test::source_path("tests/pgn/forms/" + name));
}

// A file's games, each as "verdict plies fen", by the name of the file.
std::map<std::string, std::vector<std::string>> expected_forms() {
    std::map<std::string, std::vector<std::string>> games;
    std::istringstream table(form("expected.tsv"));
    std::string row;
    for (std::getline(table, row); std::getline(table, row);) {
        std::istringstream fields(row);
        std::array<std::string, 5> field;
        for (std::string& value : field) std::getline(fields, value, '\t');
        games[field[0]].push_back(field[2] + " " + field[3] + " " + field[4]);
    }
    return games;
}

std::vector<std::string> verdicts(const std::vector<Entry>& entries) {
    std::vector<std::string> lines;
    lines.reserve(entries.size());
    for (const Entry& entry : entries) {
        lines.push_back(entry.ok() ? fmt::format("accept {} {}", entry.game.moves.size(),
                                                 entry.final_position.fen())
                                   : "refuse - -");
    }
    return lines;
}

std::string with_line_ends(std::string_view text, std::string_view line_end) {
    std::string changed;
    for (const char c : text) c == '\n' ? changed += line_end : changed += c;
    return changed;
}

TEST(Forms, EveryFileGivesWhatTheTableSaysWhateverItsLineEnds) {
    const auto expected = expected_forms();
    ASSERT_EQ(expected.size(), 18U);
    for (const auto& [name, games] : expected) {
        for (const char* line_end : {"\n", "\r\n", "\r", "\n\n", " \t\n"}) {
            EXPECT_EQ(verdicts(entries_of(with_line_ends(form(name), line_end))), games) << name;
        }
        test::TrickleStream slow("\uFEFF" + base::decode_text(form(name)), 1);
        EXPECT_EQ(verdicts(entries_of(slow)), games) << name;
    }
}

TEST(Forms, JoinedFilesReadAsTheyDoApart) {
    std::string joined;
    std::vector<std::string> all;
    for (const auto& [name, games] : expected_forms()) {
        const std::string text = base::decode_text(form(name));
        joined += "\uFEFF" + text.substr(0, text.find_last_not_of('\n') + 1);
        all.insert(all.end(), games.begin(), games.end());
    }
    EXPECT_EQ(verdicts(entries_of(joined)), all);
}

TEST(Forms, ASkippedGameIsToldWithFileLineGameAndCause) {
    for (const char* line_end : {"\n", "\r\n", "\r"}) {
        EXPECT_EQ(
            entries_of(with_line_ends(form("illegal_move_in_one_game.pgn"), line_end))[1].describe(
                "club.pgn"),
            "club.pgn:19: game 2 (Wim Tarrow - Tibor Vasko) skipped: 2.Ke3 is illegal");
    }
    EXPECT_EQ(entries_of(form("ambiguous_move.pgn"))[0].problem, "3.Nd2 is ambiguous (b1 or f3)");
    EXPECT_EQ(outline(form("chess960_without_variant_tag.pgn")),
              "!1 it looks like Chess960, which is not supported");
    EXPECT_EQ(entries_of(form("variant_games_mixed_in.pgn"))[1].problem,
              "unsupported variant Atomic");
}

TEST(Forms, AProblemCannotSteerTheTerminal) {
    EXPECT_EQ(entries_of("[White \"\x1B[2J\"] 1. e5")[0].describe("a\nb"),
              "a b:1: game 1 ( [2J - ?) skipped: 1.e5 is illegal");
}

TEST(Forms, NamesAreDecoded) {
    EXPECT_EQ(entries_of(form("windows_1252.pgn"))[0].game.tag("White"), "Brößner, Jürg");
}

TEST(Forms, EvaluationsBelongToTheMainLine) {
    using chess::Score;
    const Score small = Score::centipawns(-60);
    EXPECT_EQ(entries_of(form("eval_in_second_comment.pgn"))[0].game.evals,
              (std::vector<std::optional<Score>>{small, small, Score::mate_in(-1)}));
    EXPECT_EQ(entries_of("1. e4 e5 {[%eval\n-0.6,23]} 2. Nf3 [%eval #2] Nc6 {[%eval soon]}")[0]
                  .game.evals,
              (std::vector<std::optional<Score>>{std::nullopt, small, Score::mate_in(2)}));
}

} // namespace
} // namespace tactix::pgn
