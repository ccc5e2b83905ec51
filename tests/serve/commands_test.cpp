#include "serve/club.hpp"
#include "store/ledger.hpp"

#include <csignal>
#include <list>

namespace tactix::test {
namespace {

using ServeCommand = Club;
using UserCommand = Club;
using BackupCommand = Club;
using RecheckCommand = Club;

// Once it answers, it has said all that it says at its start.
std::string log_of(const Served& served) {
    EXPECT_EQ(ApiClient(served.port).get("/status").status, 200);
    return served.process.err();
}

TEST_F(ServeCommand, LogsALinkForTheFirstAdministratorUntilThereIsOne) {
    const auto token_in = [](const Served& served) {
        const std::string log = log_of(served);
        return log.substr(log.find('#') + 1, 64);
    };
    const Served proxied(
        serve_command(database, {"--no-engine", "--public-url", "https://chess.example.org"}));
    EXPECT_TRUE(says(log_of(proxied), "https://chess.example.org/setup#"));
    const Served served(serve_command(database));
    EXPECT_TRUE(says(log_of(served), fmt::format("http://127.0.0.1:{}/setup#", served.port)));
    ApiClient client(served.port);
    Json request = {{"token", token_in(proxied)}, {"name", "ada"}, {"password", "ada's password"}};
    EXPECT_EQ(client.post("/setup", request).status, 403);
    request["token"] = token_in(served);
    EXPECT_EQ(client.post("/setup", request).body["admin"], true);
    EXPECT_EQ(log_of(Served(serve_command(database))), "");
}

TEST_F(ServeCommand, KeepsOpenFilesBackFromACrowd) {
    std::vector<std::string> command = serve_command(database);
    command.insert(command.begin(), {"prlimit", "--nofile=100:200"});
    const Served served(command);
    std::list<HttpClient> crowd;
    const auto status_of_another = [&] {
        return crowd.emplace_back(served.port).exchange(http_request("GET", "/healthz"))->status;
    };
    while (crowd.size() < 100) ASSERT_EQ(status_of_another(), 200);
    EXPECT_EQ(status_of_another(), 503);
    EXPECT_TRUE(says(served.process.err(), "room for only 100 connections"));
}

TEST_F(ServeCommand, SendsItsPagesCompressedAndToBeKept) {
    const Served served(serve_command(database));
    HttpClient client(served.port);
    const auto link_in = [&](const std::string& path, std::string_view file) {
        const std::string text = client.exchange(http_request("GET", path)).value().body;
        const std::string rest = text.substr(text.find(file));
        return rest.substr(0, rest.find_first_of("\")"));
    };
    const auto get = [&](const std::string& path) {
        return client.exchange("GET " + path + " HTTP/1.1\r\nAccept-Encoding: gzip\r\n\r\n")
            .value();
    };
    const std::string styles = link_in("/", "/app.css");
    const std::string font = link_in(styles, "/inter.woff2");
    EXPECT_EQ(link_in("/", "/inter.woff2"), font);
    for (const std::string& path : {link_in("/", "/app.js"), styles, font}) {
        const HttpReply reply = get(path);
        EXPECT_EQ(reply.header("Content-Encoding"), path == font ? "" : "gzip");
        EXPECT_TRUE(says(reply.header("Cache-Control"), "immutable"));
        EXPECT_EQ(reply.header("Set-Cookie"), "");
    }
    EXPECT_EQ(get("/api/v1/openapi.json").header("Content-Encoding"), "gzip");
}

TEST_F(ServeCommand, MakesItsDatabaseAndServesPuzzlesAsTheyAreMined) {
    Served served(serve_command(database));
    const std::string log_at_start = log_of(served);
    EXPECT_TRUE(says(served.process.out(), "http://127.0.0.1:"));
    EXPECT_EQ(HttpClient(served.port).exchange(http_request("GET", "/healthz")).value().status,
              200);
    EXPECT_TRUE(
        says(HttpClient(served.port).exchange(http_request("GET", "/")).value().body, "app.js"));
    ApiClient client(served.port);
    EXPECT_EQ(start_blitz(client).body["code"], "no_puzzles");

    Running miner(
        tactix_command({"mine", source_path("tests/pgn/forms/puzzle_two_mates_in_one.pgn"), "--db",
                        database, "--effort", "quick", "--jobs", "1"}));
    ASSERT_TRUE(eventually([&] { return start_blitz(client).status == 200; }));
    const Json ended =
        client.post(path_of_attempt(start_blitz(client)) + "/moves", {{"move", "Rd8#"}}).body;
    EXPECT_EQ(ended["outcome"]["result"], "solved");
    EXPECT_EQ(miner.wait().status, 0);

    served.process.signal(SIGTERM);
    const Outcome outcome = served.process.wait();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, log_at_start);
}

TEST_F(ServeCommand, NamesWhatKeepsItFromStarting) {
    const Served first(serve_command(database));
    EXPECT_TRUE(says(run({"serve", "--port", std::to_string(first.port)}).err, "already in use"));
    EXPECT_TRUE(says(run({"serve", "--port", "0", "--engine", "/no/engine"}).err, "/no/engine"));
    for (const char* url : {"chess.example.org", "https://example.org/chess", "https://"})
        EXPECT_EQ(run({"serve", "--port", "0", "--public-url", url}).status, 2) << url;
}

TEST_F(ServeCommand, ABodyJustOverTheLimitIsRefused) {
    const Served served(serve_command(database));
    const auto reply = [&](std::size_t bytes) {
        return ApiClient(served.port).send("POST", "/logout", "{}" + std::string(bytes - 2, ' '));
    };
    EXPECT_EQ(reply(16'384).status, 200);
    EXPECT_EQ(reply(16'385).body["error"], "that is too much to send at once: it is over 16 KB");
}

TEST_F(UserCommand, MakesAnAdministratorAndResetsAPasswordWhileServing) {
    const Served served(serve_command(database));
    ApiClient client(served.port);
    const auto log_in = [&](const char* password) {
        return client.post("/login", {{"name", "maria"}, {"password", password}});
    };
    EXPECT_EQ(run({"user", "add", "maria"}, "the first one\n").status, 0);
    EXPECT_EQ(run({"user", "admin", "maria"}).status, 0);
    EXPECT_TRUE(says(run({"user", "list"}).out, "administrator"));
    EXPECT_EQ(log_in("the first one").body["admin"], true);

    EXPECT_EQ(run({"user", "password", "maria"}, "the second one\r\n").status, 0);
    EXPECT_EQ(client.get("/me").body["guest"], true);
    EXPECT_EQ(log_in("the first one").status, 401);
    EXPECT_EQ(run({"user", "admin", "maria", "--revoke"}).status, 0);
    EXPECT_EQ(log_in("the second one").body["admin"], false);

    EXPECT_TRUE(says(run({"user", "admin", "nobody"}).err, "there is no user nobody"));
    EXPECT_TRUE(says(run({"user", "password", "maria"}, "short\n").err, "8 to 256"));
}

TEST_F(BackupCommand, CopiesALiveDatabaseAndOverwritesNothing) {
    add_mates(1);
    const Served served(serve_command(database));
    ApiClient client(served.port);
    client.post(path_of_attempt(start_blitz(client)) + "/give-up");
    const std::string copy = folder.path("copy.db");
    EXPECT_EQ(run({"backup", copy}).status, 0);
    EXPECT_TRUE(says(run({"backup", copy}).err, "exists already"));
    EXPECT_TRUE(says(run({"backup", folder.path("no/copy.db")}).err, "No such file or directory"));

    const Served restored(serve_command(copy));
    EXPECT_EQ(ApiClient(restored.port, client.cookie).get("/me").body["attempts"], 1);
}

TEST_F(RecheckCommand, UpholdsRepairsAndRetires) {
    puzzle::Puzzle flawed = mate_puzzle("flawed");
    flawed.solution = puzzle::decode_solution("e5f7:300").value();
    add({mate_puzzle("sound"), flawed, puzzle_of("level", chess::initial_fen, "e4", "e7e5:300")});
    const std::string changed = "SELECT count(*) FROM puzzles WHERE retired OR revision > 1";

    EXPECT_TRUE(
        says(run({"recheck", "--nodes", "20000", "--dry-run", "flawed"}).out, "flawed repaired: "));
    EXPECT_EQ(stored(changed), "0");
    const Outcome outcome = run({"recheck", "--nodes", "20000", "--jobs", "2"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(says(outcome.err, "1 upheld, 1 repaired, 1 retired, 0 unchecked"));
    EXPECT_EQ(stored(changed), "2");

    const Outcome rest = run({"recheck", "--nodes", "20000", "--json", "--after", "flawed"});
    EXPECT_EQ(Json::parse(rest.out)["id"], "sound");
    EXPECT_TRUE(says(run({"recheck", "level"}).err, "puzzle level is retired"));
}

TEST_F(RecheckCommand, RepairsByTheSettingsThatThePuzzleWasMinedWith) {
    // The fork wins a rook, but this solution does not take it.
    const auto outcome_with = [&](const std::string& id, const std::string& settings) {
        const puzzle::Puzzle flawed = puzzle_of(id, "1r2k3/5ppp/8/3N4/8/8/PP3PPP/6K1 b - - 0 1",
                                                "Ra8", "d5c7:500>e8d7(c7d5:500)");
        store::Database file(database);
        store::insert_puzzle(file, flawed, store::ensure_config(file, {"Engine 1", settings}),
                             true);
        return run({"recheck", "--nodes", "20000", id}).out;
    };
    EXPECT_TRUE(says(outcome_with("usual", "rules=1 min-advantage=1.3"), "usual repaired"));
    EXPECT_TRUE(says(outcome_with("strict", "rules=1 min-advantage=50"), "strict retired"));
}

TEST_F(RecheckCommand, ABrokenEngineChangesNothing) {
    add({sacrifice_puzzle("sound")});
    const Outcome outcome = run({"recheck", "--engine", folder.mock_engine("--fault crash")});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(says(outcome.out, "sound unchecked: "));
    EXPECT_EQ(stored("SELECT retired FROM puzzles"), "0");
}

} // namespace
} // namespace tactix::test
