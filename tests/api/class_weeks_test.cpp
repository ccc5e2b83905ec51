// The class at a glance, pupils' levels, and homework that goes on from week to week.
#include "api/class_site.hpp"
#include "classes/homework.hpp"

namespace tactix::test {
namespace {

using classes::week_ms;

class ClassWeeks : public ClassSite {
protected:
    // Solves those up to that rating.
    void do_homework(Client& pupil, const Json& id, int up_to) {
        for (int left = pupil.get(homework_path(id))["total"]; left > 0; --left) {
            const std::string puzzle = next(pupil, id)["puzzle"];
            site.value<double>("SELECT rating FROM puzzles WHERE id = ?", puzzle) <= up_to
                ? pupil.solve()
                : pupil.give_up();
        }
    }

    Json pupils() { return coach.get(path + "/weeks")["pupils"]; }
    Json assignments() { return coach.get(path)["assignments"]; }
};

TEST_F(ClassWeeks, PutThoseWhoNeedAttentionFirst) {
    EXPECT_FALSE(pupils()[0].contains("level"));
    const Json homework = set(
        {{"count", 10}, {"filter", {{"themes", {"attackingF2F7"}}}}, {"due", site.now + day_ms}});
    do_homework(ada, homework, 1200);
    site.now += 6 * day_ms;
    ada.start("practice");
    ada.give_up();
    site.now += 2 * day_ms;

    const Json table = pupils();
    EXPECT_EQ(table[0]["name"], "Bob");
    EXPECT_EQ(table[0]["concerns"], Json({"homework_overdue", "not_practising"}));
    EXPECT_TRUE(table[1]["concerns"].empty());
    EXPECT_NEAR(table[1]["level"]["value"].get<int>(), 1250, 100);
    const Json week = table[1]["weeks"][4];
    EXPECT_EQ(week["puzzles"], 10);
    EXPECT_EQ(week["homework_done"], 10);
    EXPECT_EQ(table[1]["weeks"][5]["days"], 1);
    EXPECT_EQ(ada.get("/me")["rating"], 1500);

    const Json report = coach.get(member_path(ada_id) + "/report", {{"weeks_ago", "1"}});
    EXPECT_EQ(report["pupil"]["weeks"][5], week);
    EXPECT_EQ(report["homework"][0]["solved"], 3);
    EXPECT_EQ(report["missed"].size(), 6U);
}

TEST_F(ClassWeeks, HomeworkAtTheirLevelStartsFromTheCoachsWordAndThenFollowsResults) {
    coach.send("PATCH", member_path(bob_id), {{"starting_level", 1950}});
    EXPECT_FALSE(bob.get(path)["me"].contains("starting_level"));
    const Json request = {{"personal", "level"},
                          {"count", 1},
                          {"repeats", true},
                          {"filter", {{"themes", {"attackingF2F7"}}}}};
    const Json first = set(request);
    EXPECT_EQ(assigned(first, 0)[0], "p0");
    EXPECT_GE(assigned(first, 1)[0], "p8");
    do_homework(ada, set({{"count", 10}, {"repeats", true}, {"filter", request["filter"]}}), 1700);
    EXPECT_GE(assigned(set(request), 0)[0], "p5");
}

TEST_F(ClassWeeks, WeeklyHomeworkComesOnceAWeekUntilItRunsOut) {
    const std::int64_t due = site.now + day_ms;
    set({{"collection", own},
         {"count", 2},
         {"weekly", true},
         {"due", due},
         {"instructions", "Count\nfirst."}});
    const auto wait = [&](std::int64_t time) {
        site.now += time;
        classes::repeat_weekly_homework(site.app.context);
        return assignments();
    };
    EXPECT_EQ(wait(week_ms - 1).size(), 1U);
    wait(week_ms + 2);
    const Json both = wait(1);
    ASSERT_EQ(both.size(), 2U);
    EXPECT_EQ(both[0]["due"], due + (2 * week_ms));
    EXPECT_EQ(both[0]["instructions"], "Count\nfirst.");
    EXPECT_EQ(assigned(both[0]["id"]), Json({"own2"}));
    EXPECT_FALSE(both[1].contains("weekly"));
    EXPECT_FALSE(wait(week_ms)[0].contains("weekly"));
    EXPECT_EQ(coach.get("/me")["notices"].size(), 1U);
    EXPECT_EQ(coach
                  .send("POST", path + "/assignments",
                        {{"name", "A"}, {"puzzles", {"p0"}}, {"weekly", true}})
                  .status,
              400);
}

TEST_F(ClassWeeks, ANewPupilsPlanFollowsTheirLevel) {
    coach.send("PATCH", member_path(ada_id), {{"starting_level", 500}});
    coach.send("PATCH", member_path(bob_id), {{"starting_level", 2200}});
    for (int at = 0; at < 30; ++at) {
        site.add(mate_puzzle(fmt::format("easy{}", at), 500));
        site.add(mate_puzzle(fmt::format("hard{}", at), 2200));
    }
    const auto first_of = [](Client& pupil) {
        return pupil.get("/me/today")["next"]["puzzle"].get<std::string>().substr(0, 4);
    };
    EXPECT_EQ(first_of(ada), "easy");
    EXPECT_EQ(first_of(bob), "hard");
}

TEST_F(ClassWeeks, EndingsOfTheCourseAreHomeworkToo) {
    const std::string kind = "queen_mate";
    const auto fail_drill = [&](bool after_a_move = true) {
        const Json drill = ada.post("/drills", {{"kind", kind}});
        const std::string address = "/drills/" + drill["id"].dump();
        const auto start = chess::Position::from_fen(drill["fen"].get<std::string>()).value();
        if (after_a_move) ada.post(address + "/moves", {{"move", start.legal_moves()[0].uci()}});
        ada.send("POST", address + "/give-up");
    };
    fail_drill();
    site.now += 1;
    const Json homework = set({{"drills", {kind}}});
    fail_drill(false);
    EXPECT_EQ(ada.get("/me/homework")["assignments"][0]["total"], 1);
    fail_drill();
    EXPECT_TRUE(ada.get("/me/homework")["assignments"].empty());
    const Json grid = results(homework);
    EXPECT_EQ(grid["assignment"]["finished"], 1);
    EXPECT_EQ(assignments()[0]["finished"], 1);
    EXPECT_EQ(grid["pupils"][0]["drills"][0]["tries"], 1);
    EXPECT_EQ(grid["pupils"][0]["drills"][0]["passed"], false);
    EXPECT_EQ(
        coach.send("POST", path + "/assignments", {{"name", "A"}, {"drills", {"convert"}}}).status,
        400);
}

} // namespace
} // namespace tactix::test
