#include "api/test_site.hpp"

namespace tactix::test {
namespace {

// Ada is logged in, in `browser` and `elsewhere`.
struct Logins : testing::Test {
    Logins() {
        for (const char* id : {"one", "two", "three"}) site.add(mate_puzzle(id));
        browser.sign_up("ada");
        log_in(elsewhere);
    }

    static Json log_in(Client& client, Json more = Json::object()) {
        more.update({{"name", "ada"}, {"password", Client::password}});
        return client.post("/login", more);
    }

    void end_the_login() {
        elsewhere.post("/me/password",
                       {{"password", Client::password}, {"new_password", Client::password}});
    }

    int count(const std::string& rows) {
        return site.pool.read([&](Database& database) {
            return database.value<int>("SELECT count(*) FROM " + rows).value();
        });
    }

    TestSite site;
    Client browser{site};
    Client elsewhere{site};
    Client guest{site};
};

TEST_F(Logins, OneThatHasEndedIsNeverTakenForAGuest) {
    browser.start("blitz");
    end_the_login();
    const std::vector<std::tuple<std::string, std::string, Json>> requests = {
        {"DELETE", "/me", {{"password", "anything"}}},
        {"DELETE", "/me", Json::object()},
        {"GET", "/me/export", Json::object()},
        {"GET", "/me/attempts", Json::object()},
        {"GET", "/decks", Json::object()},
        {"GET", "/worksheet", Json::object()},
        {"PATCH", "/me/settings", {{"sound", false}}},
        {"POST", "/me/password", {{"password", "anything"}, {"new_password", "anything"}}},
        {"POST", "/attempts", {{"mode", "blitz"}}},
        {"POST", "/reports", Json::object()},
        {"POST", browser.attempt + "/moves", {{"move", "c4f7"}}},
        {"PUT", "/puzzles/one/star", Json::object()}};
    for (const auto& [method, path, body] : requests) {
        const Answer answer = browser.send(method, path, body);
        EXPECT_EQ(answer.summary(), "401 your login has ended: log in again") << path;
        EXPECT_EQ(answer.body.value("code", ""), "login_ended") << path;
        EXPECT_EQ(browser.get("/me")["login_ended"], true);
    }
    EXPECT_EQ(count("users"), 1);
    for (const char* path : {"/status", "/themes", "/leaderboard"}) browser.get(path);

    EXPECT_EQ(log_in(browser)["login_ended"], false);
    EXPECT_EQ(browser.move("c4f7")["verdict"], "correct");
}

TEST_F(Logins, AfterOneHasEndedOneMayRegisterOrBeAGuest) {
    Client copy = browser;
    EXPECT_EQ(elsewhere.send("DELETE", "/me", {{"password", Client::password}}).status, 200);
    EXPECT_EQ(browser.send("GET", "/me/export").status, 401);
    browser.post("/logout", {{"only_if_ended", true}});
    browser.start("blitz");
    browser.post("/logout", {{"only_if_ended", true}});
    browser.give_up();
    EXPECT_EQ(copy.sign_up("bob")["login_ended"], false);
    EXPECT_EQ(copy.get("/me/export")["user"]["name"], "bob");
}

TEST_F(Logins, ATabThatMissedALogoutIsRefused) {
    const auto download_as = [&](const char* name) {
        return browser
            .send_raw(
                {.method = "GET", .path = "/api/v1/me/export", .headers = {{"tactix-user", name}}})
            .status;
    };
    EXPECT_EQ(download_as("ada"), 200);
    EXPECT_EQ(download_as("bob"), 401);
    browser.post("/logout");
    browser.start("blitz");
    EXPECT_EQ(download_as("ada"), 401);
    EXPECT_EQ(browser.send("DELETE", "/me", {{"password", Client::password}}).status, 401);
    EXPECT_EQ(count("users"), 2);
}

TEST_F(Logins, AWrongPasswordWithNoNameIsCalledThat) {
    EXPECT_EQ(browser.send("DELETE", "/me", {{"password", "a bad guess"}}).summary(),
              "401 wrong password");
}

TEST_F(Logins, ALockedDatabaseOnlyPutsOffARenewal) {
    site.now += 100 * day_ms;
    {
        Database holder(site.pool.path());
        const store::Transaction lock(holder);
        EXPECT_EQ(browser.get("/me")["name"], "ada");
    }
    EXPECT_NE(browser.send("GET", "/me").header("Set-Cookie"), "");
}

TEST_F(Logins, AGuestsHistoryJoinsTheAccount) {
    const std::string failed = browser.start("blitz")["puzzle"];
    browser.give_up();
    browser.send("PATCH", "/me/settings", {{"board", "blue"}});
    const Json before = browser.get("/me");
    EXPECT_EQ(guest.get("/me")["guest_history"], false);
    site.now += minute_ms;
    for (const char* id : {failed.c_str(), failed == "two" ? "one" : "two"}) {
        guest.start("blitz", {{"puzzle", id}});
        guest.give_up();
    }
    guest.send("PATCH", "/me/settings", {{"board", "green"}, {"sound", false}});
    guest.send("PUT", "/puzzles/three/star");
    guest.post("/decks", {{"name", "Mine"}, {"schedule", "woodpecker"}});
    guest.start("memorize", {{"deck", "failed"}});
    guest.solve();
    EXPECT_EQ(guest.get("/me")["guest_history"], true);
    const int cards = count("cards WHERE user != 1");

    const Json after = log_in(guest, {{"keep_history", true}});
    EXPECT_EQ(after["attempts"], 4);
    EXPECT_EQ(after["settings"]["board"], "blue");
    EXPECT_EQ(after["settings"]["sound"], false);
    EXPECT_EQ(after["solved"], 1);
    EXPECT_EQ(after["rating"], before["rating"]);
    EXPECT_EQ(after["guest_history"], false);
    const Json data = browser.get("/me/export");
    EXPECT_EQ(data["attempts"].size(), 4);
    std::map<std::string, int> sizes;
    for (const Json& deck : data["decks"])
        sizes[deck["id"] == "failed" || deck["id"] == "starred" ? deck["id"] : deck["name"]] +=
            deck["size"].get<int>();
    EXPECT_EQ(sizes, (std::map<std::string, int>{{"failed", 2}, {"starred", 1}, {"Mine", 3}}));
    EXPECT_EQ(count("users"), 1);
    EXPECT_EQ(count("attempts WHERE rated"), 1);
    EXPECT_EQ(count("attempts WHERE first"), 2);
    EXPECT_EQ(count("attempts WHERE deck IN (SELECT id FROM decks)"), 1);
    EXPECT_EQ(count(fmt::format("cards WHERE reviewed_at = {}", site.now.load())), cards);
    EXPECT_GT(cards, 0);
}

TEST_F(Logins, AnAccountThatWasNeverRatedTakesTheGuestsRating) {
    guest.start("blitz");
    const Json rating = guest.solve()["outcome"]["rating"]["after"];
    EXPECT_EQ(log_in(guest, {{"keep_history", true}})["rating"], rating);
    EXPECT_EQ(guest.get("/me/ratings")["points"].back()["rating"], rating);
}

TEST_F(Logins, OnlyAGuestWhoAsksIsMerged) {
    guest.start("blitz");
    guest.give_up();
    Client bob = guest;
    EXPECT_EQ(bob.send("POST", "/login",
                       {{"name", "ada"}, {"password", "a bad guess"}, {"keep_history", true}})
                  .status,
              401);
    bob.sign_up("bob");
    EXPECT_EQ(log_in(bob, {{"keep_history", true}})["attempts"], 0);
    EXPECT_EQ(count("users"), 2);

    guest.start("blitz");
    guest.give_up();
    EXPECT_EQ(log_in(guest)["attempts"], 0);
}

} // namespace
} // namespace tactix::test
