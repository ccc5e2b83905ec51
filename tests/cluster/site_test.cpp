#include "cluster/cluster.hpp"

#include "store/puzzles.hpp"
#include "support/served.hpp"
#include "support/training_puzzles.hpp"

namespace tactix::test {
namespace {

using Json = nlohmann::json;

// `tactix serve --nats`, on which Marrow has registered.
class SiteWithWorkers : public ClusterTest {
protected:
    SiteWithWorkers() { write_games(games_with_mates(6)); }

    [[nodiscard]] std::vector<std::string> site_command(const std::string& file) const {
        return joined({"env", "TACTIX_NATS_TOKEN=" + token},
                      serve_command(file, {"--engine", engine, "--nats", url}));
    }

    static void sign_up(ApiClient& client) {
        EXPECT_EQ(client.post("/register", {{"name", "Marrow"}, {"password", "a password"}}).status,
                  200);
    }

    void start_site() {
        site.emplace(site_command(database));
        sign_up(member.emplace(site->port));
    }

    [[nodiscard]] bool comes_to_have(int engines) {
        return eventually([&] { return member->get("/status").body["worker_engines"] == engines; });
    }

    [[nodiscard]] std::string start_job(ApiClient& client) const {
        const ApiReply job = client.post("/jobs", {{"pgn", read_file(games)}, {"player", player}});
        return "/jobs/" + job.body.at("id").dump();
    }

    static std::string end_of(ApiClient& client, const std::string& job) {
        std::string status;
        eventually([&] {
            status = client.get(job).body.at("status");
            return status != "queued" && status != "running";
        });
        return status;
    }

    static std::string contents(const std::string& file) {
        return mined_contents(file) +
               store::Database(file)
                   .value<std::string>("SELECT group_concat(scores) FROM"
                                       " (SELECT scores FROM reviews ORDER BY scores)")
                   .value();
    }

    void expect_results_of_one_machine(const std::string& job) {
        const std::string file = folder.path("alone.db");
        const Served alone(serve_command(file, {"--engine", plain_engine}));
        ApiClient client(alone.port);
        sign_up(client);
        EXPECT_FALSE(client.get("/status").body.contains("worker_engines"));
        ASSERT_EQ(end_of(client, start_job(client)), "done");
        ASSERT_EQ(end_of(*member, job), "done");
        EXPECT_GT(rows_in(database, "puzzles"), 0);
        EXPECT_EQ(contents(database), contents(file));
    }

    // The worker hangs in the first search that it is given.
    [[nodiscard]] Running hanging_worker() const {
        return worker(
            fmt::format("--fault hang --once {} --log {}", folder.path("stuck"), engine_log),
            {"--jobs", "1", "--engine-timeout", "9999"});
    }

    [[nodiscard]] bool hangs() const {
        return eventually([&] { return std::filesystem::exists(folder.path("stuck")); });
    }

    std::string site_log = folder.path("site.log");
    std::string engine = folder.mock_engine("--log " + site_log);
    std::string plain_engine = folder.mock_engine();
    std::string player = "Marrow";
    std::optional<Served> site;
    std::optional<ApiClient> member;
};

TEST_F(SiteWithWorkers, AJobIsSharedWithThemAndGivesTheSameResults) {
    start_server();
    start_site();
    Running hand = worker("--log " + engine_log, {"--jobs", "2"});
    ASSERT_TRUE(comes_to_have(2));
    EXPECT_TRUE(mentions(site->process.err(), "joined with 2 engines"));
    expect_results_of_one_machine(start_job(*member));
    EXPECT_FALSE(logged(engine_log, "position").empty());

    hand.signal(SIGINT);
    EXPECT_TRUE(mentions(hand.wait().out, "for a site"));
    EXPECT_TRUE(comes_to_have(0));
}

TEST_F(SiteWithWorkers, AReportIsCheckedOnAWorker) {
    {
        store::Database file(database);
        store::Transaction transaction(file);
        store::insert_puzzle(file, mate_puzzle("mate"), std::nullopt, true);
        transaction.commit();
    }
    start_server();
    start_site();
    const Running hand = worker("--log " + engine_log);
    ASSERT_TRUE(comes_to_have(1));
    ASSERT_TRUE(eventually([&] { return rows_in(database, "puzzles WHERE reasons = ''") == 0; }));
    const Json attempt = member->post("/attempts", {{"mode", "blitz"}}).body.at("attempt");
    member->post("/attempts/" + attempt.get<std::string>() + "/give-up");

    const auto here = logged(site_log, "position").size();
    const auto there = logged(engine_log, "position").size();
    ASSERT_EQ(
        member->post("/reports", {{"puzzle", "mate"}, {"mode", "blitz"}, {"solution", "Nxd1"}})
            .status,
        200);
    EXPECT_TRUE(eventually(
        [&] { return member->get("/reports").body["reports"].at(0)["status"] != "queued"; }));
    EXPECT_EQ(logged(site_log, "position").size(), here);
    EXPECT_GT(logged(engine_log, "position").size(), there);
}

// Stockfish's answers depend on its earlier searches, so the server has to make those again.
TEST_F(SiteWithWorkers, AWorkerKilledAmidASeriesChangesNothing) {
    write_games(read_file(source_path("tests/pgn/forms/puzzle_found_and_side_clear.pgn")));
    player = "Orla Quennell";
    engine = plain_engine = base::find_program("stockfish").value();
    // This Stockfish never hears the command for its fourth search.
    const std::string deaf = folder.write(
        "deaf", fmt::format("#!/bin/sh\nwhile read -r line; do\n"
                            "  case $line in go*) searches=$((searches + 1));; esac\n"
                            "  if [ \"$searches\" = 4 ]; then : >'{}'; else echo \"$line\"; fi\n"
                            "done | '{}'\n",
                            folder.path("stuck"), engine));
    std::filesystem::permissions(deaf, std::filesystem::perms::owner_all);
    start_server();
    start_site();
    const Running doomed(tactix_command({"worker", "--nats", url, "--jobs", "1", "--engine", deaf}),
                         with_token());
    ASSERT_TRUE(comes_to_have(1));
    const std::string job = start_job(*member);
    ASSERT_TRUE(hangs());
    doomed.signal(SIGKILL);
    expect_results_of_one_machine(job);
    EXPECT_TRUE(mentions(site->process.err(), "it has stopped answering"));
    EXPECT_TRUE(comes_to_have(0));
}

TEST_F(SiteWithWorkers, AWorkerWithABrokenEngineEndsAndChangesNothing) {
    start_server();
    start_site();
    Running broken = worker("--fault crash");
    ASSERT_TRUE(comes_to_have(1));
    expect_results_of_one_machine(start_job(*member));
    EXPECT_TRUE(mentions(broken.wait().err, "even on the initial position"));
}

TEST_F(SiteWithWorkers, AWorkerWithAnotherEngineGetsNothing) {
    start_server();
    start_site();
    const Running other = worker("--name Other --log " + engine_log);
    const char* const cause = "the worker's engine is Other, but the site uses Mock 1";
    ASSERT_TRUE(comes_to_say(other, cause));
    ASSERT_TRUE(comes_to_say(site->process, cause));
    expect_results_of_one_machine(start_job(*member));
    EXPECT_TRUE(comes_to_have(0));
    EXPECT_TRUE(logged(engine_log, "position").empty());
}

TEST_F(SiteWithWorkers, NatsMayComeLateGoAwayAndComeBack) {
    start_site();
    ASSERT_TRUE(comes_to_say(site->process, "searching without workers for now: no NATS server"));
    EXPECT_TRUE(comes_to_have(0));
    start_server();
    const Running hand = hanging_worker();
    ASSERT_TRUE(comes_to_have(1));
    const std::string job = start_job(*member);
    ASSERT_TRUE(hangs());
    server->signal(SIGKILL);
    server->wait();
    expect_results_of_one_machine(job);
    EXPECT_TRUE(comes_to_say(site->process, "lost the NATS server"));

    // The worker is still at the search that nobody wants, and the next one ends that.
    start_server();
    ASSERT_TRUE(comes_to_have(1));
    write_games(poisoned_game);
    EXPECT_EQ(end_of(*member, start_job(*member)), "done");
    EXPECT_TRUE(mentions(read_file(engine_log), poisoned_position));
}

TEST_F(SiteWithWorkers, AMemberGoesBeforeARunWhichThenGoesOn) {
    start_server();
    Running run = coordinator();
    const Running hand = hanging_worker();
    ASSERT_TRUE(hangs());
    const std::string runs_file = std::exchange(database, folder.path("site.db"));
    const std::string runs_games = std::exchange(games, folder.write("own.pgn", poisoned_game));
    start_site();
    ASSERT_TRUE(comes_to_have(1));
    EXPECT_EQ(rows_in(runs_file, "mined"), 0);
    EXPECT_EQ(end_of(*member, start_job(*member)), "done");
    EXPECT_TRUE(logged(site_log, "position").empty());

    database = runs_file;
    games = runs_games;
    expect_complete(run);
}

TEST_F(SiteWithWorkers, AnUnfitSetUpIsNamed) {
    const auto log_has = [&](const char* words) {
        return comes_to_say(Served(site_command(folder.path("other.db"))).process, words);
    };
    start_server();
    start_site();
    ASSERT_TRUE(comes_to_say(site->process, "workers with Mock 1 may join"));
    EXPECT_TRUE(log_has("another `tactix serve` is using"));
    token = "wrong";
    EXPECT_TRUE(log_has("refused the token"));
    start_server_with({});
    EXPECT_TRUE(log_has("lets anybody in"));
    token = "";
    EXPECT_TRUE(mentions(Running(site_command(database)).wait().err, "a NATS token is required"));
    EXPECT_EQ(Running(serve_command(database, {"--no-engine", "--nats", url})).wait().status, 2);
    EXPECT_EQ(Running(serve_command(database, {"--tls-ca", "a"})).wait().status, 2);
}

} // namespace
} // namespace tactix::test
