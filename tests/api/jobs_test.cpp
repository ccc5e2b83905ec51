#include "api/job_site.hpp"
#include "jobs/job_run.hpp"
#include "jobs/linked_accounts.hpp"
#include "jobs/upload_check.hpp"
#include "library/upload_file.hpp"
#include "pipeline/config.hpp"
#include "store/collections.hpp"

namespace tactix::test {
namespace {

using Jobs = JobSite;

TEST_F(Jobs, AnUploadBecomesAPrivateCollection) {
    const std::string pgn = mated_game("Ada", "Marrow") + site_game("Ada", "Vasko", 1, "1. e5") +
                            mated_game("Marrow", "Ada", 1);
    const Json job = mined(ada, {{"pgn", pgn}});
    EXPECT_EQ(outcome(job), "done: 2 games, 1 skipped, 2 puzzles");
    EXPECT_EQ(job["total"], 3);
    EXPECT_TRUE(job["problems"].at(0).get<std::string>().ends_with(
        "game 2 (Ada - Vasko) skipped: 1.e5 is illegal"));
    EXPECT_EQ(ada.get("/collections")["collections"].at(0),
              (Json{{"id", job["collection"]},
                    {"name", "My games"},
                    {"owner", "Ada"},
                    {"mine", true},
                    {"shared", false},
                    {"puzzles", 2},
                    {"counts", {{"mistakes", 0}, {"missed", 0}, {"found", 0}}}}));
    EXPECT_EQ(
        site.pool.read([&](Database& database) { return jobs::upload_of(database, job["id"]); }),
        "");
    EXPECT_EQ(outcome(mined(ada, {{"pgn", pgn}})), "done: 2 games, 1 skipped, 0 puzzles");
    EXPECT_EQ(outcome(mined(bob, {{"pgn", pgn}})), "done: 2 games, 1 skipped, 2 puzzles");
}

TEST_F(Jobs, APlayersPuzzlesAreMarked) {
    const Json job =
        mined(ada, {{"pgn", mated_game("Ada", "Marrow") + mated_game("Vasko", "Marrow", 1)},
                    {"player", "ADA"}});
    // The mate that she allowed, and an exercise in avoiding it.
    EXPECT_EQ(outcome(job), "done: 1 games, 1 skipped, 2 puzzles");
    EXPECT_EQ(job["problems"], Json{"Games between other players: 1"});
    ada.start("blitz");
    EXPECT_EQ(ada.solve()["solution"]["source"]["mark"], "allowed");
}

TEST_F(Jobs, AnAccountIsFetchedAndLaterOnlyWhatIsNew) {
    for (const std::string name : {"lichess", "chesscom"}) {
        const Json request = {{"site", name}, {"username", "Ada"}};
        const Json job = mined(ada, request);
        EXPECT_EQ(outcome(job), "done: 1 games, 0 skipped, 2 puzzles");
        EXPECT_EQ(job["source"], name + ":ada");
        const Json later = mined(ada, request);
        EXPECT_EQ(outcome(later), "done: 0 games, 0 skipped, 0 puzzles");
        EXPECT_EQ(later["collection"], job["collection"]);
    }
    EXPECT_TRUE(sites.targets().at(1).ends_with("&evals=true&sort=dateDesc&max=200"));
}

TEST_F(Jobs, AnUnknownAccountLeavesNoCollection) {
    const Json job = mined(ada, {{"site", "lichess"}, {"username", "nobody"}});
    EXPECT_EQ(job["status"], "failed");
    EXPECT_EQ(job["error"], "Lichess has no player named nobody: check the spelling");
    EXPECT_EQ(ada.get("/collections")["collections"], Json::array());
}

TEST_F(Jobs, AnAccountKeepsItsCollectionThoughItIsRenamedAndShared) {
    const Json request = {{"site", "lichess"}, {"username", "Ada"}};
    const Json id = mined(ada, request)["collection"];
    ada.send("PATCH", "/collections/" + id.dump(), {{"name", "Mine"}, {"shared", true}});
    const Json later = mined(ada, request);
    EXPECT_EQ(later["collection"], id);
    EXPECT_EQ(later["note"], "There are no new games since last time.");
    EXPECT_EQ(ada.get("/collections")["collections"].size(), 1U);
}

TEST_F(Jobs, OneThatFindsNothingSaysWhyAndLeavesNoCollection) {
    EXPECT_EQ(mined(ada, {{"pgn", "1. e4 e5 *"}})["note"],
              "No move in these games gave a clear chance to either side.");
    EXPECT_EQ(mined(ada, {{"site", "lichess"}, {"username", "idle"}})["note"],
              "Lichess has no finished games of standard chess by idle.");
    EXPECT_EQ(ada.get("/collections")["collections"], Json::array());
}

TEST_F(Jobs, ANewCollectionIsNewEvenWithNoName) {
    const Json request = {{"pgn", mated_game("Ada", "Marrow")}, {"new_collection", true}};
    mined(ada, request);
    EXPECT_EQ(outcome(mined(ada, request)), "done: 1 games, 0 skipped, 1 puzzles");
    EXPECT_EQ(ada.get("/collections")["collections"].at(1)["name"], "My games 2");
}

TEST_F(Jobs, ARefusalNamesNoSettingToAMember) {
    EXPECT_EQ(mined(ada, {{"site", "chesscom"}, {"username", "barred"}})["error"],
              "Chess.com refused to give this server the games. Tell whoever runs it, or download "
              "them from Chess.com and upload the file");
}

TEST_F(Jobs, AWaitForASiteIsToldAndHoldsUpNobodyElse) {
    const Json job = ada.post("/jobs", {{"site", "lichess"}, {"username", "busy"}});
    EXPECT_TRUE(eventually([&] {
        return ada.get(path_of(job))["note"] ==
               "Lichess asks for fewer requests: trying again in 60 s";
    }));
    EXPECT_EQ(mined(bob, {{"pgn", mated_game("Bob", "Marrow")}})["status"], "done");
    EXPECT_EQ(mined(bob, {{"site", "chesscom"}, {"username", "ada"}})["status"], "done");
    EXPECT_EQ(ada.post(path_of(job) + "/cancel")["status"], "cancelled");
    EXPECT_EQ(std::ranges::count(ada.get("/collections")["collections"], true,
                                 [](const Json& entry) { return entry["mine"] == true; }),
              0);
}

TEST_F(Jobs, AFileIsReadInTheEncodingChosenOrTheOneAssumedIsNamed) {
    // [Event "Open"] [White "Нина"] 1. f3 e5 2. g4 *, in Windows-1251.
    Json request = {{"file", "W0V2ZW50ICJPcGVuIl0gW1doaXRlICLN6O3gIl0gMS4gZjMgZTUgMi4gZzQgKg=="}};
    EXPECT_EQ(mined(ada, request)["problems"].at(0),
              "PGN: it is not Unicode, and WINDOWS-1251 was assumed. If names look wrong, add the "
              "file again, and choose its encoding");
    request.update({{"encoding", "windows-1251"}, {"player", "нина"}});
    EXPECT_EQ(mined(bob, request)["games"], 1);
    request["encoding"] = "runes";
    EXPECT_EQ(bob.send("POST", "/jobs", request).status, 400);
}

TEST_F(Jobs, WhatCannotWorkIsRefusedAtOnce) {
    const std::string game = mated_game("Ada", "Marrow");
    const std::pair<Json, const char*> cases[] = {
        {Json::object(), "400 give either games in PGN, or a site and a user name"},
        {{{"pgn", game}, {"site", "lichess"}, {"username", "ada"}}, "400 give either"},
        {{{"site", "lichess"}, {"username", sites.url() + "/ada"}}, "400 a user name is 1 to 50"},
        {{{"site", "lichess"}, {"username", std::string(51, 'a')}}, "400 a user name is 1 to 50"},
        {{{"pgn", "Dear club,"}}, "400 no game could be read (PGN: it holds no games in PGN)"},
        {{{"pgn", "1. e5"}}, "400 no game could be read (PGN:1: game 1 skipped: 1.e5 is illegal)"},
        {{{"pgn", game}, {"player", "Vasko"}}, "400 no game has Vasko as White or Black"},
        {{{"pgn", game}, {"player", "Marow"}},
         R"(400 no game has Marow as White or Black: did you mean "Marrow")"},
        {{{"file", "!"}}, "400 the file is not in Base64"},
        {{{"pgn", game}, {"name", std::string(101, 'n')}}, "400 a collection's name has at most"},
        {{{"pgn", game}, {"collection", 77}}, "404 there is no such collection"}};
    for (const auto& [request, refusal] : cases) {
        const std::string answer = ada.send("POST", "/jobs", request).summary();
        EXPECT_TRUE(answer.starts_with(refusal)) << answer;
    }
    EXPECT_EQ(Client(site).send("POST", "/jobs", {{"pgn", game}}).status, 401);
    EXPECT_EQ(ada.get("/jobs")["jobs"], Json::array());
    EXPECT_EQ(ada.get("/collections")["collections"], Json::array());
    EXPECT_TRUE(sites.requests().empty());
}

TEST_F(Jobs, NobodyElseSeesOrStopsThem) {
    const std::string path = path_of(mined(ada, {{"pgn", mated_game("Ada", "Marrow")}}));
    EXPECT_EQ(bob.get("/jobs")["jobs"], Json::array());
    EXPECT_EQ(bob.send("GET", path).summary(), "404 there is no such job");
    EXPECT_EQ(bob.send("POST", path + "/cancel").summary(), "404 there is no such job");
    EXPECT_EQ(Client(site).send("GET", path).status, 404);
    EXPECT_EQ(ada.post(path + "/cancel")["status"], "done");
}

TEST_F(Jobs, AFailureOnTheServerNamesNoFileAndFreesTheQueue) {
    const std::string engine = *site.app.options.engine;
    const Json request = {{"pgn", mated_game("Ada", "Marrow")}};
    std::filesystem::rename(engine, engine + ".away");
    EXPECT_EQ(mined(ada, request)["error"], "Mining failed on the server. Its log says why.");
    std::filesystem::rename(engine + ".away", engine);
    EXPECT_EQ(mined(ada, request)["status"], "done");
}

TEST(JobsAcrossARestart, GoOnWhereTheyStopped) {
    TestSite site; // It has no engine, and so leaves the queue to the servers below.
    Client ada(site);
    ada.sign_up("Ada");
    const std::string pgn = mated_game("Ada", "Marrow") + mated_game("Ada", "Marrow", 1);
    EXPECT_EQ(ada.send("POST", "/jobs", {{"pgn", pgn}}).summary(),
              "503 this server has no engine to mine with");
    const auto all_report = [&](const Json& expected) {
        return eventually([&] {
            Json reported = Json::array();
            for (const Json& job : Json(ada.get("/jobs")["jobs"])) {
                reported.push_back({job["status"], job["games"], job["puzzles"]});
            }
            return reported == expected;
        });
    };
    {
        // The engine hangs in the second game, after 1. b3.
        api::App server = site.restart(site.folder.mock_engine("--fault hang --on /1P6/"));
        server.jobs.submit(UserId{1}, {.pgn = pgn});
        server.jobs.submit(UserId{1}, {.pgn = mated_game("Ada", "Marrow", 2)});
        ASSERT_TRUE(all_report({{"queued", 0, 0}, {"running", 1, 1}}));
    }
    const api::App server = site.restart(site.folder.mock_engine());
    EXPECT_TRUE(all_report({{"done", 1, 1}, {"done", 2, 2}}));
}

TEST(JobsOfTwoMembers, TakeTurns) {
    TestSite site;
    Client(site).sign_up("Ada");
    Client(site).sign_up("Bob");
    // Ada's job is longer than a turn, and the engines hang in every game after those of two turns.
    const int turn = jobs::games_a_turn * jobs::engines_a_job();
    std::string games;
    for (int game = 0; game < 4 * turn; ++game) {
        games += site_game(std::to_string(game), "Ada", 0, game < 2 * turn ? "1. e4" : "1. b3");
    }
    site.pool.write([&](Database& database) {
        for (const UserId user : {UserId{1}, UserId{2}}) {
            const bool is_ada = user == UserId{1};
            const jobs::Job job{.user = user,
                                .collection = store::ensure_collection(database, user, "Games"),
                                .source = "PGN",
                                .progress = {.total = is_ada ? 4 * turn : 1}};
            jobs::save_upload(database, database.insert<JobId>("jobs", job),
                              is_ada ? games : mated_game("Bob", "Marrow"));
        }
    });
    const api::App server = site.restart(site.folder.mock_engine("--fault hang --on /1P6/"));
    EXPECT_TRUE(eventually([&] {
        return site.value<std::string>("SELECT status FROM jobs WHERE id = 2") == "done" &&
               site.value<int>("SELECT games FROM jobs WHERE id = 1") == 2 * turn;
    }));
}

TEST(JobsOfTwoMembers, ADailyFetchGivesWayAtOnce) {
    TestSite site;
    Client(site).sign_up("Ada");
    Client(site).sign_up("Bob");
    site.pool.write([&](Database& database) {
        const jobs::Job daily{
            .user = UserId{1},
            .collection = store::ensure_collection(database, UserId{1}, "Games"),
            .created_at = site.now,
            .source = "lichess:Ada",
            .progress = {.total = 1},
            .fetched_config = store::ensure_config(
                database, pipeline::config_for("Mock 1", mine::player_settings, "Ada"))};
        jobs::link_account(database, {daily.user, daily.source, daily.collection, site.now}, true);
        jobs::save_upload(database, database.insert<JobId>("jobs", daily),
                          site_game("Ada", "Marrow", 0, "1. b3"));
    });
    const auto comes_to = [&](const char* statuses) {
        return eventually([&] {
            return site.value<std::string>("SELECT group_concat(status) FROM"
                                           " (SELECT status FROM jobs ORDER BY id)") == statuses;
        });
    };
    api::App server = site.restart(site.folder.mock_engine("--fault hang --on /1P6/"));
    ASSERT_TRUE(comes_to("running"));
    server.jobs.submit(UserId{2}, {.pgn = mated_game("Bob", "Marrow")});
    EXPECT_TRUE(comes_to("running,done"));
}

// The first job never ends by itself.
class StuckJobs : public JobSite {
protected:
    StuckJobs() : JobSite("--fault hang --on 7P/") {}

    static std::string answer_to(Client& client, const std::string& pgn) {
        return client.send("POST", "/jobs", {{"pgn", pgn}}).summary();
    }

    static std::string repeated(const std::string& text, std::size_t times) {
        std::string all;
        while (times-- > 0) all += text;
        return all;
    }

    const std::string stuck = "1. h4 h5 2. Rh3 Rh6 *";
    const Json first = ada.post("/jobs", {{"pgn", stuck}});
};

TEST_F(StuckJobs, StoppingOneLetsTheNextRun) {
    const Json next = bob.post("/jobs", {{"pgn", mated_game("Bob", "Marrow")}});
    EXPECT_TRUE(eventually([&] { return ada.get(path_of(first))["status"] == "running"; }));
    EXPECT_EQ(bob.get(path_of(next))["status"], "queued");
    EXPECT_EQ(ada.post(path_of(first) + "/cancel")["status"], "cancelled");
    EXPECT_EQ(ended(bob, next)["status"], "done");
    EXPECT_EQ(ada.get(path_of(first))["status"], "cancelled");
}

TEST_F(StuckJobs, DeletingTheCollectionOrTheAccountStopsThem) {
    ada.post("/jobs", {{"pgn", stuck}, {"name", "Other"}});
    const Json last = bob.post("/jobs", {{"pgn", mated_game("Bob", "Marrow")}});
    EXPECT_EQ(ada.send("DELETE", "/collections/" + first["collection"].dump()).status, 200);
    EXPECT_EQ(ada.get(path_of(first))["status"], "cancelled");
    EXPECT_EQ(ada.send("DELETE", "/me", {{"password", Client::password}}).summary(), "200");
    EXPECT_EQ(ended(bob, last)["status"], "done");
}

TEST_F(StuckJobs, AnUploadHasLimits) {
    const std::string games = repeated("1. e4 *\n", jobs::max_upload_games);
    EXPECT_EQ(answer_to(bob, games + "1. e4 *"), "400 that is over 500 games: send them in parts");
    EXPECT_EQ(answer_to(bob, games), "200");

    const std::string plies = repeated(repeated("Nf3 Nf6 Ng1 Ng8 ", 1500) + "*\n", 10);
    EXPECT_EQ(answer_to(bob, plies + "1. e4 *"),
              "400 that is over 30000 moves: send the games in parts");
    EXPECT_EQ(answer_to(bob, plies), "200");

    std::string bytes = stuck;
    bytes.resize(library::max_upload_bytes, ' ');
    EXPECT_EQ(answer_to(ada, bytes + ' '), "400 that is over 4 MB: send the games in parts");
    EXPECT_EQ(answer_to(ada, bytes), "200");
}

TEST_F(StuckJobs, AUserHasSoManyAtOnceAndInADay) {
    for (int started = 1; started < jobs::max_jobs_a_day; ++started) {
        const Json second = ada.post("/jobs", {{"pgn", stuck}});
        EXPECT_EQ(answer_to(ada, stuck),
                  "429 you have 2 jobs under way: wait for one, or stop one");
        ada.post(path_of(second) + "/cancel");
    }
    EXPECT_EQ(answer_to(ada, stuck),
              "429 you have started 20 jobs within a day: try again tomorrow");
    site.now += day_ms;
    EXPECT_EQ(answer_to(ada, stuck), "200");
}

TEST_F(StuckJobs, TheQueueHasALimit) {
    site.pool.write([&](Database& database) {
        jobs::Job job = jobs::find_job(database, first["id"]).value();
        job.id = {};
        job.status = jobs::JobStatus::queued;
        for (std::size_t count = 2; count < jobs::max_active_jobs; ++count)
            jobs::save_upload(database, database.insert<JobId>("jobs", job), stuck);
    });
    EXPECT_EQ(answer_to(bob, stuck), "200");
    EXPECT_EQ(answer_to(bob, stuck), "503 20 jobs are waiting on this server: try again later");
}

} // namespace
} // namespace tactix::test
