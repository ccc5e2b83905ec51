#include "pipeline/mining.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <thread>

namespace tactix::test {
namespace {

using MineFaults = MiningTest;

// A killed process stays in /proc until its new parent has reaped it.
bool has_ended(const std::string& pid) {
    std::string status;
    std::getline(std::ifstream("/proc/" + pid + "/stat"), status);
    return status.empty() || status.find(") Z ") != std::string::npos;
}

TEST_F(MineFaults, AGameIsRetriedOnARestartedEngine) {
    write_games(games_with_mates(4) + poisoned_game);
    const std::string expected = undisturbed_contents();
    for (const std::string fault : {"crash", "hang", "illegal", "flood", "silent"}) {
        database = folder.path(fault + ".db");
        const auto summary = mine({"--engine-timeout", fault == "hang" ? "1" : "30"},
                                  fmt::format("--fault {} --on {} --once {}", fault,
                                              poisoned_position, folder.path(fault)));
        EXPECT_GE(summary["engine_faults"], 1) << fault;
        EXPECT_EQ(mined_contents(database), expected) << fault;
    }
}

TEST_F(MineFaults, AGameThatKeepsCrashingTheEngineIsSetAsideUntilTheNextRun) {
    write_games(poisoned_game + games_with_mates(5));
    const Outcome outcome =
        Running(mine_command({}, "--fault crash --on " + poisoned_position)).wait();
    EXPECT_EQ(summary_of(outcome)["set_aside"], 1);
    EXPECT_EQ(summary_of(outcome)["games"], 5);
    EXPECT_TRUE(
        mentions(outcome.err, "games.pgn:1: game 1 (Nightshade - Marrow) skipped: set aside"));
    EXPECT_TRUE(mentions(outcome.err, "signal 9"));
    EXPECT_EQ(mine()["games"], 1);
}

TEST_F(MineFaults, AnEngineThatAlwaysFailsEndsTheRunAndBlamesNoGame) {
    const Outcome outcome = Running(mine_command({}, "--fault crash")).wait();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(mentions(outcome.err, "even on the initial position"));
    EXPECT_FALSE(mentions(outcome.err, "set aside"));
}

TEST_F(MineFaults, AMissingEngineIsNamedWithItsCure) {
    const Outcome outcome = run_tactix({"mine", games, "--db", database, "--engine", "/no/engine"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(mentions(outcome.err, "apt install stockfish"));
    EXPECT_FALSE(std::filesystem::exists(database));
}

TEST_F(MineFaults, CtrlCAbandonsASearchAndTheSameCommandGoesOn) {
    write_games(games_with_mates(5) + poisoned_game);
    Running first(
        mine_command({"--engine-timeout", "9999"},
                     fmt::format("--fault hang --on {} --log {}", poisoned_position, engine_log)));
    ASSERT_TRUE(eventually([&] { return rows_in(database, "mined") == 5; }));
    first.signal(SIGINT);
    const Outcome outcome = first.wait();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(mentions(outcome.out, "\"games\":5"));
    EXPECT_TRUE(mentions(outcome.err, "the same command goes on"));
    for (const std::string& pid : logged(engine_log, "pid")) EXPECT_TRUE(has_ended(pid));
    EXPECT_EQ(mine()["games"], 1);
    EXPECT_EQ(mined_contents(database), undisturbed_contents());
}

TEST_F(MineFaults, CtrlCEndsARunThatWaitsOnASilentPipe) {
    games = folder.path("pipe");
    ASSERT_EQ(mkfifo(games.c_str(), 0600), 0);
    const int writer = open(games.c_str(), O_RDWR | O_CLOEXEC);
    Running run(mine_command());
    ASSERT_TRUE(eventually([&] { return rows_in(database, "recipes") == 1; }));
    run.signal(SIGINT);
    EXPECT_TRUE(mentions(run.wait().err, "interrupted"));
    close(writer);
}

TEST_F(MineFaults, FiftyKillsLoseNothingAndLeaveNoEngine) {
    write_games(games_with_mates(400));
    const auto command = mine_command({"--jobs", "2"}, "--delay 1 --log " + engine_log);
    std::mt19937 random(50);
    int mined = 0;
    for (int kill = 0; kill < 50; ++kill) {
        Running run(command);
        // The first kills come while the program starts and makes its file, the rest amid its work.
        if (kill >= 10) {
            ASSERT_TRUE(
                eventually([&] { return rows_in(database, "mined") > std::min(mined, 399); }));
        }
        std::this_thread::sleep_for(std::chrono::microseconds(random() % 30'000));
        run.signal(SIGKILL);
        run.wait();
        const int before = std::exchange(mined, rows_in(database, "mined"));
        ASSERT_GE(mined, before);
        ASSERT_EQ(rows_in(database, "links"), mined);
    }
    EXPECT_TRUE(
        eventually([&] { return std::ranges::all_of(logged(engine_log, "pid"), has_ended); }));
    EXPECT_EQ(mine()["games"], 400 - mined);
    EXPECT_EQ(mined_contents(database), undisturbed_contents());
}

// A limit on the size of files stands in for a full disk, which only root could arrange.
TEST_F(MineFaults, AFullDiskIsNamedAndLosesNothing) {
    write_games(games_with_mates(150));
    const Outcome outcome =
        Running(joined({"env", "--ignore-signal=XFSZ", "prlimit", "--fsize=900000"},
                       mine_command({"--jobs", "1"}, "--delay 1")))
            .wait();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(mentions(outcome.err, "free space"));
    const int mined = rows_in(database, "mined");
    EXPECT_GT(mined, 0);
    EXPECT_EQ(mine()["games"], 150 - mined);
    EXPECT_EQ(mined_contents(database), undisturbed_contents());
}

TEST_F(MineFaults, AReadOnlyDatabaseIsNamed) {
    mine({"--limit", "1"});
    std::filesystem::permissions(database, std::filesystem::perms::owner_read);
    std::vector<std::string> command = mine_command();
    // Root could write to it all the same.
    if (geteuid() == 0) command = joined({"setpriv", "--bounding-set=-dac_override"}, command);
    const Outcome outcome = Running(command).wait();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(mentions(outcome.err, "tactix.db: the database is read-only"));
}

TEST_F(MineFaults, ALockedDatabaseIsWaitedFor) {
    store::Database holder(database);
    store::Transaction lock(holder);
    Running run(mine_command({}, "--log " + engine_log));
    ASSERT_TRUE(eventually([&] { return !logged(engine_log, "pid").empty(); }));
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
    lock.commit();
    EXPECT_EQ(summary_of(run.wait())["games"], 40);
}

TEST_F(MineFaults, AFileThatIsNoDatabaseIsLeftAlone) {
    database = games;
    const Outcome outcome = Running(mine_command()).wait();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(mentions(outcome.err, "games.pgn: this file is not a database"));
    EXPECT_TRUE(read_file(games) == games_with_mates(40));
}

TEST_F(MineFaults, TwoRunsMayShareADatabase) {
    Running first(mine_command({}, "--delay 1"));
    Running second(mine_command({}, "--delay 1"));
    EXPECT_EQ(summary_of(first.wait())["games"].get<int>() +
                  summary_of(second.wait())["games"].get<int>(),
              40);
    EXPECT_EQ(mined_contents(database), undisturbed_contents());
}

} // namespace
} // namespace tactix::test
