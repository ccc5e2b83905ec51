// A live lesson: questions, votes, events, races and what is kept of them.
#include "api/class_site.hpp"
#include "support/run.hpp"

namespace tactix::test {
namespace {

// The events that have come since the last call.
std::vector<Json> events_in(base::Feed& feed) {
    std::vector<Json> events;
    const std::string text = feed.take();
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = base::take_until(rest, "\n");
        if (line.starts_with("data: ")) events.push_back(Json::parse(line.substr(6)));
    }
    return events;
}

class Lessons : public ClassSite {
protected:
    Json ask(const Json& question) { return coach.post(lesson + "/questions", question); }
    Json reveal() { return coach.post(lesson + "/reveal"); }
    int answer(Client& pupil, const char* move) {
        return pupil.send("POST", lesson + "/answers", {{"move", move}}).status;
    }
    std::shared_ptr<base::Feed> follow(Client& client) {
        return client.send("GET", lesson + "/events").raw.feed;
    }

    const std::string lesson = "/lessons/" + coach.post(path + "/lessons")["id"].dump();
};

TEST_F(Lessons, ShowOnlyHowManyHaveAnsweredUntilRevealed) {
    EXPECT_EQ(ada.get("/me/lessons")["lessons"][0]["class_name"], "Juniors");
    EXPECT_EQ(answer(ada, "Nxd5"), 409);
    ask({{"puzzle", "own0"}});
    EXPECT_EQ(answer(ada, "h3"), 200);
    EXPECT_EQ(answer(ada, "Nxd5"), 200);
    EXPECT_EQ(answer(bob, "e2e5"), 400);
    EXPECT_EQ(answer(bob, "f4"), 200);
    const Json open = bob.get(lesson);
    EXPECT_EQ(open["answered"], 2);
    EXPECT_EQ(open["mine"]["move"], "f2f4");
    for (const char* secret : {"c3d5", "own0", "Ada", "votes"})
        EXPECT_EQ(open.dump().find(secret), std::string::npos) << secret;
    EXPECT_EQ(coach.get(lesson)["room"][0]["move"], "c3d5");

    reveal();
    const Json votes = bob.get(lesson)["votes"];
    EXPECT_EQ(votes,
              Json::parse(R"([{"move": "c3d5", "count": 1, "verdict": "correct", "reasons": []},
                                     {"move": "f2f4", "count": 1, "verdict": "good", "reasons": []}])"));
    EXPECT_EQ(answer(bob, "Nxd5"), 409);
    coach.send("PATCH", lesson, {{"shows_names", true}});
    EXPECT_EQ(bob.get(lesson)["votes"][0]["names"], Json({"Ada"}));
}

TEST_F(Lessons, GoThroughACombinationTurnByTurnWithoutGivingItAway) {
    const Json first = ask({{"puzzle", "p0"}})["question"];
    EXPECT_EQ(coach.send("POST", lesson + "/questions", {{"next_turn", true}}).status, 409);
    const Json revealed = reveal();
    EXPECT_EQ(revealed["question"]["goes_on"], true);
    EXPECT_EQ(revealed["solution"]["line"], Json({"c4f7"}));
    EXPECT_EQ(revealed.dump().find("c3d5"), std::string::npos);

    EXPECT_EQ(ask({{"next_turn", true}})["question"]["setup"], "e8e7");
    EXPECT_EQ(
        ada.send("POST", lesson + "/answers", {{"move", "Nd5"}, {"question", first["id"]}}).status,
        409);
    answer(ada, "Nd5#");
    const Json last = reveal();
    EXPECT_EQ(last["votes"][0]["verdict"], "correct");
    EXPECT_FALSE(last["solution"]["reasons"].empty());
    EXPECT_EQ(ada.start("blitz", {{"filter", {{"max_rating", 1000}}}})["rated"], false);
}

TEST_F(Lessons, SendAnEventForEachChangeToThoseWhoMaySeeIt) {
    const auto adas = follow(ada);
    const auto bobs = follow(bob);
    EXPECT_EQ(events_in(*adas).back()["present"], 2);
    ask({{"puzzle", "p0"}});
    answer(bob, "Bxf7");
    answer(bob, "Bxf7");
    reveal();
    coach.post(lesson + "/line", {{"line", {"Bxf7", "Ke7"}}, {"ply", 1}});
    const std::vector<Json> events = events_in(*adas);
    ASSERT_EQ(events.size(), 4U);
    EXPECT_EQ(events[1]["answered"], 1);
    EXPECT_EQ(events[3]["line"], Json({"c4f7", "e8e7"}));
    EXPECT_EQ(events_in(*follow(ada)).back(), events.back());

    bobs->take();
    coach.send("DELETE", member_path(bob_id));
    ask({{"puzzle", "p1"}});
    EXPECT_TRUE(bobs->is_closed());
    EXPECT_TRUE(events_in(*bobs).empty());
    coach.send("DELETE", lesson);
    EXPECT_TRUE(adas->is_closed());
}

TEST_F(Lessons, AskACollectionInOrderAndSuggestWhatWasFailed) {
    for (const char* id : {"own0", "own1"}) {
        ask({{"collection", own}});
        EXPECT_EQ(coach.get(lesson + "/results")["questions"].back()["puzzle"], id);
    }
    const Json homework = set({{"puzzles", {"p0", "p1", "p2"}}});
    for (const std::vector<bool>& solves : {std::vector{true, false, false}, {true, true, false}}) {
        Client& pupil = solves[1] ? bob : ada;
        for (const bool solved : solves) {
            next(pupil, homework);
            solved ? pupil.solve() : pupil.give_up();
        }
    }
    const auto most_failed = [&] { return coach.get(lesson + "/suggestions")["most_failed"]; };
    ASSERT_EQ(most_failed().size(), 2U);
    EXPECT_EQ(most_failed()[0]["puzzle"], "p2");
    ask({{"puzzle", "p2"}});
    EXPECT_EQ(most_failed()[0]["puzzle"], "p1");
}

TEST_F(Lessons, ShowAPupilsMistakeOnlyOnceTheCoachMaySeeIt) {
    const PuzzleNumber number = site.add(sacrifice_puzzle("adas"), false);
    site.pool.write([&](Database& database) {
        const puzzle::Puzzle puzzle = sacrifice_puzzle("adas");
        store::link_source(database, number,
                           {.game = {.start = puzzle.before, .moves = {puzzle.setup}},
                            .mark = store::Mark::missed,
                            .collection = store::ensure_collection(database, ada_id, "Games")});
    });
    EXPECT_TRUE(coach.get(lesson + "/suggestions")["own_mistakes"].empty());
    EXPECT_EQ(coach.send("POST", lesson + "/questions", {{"puzzle", "adas"}}).status, 404);
    set({{"personal", "mistakes"}, {"count", 1}});
    const Json suggested = coach.get(lesson + "/suggestions")["own_mistakes"];
    EXPECT_EQ(suggested[0]["puzzle"], "adas");
    ask({{"puzzle", "adas"}});
    EXPECT_FALSE(coach.get(lesson + "/results")["questions"][0].contains("puzzle"));
}

TEST_F(Lessons, RunARaceWithUnnamedStandingsAndPuzzlesAtEachLevel) {
    coach.send("PATCH", member_path(ada_id), {{"starting_level", 500}});
    coach.send("PATCH", member_path(bob_id), {{"starting_level", 2200}});
    const auto feed = follow(ada);
    coach.post(lesson + "/races", {{"own_levels", true}});
    const auto first_puzzle = [&](Client& pupil) {
        const Json run = pupil.post(lesson + "/racers")["run"];
        EXPECT_EQ(pupil.post(lesson + "/racers")["run"], run);
        return pupil.start("storm", {{"run", run}})["puzzle"];
    };
    EXPECT_LE(first_puzzle(ada), "p1");
    EXPECT_GE(first_puzzle(bob), "p7");
    bob.solve();
    const Json leader = {{"lane", 2}, {"place", 1}, {"score", 1}, {"finished", false}};
    EXPECT_TRUE(eventually([&] {
        const std::vector<Json> events = events_in(*feed);
        return !events.empty() && events.back()["race"]["standings"].size() == 2 &&
               events.back()["race"]["standings"][0] == leader;
    }));
    coach.send("PATCH", lesson, {{"stop_race", true}});
    EXPECT_EQ(ada.send("POST", ada.attempt + "/moves", {{"move", "Bxf7"}}).status, 409);
    EXPECT_EQ(coach.get(lesson + "/results")["races"][0]["standings"][0]["name"], "Bob");
}

TEST_F(Lessons, EndByTheCoachOrByThemselvesAndKeepTheAnswers) {
    ask({{"puzzle", "p0"}});
    answer(ada, "Bxf7");
    answer(bob, "a3");
    reveal();
    site.now += 3 * hour_ms;
    EXPECT_EQ(ada.get(lesson)["ended"], true);
    EXPECT_TRUE(ada.get("/me/lessons")["lessons"].empty());
    EXPECT_EQ(coach.send("POST", lesson + "/questions", {{"puzzle", "p1"}}).status, 409);
    const Json results = coach.get(lesson + "/results");
    EXPECT_EQ(results["questions"][0]["missed"], 1);
    EXPECT_EQ(results["pupils"][1]["answers"][0]["san"], "a3");
    EXPECT_EQ(coach.get(path + "/lessons")["lessons"][0]["questions"], 1);
}

TEST_F(Lessons, JudgeThreeMenExactly) {
    ask({{"fen", "8/3k4/8/3K4/8/3P4/8/8 w - - 0 1"}});
    answer(ada, "d4");
    answer(bob, "Kd4");
    const Json votes = reveal()["votes"];
    EXPECT_EQ(votes[0]["verdict"], "correct") << votes;
    EXPECT_EQ(votes[1]["verdict"], "wrong") << votes;
}

TEST_F(Lessons, EveryRouteKeepsOutThoseWhoseItIsNot) {
    Client guest(site);
    Client stranger(site);
    Client other_coach(site);
    enrol(site, stranger, "Stranger");
    enrol(site, other_coach, "Other");
    other_coach.post("/classes", {{"name", "Seniors"}});
    coach.send("DELETE", member_path(bob_id));
    ask({{"puzzle", "p0"}});
    struct Route {
        const char* method;
        std::string path;
        int for_pupil;
        Json body = Json::object();
    };
    for (const auto& [method, route, for_pupil, body] :
         std::vector<Route>{{"GET", path + "/weeks", 403},
                            {"GET", member_path(ada_id) + "/report", 403},
                            {"PATCH", member_path(ada_id), 403, {{"starting_level", 2000}}},
                            {"GET", path + "/lessons", 403},
                            {"POST", path + "/lessons", 403},
                            {"GET", lesson, 200},
                            {"PATCH", lesson, 403, {{"shows_names", true}}},
                            {"DELETE", lesson, 403},
                            {"GET", lesson + "/events", 200},
                            {"GET", lesson + "/suggestions", 403},
                            {"POST", lesson + "/questions", 403, {{"puzzle", "p1"}}},
                            {"POST", lesson + "/answers", 200, {{"move", "a3"}}},
                            {"POST", lesson + "/reveal", 403},
                            {"POST", lesson + "/line", 403, {{"line", Json::array()}}},
                            {"POST", lesson + "/races", 403},
                            {"POST", lesson + "/racers", 409},
                            {"GET", lesson + "/results", 403}}) {
        EXPECT_EQ(guest.send(method, route, body).status, 401) << route;
        for (Client* const outsider : {&stranger, &bob, &other_coach})
            EXPECT_EQ(outsider->send(method, route, body).status, 404) << method << route;
        EXPECT_EQ(ada.send(method, route, body).status, for_pupil) << method << route;
    }
    EXPECT_TRUE(bob.get("/me/lessons")["lessons"].empty());
    EXPECT_EQ(answer(coach, "a3"), 403);
}

TEST(LessonsWithAnEngine, JudgeAPositionOfTheCoachsAndSayWhy) {
    const TempDir folder;
    TestSite site(folder.mock_engine());
    Client coach(site);
    enrol(site, coach, "Coach");
    const Json group = coach.post("/classes", {{"name", "Juniors"}});
    const std::string lesson =
        "/lessons/" + coach.post("/classes/" + group["id"].dump() + "/lessons")["id"].dump();
    EXPECT_EQ(coach.send("POST", lesson + "/questions", {{"fen", "8/8/8/8 w"}}).status, 400);
    // Either rook wins the queen.
    coach.post(lesson + "/questions", {{"fen", "6k1/5pp1/7p/8/8/7P/5PP1/R2qR1K1 w - - 0 1"}});
    for (const std::string move : {"a1d1", "e1d1", "a1a2"}) {
        Client pupil(site);
        enrol(site, pupil, move);
        pupil.post("/classes/join", {{"code", group["code"]}});
        pupil.post(lesson + "/answers", {{"move", move}});
    }
    const Json revealed = coach.post(lesson + "/reveal");
    EXPECT_FALSE(revealed["solution"]["reasons"].empty());
    for (const Json& vote : revealed["votes"]) {
        EXPECT_EQ(vote["verdict"], vote["move"] == "a1a2" ? "wrong" : "correct");
        EXPECT_EQ(vote["reasons"].empty(), vote["move"] != "a1a2");
    }
    EXPECT_TRUE(eventually(
        [&] { return site.value<int>("SELECT min(settled) FROM lesson_verdicts") == 1; }));
    EXPECT_EQ(coach.get(lesson + "/results")["questions"][0]["missed"], 1);
}

TEST(LessonsWithAnEngine, NeverCallADeepBreakthroughAMistake) {
    TestSite site("stockfish");
    Client coach(site);
    Client pupil(site);
    enrol(site, coach, "Coach");
    enrol(site, pupil, "Ada");
    const Json group = coach.post("/classes", {{"name", "Juniors"}});
    pupil.post("/classes/join", {{"code", group["code"]}});
    const std::string lesson =
        "/lessons/" + coach.post("/classes/" + group["id"].dump() + "/lessons")["id"].dump();
    coach.post(lesson + "/questions", {{"fen", "7k/ppp5/8/PPP5/8/8/8/7K w - - 0 1"}});
    pupil.post(lesson + "/answers", {{"move", "b6"}});
    // The solution is found while the class thinks.
    EXPECT_TRUE(eventually(
        [&] { return site.value<int>("SELECT solution != '' FROM lesson_questions") == 1; }));
    const Json revealed = coach.post(lesson + "/reveal");
    EXPECT_EQ(revealed["votes"][0].value("verdict", "correct"), "correct");
    const std::string first = revealed["solution"]["line"][0];
    EXPECT_TRUE(first == "b5b6" || first.starts_with("h1")) << first;
}

} // namespace
} // namespace tactix::test
