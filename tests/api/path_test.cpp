#include "api/trainee.hpp"

namespace tactix::test {
namespace {

using puzzle::Theme;

struct PathAndNotes : testing::Test {
    Json step(const std::string& theme) {
        const Json steps = ada.get("/path")["steps"];
        return *std::ranges::find_if(steps, [&](const Json& one) { return one["theme"] == theme; });
    }

    TestSite site;
    Trainee ada{site, "ada"};
};

TEST_F(PathAndNotes, EachExampleShowsItsMotifAndSaysWhy) {
    for (const library::Example& example : library::examples()) {
        const std::string theme(name(example.theme));
        EXPECT_EQ(find_fault(example.puzzle), std::nullopt) << theme;
        EXPECT_TRUE(example.puzzle.themes.contains(example.theme)) << theme;
        EXPECT_NE(ada.get("/path/" + theme)["reasons"].back()["outcome"], "position") << theme;
    }
    EXPECT_EQ(ada.get("/path/fork")["reasons"][0]["text"],
              "You win a piece. 57...Nc2+ forks the king and the bishop on e1.");
    EXPECT_EQ(ada.send("GET", "/path/castling").summary(), "404 that theme has no worked example");
}

TEST_F(PathAndNotes, AnExampleIsNoWayToARatedPuzzlesSolution) {
    site.add(library::examples().front().puzzle);
    ada.start("blitz");
    EXPECT_EQ(ada.send("GET", "/path/hangingPiece").status, 409);
    Client guest(site);
    guest.get("/path/hangingPiece");
    EXPECT_EQ(guest.start("blitz")["rated"], false);
}

TEST_F(PathAndNotes, FirstTriesWithoutAHintLeadOnToTheNextStep) {
    ada.stock_library(Theme::mate_in_1, 12);
    ada.stock_library(Theme::pin, 1);
    EXPECT_EQ(ada.get("/path")["next"], "mateIn1");
    const Json mates{{"filter", {{"themes", {"mateIn1"}}}}};
    const Json hinted = ada.start("practice", mates);
    ada.post(ada.attempt + "/hint");
    ada.solve();
    ada.start("practice", {{"puzzle", hinted["puzzle"]}});
    ada.solve();
    EXPECT_EQ(step("mateIn1")["solved"], 0);
    EXPECT_FALSE(step("mateIn1").contains("level"));
    for (int made = 0; made < 10; ++made) {
        ada.start("practice", mates);
        ada.solve();
    }
    EXPECT_EQ(step("mateIn1")["attempts"], 11);
    EXPECT_GT(step("mateIn1")["level"], 1500);
    EXPECT_EQ(ada.get("/path")["next"], "pin");
}

TEST_F(PathAndNotes, ALengthOrTheSizeOfAWinIsNoWeakness) {
    puzzle::Puzzle fork = Trainee::puzzle_on(Theme::fork, "fork");
    for (const Theme theme : {Theme::short_line, Theme::crushing}) fork.themes.add(theme);
    site.add(fork);
    ada.start("blitz");
    ada.give_up();
    const Json themes = ada.get("/me/themes")["themes"];
    ASSERT_EQ(themes.size(), 1U);
    EXPECT_EQ(themes[0]["theme"], "fork");
    EXPECT_FALSE(ada.get("/me/insights")["thrown"].contains("theme"));
}

TEST_F(PathAndNotes, ANoteIsItsWritersAlone) {
    ada.stock_library(Theme::fork, 1);
    site.add(mate_puzzle("private"), false);
    const auto write = [](Client& client, const std::string& text,
                          const std::string& id = "fork0") {
        return client.send("PUT", "/puzzles/" + id + "/note", {{"text", text}}).status;
    };
    EXPECT_EQ(write(ada, "Checks <first>"), 200);
    EXPECT_EQ(write(ada, std::string(1001, 'a')), 400);
    EXPECT_EQ(write(ada, "Whose?", "private"), 404);
    EXPECT_EQ(ada.get("/puzzles/fork0")["note"], "Checks <first>");
    Client guest(site);
    EXPECT_FALSE(guest.get("/puzzles/fork0").contains("note"));
    write(guest, "Knights");
    guest.post("/login", {{"name", "ada"}, {"password", Client::password}, {"keep_history", true}});
    EXPECT_EQ(ada.get("/me/export")["notes"], ada.get("/me/notes")["notes"]);
    EXPECT_EQ(ada.get("/me/notes")["notes"].at(0)["text"], "Checks <first>\nKnights");
    EXPECT_EQ(write(ada, " \n"), 200);
    EXPECT_TRUE(ada.get("/me/notes")["notes"].empty());
}

} // namespace
} // namespace tactix::test
