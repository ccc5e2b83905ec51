// Which attempts are rated, and which points come back.
#include "api/class_site.hpp"

#include <future>

namespace tactix::test {
namespace {

constexpr const char* solution_given = "You have been given this puzzle's solution before.";

struct Rated : ClassSite {
    static Json exactly(int rating) {
        return {{"filter", {{"min_rating", rating}, {"max_rating", rating}}}};
    }

    double rating_of(const std::string& id) { return bob.get("/puzzles/" + id)["rating"]; }
};

TEST_F(Rated, APuzzleThatOneNamesIsNot) {
    for (const char* mode : {"blitz", "standard"}) {
        const std::string id = mode[0] == 'b' ? "p0" : "p1";
        const double before = rating_of(id);
        EXPECT_EQ(ada.start(mode, {{"puzzle", id}})["unrated_reason"],
                  "A puzzle that you choose yourself is unrated.");
        EXPECT_FALSE(ada.give_up()["outcome"].contains("rating"));
        EXPECT_EQ(rating_of(id), before);
    }
    EXPECT_EQ(ada.get("/me")["rating"], 1500);
}

TEST_F(Rated, NoRouteGivesASolutionAndLeavesItsPuzzleRated) {
    site.app.accounts.set_admin("Coach", true);
    const std::vector<std::function<void(const std::string&, int)>> routes{
        [&](const std::string&, int rating) {
            const std::string bound = std::to_string(rating);
            coach.get("/worksheet", {{"min_rating", bound}, {"max_rating", bound}});
        },
        [&](const std::string& id, int) { coach.post("/downloads", {{"puzzles", {id}}}); },
        [&](const std::string&, int rating) { coach.post(path + "/candidates", exactly(rating)); },
        [&](const std::string& id, int) { results(set({{"puzzles", {id}}})); },
        [&](const std::string& id, int) {
            coach.get(homework_path(set({{"puzzles", {id}}})) + "/results.csv");
        },
        [&](const std::string& id, int) {
            coach.post(homework_path(set({{"puzzles", {id}}})) + "/download");
        },
        [&](const std::string& id, int) { coach.get("/admin/puzzles/" + id); },
        [&](const std::string& id, int) {
            ada.start("practice", {{"puzzle", id}});
            ada.give_up();
            ada.post("/reports", {{"puzzle", id}, {"mode", "practice"}});
            coach.get("/admin/reports");
        }};
    coach.send("DELETE", "/collections/" + fmt::to_string(own));
    for (int at = 0; at < std::ssize(routes); ++at) {
        const int rating = 1000 + (100 * at);
        routes[at]("p" + std::to_string(at), rating);
        EXPECT_EQ(coach.start("blitz", exactly(rating))["unrated_reason"], solution_given) << at;
        coach.solve();
    }
    EXPECT_EQ(coach.get("/me")["rating"], 1500);
    coach.post("/downloads", {{"puzzles", {"p8"}}, {"answers", false}});
    EXPECT_EQ(coach.start("blitz", exactly(1800))["rated"], true);
}

TEST_F(Rated, AGuestsWorksheetStillCountsOnceTheyRegister) {
    Client guest(site);
    guest.get("/worksheet", {{"format", "pgn"}});
    EXPECT_EQ(guest.get("/me")["guest_history"], false);
    guest.sign_up("Gus");
    EXPECT_EQ(guest.start("blitz")["unrated_reason"], solution_given);
}

TEST_F(Rated, ThoseThatCanBeRatedAreDrawnFirst) {
    coach.post("/downloads", {{"puzzles", {"p1", "p2", "p3", "p4", "p5", "p6", "p7", "p8", "p9"}}});
    EXPECT_EQ(coach.start("blitz")["puzzle"], "p0");
    coach.solve();
    EXPECT_EQ(coach.start("blitz")["rated"], false);
}

TEST_F(Rated, APositionThatOneUploadsIsKnownButNoWayOutOfAnOpenAttempt) {
    puzzle::Puzzle fork = puzzle_of("", "r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1", "h6", "d5c7", 2500);
    fork.id = puzzle::id_of(fork.start());
    site.add(fork);
    const Json upload{{"text", "[FEN \"r3k3/8/7p/3N4/8/8/P7/4K3 w - - 0 2\"]\n2. a3"}};
    ada.post("/imports", upload);
    EXPECT_EQ(ada.start("blitz", exactly(2500))["unrated_reason"], solution_given);

    bob.start("blitz", exactly(2500));
    const Json imported = bob.post("/imports", upload);
    const Json check{{"puzzle", imported["puzzles"][0]["id"]},
                     {"collection", imported["collection"]}};
    EXPECT_EQ(bob.send("POST", "/imports/check", check).summary(),
              "409 you have this position open: finish that first");
    const Json copy{{"mode", "practice"}, {"puzzle", check["puzzle"]}};
    EXPECT_EQ(bob.send("POST", "/attempts", copy).summary(),
              "409 finish your Blitz attempt at this puzzle first");
    EXPECT_LT(bob.give_up()["outcome"]["rating"]["after"], 1500);
}

TEST_F(Rated, SomebodyElsesCopyGivesAwayThePuzzleOfItsPosition) {
    puzzle::Puzzle fork = puzzle_of("", "r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1", "h6", "d5c7", 2500);
    fork.id = puzzle::id_of(fork.start());
    site.add(fork);
    const Json copy =
        coach.post("/imports",
                   {{"text", "[FEN \"r3k3/8/7p/3N4/8/8/P7/4K3 w - - 0 2\"]\n2. Nc7+ Kd7 3. Nxa8"}});
    next(ada, set({{"collection", copy["collection"]}}));
    ada.give_up();
    EXPECT_EQ(ada.start("blitz", exactly(2500))["unrated_reason"], solution_given);
}

TEST_F(Rated, HomeworkWithholdsAPuzzleThatItsCoachHasOpen) {
    const Json id = set({{"puzzles", {"p9"}}});
    next(ada, id);
    ada.solve();
    coach.start("blitz", exactly(1900));
    EXPECT_EQ(results(id)["puzzles"][0]["withheld"], true);
    Json pick = exactly(1900);
    pick["repeats"] = true;
    for (const Answer& answer : {coach.send("GET", homework_path(id) + "/results"),
                                 coach.send("GET", homework_path(id) + "/results.csv"),
                                 coach.send("POST", path + "/candidates", pick)}) {
        EXPECT_EQ(answer.status, 200);
        for (const char* move : {"Bxf7", "c4f7"})
            EXPECT_PRED_FORMAT2(testing::IsNotSubstring, move, answer.raw.body);
    }
    EXPECT_TRUE(coach.give_up()["outcome"].contains("rating"));
    EXPECT_EQ(results(id)["puzzles"][0]["solution"], "6.Bxf7+ Ke7 7.Nd5#");
}

TEST_F(Rated, APuzzleThatAFilterPicksKeepsItsRating) {
    site.add(mate_puzzle("easy", 709));
    for (const auto& [id, rating] : {std::pair("easy", 709), {"p0", 1000}}) {
        ada.start("blitz", exactly(rating));
        EXPECT_LT(ada.give_up()["outcome"]["rating"]["after"], 1500);
        EXPECT_EQ(rating_of(id), rating);
    }
    const std::string drawn = bob.start("blitz")["puzzle"];
    const double before = rating_of(drawn);
    bob.give_up();
    EXPECT_GT(rating_of(drawn), before);
}

TEST_F(Rated, PointsLostOnAPuzzleThatIsRetiredComeBackOnce) {
    site.app.accounts.set_admin("Coach", true);
    Client cy(site);
    bob.start("standard", exactly(1500));
    bob.give_up();
    cy.start("blitz", exactly(1500));
    cy.solve();
    ada.start("blitz", exactly(1500));
    ASSERT_LT(ada.give_up()["outcome"]["rating"]["after"], 1400);
    const Json earned = cy.get("/me")["rating"];
    for (const char* action : {"retire", "restore", "retire"})
        coach.post("/admin/puzzles/p5", {{"action", action}});

    const Json me = ada.get("/me");
    EXPECT_NEAR(me["rating"], 1500, 0.01);
    EXPECT_EQ(me["notices"].size(), 1);
    EXPECT_EQ(ada.get(ada.attempt)["outcome"]["refunded"], true);
    EXPECT_EQ(ada.get("/me/ratings")["points"].back()["rating"], me["rating"]);
    EXPECT_NEAR(bob.get("/me")["standard"]["rating"], 1500, 0.01);
    EXPECT_EQ(cy.get("/me")["rating"], earned);
}

TEST_F(Rated, TheWaitForTheLockIsNotTheSolversTime) {
    std::future<Json> started;
    site.pool.write([&](Database&) {
        const auto draws = site.draws.load();
        started = std::async(std::launch::async, [&] { return ada.start("blitz"); });
        while (site.draws == draws) std::this_thread::yield();
        site.now += 6500;
    });
    EXPECT_EQ(started.get()["elapsed_ms"], 0);
}

} // namespace
} // namespace tactix::test
