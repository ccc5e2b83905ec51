#include "mine/miner.hpp"
#include "pgn/reader.hpp"
#include "puzzle/digest.hpp"
#include "puzzle/solution_text.hpp"
#include "support/paths.hpp"
#include "uci/process_engine.hpp"

#include <gtest/gtest.h>

namespace tactix::mine {
namespace {

// By engine and rules version. Rows are only ever added, and older ones removed.
const std::map<std::pair<std::string, int>, std::string> signatures{
    {{"Stockfish 15.1", 10}, "LbSHLtbLPWVN"},
};

std::string puzzles_of(const std::string& sample, int games, const Settings& settings,
                       uci::Engine& engine) {
    base::StringStream bytes(test::read_file(test::source_path("samples/" + sample)));
    pgn::Reader reader(bytes);
    std::string text;
    for (int game = 0; game < games; ++game) {
        for (const MinedPuzzle& found : mine_game(reader.next()->game, settings, engine).puzzles) {
            const puzzle::Puzzle& puzzle = found.puzzle;
            text += fmt::format("{} {} {} {}\n", puzzle.id, name(puzzle.goal),
                                puzzle.interest.value_or(-1), encode_solution(puzzle.solution));
        }
    }
    EXPECT_FALSE(text.empty()) << sample;
    return text;
}

TEST(Signature, ThePuzzlesOfTheSamplesChangeOnlyWithTheRulesVersion) {
    uci::ProcessEngine engine({});
    const auto is_for_engine = [&](const auto& row) { return row.first.first == engine.name(); };
    if (std::ranges::none_of(signatures, is_for_engine))
        GTEST_SKIP() << "no signature is held for " << engine.name();
    Settings every_goal = player_settings;
    every_goal.effort = Effort::quick;
    const std::string signature =
        puzzle::id_digest(puzzles_of("self-play.pgn", 6, {}, engine) +
                          puzzles_of("classics.pgn", 1, {.effort = Effort::deep}, engine) +
                          puzzles_of("sample-player.pgn", 2, every_goal, engine));
    const auto held = signatures.find({engine.name(), rules_version});
    ASSERT_NE(held, signatures.end()) << "add a row with the signature " << signature;
    EXPECT_EQ(signature, held->second) << "the puzzles changed: raise rules_version, and add a row";
}

} // namespace
} // namespace tactix::mine
