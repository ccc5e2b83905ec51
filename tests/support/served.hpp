#pragma once

#include "base/error.hpp"
#include "support/http_client.hpp"
#include "support/run.hpp"

#include <nlohmann/json.hpp>

// The real `tactix serve`, and a client of it.
namespace tactix::test {

inline std::vector<std::string> serve_command(const std::string& database,
                                              std::vector<std::string> flags = {"--no-engine"}) {
    flags.insert(flags.begin(), {"serve", "--port", "0", "--db", database});
    return tactix_command(std::move(flags));
}

// Constructed once the server listens.
struct Served {
    explicit Served(const std::vector<std::string>& command) : process(command) {
        if (!eventually([&] { return process.out().ends_with("/\n"); }))
            throw base::Error("the server did not start: {}", process.err());
        const std::string line = process.out();
        port = static_cast<std::uint16_t>(std::stoi(line.substr(line.rfind(':') + 1)));
    }

    Running process;
    std::uint16_t port = 0;
};

struct ApiReply {
    int status = 0; // 0 if the server went away first
    nlohmann::json body;
};

// One connection that keeps its cookie. Paths are below /api/v1.
class ApiClient {
public:
    explicit ApiClient(std::uint16_t port, std::string first_cookie = "")
        : cookie(std::move(first_cookie)), connection_(port) {}

    ApiReply send(std::string_view method, const std::string& path, std::string_view body) {
        const auto reply =
            connection_.exchange(http_request(method, "/api/v1" + path, body, cookie));
        if (!reply) return {};
        if (const std::string set = reply->header("Set-Cookie"); !set.empty())
            cookie = set.substr(0, set.find(';'));
        return {.status = reply->status, .body = nlohmann::json::parse(reply->body)};
    }

    ApiReply get(const std::string& path) { return send("GET", path, ""); }
    ApiReply post(const std::string& path, const nlohmann::json& body = nlohmann::json::object()) {
        return send("POST", path, body.dump());
    }

    std::string cookie;

private:
    HttpClient connection_;
};

} // namespace tactix::test
