#include "formats/jsonl.hpp"
#include "formats/pgn.hpp"
#include "puzzle/solution_text.hpp"
#include "records.hpp"
#include "support/pseudo_language.hpp"
#include "words/catalogue.hpp"

#include <gtest/gtest.h>

#include <regex>

namespace tactix::formats {
namespace {

// What a Lichess study leaves of a game: no tags of ours, no comment after a variation, and one
// comment to a move.
std::string through_study(std::string text) {
    text = std::regex_replace(text, std::regex(R"(\[Puzzle\w+ ".*"\]\n)"), "");
    text = std::regex_replace(text, std::regex(R"(\)(\s*\{[^}]*\})+)"), ")");
    return std::regex_replace(text, std::regex(R"(\}\s*\{)"), "\n");
}

TEST(LichessStudy, KeepsAlternativesGoalAndContinuation) {
    std::mt19937 random(4);
    for (int round = 0; round < 60; ++round) {
        puzzle::Record record = test::random_record(random);
        if (round % 2 == 0) record.puzzle.goal = puzzle::Goal::hold;
        const std::string text = through_study(to_explained_pgn(record));
        const puzzle::Record back = test::only_record(text);
        EXPECT_EQ(back.puzzle.start(), record.puzzle.start());
        EXPECT_EQ(back.puzzle.goal, record.puzzle.goal) << text;
        EXPECT_EQ(puzzle::outline(back.puzzle.solution), puzzle::outline(record.puzzle.solution))
            << text;
        EXPECT_EQ(puzzle::whole_line(back.puzzle.solution),
                  puzzle::whole_line(record.puzzle.solution));
        EXPECT_EQ(back.notes->intro, "");
        EXPECT_TRUE(back.notes->lines.empty()) << text;
    }
}

TEST(TranslatedExports, ComeBackAsEnglishOnesDo) {
    const test::TempDir folder;
    const words::Catalogue catalogue(test::write_pseudo_language(folder));
    std::mt19937 random(5);
    std::vector<puzzle::Record> records{
        test::only_record("[FEN \"2q3k1/8/8/5N2/6P1/7K/8/8 w - - 0 1\"]\n{Win it.} 1. Ne7+ (1. "
                          "Nh6+! {As well.}) Kf7 2. Nxc8 {Done.}"),
        test::only_record(
            R"({"fen": "3q2k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 1", "setup": "0000", "line": ["d1d8"], )"
            R"("mistake": {"move": "h2h3", "continuation": ["d8d1"]}})")};
    for (int round = 0; round < 20; ++round) {
        records.push_back(test::random_record(random));
        if (round % 2 == 0) records.back().puzzle.goal = puzzle::Goal::hold;
    }
    const auto read = [](const std::string& text) { return to_json_line(test::only_record(text)); };
    for (const puzzle::Record& record : records) {
        const std::string english = to_explained_pgn(record);
        const std::string translated = to_explained_pgn(record, *catalogue.find(test::pseudo_tag));
        EXPECT_EQ(translated.find("Why"), std::string::npos);
        EXPECT_EQ(read(translated), read(english)) << translated;
        EXPECT_EQ(read(through_study(translated)), read(through_study(english))) << translated;
    }
}

TEST(LichessStudy, KeepsAnAuthorsWords) {
    puzzle::Record record = test::only_record(
        "[Title \"The fork\"]\n[FEN \"2q3k1/8/8/5N2/6P1/7K/8/8 w - - 0 1\"]\n"
        "{Win the queen.} 1. Ne7+ {Why: it forks.} (1. Nh6+! {As well.}) (1. g5 {Slow.}) Kf7 "
        "2. Nxc8 {Done.} (2. Nd5)");
    record.sources = {{.tags = {{"White", "Vasko"}, {"Black", "Marrow"}}}};
    const puzzle::Record back = test::only_record(through_study(to_explained_pgn(record)));
    EXPECT_EQ(back.puzzle.id, record.puzzle.id);
    EXPECT_TRUE(back.notes == record.notes);
}

TEST(LichessStudy, KeepsAMistakeAndItsExplanation) {
    puzzle::Record record = test::only_record(
        R"({"fen": "3q2k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 1", "setup": "0000", "line": ["d1d8"], )"
        R"("mistake": {"move": "h2h3", "continuation": ["d8d1"]}})");
    const std::string text = through_study(to_explained_pgn(record));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "Why: ", text);
    const puzzle::Puzzle back = test::only_record(text).puzzle;
    EXPECT_EQ(back.goal, puzzle::Goal::avoid);
    EXPECT_EQ(back.mistake, record.puzzle.mistake);
}

TEST(EarlierExports, HaveUnmarkedAlternativesAndCommentsAfterThem) {
    const puzzle::Record record = test::only_record(
        "[FEN \"2q3k1/8/8/5N2/6P1/7K/8/8 w - - 0 1\"]\n[PuzzleGoal \"win\"]\n[PuzzleId \"x\"]\n\n"
        "{ White to move } 1.Ne7+ (1.Nh6+) { Play may go on 1...Kf7 2.Nxc8 } { Why: It forks. } *");
    EXPECT_EQ(puzzle::encode_solution(record.puzzle.solution), "f5e7.g8f7.e7c8,f5h6");
    EXPECT_TRUE(record.notes == puzzle::Notes());
}

} // namespace
} // namespace tactix::formats
