#pragma once

#include "api/test_site.hpp"
#include "support/run.hpp"
#include "support/stand_in.hpp"

#include <fmt/core.h>

namespace tactix::test {

// White allows a mate in one, which the mock engine finds. Varieties 0, 1, 2 and 7 give four
// puzzles.
inline std::string mated_game(const std::string& white, const std::string& black, int variety = 0) {
    const auto file = static_cast<char>('a' + variety);
    return site_game(white, black, variety, fmt::format("1. {0}3 {0}6 2. f3 e5 3. g4", file));
}

// A site with a mock engine, on which Ada and Bob have registered.
class JobSite : public testing::Test {
protected:
    explicit JobSite(std::string_view engine_script = {})
        : site(with_stand_in(folder.mock_engine(engine_script))) {
        ada.sign_up("Ada");
        bob.sign_up("Bob");
    }

    static std::string path_of(const Json& job) { return "/jobs/" + job["id"].dump(); }

    static Json ended(Client& client, Json job) {
        EXPECT_TRUE(eventually([&] {
            job = client.get(path_of(job));
            return job["status"] != "queued" && job["status"] != "running";
        }));
        return job;
    }

    static Json mined(Client& client, const Json& request) {
        return ended(client, client.post("/jobs", request));
    }

    // "done: 2 games, 0 skipped, 2 puzzles".
    static std::string outcome(const Json& job) {
        return fmt::format("{}: {} games, {} skipped, {} puzzles", job["status"].get<std::string>(),
                           job["games"].dump(), job["skipped"].dump(), job["puzzles"].dump());
    }

    // Lichess and Chess.com know Ada, whose one game is older than any `since`. A few other
    // names get the answers that they stand for.
    static std::string answer_as_sites(const std::string& request) {
        const auto asks = [&](const char* text) { return request.find(text) != std::string::npos; };
        if (asks("/busy")) return http_answer(429);
        if (asks("/cut")) {
            // The download breaks off in its second game.
            const std::string games = mated_game("Cut", "Marrow", 1) + mated_game("Cut", "Marrow");
            const std::string answer = http_answer(200, games);
            return asks("ongoing") ? http_answer(200) : answer.substr(0, answer.size() - 6);
        }
        if (asks("/barred")) return http_answer(403);
        if (asks("/idle") || (asks("/ada") && asks("ongoing"))) return http_answer(200);
        if (!asks("/ada")) return http_answer(404);
        if (asks("/archives")) return http_answer(200, R"({"archives": ["/games/2024/08"]})");
        return http_answer(200, asks("since=") ? "" : mated_game("Ada", "Marrow"));
    }

    TempDir folder;
    StandIn sites{answer_as_sites};
    TestSite site;
    Client ada{site};
    Client bob{site};

private:
    std::string with_stand_in(std::string engine) const {
        ::setenv("TACTIX_LICHESS_URL", sites.url().c_str(), 1);
        ::setenv("TACTIX_CHESSCOM_URL", sites.url().c_str(), 1);
        return engine;
    }
};

} // namespace tactix::test
