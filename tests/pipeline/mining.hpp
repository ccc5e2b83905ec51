#pragma once

#include "store/database.hpp"
#include "support/chess.hpp"
#include "support/run.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <sstream>

// What the tests of mining on one machine and on a cluster share.
namespace tactix::test {

inline std::string pgn_game(std::string_view white, std::string_view black, std::string_view moves,
                            std::string_view more_tags = {}) {
    return fmt::format("[White \"{}\"]\n[Black \"{}\"]\n{}\n{} *\n\n", white, black, more_tags,
                       moves);
}

// Short games that each end by allowing a mate in one, which even the mock engine finds. They are
// the same on every call, and several reach one position by different moves.
inline std::string games_with_mates(int count) {
    const std::array<std::string_view, 6> white_waits{"a3", "a4", "b3", "b4", "c3", "Na3"};
    const std::array<std::string_view, 6> black_waits{"a6", "a5", "b6", "b5", "c6", "Na6"};
    std::mt19937 random(5);
    std::string text;
    for (int game = 0; game < count; ++game) {
        const auto white = white_waits[random() % white_waits.size()];
        const auto black = black_waits[random() % black_waits.size()];
        const auto pawn = random() % 2 == 0 ? "e5" : "e6";
        const std::string moves = random() % 2 == 0
                                      ? fmt::format("1. {} {} 2. f3 {} 3. g4", white, black, pawn)
                                      : fmt::format("1. {} {} 2. g4 {} 3. f3", white, black, pawn);
        text += pgn_game(fmt::format("Player {}", game), "Marrow", moves);
    }
    return text;
}

// A game on which the mock engine can be told to fail, with "--on " + poisoned_position.
inline const std::string poisoned_game = pgn_game("Nightshade", "Marrow", "1. h4 h5 2. Rh3 Rh6");
inline const std::string poisoned_position = "7p/7P";

inline int rows_in(const std::string& database, std::string_view table) {
    if (!std::filesystem::exists(database)) return 0;
    return store::Database(database)
        .value<int>(fmt::format("SELECT count(*) FROM {}", table))
        .value();
}

// Everything that mining stored, in an order and form that don't depend on the order of mining.
inline std::string mined_contents(const std::string& path) {
    store::Database database(path, {.create = false});
    EXPECT_EQ(database.value<std::string>("PRAGMA integrity_check"), "ok");
    store::Statement rows = database.query(
        "SELECT json_array(id, fen, setup, score_before, solution, themes, rating, rd, in_library) "
        "FROM puzzles"
        " UNION ALL SELECT json_array(p.id, g.tags, g.moves, l.ply, l.fen, l.mark) FROM links AS l"
        "  JOIN puzzles AS p ON p.number = l.puzzle JOIN games AS g ON g.id = l.game"
        " UNION ALL SELECT hex(digest) FROM mined ORDER BY 1");
    std::string text;
    while (rows.next()) text += rows.get<std::string>(0) + '\n';
    return text;
}

inline testing::AssertionResult mentions(const std::string& text, std::string_view words) {
    if (text.find(words) != std::string::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "no \"" << words << "\" in:\n" << text;
}

// The rest of each line of a mock engine's log that starts with `word`.
inline std::vector<std::string> logged(const std::string& log, const std::string& word) {
    std::vector<std::string> found;
    std::istringstream lines(std::filesystem::exists(log) ? read_file(log) : "");
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(word + ' ')) found.push_back(line.substr(word.size() + 1));
    }
    return found;
}

inline std::vector<std::string> joined(std::vector<std::string> first,
                                       const std::vector<std::string>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

class MiningTest : public testing::Test {
protected:
    // `tactix mine` on `games`, into `database`, with a mock engine given these arguments.
    [[nodiscard]] std::vector<std::string> mine_command(const std::vector<std::string>& flags = {},
                                                        std::string_view engine = {}) const {
        return tactix_command(joined(
            {"mine", games, "--db", database, "--engine", folder.mock_engine(engine), "--json"},
            flags));
    }

    static nlohmann::json summary_of(const Outcome& outcome) {
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return nlohmann::json::parse(outcome.out);
    }

    nlohmann::json mine(const std::vector<std::string>& flags = {},
                        std::string_view engine = {}) const {
        return summary_of(Running(mine_command(flags, engine)).wait());
    }

    // What one undisturbed engine makes of `games`.
    [[nodiscard]] std::string undisturbed_contents() const {
        const std::string path = folder.path("undisturbed.db");
        EXPECT_EQ(run_tactix({"mine", games, "--db", path, "--engine", folder.mock_engine(),
                              "--jobs", "1"})
                      .status,
                  0);
        EXPECT_GT(rows_in(path, "puzzles"), 0);
        return mined_contents(path);
    }

    void write_games(std::string_view text) const { folder.write("games.pgn", text); }

    TempDir folder;
    std::string games = folder.write("games.pgn", games_with_mates(40));
    std::string database = folder.path("tactix.db");
    std::string engine_log = folder.path("engine.log");
};

} // namespace tactix::test
