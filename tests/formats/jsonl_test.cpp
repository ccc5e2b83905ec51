#include "formats/jsonl.hpp"

#include "base/error.hpp"
#include "pgn/limits.hpp"
#include "puzzle/difficulty.hpp"
#include "puzzle/solution_text.hpp"
#include "puzzle/themes.hpp"
#include "records.hpp"
#include "support/words.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace tactix::formats {
namespace {

using nlohmann::json;
using testing::IsSubstring;

json sacrifice_json() {
    return json::parse(to_json_line(test::sacrifice_record()));
}

std::string cause_with(const std::string& pointer, const json& value) {
    json changed = sacrifice_json();
    changed[json::json_pointer(pointer)] = value;
    return test::only_cause(changed.dump());
}

// Knights going out and back, for as many solver moves as asked.
json shuffling_puzzle(int solver_moves) {
    const char* const cycle[] = {"g8f6", "f3g1", "f6g8", "g1f3"};
    json line;
    for (int ply = 0; ply < 2 * solver_moves - 1; ++ply) line.push_back(cycle[ply % 4]);
    return {{"fen", chess::initial_fen},
            {"setup", "g1f3"},
            {"line", line},
            {"rating", 1500},
            {"themes", {"fork"}}};
}

TEST(JsonLines, HasThePromisedFields) {
    const json line = sacrifice_json();
    EXPECT_EQ(line["fen"], "r1b1r3/1p1nqpkp/p3pnp1/3p2N1/3P3Q/2NBP3/PP3PPP/3R1RK1 b - - 13 15");
    EXPECT_EQ(line["setup"], "e6e5");
    EXPECT_EQ(line["line"].dump(), R"(["c3d5","f6d5","h4h7"])");
    EXPECT_EQ(line["accepted"].dump(), R"([["c3d5","f2f4"],["h4h7"]])");
    EXPECT_EQ(line["continuation"].dump(), R"(["g7f6","d3e4"])");
    EXPECT_EQ(line["themes"].dump(), R"(["sacrifice"])");
    EXPECT_EQ(line["rating"].dump(), "1712.25");
    EXPECT_EQ(line["rd"].dump(), "350");
    EXPECT_EQ(line["solution"]["accepted"][1]["score"].dump(), R"({"pawns":4.1})");
}

TEST(JsonLines, AnInterestIsFromZeroToAHundred) {
    EXPECT_FALSE(sacrifice_json().contains("interest"));
    EXPECT_EQ(cause_with("/interest", 100), "");
    EXPECT_PRED_FORMAT2(IsSubstring, "interest", cause_with("/interest", 101));
    EXPECT_PRED_FORMAT2(IsSubstring, "interest", cause_with("/interest", 0.5));
}

TEST(JsonLines, LosesNothing) {
    std::mt19937 random(5);
    for (int round = 0; round < 150; ++round) {
        const puzzle::Record record = test::random_record(random);
        if (solver_is_mated(record.puzzle)) continue;
        const std::string line = to_json_line(record);
        ASSERT_TRUE(test::only_record(line) == record) << line;
    }
}

TEST(JsonLines, BuildsATreeFromTheMainLineAlone) {
    json line = sacrifice_json();
    line.erase("solution");
    EXPECT_EQ(puzzle::encode_solution(test::only_record(line.dump()).puzzle.solution),
              "c3d5>f6d5(h4h7.g7f6.d3e4),f2f4");
}

TEST(JsonLines, DerivesTheIdAndComputesWhatIsBlank) {
    json line = sacrifice_json();
    line.update({{"id", "../x"}, {"rating", nullptr}, {"rd", 60}, {"themes", json::array()}});
    const puzzle::Puzzle puzzle = test::only_record(line.dump()).puzzle;
    EXPECT_EQ(puzzle.id, test::sacrifice_record().puzzle.id);
    EXPECT_EQ(puzzle.themes, puzzle::find_themes(puzzle));
    EXPECT_EQ(puzzle.rating, puzzle::estimate_rating(puzzle));
    EXPECT_EQ(puzzle.rd, 350);
}

TEST(JsonLines, TakesNumbersThatComeAsText) {
    json line = sacrifice_json();
    line.update({{"rating", "1712"}, {"rd", ""}});
    const puzzle::Puzzle puzzle = test::only_record(line.dump()).puzzle;
    EXPECT_EQ(puzzle.rating, 1712);
    EXPECT_EQ(puzzle.rd, 350);
    EXPECT_EQ(cause_with("/rating", "hard"), "rating \"hard\" is not a number from 100 to 5000");
}

TEST(JsonLines, NamesTheCauseOfEachFault) {
    const std::tuple<std::string, json, std::string> faults[] = {
        {"/fen", nullptr, "\"fen\" is missing"},
        {"/fen", "8/8/8/8/8/8/8/8 w", "exactly one king"},
        {"/setup", 5, "\"setup\" holds a JSON number where text belongs"},
        {"/setup", "e5", "\"e5\" is not a move in UCI form"},
        {"/solution/accepted/1/reply", "e5e3", "e5e3 is illegal"},
        {"/solution/accepted/1/next", nullptr, "\"next\" is missing"},
        {"/solution/accepted", json::array(), "accepts no move"},
        {"/solution/rejected/0/move", "c3d5", "accepted and rejected"},
        {"/line/2", "h4h6", R"("line" disagrees with "solution")"},
        {"/accepted/0/1", "f2f3", R"("accepted" disagrees)"},
        {"/continuation/1", "d3e2", R"("continuation" disagrees)"},
        {"/rating", 5001, "not a number from 100 to 5000"},
        {"/rd", 0, "not a number from 1 to 999"},
        {"/revision", 1.5, "a whole number"},
        {"/sources/0/ply", 1, "not a number from -1 to 0"},
        {"/sources/0/moves", "h7h6", "does not reach the puzzle"},
        {"/sources/0/mark", "lost", "not found, missed or allowed"},
        {"/sources/0/tags/0/1", std::string(pgn::max_tag_bytes, 'x'), "a tag is longer than"},
        {"/sources/0/tags", json(pgn::max_tags + 1, json::array({"A", "b"})), "more than 128 tags"},
    };
    for (const auto& [pointer, value, cause] : faults) {
        EXPECT_PRED_FORMAT2(IsSubstring, cause, cause_with(pointer, value));
    }
    EXPECT_PRED_FORMAT2(IsSubstring, "cut off", test::only_cause(R"({"fen": "8/)"));
    EXPECT_PRED_FORMAT2(IsSubstring, "malformed at byte 2", test::only_cause("{x}"));
    EXPECT_PRED_FORMAT2(IsSubstring, "too large", test::only_cause(R"({"rating": 1e999})"));
}

TEST(JsonLines, TakesTheLongestSolutionThatADatabaseHolds) {
    const puzzle::Record longest =
        test::only_record(shuffling_puzzle(puzzle::max_solution_turns).dump());
    EXPECT_TRUE(puzzle::decode_solution(puzzle::encode_solution(longest.puzzle.solution)));
    EXPECT_TRUE(test::only_record(to_json_line(longest)) == longest);
    EXPECT_EQ(test::only_cause(shuffling_puzzle(puzzle::max_solution_turns + 1).dump()),
              "the solution is longer than 64 solver moves");
}

TEST(JsonLines, LimitsNesting) {
    const auto nested = [](int levels) {
        return cause_with("/extra",
                          json::parse(std::string(levels, '[') + std::string(levels, ']')));
    };
    EXPECT_EQ(nested(max_json_depth - 1), "");
    EXPECT_EQ(nested(max_json_depth), "the JSON is nested more than 256 levels deep");
    EXPECT_EQ(cause_with("/extra", "\"" + std::string(1000, '[')), "");
}

TEST(JsonLines, SkipsALineThatIsTooLongAndReadsOn) {
    const auto entries = test::read_entries("{\"" + std::string(max_line_bytes - 1, 'x') + '\n' +
                                            sacrifice_json().dump());
    ASSERT_EQ(entries.size(), 2U);
    EXPECT_EQ(entries[0].record.error(), "the line is longer than 16777216 bytes");
    EXPECT_TRUE(entries[1].record);
}

TEST(JsonLines, SurvivesDamage) {
    std::mt19937 random(6);
    int refused = 0;
    for (int round = 0; round < 300; ++round) {
        std::string line = to_json_line(test::random_record(random));
        line[2 + random() % (line.size() - 3)] = "\"{}[],:1-a"[random() % 10];
        const Entry entry = test::read_entries(line).at(0);
        refused += entry.record ? 0 : 1;
        if (entry.record) {
            EXPECT_EQ(puzzle::find_fault(entry.record->puzzle), std::nullopt);
        }
    }
    EXPECT_GT(refused, 100);
}

} // namespace
} // namespace tactix::formats
