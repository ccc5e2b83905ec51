#include "api/class_site.hpp"
#include "solving/record.hpp"

#include <random>

namespace tactix::test {
namespace {

class Homework : public ClassSite {
protected:
    static Answer ask(Client& pupil, const Json& id) {
        return pupil.send("POST", "/attempts", {{"mode", "homework"}, {"assignment", id}});
    }

    void rate(UserId id, double rating) {
        site.execute(
            "REPLACE INTO ratings (user, mode, rating, rd, at) VALUES (?, 'blitz', ?, 60, 0)", id,
            rating);
    }
};

TEST_F(Homework, IsWorkedThroughOnceAndFailuresJoinMemorize) {
    const Json id = set({{"puzzles", {"own1", "https://club.example/puzzle/p3", "own1"}}});
    const Json before = ada.get("/me")["rating"];
    EXPECT_EQ(ada.get("/me/homework")["assignments"][0]["total"], 2);
    EXPECT_EQ(ada.send("GET", "/puzzles/own0").status, 404) << "the rest stays private";

    const Json first = next(ada, id);
    EXPECT_EQ(first["puzzle"], "own1");
    EXPECT_EQ(next(ada, id)["attempt"], first["attempt"]);
    EXPECT_EQ(ada.move("h2h3")["done"], true);
    EXPECT_EQ(next(ada, id)["puzzle"], "p3");
    ada.solve();

    const Answer over = ask(ada, id);
    EXPECT_EQ(over.status, 404);
    EXPECT_EQ(over.body["code"], "finished");
    EXPECT_EQ(ada.get("/me/homework")["assignments"], Json::array());
    EXPECT_EQ(ada.get(homework_path(id))["solved"], 1);
    EXPECT_EQ(ada.get("/me")["rating"], before);
    EXPECT_EQ(ada.get("/me")["due"], 1);
    EXPECT_EQ(ada.start("memorize")["puzzle"], "own1");

    ada.send("DELETE", member_path(ada_id));
    join(ada);
    EXPECT_EQ(ask(ada, id).body["code"], "finished") << "leaving gives no second go";
}

TEST_F(Homework, CannotBeLookedUpWhileItIsOnTheBoard) {
    const Json puzzle = next(ada, set({{"count", 1}}))["puzzle"];
    EXPECT_EQ(ada.send("POST", "/attempts", {{"mode", "practice"}, {"puzzle", puzzle}}).status,
              409);
}

TEST_F(Homework, DownloadsWithItsAnswersOnlyForACoachOrOnceDone) {
    const Json id = set({{"personal", "level"}, {"count", 1}, {"filter", {{"max_rating", 1000}}}});
    const auto file = [&](Client& client, const Json& pupil = nullptr) {
        return client.send("POST", homework_path(id) + "/download",
                           {{"format", "pgn"}, {"pupil", pupil}});
    };
    const auto has_answer = [](const Answer& answer) {
        return answer.raw.body.find("Bxf7+") != std::string::npos;
    };
    EXPECT_TRUE(has_answer(file(coach, ada_id)));
    EXPECT_EQ(file(bob, ada_id).status, 403);
    next(ada, id);
    EXPECT_EQ(file(ada).header("Content-Type"), "application/pdf") << "with the open puzzle on it";
    ada.solve();
    EXPECT_TRUE(has_answer(file(ada)));
}

TEST_F(Homework, GivesAPuzzleAgainThatWasOpenedAndLeftUntouched) {
    const Json id = set({{"count", 2}});
    const Json puzzle = next(ada, id)["puzzle"];
    site.now += day_ms;
    EXPECT_EQ(next(ada, id)["puzzle"], puzzle);
    EXPECT_EQ(results(id)["pupils"][0]["puzzles"], Json::array());
}

TEST_F(Homework, TakesACollectionInItsOwnOrderAndGoesOnNextWeek) {
    EXPECT_EQ(assigned(set({{"collection", own}, {"count", 2}})), Json({"own0", "own1"}));
    EXPECT_EQ(assigned(set({{"collection", own}, {"count", 2}})), Json::array({"own2"}));
    EXPECT_EQ(
        coach.send("POST", path + "/assignments", {{"name", "x"}, {"collection", own}}).summary(),
        "400 the class has had every puzzle that matches: allow puzzles set before, or widen the "
        "choice");
    EXPECT_EQ(assigned(set({{"collection", own}, {"repeats", true}})).size(), 3U);
}

TEST_F(Homework, NeverGivesAPupilAPuzzleTwiceUnasked) {
    for (int at = 10; at < 60; ++at) site.add(mate_puzzle(fmt::format("p{}", at), 900 + (20 * at)));
    std::mt19937 random(1);
    std::set<std::string> had;
    for (int week = 0; week < 10; ++week) {
        const auto count = 1 + (random() % 5);
        Json request = {{"count", count}};
        if (random() % 2 == 0) request["personal"] = "level";
        const Json puzzles = assigned(set(request));
        EXPECT_EQ(puzzles.size(), count);
        for (const Json& puzzle : puzzles)
            EXPECT_TRUE(had.insert(puzzle.get<std::string>()).second)
                << puzzle << " in " << request;
    }
}

TEST_F(Homework, IsDrawnAtEachPupilsLevelAlsoForOneWhoJoinsLater) {
    rate(ada_id, 1040);
    rate(bob_id, 1860);
    const Json id = set({{"personal", "level"}, {"count", 2}});
    EXPECT_LE(assigned(id, 0)[1], "p2");
    EXPECT_GE(assigned(id, 1)[0], "p6");
    Client cy(site);
    rate(enrol(site, cy, "Cy"), 1660);
    join(cy);
    EXPECT_EQ(cy.get("/me/homework")["assignments"][0]["total"], 2);
    EXPECT_NEAR(next(cy, id)["puzzle"].get<std::string>()[1], '5', 1);
}

TEST_F(Homework, KeepsItsPuzzlesAndTheirNumbersButSkipsWhatIsRetired) {
    const Json id = set({{"puzzles", {"own0", "own1", "p0", "p1"}}});
    next(ada, id);
    ada.solve();
    coach.send("DELETE", "/collections/" + fmt::to_string(own));
    site.pool.write(
        [](Database& database) { store::set_retired(database, PuzzleNumber{1}, true); });
    EXPECT_EQ(next(ada, id)["puzzle"], "own1");
    EXPECT_EQ(assigned(id), Json({"own0", "own1", "p1"}));
    const Json grid = results(id);
    EXPECT_EQ(grid["pupils"][1]["numbers"], Json({1, 2, 4}));
    EXPECT_EQ(grid["puzzles"][2]["number"], 4);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "Bob,Bob,4,p1,not_done",
                        coach.send("GET", homework_path(id) + "/results.csv").raw.body);
    EXPECT_EQ(ada.send("GET", "/puzzles/own2").status, 404);
}

TEST_F(Homework, AnExerciseThatIsMendedOrDeletedStaysAsItWasSet) {
    const auto upload = [&](const std::string& moves) {
        const std::string tags =
            "[Title \"Rooks\"]\n[FEN \"6k1/5pp1/7p/8/8/7P/5PP1/R2qR1K1 w - - 0 1\"]\n";
        return coach.post("/imports", {{"text", tags + moves}});
    };
    const Json first = upload("{Take it.} 1. Raxd1");
    const Json id = set({{"collection", first["collection"]}});
    EXPECT_EQ(upload("1. Rexd1")["replaced"], 1);
    EXPECT_EQ(next(ada, id)["puzzle"], first["puzzles"][0]["id"]);
    coach.send("DELETE", "/collections/" + first["collection"].dump());
    EXPECT_EQ(next(bob, id)["author"], (Json{{"title", "Rooks"}, {"intro", "Take it."}}));
    EXPECT_EQ(bob.move("Raxd1")["outcome"]["result"], "solved");
}

TEST_F(Homework, WaitsForAPupilWhoLeavesAndDoesNotCountTheTimeAway) {
    const Json id = set({{"puzzles", {"p0"}}});
    const Json started = next(ada, id);
    site.now += 3000;
    ada.move("Bxf7+");
    site.now += 3 * day_ms;
    solving::end_abandoned_attempts(site.app.context);
    const Json resumed = next(ada, id);
    EXPECT_EQ(resumed["attempt"], started["attempt"]);
    EXPECT_EQ(resumed["paused"], true);
    const Json outcome = ada.move("Nd5#")["outcome"];
    EXPECT_EQ(outcome["result"], "solved");
    EXPECT_EQ(outcome["time_ms"], 3000);
}

TEST_F(Homework, DeletingItOrItsClassLetsOpenAttemptsLapse) {
    for (const bool whole_class : {false, true}) {
        const Json id = set({{"puzzles", {"p0"}}});
        next(ada, id);
        ada.move("Bxf7+");
        coach.send("DELETE", whole_class ? path : homework_path(id));
        EXPECT_EQ(ada.get(ada.attempt)["outcome"]["result"], "lapsed");
        ada.start("practice", {{"puzzle", "p0"}});
        ada.give_up();
    }
}

TEST_F(Homework, TakesALichessLinkAndFiveHundredLinksAtOnce) {
    site.app.accounts.set_admin("Coach", true);
    const Json imported = coach.post(
        "/imports", {{"library", true},
                     {"text", "00sHx,r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,864,80,"
                              "90,100,fork,https://lichess.org/abcdefgh#3,"}});
    const Json id = set(
        {{"puzzles", Json(std::vector<std::string>(500, "https://lichess.org/training/00sHx"))}});
    EXPECT_EQ(assigned(id), Json::array({imported["puzzles"][0]["id"]}));
}

TEST_F(Homework, ResultsGiveEachFirstTryAndTheCommonWrongMove) {
    Client cy(site);
    enrol(site, cy, "Cy");
    join(cy);
    const Json id = set({{"puzzles", {"own0", "p0"}}, {"due", site.now + 10'000}});
    next(ada, id);
    site.now += 7000;
    ada.move("h2h3");
    for (Client* pupil : {&bob, &cy}) {
        next(*pupil, id);
        site.now += 4000;
        pupil->move("c3d5");
        pupil->move("a2a3");
    }
    ada.start("memorize");
    ada.solve();

    const Json all = results(id);
    EXPECT_EQ(all["pupils"][0]["puzzles"], R"([{"puzzle": "own0", "result": "wrong",
        "moves": ["h2h3"], "line": "16.h3", "time_ms": 7000}])"_json);
    EXPECT_EQ(all["pupils"][1]["puzzles"][0]["late"], true);
    EXPECT_EQ(all["puzzles"][0]["failed"], 3);
    EXPECT_EQ(all["puzzles"][0]["common_error"],
              R"({"move": "a2a3", "line": "16.Nxd5 Nxd5 17.a3", "pupils": 2})"_json);
    EXPECT_EQ(all["puzzles"][1]["tried"], 0);
}

TEST_F(Homework, ResultsAsCsvKeepNamesAsText) {
    coach.send("PATCH", member_path(ada_id), {{"full_name", "=SUM(1,\"é\")"}});
    const Json id = set({{"puzzles", Json::array({"p0"})}});
    next(ada, id);
    site.now += 2600;
    ada.solve();
    EXPECT_EQ(coach.send("GET", homework_path(id) + "/results.csv").raw.body,
              "\uFEFFPupil,Login,Number,Puzzle,Result,Seconds,Moves,Late\r\n"
              "\"'=SUM(1,\"\"é\"\")\",Ada,1,p0,solved,3,6.Bxf7+ Ke7 7.Nd5#,no\r\n"
              "Bob,Bob,1,p0,not_done,,,\r\n");
}

TEST_F(Homework, ThatCannotBeSetIsRefusedWithItsCause) {
    const auto refusal = [&](Json request) {
        request["name"] = "x";
        return coach.send("POST", path + "/assignments", request).summary();
    };
    EXPECT_EQ(refusal(Json::object()), "400 choose puzzles, a collection, or how many to draw");
    EXPECT_EQ(refusal({{"puzzles", {"p0", "nope"}}}), "404 there is no puzzle “nope”");
    EXPECT_EQ(refusal({{"count", 5}, {"filter", {{"min_rating", 3000}}}}),
              "400 no puzzle matches, so the homework would be empty");
    EXPECT_EQ(refusal({{"personal", "level"}, {"filter", {{"min_rating", 3000}}}}),
              "400 no puzzle matches, so the homework would be empty");
    EXPECT_EQ(refusal({{"personal", "level"}, {"count", 51}}),
              "400 personal homework has at most 50 puzzles");
    EXPECT_EQ(coach.get(path)["assignments"], Json::array());
}

} // namespace
} // namespace tactix::test
