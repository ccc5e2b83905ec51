#include "cluster/cluster.hpp"

#include "cluster/coordinator.hpp"
#include "cluster/worker.hpp"

namespace tactix::test {
namespace {

class ClusterFaults : public ClusterTest {
protected:
    void SetUp() override { start_server(); }

    // Takes jobs as a worker would, and leaves the answering to the test.
    static cluster::Message next_job(cluster::Queue& jobs) {
        std::vector<cluster::Message> taken;
        eventually([&] { return !(taken = jobs.take(1, std::chrono::milliseconds(100))).empty(); });
        return std::move(taken.at(0));
    }

    void answer_with_nonsense(int times) const {
        const cluster::Connection connection = connect();
        cluster::Queue jobs(connection, cluster::job_queue);
        const cluster::Queue results(connection, cluster::result_queue);
        for (int time = 0; time < times; ++time) {
            const cluster::Message job = next_job(jobs);
            ASSERT_TRUE(results.put(jobs.key_of(job), "{}"));
            job.acknowledge();
        }
    }

    void survive_server_restart(int signal, bool keep_queues) {
        poison_the_sixth_game();
        Running run = coordinator("2");
        const Running stuck = worker_that_gets_stuck();
        ASSERT_TRUE(gets_stuck());
        server->signal(signal);
        server->wait();
        ASSERT_TRUE(comes_to_say(run, "lost the NATS server"));
        release_stuck_worker();
        if (!keep_queues) std::filesystem::remove_all(folder.path("nats"));
        start_server();
        expect_complete(run);
    }
};

// The engine's searches, but for those that the poisoned game may have asked for twice.
std::ptrdiff_t searches_in(const std::string& log) {
    return std::ranges::count_if(logged(log, "position"), [](const std::string& position) {
        return !mentions(position, "/7P/") && !mentions(position, "PPPPPPPP/RNBQKBNR w");
    });
}

TEST_F(ClusterFaults, AKilledWorkersGamesGoToAnother) {
    poison_the_sixth_game();
    Running run = coordinator("1");
    const Running stuck = worker_that_gets_stuck();
    ASSERT_TRUE(gets_stuck());
    stuck.signal(SIGKILL);
    const Running replacement = worker();
    expect_complete(run);
}

TEST_F(ClusterFaults, AWorkerThatLeavesHandsItsGamesBackAtOnce) {
    poison_the_sixth_game();
    Running run = coordinator();
    Running stuck = worker_that_gets_stuck();
    ASSERT_TRUE(gets_stuck());
    stuck.signal(SIGINT);
    EXPECT_EQ(stuck.wait().status, 0);
    EXPECT_TRUE(comes_to_say(run, " left\n"));
    const Running replacement = worker();
    expect_complete(run);
}

TEST_F(ClusterFaults, ASuspendedWorkersLateResultIsNotStoredAgain) {
    poison_the_sixth_game(5);
    write_games(read_file(games) + pgn_game("Last", "Marrow", "1. d4 d5"));
    Running run = coordinator("1");
    const Running sleeper = worker_that_gets_stuck();
    ASSERT_TRUE(gets_stuck());
    sleeper.signal(SIGSTOP);
    // It does the sleeper's game, and keeps the run open by hanging on the last.
    const Running replacement =
        worker("--fault hang --on 3p4/3P4", {"--jobs", "3", "--engine-timeout", "9999"});
    ASSERT_TRUE(eventually([&] { return rows_in(database, "mined") >= 6; }));
    replacement.signal(SIGKILL);
    release_stuck_worker();
    sleeper.signal(SIGCONT);
    const auto summary = summary_of(run.wait());
    EXPECT_EQ(summary["games"], 7);
    EXPECT_EQ(summary["already_mined"], 0);
    EXPECT_EQ(mined_contents(database), undisturbed_contents());
}

TEST_F(ClusterFaults, TheServerMayBeRestarted) {
    survive_server_restart(SIGINT, true);
}

TEST_F(ClusterFaults, TheServerMayBeKilled) {
    survive_server_restart(SIGKILL, true);
}

TEST_F(ClusterFaults, TheServerMayLoseItsQueues) {
    survive_server_restart(SIGKILL, false);
}

TEST_F(ClusterFaults, AKilledCoordinatorGoesOnAndNothingIsAnalysedAgain) {
    poison_the_sixth_game(100);
    Running run = coordinator();
    const Running stuck = worker_that_gets_stuck();
    ASSERT_TRUE(gets_stuck());
    run.signal(SIGKILL);
    run.wait();
    release_stuck_worker();
    const cluster::Connection connection = connect();
    const cluster::Queue results(connection, cluster::result_queue);
    ASSERT_TRUE(eventually([&] { return results.keys().value().size() >= 3; }));
    Running resumed = coordinator();
    expect_complete(resumed);

    const std::string log_alone = folder.path("alone.log");
    database = folder.path("alone.db");
    mine({"--jobs", "1"}, "--log " + log_alone);
    EXPECT_EQ(searches_in(engine_log), searches_in(log_alone));
}

TEST_F(ClusterFaults, JobsLeftByAnotherRunAreNotStored) {
    Running abandoned = coordinator();
    const cluster::Connection connection = connect();
    const cluster::Queue jobs(connection, cluster::job_queue);
    ASSERT_TRUE(eventually([&] { return jobs.keys() && jobs.keys()->size() >= 10; }));
    abandoned.signal(SIGINT);
    EXPECT_TRUE(mentions(abandoned.wait().err, "the same command goes on"));
    write_games(games_with_mates(3));
    Running run = coordinator();
    const Running helper = worker();
    expect_complete(run);
}

TEST_F(ClusterFaults, AGameThatKeepsCrashingEnginesIsNamedAndTheRunEnds) {
    poison_the_sixth_game();
    Running run = coordinator();
    const Running helper = worker("--fault crash --on " + poisoned_position);
    const Outcome outcome = run.wait();
    EXPECT_EQ(summary_of(outcome)["games"], 40);
    EXPECT_EQ(summary_of(outcome)["set_aside"], 1);
    EXPECT_TRUE(mentions(outcome.err, "game 6 (Nightshade - Marrow) skipped: set aside"));
}

TEST_F(ClusterFaults, AWorkerWithABrokenEngineEndsAndBlamesNoGame) {
    Running run = coordinator();
    const Outcome broken = worker("--fault crash").wait();
    EXPECT_EQ(broken.status, 1);
    EXPECT_TRUE(mentions(broken.err, "even on the initial position"));
    const Running sound = worker();
    expect_complete(run);
}

TEST_F(ClusterFaults, ABatchThatNoWorkerSurvivesIsSetAside) {
    write_games(poisoned_game);
    Running run = coordinator();
    const cluster::Connection connection = connect();
    cluster::Queue jobs(connection, cluster::job_queue);
    for (std::uint64_t delivery = 0; delivery < cluster::max_deliveries; ++delivery)
        next_job(jobs).hand_back();
    const Running helper = worker();
    EXPECT_TRUE(mentions(run.wait().err, "set aside: 10 workers took it and none answered"));
}

TEST_F(ClusterFaults, ARefusedResultIsAskedForAgain) {
    write_games(games_with_mates(1));
    Running run = coordinator();
    answer_with_nonsense(cluster::Coordinator::max_bad_results - 1);
    const Running helper = worker();
    EXPECT_TRUE(comes_to_say(run, "a worker's result was refused"));
    expect_complete(run);
}

TEST_F(ClusterFaults, ABatchThatGetsOnlyBadResultsIsSetAside) {
    write_games(games_with_mates(1));
    Running run = coordinator();
    answer_with_nonsense(cluster::Coordinator::max_bad_results);
    EXPECT_TRUE(mentions(run.wait().err, "set aside: 3 results were refused"));
    EXPECT_EQ(rows_in(database, "mined"), 0);
}

TEST_F(ClusterFaults, WithNoWorkersItSaysSoAndTheQueueStaysShort) {
    write_games(games_with_mates(3000));
    const Running run = coordinator();
    ASSERT_TRUE(comes_to_say(run, "no workers are connected"));
    const cluster::Connection connection = connect();
    EXPECT_LE(cluster::Queue(connection, cluster::job_queue).keys().value().size(), 17U);
}

} // namespace
} // namespace tactix::test
