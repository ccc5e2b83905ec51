#include "api/test_site.hpp"

#include "api/schema.hpp"
#include "support/awaited.hpp"

namespace tactix::test {

TestSite::TestSite(std::optional<std::string> engine, std::string public_origin,
                   std::chrono::milliseconds engine_patience, const words::Catalogue& catalogue)
    : app({.pool = pool,
           .clock = [this] { return now.load(); },
           .random = [this] { return std::mt19937_64(++draws)(); },
           .catalogue = catalogue},
          {.engine = std::move(engine),
           .engine_patience = engine_patience,
           .report_nodes = 50'000}),
      site(app, {.files = {{"index.html", "<p>page"}, {"app.js", "script"}},
                 .public_origin = std::move(public_origin)}) {}

PuzzleNumber TestSite::add(const puzzle::Puzzle& puzzle, bool in_library) {
    return pool.write([&](Database& database) {
        return store::insert_puzzle(database, puzzle, std::nullopt, in_library).value();
    });
}

api::App TestSite::restart(const std::string& engine) {
    return api::App(app.context, {.engine = engine, .report_nodes = app.options.report_nodes});
}

std::string Answer::header(std::string_view name) const {
    return std::string(raw.header(name));
}

std::string Answer::summary() const {
    return std::to_string(status) +
           (status >= 400 && body.contains("error") ? " " + body["error"].get<std::string>() : "");
}

Answer Client::send_raw(http::Request request) {
    request.headers.emplace("host", "localhost:8080");
    request.headers.emplace("cookie", cookie);
    request.headers.insert(headers.begin(), headers.end());
    request.peer = address;
    Answer answer{.raw = awaited(site_.site.answer(request))};
    answer.status = static_cast<int>(answer.raw.status);
    if (const std::string set = answer.header("Set-Cookie"); !set.empty())
        cookie = set.substr(0, set.find(';'));
    if (answer.header("Content-Type") == "application/json") {
        answer.body = Json::parse(answer.raw.body);
        expect_described(request.method, request.path, answer.status, answer.body);
    }
    return answer;
}

Answer Client::send(const std::string& method, const std::string& path, const Json& body,
                    const http::Fields& query) {
    return send_raw({.method = method,
                     .path = "/api/v1" + path,
                     .query = query,
                     .headers = {{"content-type", "application/json"}},
                     .body = body.dump()});
}

Json Client::get(const std::string& path, const http::Fields& query) {
    const Answer answer = send("GET", path, Json::object(), query);
    EXPECT_EQ(answer.summary(), "200") << path;
    return answer.body;
}

Json Client::post(const std::string& path, const Json& body) {
    const Answer answer = send("POST", path, body);
    EXPECT_EQ(answer.summary(), "200") << path << ' ' << body;
    return answer.body;
}

Json Client::sign_up(const std::string& name) {
    return post("/register", {{"name", name}, {"password", password}});
}

Json Client::start(const std::string& mode, Json request) {
    request["mode"] = mode;
    Json started = post("/attempts", request);
    attempt = "/attempts/" + started.value("attempt", "");
    puzzle_ = started.value("puzzle", "");
    return started;
}

Json Client::move(const std::string& move) {
    return post(attempt + "/moves", {{"move", move}});
}

Json Client::solve() {
    const auto stored = site_.pool.read([&](Database& database) {
        return store::find_puzzle(database, puzzle_, store::Viewer::owner_of_file());
    });
    Json answer;
    for (const auto& accepted : puzzle::accepted_on_main_line(stored.value().puzzle.solution))
        answer = move(accepted.front().uci());
    return answer;
}

} // namespace tactix::test
