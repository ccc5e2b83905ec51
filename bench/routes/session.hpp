#pragma once

#include "accounts/secrets.hpp"
#include "api/site.hpp"
#include "routes/population.hpp"
#include "support/awaited.hpp"

#include <nlohmann/json.hpp>

namespace tactix::bench {

using base::Json;

// The whole server but for its sockets, and the people who call it.
class Session {
public:
    static constexpr const char* password = "correct horse";

    Session(const std::string& path, const std::string& engine,
            const std::vector<puzzle::Puzzle>& real_puzzles)
        : models(real_puzzles), pool(path, {.durable = false}),
          app({.pool = pool,
               .clock = [this] { return now.load(); },
               .random = [this] { return std::mt19937_64(++draws_)(); }},
              {.engine = engine, .report_nodes = 50'000}),
          site_(app, {}) {
        const std::string hash = accounts::hash_password(password);
        execute("UPDATE users SET password_hash = ?, admin = name = 'admin'"
                " WHERE name IN ('player', 'admin')",
                hash);
        constexpr std::string_view games_of =
            "SELECT c.id FROM collections AS c JOIN users ON users.id = owner WHERE users.name = ?";
        usual_ = {{"class", value("SELECT id FROM classes")},
                  {"code", value<std::string>("SELECT code FROM classes")},
                  {"assignment", value("SELECT max(id) FROM assignments")},
                  {"member", value("SELECT id FROM users WHERE name = 'player'")},
                  {"collection", value(games_of, "player")},
                  {"coachs_games", value(games_of, "coach")},
                  {"classics", value("SELECT id FROM collections WHERE owner IS NULL")},
                  {"game", value("SELECT min(id) FROM reviews")},
                  {"report", value("SELECT min(id) FROM reports")},
                  {"id", value<std::string>("SELECT id FROM puzzles WHERE number = 1")},
                  {"password", password}};
    }

    // Forgets the last round's values, and waits out the limits on rates.
    void begin_round(std::string_view caller) {
        // One that grew a day old would be fetched from its chess site.
        execute("DELETE FROM linked_accounts");
        now += 11 * minute_ms;
        values = usual_;
        values["fresh"] = fmt::format("fresh{}", ++rounds_);
        values["games"] = values[caller == "coach" ? "coachs_games" : "collection"];
        become(caller);
    }

    // Logs in as the member of that name, who is made if there is none. Without one, a new guest.
    void become(std::string_view name) {
        const std::string token = accounts::new_token();
        cookie_ = "tactix=" + token;
        if (name.empty()) return;
        pool.write([&](Database& database) {
            const auto known = accounts::find_user_named(database, name);
            user = known ? known->id : accounts::add_user(database, {.name = std::string(name)}).id;
            accounts::add_login(database, token, user, now);
        });
    }

    // `route` is like "GET /runs/{run}". `fields` is JSON, in which "$run" stands for that value.
    [[nodiscard]] http::Request request(std::string_view route, std::string_view fields) const {
        http::Request made{.method = std::string(base::take_until(route, " ")),
                           .path = route == "/healthz" ? "" : "/api/v1",
                           .headers = {{"cookie", cookie_}, {"content-type", "application/json"}}};
        while (!route.empty()) {
            made.path += base::take_until(route, "{");
            if (!route.empty()) made.path += text_of(values.at(base::take_until(route, "}")));
        }
        const Json filled = with_values(Json::parse(fields));
        if (made.method != "GET") {
            made.body = filled.dump();
            return made;
        }
        for (const auto& [name, field] : filled.items()) {
            if (name != "filter") {
                made.query[name] = text_of(field);
                continue;
            }
            for (const auto& [key, part] : field.items()) made.query[key] = text_of(part);
        }
        return made;
    }

    http::Response answer(const http::Request& asked) { return test::awaited(site_.answer(asked)); }

    // For what a timed request needs first. It must succeed.
    Json call(std::string_view route, std::string_view fields = "{}") {
        const http::Response response = answer(request(route, fields));
        if (response.status != http::Status::ok) throw base::Error("{}: {}", route, response.body);
        return Json::parse(response.body);
    }

    [[nodiscard]] Json with_values(Json fields) const {
        if (fields.is_string() && fields.get<std::string>().starts_with('$'))
            return values.at(fields.get<std::string>().substr(1));
        if (fields.is_structured()) {
            for (Json& part : fields) part = with_values(part);
        }
        return fields;
    }

    void execute(std::string_view sql, const auto&... bound) {
        pool.write([&](Database& database) { database.execute(sql, bound...); });
    }
    template <typename T = std::int64_t>
    T value(std::string_view sql, const auto&... bound) {
        return pool.read(
            [&](Database& database) { return database.value<T>(sql, bound...).value(); });
    }

    const std::vector<puzzle::Puzzle>& models;
    std::atomic<std::int64_t> now = populated_at;
    UserId user{};
    Json values; // for the parameters of paths, and for fields

private:
    static std::string text_of(const Json& field) {
        if (!field.is_array()) return field.is_string() ? field.get<std::string>() : field.dump();
        return fmt::to_string(fmt::join(field.get<std::vector<std::string>>(), ","));
    }

    std::atomic<std::uint64_t> draws_ = 0;
    int rounds_ = 0;
    std::string cookie_;
    Json usual_;

public:
    store::Pool pool;
    api::App app;

private:
    api::Site site_;
};

} // namespace tactix::bench
