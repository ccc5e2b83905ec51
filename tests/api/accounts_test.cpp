#include "accounts/secrets.hpp"
#include "api/schema.hpp"
#include "api/test_site.hpp"
#include "support/awaited.hpp"

#include <set>

namespace tactix::test {
namespace {

struct Accounts : testing::Test {
    Answer log_in(Client& who, const std::string& name,
                  const std::string& password = Client::password) {
        return who.send("POST", "/login", {{"name", name}, {"password", password}});
    }

    Answer post_raw(std::string body, http::Fields headers = {}) {
        headers.emplace("content-type", "application/json; charset=utf-8");
        return client.send_raw({.method = "POST",
                                .path = "/api/v1/logout",
                                .headers = std::move(headers),
                                .body = std::move(body)});
    }

    std::optional<std::string> stored(const std::string& sql) {
        return site.pool.read([&](Database& database) { return database.value<std::string>(sql); });
    }

    TestSite site;
    Client client{site};
};

TEST_F(Accounts, AFirstRequestGetsAGuestCookieAndStoresNothing) {
    const Answer answer = client.send("GET", "/me");
    EXPECT_TRUE(answer.header("Set-Cookie").ends_with("; HttpOnly; SameSite=Lax"));
    EXPECT_EQ(answer.body["rating"], 1500);
    EXPECT_EQ(answer.body["rd"], 350);
    EXPECT_EQ(client.send("GET", "/me").header("Set-Cookie"), "");
    EXPECT_EQ(stored("SELECT count(*) FROM users"), "0");
}

TEST_F(Accounts, RegisteringKeepsTheHistoryAndReplacesTheToken) {
    site.add(mate_puzzle("mate"));
    client.start("blitz");
    const Json rating = client.solve()["outcome"]["rating"]["after"];
    Client before = client;
    EXPECT_EQ(client.sign_up("Ada")["rating"], rating);
    EXPECT_TRUE(before.get("/me")["guest"]);

    client.post("/logout");
    EXPECT_EQ(client.get("/me")["attempts"], 0);
    EXPECT_EQ(log_in(client, "ada").body["name"], "Ada");
    EXPECT_EQ(client.get("/me/export")["attempts"].at(0)["puzzle"], "mate");
    EXPECT_TRUE(stored("SELECT password_hash FROM users")->starts_with("$argon2id$"));
    EXPECT_EQ(stored("SELECT token_hash FROM logins"),
              accounts::hash_token(client.cookie.substr(client.cookie.find('=') + 1)));
}

TEST_F(Accounts, BadNamesAndPasswordsAreRefused) {
    Client(site).sign_up("ada");
    const auto status = [&](const std::string& name, const std::string& password) {
        return client.send("POST", "/register", {{"name", name}, {"password", password}}).status;
    };
    EXPECT_EQ(status("ADA", Client::password), 409);
    for (const std::string& name :
         {std::string("a"), std::string(31, 'a'), std::string("<b>"), std::string("a\0b", 3)}) {
        EXPECT_EQ(status(name, Client::password), 400);
    }
    EXPECT_EQ(status("bob", std::string(7, 'x')), 400);
    EXPECT_EQ(status("bob", std::string(257, 'x')), 400);
    EXPECT_EQ(status(std::string(30, 'b'), std::string(256, 'x')), 200);
    EXPECT_EQ(status("twice", Client::password), 409);
}

TEST_F(Accounts, ChangingThePasswordEndsOtherLogins) {
    client.sign_up("ada");
    Client elsewhere(site);
    log_in(elsewhere, "ada");
    EXPECT_EQ(client
                  .send("POST", "/me/password",
                        {{"password", "a bad guess"}, {"new_password", "another one"}})
                  .status,
              401);
    client.post("/me/password", {{"password", Client::password}, {"new_password", "another one"}});
    EXPECT_EQ(client.get("/me")["name"], "ada");
    EXPECT_TRUE(elsewhere.get("/me")["guest"]);
    EXPECT_EQ(log_in(elsewhere, "ada").status, 401);
    EXPECT_EQ(log_in(elsewhere, "ada", "another one").status, 200);
}

TEST_F(Accounts, DeletionLeavesNothing) {
    site.add(mate_puzzle("mate"));
    client.sign_up("ada");
    client.start("blitz");
    client.give_up();
    client.start("memorize");
    EXPECT_EQ(client.send("DELETE", "/me", {{"password", "a bad guess"}}).status, 401);
    EXPECT_EQ(client.send("DELETE", "/me", {{"password", Client::password}}).status, 200);
    for (const std::string table :
         {"users", "logins", "attempts", "open_attempts", "decks", "deck_puzzles", "cards"}) {
        EXPECT_EQ(stored("SELECT count(*) FROM " + table), "0") << table;
    }
}

TEST_F(Accounts, ALoginLastsAYearFromItsLastUse) {
    client.sign_up("ada");
    for (const int days : {364, 364, 365}) {
        site.now += days * day_ms;
        EXPECT_EQ(client.get("/me")["guest"], days == 365);
    }
}

TEST_F(Accounts, SettingsChangeOneAtATime) {
    client.send("PATCH", "/me/settings", {{"sound", false}});
    client.send("PATCH", "/me/settings", {{"board", "blue"}});
    EXPECT_EQ(client.send("PATCH", "/me/settings", {{"board", "pink"}}).summary(),
              R"(400 "board" must be one of: brown, blue, green, grey)");
    const Json settings = client.get("/me")["settings"];
    EXPECT_EQ(settings["board"], "blue");
    EXPECT_EQ(settings["sound"], false);
}

TEST_F(Accounts, WrongPasswordsAreLimitedWithoutLockingTheOwnerOut) {
    Client owner(site);
    owner.address = "192.0.2.2";
    owner.sign_up("ada");
    for (int guess = 0; guess < 10; ++guess)
        ASSERT_EQ(log_in(client, "ada", "a bad guess").status, 401);
    EXPECT_EQ(log_in(client, "ada").summary(), "429 too many wrong passwords; try again in 60 s");
    EXPECT_EQ(log_in(owner, "ada").status, 200);
    site.now += minute_ms;
    EXPECT_EQ(log_in(client, "ada").status, 200);
}

TEST_F(Accounts, LoginsAndRegistrationsAreLimitedByAddress) {
    for (int tries = 0; tries < 120; ++tries) ASSERT_EQ(log_in(client, "nobody").status, 401);
    EXPECT_EQ(log_in(client, "nobody").status, 429);
    const Json unfit = {{"name", "ada"}, {"password", "short"}};
    for (int tries = 0; tries < 60; ++tries)
        ASSERT_EQ(client.send("POST", "/register", unfit).status, 400);
    EXPECT_EQ(client.send("POST", "/register", unfit).status, 429);
}

TEST_F(Accounts, NewGuestsAreLimitedByAddress) {
    const auto add_guest = [&] {
        accounts::Visitor visitor{.token = accounts::new_token(), .address = client.address};
        site.app.accounts.ensure_stored(visitor);
    };
    for (int guests = 0; guests < 5000; ++guests) add_guest();
    EXPECT_EQ(client.send("POST", "/attempts", {{"mode", "blitz"}}).status, 429);
}

TEST_F(Accounts, ForgedRequestsAreRefusedAndGetNoCookie) {
    for (const char* origin : {"https://example.org", "null", "http://localhost:8081"}) {
        EXPECT_EQ(post_raw("{}", {{"origin", origin}}).status, 403);
    }
    for (const char* type :
         {"", "text/plain", "application/x-www-form-urlencoded", "text/plain; application/json"}) {
        EXPECT_EQ(post_raw("{}", {{"content-type", type}}).status, 415);
    }
    EXPECT_EQ(client.cookie, "");
    EXPECT_EQ(post_raw("", {{"origin", "http://localhost:8080"}}).status, 200);
}

TEST_F(Accounts, BadJsonIsNamed) {
    EXPECT_EQ(post_raw(R"({"a": })").summary(), "400 the body is not valid JSON: see byte 7");
    EXPECT_EQ(post_raw("[]").summary(), "400 the body must be a JSON object");
    EXPECT_EQ(post_raw(R"({"a": 1e999})").status, 400);
    EXPECT_EQ(post_raw("{\"a\": \"\xff\"}").status, 400);
    const auto nested = [](std::size_t depth) {
        return "{\"a\":" + std::string(depth, '[') + std::string(depth, ']') + '}';
    };
    EXPECT_EQ(post_raw(nested(7)).status, 200);
    EXPECT_EQ(post_raw(nested(8)).status, 400);
    EXPECT_EQ(post_raw(Json{{"a", std::vector<int>(1995)}}.dump()).status, 200);
    EXPECT_EQ(post_raw(Json{{"a", std::vector<int>(1996)}}.dump()).status, 400);
    EXPECT_EQ(client.send("POST", "/attempts").summary(), R"(400 "mode" is missing)");
}

TEST_F(Accounts, NoValueOfTheWrongTypeFaultsARoute) {
    site.add(mate_puzzle("1"));
    const Json values = Json::parse(
        R"([null, true, -1, 1e300, 18446744073709551615, "", "1", "\u0000", "blitz", [], [[]], {}])");
    std::mt19937 random(1);
    for (const api::Route& route : api::Routes().all) {
        std::string path(route.pattern.substr(route.pattern.find('/', 5) + 1));
        if (const auto open = path.find('{'); open != std::string::npos)
            path.replace(open, path.find('}') - open + 1, "1");
        for (int round = 0; round < 10; ++round) {
            Json body = Json::object();
            const Json properties =
                route.schema.is_object() ? route.schema.value("properties", body) : body;
            for (const auto& property : properties.items())
                body[property.key()] = values[random() % values.size()];
            ASSERT_LT(client.send(std::string(route.method), "/" + path, body).status, 500)
                << path << ' ' << body;
        }
    }
}

TEST_F(Accounts, PagesAreServedAtEveryOtherPath) {
    const Answer page = client.send_raw({.method = "GET", .path = "/puzzle/abc"});
    EXPECT_EQ(page.raw.body, "<p>page");
    EXPECT_TRUE(page.header("Content-Security-Policy")
                    .starts_with("default-src 'none'; script-src 'self';"));
    const Answer script = client.send_raw({.method = "GET", .path = "/app.js"});
    EXPECT_EQ(script.header("Content-Type"), "text/javascript; charset=utf-8");
    EXPECT_EQ(client
                  .send_raw({.method = "GET",
                             .path = "/app.js",
                             .headers = {{"if-none-match", script.header("ETag")}}})
                  .status,
              304);
    EXPECT_EQ(client.send("GET", "/nothing").status, 404);
    EXPECT_EQ(client.send("PUT", "/me").header("Allow"), "GET, DELETE");
}

TEST(BehindAProxy, TheCookieIsSecureAndLimitsGoByTheForwardedAddress) {
    TestSite site(std::nullopt, "https://chess.example.org");
    Client client(site);
    EXPECT_TRUE(client.send("GET", "/me").header("Set-Cookie").ends_with("; Secure"));
    const auto status = [&](const std::string& forwarded,
                            const char* origin = "https://chess.example.org") {
        return client
            .send_raw({.method = "POST",
                       .path = "/api/v1/login",
                       .headers = {{"content-type", "application/json"},
                                   {"origin", origin},
                                   {"x-forwarded-for", forwarded}},
                       .body = R"({"name": "nobody", "password": ""})"})
            .status;
    };
    for (int tries = 0; tries < 120; ++tries)
        ASSERT_EQ(status(std::to_string(tries) + ", 192.0.2.7"), 401);
    EXPECT_EQ(status("192.0.2.7"), 429);
    EXPECT_EQ(status("192.0.2.8"), 401);
    EXPECT_EQ(status("192.0.2.8", "http://localhost:8080"), 403);
}

TEST(LockedDatabase, IsNamedWithoutItsPath) {
    const TempDir folder;
    store::Pool pool(folder.path("locked.db"), {.lock_patience = std::chrono::milliseconds(50)});
    Database holder(pool.path());
    const store::Transaction lock(holder);
    api::App app({.pool = pool});
    api::Site site(app, {});
    const http::Request logout{.method = "POST",
                               .path = "/api/v1/logout",
                               .headers = {{"content-type", "application/json"}}};
    const http::Response response = awaited(site.answer(logout));
    EXPECT_EQ(response.status, http::Status::unavailable);
    EXPECT_EQ(response.body,
              R"({"code":"database_locked","error":"the database is locked by another program"})");
}

TEST(ApiDescription, HasExactlyTheRoutes) {
    std::set<std::string> described;
    for (const auto& [path, operations] : api_description()["paths"].items()) {
        for (const auto& operation : operations.items()) {
            if (operation.key() != "parameters") described.insert(operation.key() + ' ' + path);
        }
    }
    std::set<std::string> routed;
    for (const api::Route& route : api::Routes().all) {
        std::string method(route.method);
        std::ranges::transform(method, method.begin(),
                               [](unsigned char c) { return std::tolower(c); });
        routed.insert(method + ' ' + std::string(route.pattern));
    }
    EXPECT_EQ(described, routed);
}

} // namespace
} // namespace tactix::test
