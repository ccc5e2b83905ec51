#include "serve/club.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <future>
#include <random>

namespace tactix::test {
namespace {

using ServeFaults = Club;

// What the server has told one guest: by attempt, the number of its moves that were judged.
struct Witness {
    std::string cookie;
    std::map<std::string, int> moves;

    // Solves mates until the server refuses or goes away, and returns that last reply.
    ApiReply play(std::uint16_t port, std::atomic<int>& answers) {
        constexpr std::array solution{"c4f7", "c3d5"};
        ApiClient client(port, cookie);
        for (;;) {
            ApiReply reply = start_blitz(client);
            if (reply.status != 200) return reply;
            cookie = client.cookie;
            const std::string attempt = path_of_attempt(reply);
            int& judged = moves[attempt];
            const int resumed_at = static_cast<int>(reply.body["played"].size() / 2);
            EXPECT_GE(resumed_at, judged) << attempt;
            for (judged = resumed_at; judged < std::ssize(solution); ++judged, ++answers) {
                reply = client.post(attempt + "/moves", {{"move", solution.at(judged)}});
                if (reply.status != 200) return reply;
            }
        }
    }

    void expect_nothing_lost(std::uint16_t port) const {
        ApiClient client(port, cookie);
        int solved = 0;
        for (const auto& [attempt, judged] : moves) {
            const ApiReply reply = client.get(attempt);
            ASSERT_EQ(reply.status, 200) << attempt;
            EXPECT_GE((std::ssize(reply.body["played"]) + 1) / 2, judged) << attempt;
            solved += reply.body["done"] == true ? 1 : 0;
        }
        EXPECT_EQ(client.get("/me").body["solved"], solved);
    }
};

TEST_F(ServeFaults, FiftyKillsLoseNothingThatWasAnswered) {
    add_mates(2000);
    std::array<Witness, 4> witnesses;
    std::mt19937 random(50);
    for (int kill = 0; kill < 50; ++kill) {
        Served served(serve_command(database));
        std::atomic<int> answers = 0;
        std::vector<std::future<ApiReply>> playing;
        playing.reserve(witnesses.size());
        for (Witness& witness : witnesses) {
            playing.push_back(std::async(std::launch::async, [&] {
                try {
                    return witness.play(served.port, answers);
                } catch (const std::runtime_error&) { // killed before this one had connected
                    return ApiReply{};
                }
            }));
        }
        EXPECT_TRUE(eventually([&] { return answers > 0; }));
        std::this_thread::sleep_for(std::chrono::microseconds(random() % 10'000));
        served.process.signal(SIGKILL);
        for (auto& last : playing) ASSERT_EQ(last.get().status, 0);
    }
    const Served served(serve_command(database));
    for (const Witness& witness : witnesses) witness.expect_nothing_lost(served.port);
    EXPECT_EQ(stored("PRAGMA integrity_check"), "ok");
}

// A limit on the size of files stands in for a full disk, which only root could arrange.
TEST_F(ServeFaults, AFullDiskIsNamedAndPlayGoesOnOnceThereIsRoom) {
    add_mates(500);
    std::vector<std::string> command = serve_command(database);
    command.insert(command.begin(), {"env", "--ignore-signal=XFSZ"});
    Served served(command);
    const auto limit_files = [&](rlim_t bytes) {
        const rlimit limit{.rlim_cur = bytes, .rlim_max = RLIM_INFINITY};
        return prlimit(served.process.pid(), RLIMIT_FSIZE, &limit, nullptr);
    };
    ASSERT_EQ(limit_files(300'000), 0);
    Witness witness;
    std::atomic<int> answers = 0;
    const ApiReply refusal = witness.play(served.port, answers);
    EXPECT_GT(answers, 0);
    EXPECT_EQ(refusal.status, 503);
    EXPECT_TRUE(says(refusal.body["error"], "writing the database failed"));
    EXPECT_FALSE(says(refusal.body["error"], database));
    EXPECT_TRUE(says(served.process.err(), "free space"));
    witness.expect_nothing_lost(served.port);

    ASSERT_EQ(limit_files(RLIM_INFINITY), 0);
    ApiClient client(served.port, witness.cookie);
    EXPECT_EQ(client.post(path_of_attempt(start_blitz(client)) + "/give-up").status, 200);
}

TEST_F(ServeFaults, PuzzlesAreExportedFromAFullDisk) {
    add_mates(1);
    // Room for the output, but not for the 32 KB that SQLite keeps beside a shared database.
    std::vector<std::string> command = tactix_command({"export", "--db", database});
    command.insert(command.begin(), {"env", "--ignore-signal=XFSZ", "prlimit", "--fsize=8192"});
    const Outcome outcome = Running(command).wait();
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(outcome.out, run({"export"}).out);
}

TEST_F(ServeFaults, ALockedDatabaseIsReadAndItsWritesWait) {
    add_mates(1);
    store::Database holder(database);
    store::Transaction lock(holder);
    const Served served(serve_command(database));
    std::vector<std::future<ApiReply>> writers(30);
    for (auto& started : writers) {
        started = std::async(std::launch::async, [&] {
            ApiClient client(served.port);
            return start_blitz(client);
        });
        EXPECT_EQ(HttpClient(served.port).exchange(http_request("GET", "/healthz")).value().status,
                  200);
    }
    EXPECT_EQ(ApiClient(served.port).get("/puzzles/0").status, 200);
    lock.commit();
    for (auto& started : writers) EXPECT_EQ(started.get().status, 200);
}

TEST_F(ServeFaults, AReadOnlyDatabaseIsNamed) {
    add_mates(1);
    std::filesystem::permissions(database, std::filesystem::perms::owner_read);
    std::vector<std::string> command = serve_command(database);
    // Root could write to it all the same.
    if (geteuid() == 0)
        command.insert(command.begin(), {"setpriv", "--bounding-set=-dac_override"});
    const Outcome outcome = Running(command).wait();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(says(outcome.err, "club.db: the database is read-only"));
}

TEST_F(ServeFaults, AFileThatIsNoDatabaseIsLeftAlone) {
    database = folder.write("games.pgn", "1. e4 e5 *\n");
    for (const std::vector<std::string>& arguments :
         std::vector<std::vector<std::string>>{{"serve", "--port", "0"},
                                               {"user", "list"},
                                               {"recheck"},
                                               {"backup", folder.path("copy.db")}}) {
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_TRUE(says(outcome.err, "games.pgn: this file is not a database"));
    }
    EXPECT_EQ(read_file(database), "1. e4 e5 *\n");
}

} // namespace
} // namespace tactix::test
