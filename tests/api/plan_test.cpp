#include "api/trainee.hpp"

#include <random>

namespace tactix::test {
namespace {

using puzzle::Theme;

// With no engine, the drills are those of three men.
struct DailyPlan : testing::Test {
    std::string outline() { return Trainee::outline(ada.get("/me/today")); }

    void fail_in_blitz(int count) {
        for (int made = 0; made < count; ++made) {
            ada.start("blitz");
            ada.give_up();
        }
    }

    // Returns how many puzzles there were.
    int follow_plan(const std::function<bool()>& solves) {
        int puzzles = 0;
        Json plan = ada.get("/me/today");
        for (; plan.contains("next"); plan = ada.get("/me/today"), ++puzzles) {
            ada.start_next(plan);
            site.now += 12'000;
            solves() ? ada.solve() : ada.give_up();
            site.now += 30'000;
        }
        const Json drill = ada.post("/drills", plan["drill"]);
        solves() ? ada.play_perfectly(drill) : ada.post(Trainee::path_of(drill) + "/give-up");
        return puzzles;
    }

    TestSite site;
    Trainee ada{site, "ada"};
};

TEST_F(DailyPlan, TodayKeepsItsPlacesAfterManyFailuresAndSaysWhy) {
    ada.stock_library(Theme::fork, 30);
    fail_in_blitz(19);
    for (int game = 0; game < 12; ++game) ada.add_game({Theme::fork});
    const Json plan = ada.get("/me/today");
    EXPECT_EQ(Trainee::outline(plan), "10 reviews; 5 mistakes; 5 fork; drill queen_mate");
    EXPECT_EQ(plan["steps"][0]["why"],
              "19 are due. The longest overdue come today, and the rest are "
              "spread over the next days.");
    EXPECT_EQ(plan["steps"][2]["why"], "You left a piece to a fork in 12 of 12 games.");
    EXPECT_EQ(plan["minutes"], 19);
    // Failures fall due again meanwhile, and take nobody's place.
    EXPECT_EQ(follow_plan([] { return false; }), 20);
    EXPECT_EQ(ada.get("/me/progress")["mistakes"],
              (Json{{"total", 12}, {"begun", 5}, {"mastered", 0}}));
    EXPECT_EQ(outline(), "");
}

TEST_F(DailyPlan, ReviewsOutsideThePlanDoNotUseUpItsOtherPlaces) {
    ada.stock_library(Theme::fork, 30);
    fail_in_blitz(21);
    ada.add_game({Theme::pin, Theme::skewer});
    for (int made = 0; made < 21; ++made) {
        ada.start("memorize");
        ada.solve();
    }
    EXPECT_EQ(outline(), "2 mistakes; 5 fork; drill queen_mate");
    EXPECT_EQ(ada.get("/me/today")["steps"][1]["why"],
              "It is the motif that you solve worst in Blitz: 0 of 21.");
}

TEST_F(DailyPlan, ALongBacklogGetsASeventhOfItADay) {
    ada.stock_library(Theme::fork, 110);
    fail_in_blitz(1);
    site.execute("INSERT OR IGNORE INTO deck_puzzles (deck, puzzle, position)"
                 " SELECT decks.id, number, 0 FROM decks, puzzles WHERE number <= 98");
    site.execute("INSERT OR IGNORE INTO cards SELECT user, puzzle, 1, 5, 0, 0"
                 " FROM decks JOIN deck_puzzles ON deck = id");
    for (int game = 0; game < 6; ++game) ada.add_game({Theme::fork});
    const Json steps = ada.get("/me/today")["steps"];
    EXPECT_EQ(steps[0]["count"], (ada.get("/me")["due"].get<int>() + 6) / 7);
    EXPECT_GE(steps[0]["count"], 14);
    EXPECT_EQ(steps[1]["count"], 5);
}

TEST_F(DailyPlan, ThePositionThatIsShownIsTheOneThatComesEvenAfterAReload) {
    ada.stock_library(Theme::fork, 30);
    const Json plan = ada.get("/me/today");
    EXPECT_EQ(Trainee::outline(plan), "20 motif; drill queen_mate");
    const Json started = ada.start_next(plan);
    EXPECT_EQ(started["fen"], plan["next"]["fen"]);
    EXPECT_EQ(ada.start_next(ada.get("/me/today"))["attempt"], started["attempt"]);
}

TEST_F(DailyPlan, AMotifWithFewPuzzlesLeavesItsPlacesToOthers) {
    ada.stock_library(Theme::pin, 2);
    ada.stock_library(Theme::fork, 30);
    for (int game = 0; game < 3; ++game) ada.add_game({Theme::pin});
    EXPECT_EQ(outline(), "3 mistakes; 2 pin; 15 motif; drill queen_mate");
    EXPECT_EQ(follow_plan([] { return true; }), 20);
}

TEST_F(DailyPlan, APupilIsKnownAsOne) {
    Client coach(site);
    coach.sign_up("coach");
    EXPECT_EQ(ada.get("/me/today")["pupil"], false);
    ada.post("/classes/join", {{"code", coach.post("/classes", {{"name", "Club"}})["code"]}});
    EXPECT_EQ(ada.get("/me/today")["pupil"], true);
    EXPECT_EQ(coach.get("/me/today")["pupil"], false);
}

TEST_F(DailyPlan, DaysBeginWhereTheUserIs) {
    ada.stock_library(Theme::fork, 2);
    fail_in_blitz(1); // on a Tuesday, at 22:13 UTC
    site.now += 2 * hour_ms;
    fail_in_blitz(1);
    const auto row_at = [&](const char* offset) {
        return ada.get("/me/progress", {{"utc_offset", offset}})["days_in_a_row"];
    };
    EXPECT_EQ(row_at("0"), 2);
    EXPECT_EQ(row_at("-300"), 1);
    const Json progress = ada.get("/me/progress");
    EXPECT_EQ(progress["days"].size(), (11 * 7) + 3U);
    EXPECT_EQ(progress["weeks"].back()["start"], 1'699'833'600'000); // Monday, 13 November 2023
    EXPECT_EQ(progress["weeks"].back()["attempts"], 2);
    site.now += day_ms;
    EXPECT_EQ(row_at("0"), 2);
    site.now += day_ms;
    EXPECT_EQ(row_at("0"), 0);
    EXPECT_EQ(ada.send("GET", "/me/progress", {}, {{"utc_offset", "900"}}).status, 400);
}

// Ada leaves fewer pieces hanging once she trains, and allows as many forks as ever. She rests on
// Sundays. TACTIX_SNAPSHOTS names a folder for the database as it is on some of the days.
TEST_F(DailyPlan, FourWeeksShowWhatHasChangedAndWhatHasNot) {
    ada.stock_library(Theme::hanging_piece, 200);
    ada.stock_library(Theme::fork, 100);
    int games = 0;
    const auto play = [&](int count, int games_a_hanging_piece) {
        for (int made = 0; made < count; ++made, ++games, site.now += 10 * minute_ms) {
            std::vector<Theme> allowed;
            if (games % games_a_hanging_piece == 0) allowed.push_back(Theme::hanging_piece);
            if (games % 5 == 0) allowed.push_back(Theme::fork);
            ada.add_game(allowed);
        }
    };
    const std::int64_t first_evening = site.now + (6 * day_ms) - (4 * hour_ms); // a Monday
    for (site.now = first_evening - (60 * day_ms); games < 100; site.now += 2 * day_ms) play(4, 2);

    std::mt19937 random(1);
    std::vector<std::string> changes;
    int puzzles = 0;
    for (int day = 0; day < 27; ++day) {
        site.now = first_evening + (day * day_ms);
        if (day % 7 == 6) continue;
        if (const char* folder = std::getenv("TACTIX_SNAPSHOTS"))
            Database(site.pool.path())
                .execute("VACUUM INTO ?", fmt::format("{}/{}.db", folder, day + 1));
        const Json plan = ada.get("/me/today");
        std::map<std::string, int> places;
        for (const Json& step : plan["steps"]) places[step["kind"]] = step["count"];
        const Json mistakes = ada.get("/me/progress")["mistakes"];
        const int unlearnt = mistakes["total"].get<int>() - mistakes["begun"].get<int>();
        EXPECT_GE(places["mistakes"], std::min(5, unlearnt)) << day;
        EXPECT_GE(places["motif"], 5) << day;
        const int done = follow_plan([&] { return random() % 6 != 0; });
        EXPECT_TRUE(done >= 20 && done <= 30) << done << " on day " << day;
        puzzles += done;
        play(4, 12);
        const Json progress = ada.get("/me/progress");
        EXPECT_EQ(progress["days_in_a_row"], (day % 7) + 1);
        ASSERT_EQ(progress["weaknesses"].size(), 2U);
        const std::string change = progress["weaknesses"][0]["change"];
        if (changes.empty() || changes.back() != change) changes.push_back(change);
        EXPECT_NE(progress["weaknesses"][1]["change"], "better") << day;
    }
    EXPECT_EQ(Json(changes), (Json{"too_early", "unclear", "better"}));
    const Json progress = ada.get("/me/progress");
    const Json& hanging = progress["weaknesses"][0];
    EXPECT_EQ(hanging["title"], "Pieces left hanging");
    EXPECT_EQ(hanging["before"], (Json{{"games", 100}, {"times", 50}, {"rate", 1.43}}));
    EXPECT_EQ(hanging["since"], (Json{{"games", 96}, {"times", 8}, {"rate", 0.24}}));
    EXPECT_EQ(progress["weaknesses"][1]["change"], "unclear");
    EXPECT_GT(progress["mistakes"]["mastered"], 0);
    for (const Json& week : progress["weeks"]) puzzles -= week["attempts"].get<int>();
    EXPECT_EQ(puzzles, 0);
    EXPECT_EQ(progress["weeks"].back()["drills"], 6);
    site.now += day_ms;
    EXPECT_EQ(ada.get("/me/today")["steps"].back()["theme"], "fork") << "now the costlier one";
}

} // namespace
} // namespace tactix::test
