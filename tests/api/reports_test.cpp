#include "api/test_site.hpp"
#include "support/run.hpp"

namespace tactix::test {
namespace {

Json report_form(const std::string& puzzle, const Json& changes = Json::object()) {
    Json form = {{"puzzle", puzzle},
                 {"mode", "blitz"},
                 {"solution", "6. Bxf7+ Ke7 7.Nd5#"},
                 {"score", "#2"},
                 {"program", "An engine"},
                 {"seconds", 30},
                 {"next_best_score", "-7,5"}};
    form.update(changes);
    return form;
}

void attempt_puzzle(Client& client, const std::string& puzzle) {
    client.start("blitz", {{"puzzle", puzzle}});
    client.give_up();
}

Json settled_report(Client& client, const Json& form) {
    client.post("/reports", form);
    Json report;
    EXPECT_TRUE(eventually(
        [&] { return (report = client.get("/reports")["reports"].at(0))["status"] != "queued"; }));
    EXPECT_NE(report["reason"], "");
    return report;
}

TEST(Reports, ASoundPuzzleIsUpheld) {
    TestSite site("stockfish");
    site.add(mate_puzzle("mate"));
    Client client(site);
    attempt_puzzle(client, "mate");
    EXPECT_EQ(settled_report(client, report_form("mate", {{"solution", "Nxd1"}}))["status"],
              "upheld");
}

TEST(Reports, ARepairLeavesEarlierAttemptsTheirRevision) {
    TestSite site("stockfish");
    puzzle::Puzzle flawed = mate_puzzle("flawed");
    flawed.solution = puzzle::decode_solution("e5f7:300").value();
    site.add(flawed);
    Client reporter(site);
    Client midway(site);
    attempt_puzzle(reporter, "flawed");
    midway.start("blitz");

    EXPECT_EQ(settled_report(reporter, report_form("flawed"))["status"], "repaired");
    EXPECT_EQ(reporter.get(reporter.attempt)["solution"]["line"], Json{"e5f7"});
    EXPECT_EQ(midway.move("e5f7")["solution"]["revision"], 1);
    EXPECT_EQ(settled_report(midway, report_form("flawed"))["status"], "repaired");

    Client later(site);
    later.start("blitz");
    const Json solution = later.solve()["solution"];
    EXPECT_EQ(solution["line"], (Json{"c4f7", "e8e7", "c3d5"}));
    EXPECT_EQ(solution["revision"], 2);
}

TEST(Reports, APuzzleWithNothingToFindIsRetired) {
    TestSite site("stockfish");
    site.add(puzzle_of("level", chess::initial_fen, "e4", "e7e5:300"));
    Client client(site);
    attempt_puzzle(client, "level");
    EXPECT_EQ(settled_report(client, report_form("level", {{"solution", "1...c5"}}))["status"],
              "retired");
    EXPECT_TRUE(client.get("/puzzles/level")["retired"]);
    EXPECT_EQ(client.get("/me")["due"], 0);
    EXPECT_EQ(Client(site).send("POST", "/attempts", {{"mode", "blitz"}}).status, 404);
    EXPECT_EQ(
        Client(site).send("POST", "/attempts", {{"mode", "blitz"}, {"puzzle", "level"}}).status,
        409);
}

TEST(Reports, TheFormIsCheckedAndItsTextKept) {
    TestSite site;
    site.add(mate_puzzle("mate"));
    Client client(site);
    const auto filing = [&](const Json& changes) {
        return client.send("POST", "/reports", report_form("mate", changes));
    };
    EXPECT_EQ(filing(Json::object()).summary(), "403 attempt the puzzle before reporting it");
    attempt_puzzle(client, "mate");
    EXPECT_EQ(filing({{"solution", "Bxf7+ Kd7"}}).summary(), "400 in the solution, Kd7 is illegal");
    std::string shuffling;
    for (int round = 0; round < 10; ++round) shuffling += "Rb1 Nf6 Ra1 Ng8 ";
    for (const Json& unfit :
         {Json{{"solution", "6."}}, Json{{"solution", shuffling + "Rb1"}},
          Json{{"score", "winning"}}, Json{{"program", " "}}, Json{{"seconds", -1}},
          Json{{"next_best_score", "?"}}, Json{{"solution", "Nxd1" + std::string(497, ' ')}},
          Json{{"program", std::string(101, 'x')}}, Json{{"program", "two\nlines"}},
          Json{{"comment", std::string(2001, 'x')}}}) {
        EXPECT_EQ(filing(unfit).status, 400) << unfit;
    }
    const std::string comment = "=1+1 <b>\"it's\"</b>\n');--";
    const Json report = filing({{"comment", comment}}).body;
    EXPECT_EQ(report["comment"], comment);
    EXPECT_EQ(report["solution"], "6.Bxf7+ Ke7 7.Nd5#");
    EXPECT_EQ(report["next_best_score"], "-7.50");
    EXPECT_EQ(filing(Json::object()).status, 409);
    EXPECT_TRUE(Client(site).get("/reports")["reports"].empty());
}

TEST(Reports, TheirRateAndTheQueueAreBounded) {
    TestSite site;
    for (int id = 0; id <= 10; ++id) site.add(mate_puzzle(std::to_string(id)));
    const auto status = [](Client& client, int id) {
        attempt_puzzle(client, std::to_string(id));
        return client.send("POST", "/reports", report_form(std::to_string(id))).status;
    };
    Client client(site);
    for (int user = 0; user < 10; ++user) {
        client.cookie.clear();
        if (user == 3) {
            EXPECT_EQ(status(client, 0), 429);
        }
        if (user >= 3) site.now += hour_ms;
        for (int id = 0; id < 10; ++id) ASSERT_EQ(status(client, id), 200);
        EXPECT_EQ(status(client, 10), user < 9 ? 429 : 503);
    }
}

TEST(Reports, OnlyAdministratorsReviewThem) {
    TestSite site;
    site.add(mate_puzzle("mate"));
    Client reporter(site);
    attempt_puzzle(reporter, "mate");
    const std::string path =
        "/admin/reports/" + reporter.post("/reports", report_form("mate"))["id"].dump();
    Client admin(site);
    admin.sign_up("ada");
    EXPECT_EQ(reporter.send("GET", "/admin/reports").status, 401);
    EXPECT_EQ(admin.send("GET", "/admin/reports").status, 403);
    EXPECT_EQ(admin.send("POST", path, {{"action", "retire"}}).status, 403);

    site.app.accounts.set_admin("ada", true);
    EXPECT_EQ(admin.get("/admin/reports")["reports"].size(), 1);
    admin.post(path, {{"action", "retire"}, {"reason", "Too well known."}});
    EXPECT_EQ(reporter.get("/reports")["reports"].at(0)["reason"], "Too well known.");
    EXPECT_TRUE(reporter.get("/puzzles/mate")["retired"]);
    EXPECT_EQ(admin.post(path, {{"action", "uphold"}})["status"], "upheld");
    EXPECT_FALSE(reporter.get("/puzzles/mate")["retired"]);
}

struct ReviewedReports : testing::Test {
    explicit ReviewedReports(std::optional<std::string> engine = {}) : site(std::move(engine)) {
        number = site.add(mate_puzzle("mate"));
        admin.sign_up("ada");
        site.app.accounts.set_admin("ada", true);
    }

    // Returns the path at which it is reviewed.
    std::string report_by(Client& reporter) {
        attempt_puzzle(reporter, "mate");
        return "/admin/reports/" +
               reporter.post("/reports", {{"puzzle", "mate"}, {"mode", "blitz"}})["id"].dump();
    }

    TestSite site;
    Client admin{site};
    Client one{site};
    Client two{site};
    PuzzleNumber number{};
};

TEST_F(ReviewedReports, EveryCardShowsThePuzzleAsItIsNowAndItsOwnHistory) {
    const std::string first = report_by(one);
    const std::string second = report_by(two);
    admin.post(first, {{"action", "retire"}, {"reason", "Too well known."}});
    EXPECT_EQ(two.get("/reports")["reports"][0]["now"]["reason"], "Too well known.");
    EXPECT_EQ(two.get("/me")["notices"][0]["text"],
              "You reported puzzle mate: it has been retired. Too well known.");
    admin.post(second, {{"action", "uphold"}});
    const Json card = one.get("/reports")["reports"][0];
    EXPECT_EQ(card["status"], "upheld");
    EXPECT_EQ(card["now"]["retired"], false);
    EXPECT_EQ(card["now"]["san"], "6.Bxf7+ Ke7 7.Nd5#");
    ASSERT_EQ(card["history"].size(), 2);
    EXPECT_EQ(card["history"][0]["status"], "retired");
    EXPECT_EQ(one.get("/me")["notices"].size(), 1);
}

TEST_F(ReviewedReports, UpholdingARepairedPuzzleLeavesTheReporterRight) {
    const std::string path = report_by(one);
    puzzle::Puzzle repaired = mate_puzzle("mate");
    repaired.solution = puzzle::decode_solution("e5f7:300").value();
    repaired.goal = puzzle::Goal::win;
    repaired.themes = {};
    repaired.themes.add(puzzle::Theme::fork);
    site.pool.write([&](Database& database) { store::repair_puzzle(database, number, repaired); });
    EXPECT_EQ(admin.post(path, {{"action", "uphold"}})["status"], "repaired");
    const std::string themes = one.get(one.attempt)["solution"]["themes"].dump();
    EXPECT_NE(themes.find("mateIn2"), std::string::npos);
    EXPECT_EQ(themes.find("fork"), std::string::npos);
}

TEST_F(ReviewedReports, APuzzleRetiredUnreportedSaysSoAndRatesNobody) {
    one.start("blitz");
    EXPECT_EQ(two.send("POST", "/admin/puzzles/mate", {{"action", "retire"}}).status, 401);
    EXPECT_EQ(admin.post("/admin/puzzles/mate", {{"action", "retire"}})["retired"], true);
    EXPECT_FALSE(one.give_up()["outcome"].contains("rating"));
    EXPECT_EQ(one.get("/me")["rating"], 1500);
    EXPECT_EQ(two.start("practice", {{"puzzle", "mate"}})["retired"], true);
    site.add(sacrifice_puzzle("private"), false);
    EXPECT_EQ(admin.send("GET", "/admin/puzzles/private").status, 404);
}

struct SearchedReports : ReviewedReports {
    SearchedReports() : ReviewedReports("stockfish") {}
};

TEST_F(SearchedReports, SearchingARetiredPuzzleAgainSearchesAndKeepsItsReason) {
    const std::string path = report_by(one);
    admin.post(path, {{"action", "retire"}, {"reason", "Too well known."}});
    EXPECT_EQ(admin.post(path, {{"action", "recheck"}})["reason"], "Too well known.");
    Json card;
    ASSERT_TRUE(eventually(
        [&] { return (card = one.get("/reports")["reports"][0])["status"] != "queued"; }));
    EXPECT_TRUE(card["reason"].get<std::string>().starts_with("A deeper search confirms"));
    EXPECT_EQ(card["now"]["reason"], "Too well known.");
}

TEST(Reports, TheQueueSurvivesARestart) {
    TestSite site;
    site.add(mate_puzzle("mate"));
    Client client(site);
    attempt_puzzle(client, "mate");
    client.post("/reports", report_form("mate"));
    const api::App restarted = site.restart("stockfish");
    EXPECT_TRUE(
        eventually([&] { return client.get("/reports")["reports"].at(0)["status"] == "upheld"; }));
}

} // namespace
} // namespace tactix::test
