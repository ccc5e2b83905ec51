// first_format_draws.db was written by version 1.0, which retired its three saving puzzles: by
// `recheck`, by a report, and by an administrator. Ada has a private game in it, with two mistakes.
#include "serve/club.hpp"

#include <sstream>

namespace tactix::test {
namespace {

struct Goals : Club {
    void start_from_first_format() const {
        std::filesystem::copy_file(source_path("tests/serve/first_format_draws.db"), database);
    }

    [[nodiscard]] std::vector<Json> exported(std::vector<std::string> flags = {}) const {
        flags.insert(flags.begin(), "export");
        std::istringstream lines(run(flags).out);
        std::vector<Json> rows;
        for (std::string line; std::getline(lines, line);) rows.push_back(Json::parse(line));
        return rows;
    }

    void mine_for_ada(const std::vector<std::string>& more = {}) const {
        std::vector<std::string> command{"mine", "-", "--player", "Ada", "--effort", "quick"};
        command.insert(command.end(), more.begin(), more.end());
        const Outcome outcome = run(command, game);
        ASSERT_EQ(outcome.status, 0) << outcome.err;
    }

    const std::string game =
        "[White \"Ada\"]\n[Black \"Marrow\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Ba6 bxa6 *\n";
};

TEST_F(Goals, AnUpgradeBringsBackWhatWasRetiredOnlyForNotWinning) {
    start_from_first_format();
    EXPECT_EQ(stored("SELECT group_concat(part, ', ') FROM (SELECT l.id || ' ' || goal || "
                     "iif(retired, ' retired', '') AS part FROM listings AS l "
                     "JOIN puzzles ON number = puzzle ORDER BY 1)"),
              "bad win retired, eq001 hold, eq002 hold, eq003 hold retired, m1 mate, w1 win");
    EXPECT_EQ(stored("SELECT group_concat(status) FROM reports"), "upheld,retired");
    EXPECT_EQ(stored("SELECT reason FROM retirements"), "Too well known.");
    EXPECT_EQ(stored("SELECT date(day) FROM games"), "2024-05-01");
    EXPECT_TRUE(
        says(run({"recheck", "--goal", "hold", "--nodes", "30000"}).err, "2 upheld, 0 repaired"));
}

TEST_F(Goals, AChanceMissedBeforeTheUpgradeIsAmongMyMistakes) {
    start_from_first_format();
    const Served served(serve_command(database));
    ApiClient ada(served.port);
    ada.post("/login", {{"name", "ada"}, {"password", "ada's password"}});
    const Json deck = ada.get("/decks").body["decks"].back();
    EXPECT_EQ(deck["id"], "mistakes");
    EXPECT_EQ(deck["size"], 1);
}

TEST_F(Goals, AGameMinedBeforeGainsItsExercises) {
    mine_for_ada({"--goals", "mate,win"});
    EXPECT_TRUE(exported({"--goal", "avoid"}).empty());
    mine_for_ada();
    EXPECT_EQ(exported({"--goal", "avoid"}).size(), 1);
    EXPECT_TRUE(says(run({"mine", "-", "--goals", "draw"}).err, "mate,win,hold,avoid"));
}

TEST_F(Goals, EveryExportFollowsTheGoal) {
    mine_for_ada({"--goals", "avoid"});
    const Json exercise = exported().at(0);
    EXPECT_EQ(exercise["mistake"]["move"], "f1a6");
    const std::string shown = run({"show", exercise["id"]}).out;
    EXPECT_TRUE(says(shown, "White to improve on 3.Ba6, after 2...Nc6"));
    EXPECT_TRUE(says(shown, "Nothing defends your bishop on a6"));
    EXPECT_TRUE(says(run({"export", "--format", "pgn"}).out, "(3.Ba6?"));
    EXPECT_TRUE(says(run({"export", "--format", "csv"}).err, "1 puzzle with the goal avoid"));

    database = folder.path("copy.db");
    ASSERT_EQ(run({"import", "-"}, exercise.dump()).status, 0);
    EXPECT_EQ(exported().at(0), exercise);
}

TEST_F(Goals, APuzzleWithNoPreviousMoveComesBackWholeEvenInCheck) {
    const std::string fen = "4r1k1/5ppp/8/8/1B6/8/5PPP/4K2R b K - 0 9";
    const Json row = {{"fen", fen}, {"setup", "0000"}, {"line", {"e1d2"}}, {"goal", "hold"}};
    ASSERT_EQ(run({"import", "-"}, row.dump()).status, 0);
    const std::string as_csv = run({"export", "--format", "csv"}).out;
    database = folder.path("copy.db");
    ASSERT_EQ(run({"import", "-"}, as_csv).status, 0);
    const Json copy = exported().at(0);
    EXPECT_EQ(copy["fen"], fen);
    EXPECT_EQ(copy["setup"], "0000");
    EXPECT_EQ(copy["goal"], "hold");
    EXPECT_TRUE(says(run({"show", copy["id"]}).out, "White to save the game\n"));
}

} // namespace
} // namespace tactix::test
