#include "cluster/cluster.hpp"

#include "cluster/own_server.hpp"
#include "cluster/protocol.hpp"

namespace tactix::test {
namespace {

class Joining : public ClusterTest {
protected:
    // Takes the token and the URL from the line that the user is told to paste.
    void read_invitation(const Running& run) {
        ASSERT_TRUE(comes_to_say(run, "tactix worker --nats"));
        const std::string said = run.err();
        std::istringstream words(said.substr(said.find("TACTIX_NATS_TOKEN=") + 18));
        std::string word;
        words >> token >> word >> word >> word >> url;
    }

    [[nodiscard]] Running
    coordinator_with_own_server(const std::vector<std::string>& flags = {}) const {
        return Running(mine_command(
            joined({"--cluster", "127.0.0.1:" + port, "--jobs", "0", "--lease", "2"}, flags)));
    }

    // Returns the certificate's path; the key's has ".key" added.
    [[nodiscard]] std::string make_certificate(const std::string& host) const {
        const std::string path = folder.path(host + ".pem");
        EXPECT_EQ(Running({"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                           "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=" + host, "-addext",
                           "subjectAltName=DNS:" + host, "-out", path, "-keyout", path + ".key"})
                      .wait()
                      .status,
                  0);
        return path;
    }

    static void expect_failure(Running program, std::string_view cause) {
        const Outcome outcome = program.wait();
        EXPECT_EQ(outcome.status, 1);
        EXPECT_TRUE(mentions(outcome.err, cause));
    }
};

TEST_F(Joining, WorkersMayComeFirstAndStayForTheNextRun) {
    Running first = worker();
    Running second = worker({}, {"--jobs", "2"});
    ASSERT_TRUE(comes_to_say(first, "waiting for it"));
    start_server();
    Running run = coordinator();
    ASSERT_TRUE(comes_to_say(run, " games/"));
    expect_complete(run);

    database = folder.path("second.db");
    Running again = coordinator();
    expect_complete(again);
    first.signal(SIGTERM);
    EXPECT_EQ(first.wait().status, 0);
}

TEST_F(Joining, OneCommandStartsAServerAndSaysHowToJoin) {
    Running run = coordinator_with_own_server();
    read_invitation(run);
    EXPECT_EQ(worker().wait().out, "Analysed 40 games.\n");
    EXPECT_TRUE(mentions(run.err(), ": 1 engine, 40 games, "));
    expect_complete(run);
    EXPECT_FALSE(std::filesystem::exists(database + ".cluster"));

    const std::string first_token = token;
    Running next = coordinator_with_own_server();
    read_invitation(next);
    EXPECT_NE(token, first_token);
}

TEST_F(Joining, WorkersStayThroughAKillOfTheCoordinatorAndItsServer) {
    poison_the_sixth_game();
    Running run = coordinator_with_own_server();
    read_invitation(run);
    Running stuck = worker_that_gets_stuck();
    ASSERT_TRUE(gets_stuck());
    run.signal(SIGKILL);
    ASSERT_TRUE(comes_to_say(stuck, "lost the NATS server"));
    release_stuck_worker();
    Running resumed = coordinator_with_own_server();
    expect_complete(resumed);
}

TEST_F(Joining, TheCoordinatorsOwnStockfishGivesThePuzzlesOfOneMachine) {
    write_games(read_file(source_path("tests/pgn/forms/puzzle_found_and_side_clear.pgn")) + "\n" +
                read_file(source_path("tests/pgn/forms/puzzle_two_mates_in_one.pgn")));
    const std::string alone = folder.path("alone.db");
    EXPECT_EQ(run_tactix({"mine", games, "--db", alone, "--effort", "quick", "--jobs", "1"}).status,
              0);
    EXPECT_EQ(run_tactix({"mine", games, "--db", database, "--effort", "quick", "--jobs", "2",
                          "--cluster", "127.0.0.1:" + port})
                  .status,
              0);
    EXPECT_GE(rows_in(database, "puzzles"), 2);
    EXPECT_EQ(mined_contents(database), mined_contents(alone));
}

TEST_F(Joining, TlsNeedsATrustedCertificateForThatHost) {
    const std::string certificate = make_certificate("localhost");
    Running run(mine_command({"--cluster", "localhost:" + port, "--jobs", "0", "--tls-cert",
                              certificate, "--tls-key", certificate + ".key"}));
    read_invitation(run);
    EXPECT_EQ(url, "tls://localhost:" + port);
    expect_failure(worker(), "--tls-ca");
    expect_failure(worker({}, {"--tls-ca", games}), "cannot read a certificate");
    expect_failure(worker({}, {"--tls-ca", make_certificate("other")}), "--tls-ca");
    url = "tls://127.0.0.1:" + port;
    expect_failure(worker({}, {"--tls-ca", certificate}), "must name that host");
    url = "nats://localhost:" + port;
    expect_failure(worker(), "--tls-ca");
    url = "tls://localhost:" + port;
    const Running trusting = worker({}, {"--tls-ca", certificate});
    expect_complete(run);
}

TEST_F(Joining, ATokenIsAlwaysRequired) {
    start_server();
    token = "wrong";
    expect_failure(worker(), "refused the token");
    expect_failure(coordinator(), "refused the token");
    token = "";
    expect_failure(worker(), "a NATS token is required");
    expect_failure(coordinator(), "a NATS token is required");
    token = "unchecked";
    start_server_with({"--jetstream", "--store_dir", folder.path("nats")});
    expect_failure(coordinator(), "lets anybody in");
}

TEST_F(Joining, AnUnfitServerIsNamed) {
    expect_failure(coordinator(), "no NATS server answers at " + url);
    start_server_with({"--auth", token});
    expect_failure(coordinator(), "has no JetStream");
    expect_failure(coordinator_with_own_server(), "address already in use");
    url = "tls://127.0.0.1:" + port;
    expect_failure(worker(), "does not offer TLS");
}

TEST_F(Joining, AnotherEngineOrRulesVersionIsTurnedAway) {
    start_server();
    Running run = coordinator();
    expect_failure(worker("--name Other"), "the worker's engine is Other, but the run uses Mock 1");
    EXPECT_TRUE(comes_to_say(run, "was turned away"));

    const cluster::Connection connection = connect();
    const cluster::Mailbox replies(connection, "reply");
    connection.publish(cluster::hello_subject,
                       cluster::encode_hello({"old", "Mock 1", 1, mine::rules_version + 1}),
                       "reply");
    std::optional<cluster::Message> reply;
    ASSERT_TRUE(eventually([&] { return (reply = replies.next()).has_value(); }));
    EXPECT_TRUE(mentions(cluster::decode_welcome(reply->body())->refusal, "rules version"));
    EXPECT_EQ(rows_in(database, "mined"), 0);

    expect_failure(coordinator(), "another `tactix mine` is using");
}

TEST_F(Joining, AnEngineMayHaveAnyName) {
    start_server();
    const std::string engine = "--name Échecs" + std::string(100, 's');
    const Running helper = worker(engine);
    EXPECT_EQ(summary_of(Running(mine_command({"--nats", url, "--jobs", "0"}, engine), with_token())
                             .wait())["games"],
              40);
}

TEST_F(Joining, FlagsThatDoNotGoTogetherAreWrongUsage) {
    for (const std::vector<std::string>& flags :
         std::vector<std::vector<std::string>>{{"--nats", url, "--cluster", "127.0.0.1"},
                                               {"--cluster", "127.0.0.1:65536"},
                                               {"--cluster", "a\"b"},
                                               {"--cluster", "127.0.0.1", "--tls-cert", "a"},
                                               {"--tls-ca", "a"},
                                               {"--nats", url, "--max-batch", "65"},
                                               {"--nats", url, "--lease", "0"}}) {
        EXPECT_EQ(Running(mine_command(flags)).wait().status, 2) << flags[1];
    }
    EXPECT_EQ(run_tactix({"worker"}).status, 2);
}

TEST(ListenAddress, HasAHostAndPerhapsAPort) {
    using cluster::ListenAddress;
    EXPECT_EQ(ListenAddress::parse("club-1.local")->port, ListenAddress::default_port);
    EXPECT_EQ(ListenAddress::parse("[::1]:80")->host, "::1");
    EXPECT_EQ(ListenAddress::parse("[::1]:80")->port, 80);
    for (const char* text : {"", ":80", "a:", "a:0", "a:1x", "[::1", "[::1]80", "::1", "a b"}) {
        EXPECT_FALSE(ListenAddress::parse(text)) << text;
    }
}

} // namespace
} // namespace tactix::test
