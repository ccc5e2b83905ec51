#include "api/class_site.hpp"

namespace tactix::test {
namespace {

using MoveTexts = std::vector<std::string>;

// Whatever Black does, the other rook mates.
constexpr std::string_view rook_ladder = R"([FEN "4k3/8/R7/7p/8/8/8/1R5K w - - 0 1"]
1. Rb7 Kd8 (1... Kf8 2. Ra8#) (1... h4 2. Ra8#) 2. Ra8# *)";

struct AskedDefences : ClassSite {
    const Json imported = coach.post("/imports", {{"text", rook_ladder}});
    const Json named{{"puzzle", imported["puzzles"][0]["id"]}};
};

TEST_F(AskedDefences, PracticeAsksEachAndAReloadComesBackToIt) {
    const Json started = coach.start("practice", named);
    EXPECT_FALSE(started.contains("defence"));
    EXPECT_EQ(started["par_ms"], 25'000);
    EXPECT_EQ(coach.move("Rb7")["reply"], "e8d8");
    const Json first{{"line", MoveTexts{"b1b7", "e8f8"}},
                     {"after", MoveTexts{"b1b7", "a6a8"}},
                     {"number", 1},
                     {"count", 2},
                     {"mate_in", 2}};
    // The second is sent again, as after a lost answer.
    for (int sent = 0; sent < 2; ++sent) {
        const Json answer =
            coach.post(coach.attempt + "/moves", {{"move", "Ra8#"}, {"moves_made", 1}});
        EXPECT_EQ(answer["defence"], first);
        EXPECT_EQ(answer["done"], false);
        EXPECT_EQ(answer["moves_made"], 2);
        EXPECT_FALSE(answer.contains("reply") || answer.contains("solution"));
    }
    const Json resumed = coach.start("practice", named);
    EXPECT_EQ(resumed["defence"], first);
    EXPECT_EQ(resumed["played"], first["line"]);

    EXPECT_EQ(coach.post(coach.attempt + "/hint")["square"], "f8");
    EXPECT_EQ(coach.post(coach.attempt + "/hint")["square"], "a6");
    EXPECT_EQ(coach.move("Ra8#")["defence"]["number"], 2);
    EXPECT_FALSE(coach.get(coach.attempt).contains("hint"));
    const Json outcome = coach.move("Ra8#")["outcome"];
    EXPECT_EQ(outcome["result"], "solved");
    EXPECT_EQ(outcome["answered"].size(), 3);
    EXPECT_FALSE(outcome.contains("own_solution"));
}

TEST_F(AskedDefences, ARetryGoesOnThroughThem) {
    coach.start("practice", named);
    coach.solve();
    EXPECT_EQ(coach.move("Kh2")["outcome"]["wrong_move"], "h1h2");
    const auto retry = [&](const MoveTexts& moves) {
        return coach.post(coach.attempt + "/retry", {{"moves", moves}});
    };
    EXPECT_EQ(retry({"Rb7", "Ra8", "Ra8"})["defence"]["line"], (MoveTexts{"b1b7", "h5h4"}));
    EXPECT_EQ(retry({"Rb7", "Ra8", "Ra8", "Kh2"})["verdict"], "wrong");
    EXPECT_EQ(retry({"Rb7", "Ra8", "Ra8", "Ra8"})["done"], true);
}

TEST_F(AskedDefences, EachReviewAsksTheNextAndRatedModesNone) {
    for (const char* reply : {"e8d8", "e8f8", "h5h4", "e8d8"}) {
        coach.start("memorize", named);
        const Json answer = coach.move("Rb7");
        EXPECT_EQ(answer["reply"], reply);
        EXPECT_EQ(answer.contains("defence"), answer["reply"] != "e8d8");
        EXPECT_EQ(coach.move("Ra8#")["outcome"]["result"], "solved");
    }
    for (const char* mode : {"blitz", "standard"}) {
        coach.start(mode, named);
        EXPECT_EQ(coach.solve()["outcome"]["result"], "solved");
    }
}

TEST_F(AskedDefences, HomeworkResultsShowTheDefenceThatAPupilMissed) {
    const Json id = set({{"collection", imported["collection"]}});
    for (Client* const pupil : {&ada, &bob}) {
        next(*pupil, id);
        EXPECT_EQ(pupil->solve()["done"], false);
        pupil->move("Ra8#");
    }
    // An attempt keeps the defences with which it began.
    site.execute("UPDATE notes SET lines = ''");
    ada.move("Ra8#");
    bob.move("Kh2");
    const Json all = results(id);
    EXPECT_EQ(all["pupils"][0]["puzzles"][0]["line"],
              "1.Rb7 Kd8 2.Ra8#; 1...Kf8 2.Ra8#; 1...h4 2.Ra8#");
    EXPECT_EQ(all["pupils"][1]["puzzles"][0]["result"], "wrong");
    EXPECT_EQ(all["puzzles"][0]["common_error"]["line"], "1.Rb7 h4 2.Kh2");
}

} // namespace
} // namespace tactix::test
