#pragma once

#include "api/site.hpp"
#include "store/puzzles.hpp"
#include "support/paths.hpp"
#include "support/training_puzzles.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <atomic>

namespace tactix::test {

using Json = nlohmann::json;

// The whole server but for its sockets, with a clock that only the test moves.
struct TestSite {
    explicit TestSite(std::optional<std::string> engine = std::nullopt,
                      std::string public_origin = "",
                      // So long that no verdict is provisional because the machine is busy.
                      std::chrono::milliseconds engine_patience = std::chrono::minutes(2),
                      const words::Catalogue& catalogue = words::Catalogue::built_in());

    PuzzleNumber add(const puzzle::Puzzle& puzzle, bool in_library = true);
    // Another server on the same file and clock, which has an engine.
    api::App restart(const std::string& engine);

    int execute(std::string_view sql, const auto&... values) {
        return pool.write([&](Database& database) { return database.execute(sql, values...); });
    }
    template <typename T>
    std::optional<T> value(std::string_view sql, const auto&... values) {
        return pool.read([&](Database& database) { return database.value<T>(sql, values...); });
    }

    TempDir folder;
    std::atomic<std::int64_t> now = 1'700'000'000'000;
    std::atomic<std::uint64_t> draws = 0;
    store::Pool pool{folder.path("test.db"), {.durable = false}};
    api::App app;
    api::Site site;
};

struct Answer {
    int status = 0;
    Json body; // null unless it is JSON
    http::Response raw;

    [[nodiscard]] std::string header(std::string_view name) const;
    // "400 the cause", or only "200".
    [[nodiscard]] std::string summary() const;
};

// Keeps its cookie, and checks every JSON answer against openapi.json. Paths are below /api/v1.
class Client {
public:
    explicit Client(TestSite& site) : site_(site) {}

    // Here the path is whole, and the headers and body are sent as they are.
    Answer send_raw(http::Request request);
    Answer send(const std::string& method, const std::string& path,
                const Json& body = Json::object(), const http::Fields& query = {});

    // These fail the test on any status but 200.
    Json get(const std::string& path, const http::Fields& query = {});
    Json post(const std::string& path, const Json& body = Json::object());
    Json sign_up(const std::string& name);

    // Starts an attempt, on which the next two act.
    Json start(const std::string& mode, Json request = Json::object());
    Json move(const std::string& move);
    Json give_up() { return post(attempt + "/give-up"); }

    // Plays the main line of the current attempt's puzzle, and returns the last answer.
    Json solve();

    static constexpr const char* password = "correct horse";
    std::string cookie;
    std::string attempt;  // "/attempts/ID"
    http::Fields headers; // sent with every request
    std::string address = "192.0.2.1";

private:
    TestSite& site_;
    std::string puzzle_;
};

} // namespace tactix::test
