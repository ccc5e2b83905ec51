#pragma once

#include "base/subprocess.hpp"
#include "cluster/queue.hpp"
#include "pipeline/mining.hpp"

#include <netinet/in.h>
#include <unistd.h>

#include <csignal>

namespace tactix::test {

inline int free_port() {
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    EXPECT_EQ(bind(probe, reinterpret_cast<sockaddr*>(&address), size), 0);
    getsockname(probe, reinterpret_cast<sockaddr*>(&address), &size);
    close(probe);
    return ntohs(address.sin_port);
}

inline testing::AssertionResult comes_to_say(const Running& program, std::string_view words) {
    eventually([&] { return program.err().find(words) != std::string::npos; });
    return mentions(program.err(), words);
}

// Runs the real programs, and a real nats-server on loopback.
class ClusterTest : public MiningTest {
protected:
    void start_server_with(const std::vector<std::string>& flags) {
        const auto program = base::find_program("nats-server");
        ASSERT_TRUE(program) << "sudo apt install nats-server";
        server.emplace(joined({*program, "--addr", "127.0.0.1", "--port", port}, flags));
        ASSERT_TRUE(comes_to_say(*server, "Server is ready"));
    }

    void start_server() {
        start_server_with({"--auth", token, "--jetstream", "--store_dir", folder.path("nats")});
    }

    [[nodiscard]] RunOptions with_token() const {
        return {.environment = {"TACTIX_NATS_TOKEN=" + token}};
    }

    // With the lease that is the default here, only a fault that a test arranges moves a batch.
    [[nodiscard]] Running coordinator(const std::string& lease = "3600") const {
        return Running(mine_command({"--nats", url, "--jobs", "0", "--lease", lease}),
                       with_token());
    }

    [[nodiscard]] Running worker(std::string_view engine = {},
                                 const std::vector<std::string>& flags = {"--jobs", "1"}) const {
        return Running(
            tactix_command(
                joined({"worker", "--nats", url, "--engine", folder.mock_engine(engine)}, flags)),
            with_token());
    }

    // It stops at the poisoned game until released. The run cannot end meanwhile, so a fault always
    // comes amid the work.
    [[nodiscard]] Running worker_that_gets_stuck() const {
        return worker(fmt::format("--fault hang --on {} --once {} --log {}", poisoned_position,
                                  folder.path("stuck"), engine_log),
                      {"--jobs", "1", "--engine-timeout", "9999"});
    }

    void poison_the_sixth_game(int other_games = 40) const {
        std::string text = games_with_mates(other_games);
        write_games(text.insert(games_with_mates(5).size(), poisoned_game));
    }

    [[nodiscard]] bool gets_stuck() const {
        return eventually([&] {
            return std::filesystem::exists(folder.path("stuck")) && rows_in(database, "mined") >= 5;
        });
    }

    // The worker starts its engine again, and goes on with the same batch.
    void release_stuck_worker() const {
        kill(std::stoi(logged(engine_log, "pid").front()), SIGKILL);
    }

    void expect_complete(Running& run) const {
        EXPECT_EQ(summary_of(run.wait())["set_aside"], 0);
        EXPECT_EQ(mined_contents(database), undisturbed_contents());
    }

    [[nodiscard]] cluster::Connection connect() const { return cluster::Connection({url, token}); }

    std::string port = std::to_string(free_port());
    std::string url = "nats://127.0.0.1:" + port;
    std::string token = "test-token";
    std::optional<Running> server;
};

} // namespace tactix::test
