#include "api/job_site.hpp"
#include "personal/me.hpp"
#include "pipeline/quick_start.hpp"

namespace tactix::test {
namespace {

class MyGames : public JobSite {
protected:
    // In each, Ada allows a mate in one. The last in the file is the newest.
    static std::string lost_games(int count) {
        std::string text;
        for (int game = 0; game < count; ++game) {
            const auto file = [&](int variety) { return static_cast<char>('a' + (variety % 3)); };
            text +=
                fmt::format("[White \"Ada\"]\n[Black \"Rival {0}\"]\n[Date \"2025.{0:02}.01\"]\n"
                            "\n1. {1}3 {2}6 2. f3 e5 3. g4 Qh4# 0-1\n\n",
                            game + 1, file(game), file(game / 3));
        }
        return text;
    }

    static Json upload(Client& client, const std::string& pgn) {
        return mined(client, {{"pgn", pgn}, {"player", "Ada"}});
    }

    static Json games_of(Client& client) { return client.get("/me/games")["games"]; }

    int rows_of(const std::string& table) {
        return site.pool.read([&](Database& database) {
            return database.value<int>("SELECT count(*) FROM " + table).value();
        });
    }

    const Json account = {{"site", "lichess"}, {"username", "Ada"}};
};

TEST_F(MyGames, AreMinedNewestFirst) {
    const pipeline::GameSource games = pipeline::newest_first(
        pipeline::games_in_stream("PGN", std::make_unique<base::StringStream>(lost_games(3))));
    std::string order;
    while (const auto input = games.next()) order += input->entry.game.tag("Black").back();
    EXPECT_EQ(order, "321");
}

TEST_F(MyGames, StartWithThePlayersTwoShortestLosses) {
    std::string text;
    const auto add = [&](char name, std::string_view result, int rounds) {
        text += fmt::format("[White \"Ada\"]\n[Black \"{}\"]\n[Result \"{}\"]\n\n", name, result);
        for (int round = 0; round < rounds; ++round) text += "Nf3 Nf6 Ng1 Ng8 ";
        text += fmt::format("{}\n\n", result);
    };
    add('a', "0-1", 6);
    add('b', "1-0", 3);
    add('c', "0-1", 5);
    add('d', "0-1", 1);
    add('e', "0-1", 4);
    const pipeline::GameSource games = pipeline::shortest_losses_first(
        pipeline::games_in_stream("PGN", std::make_unique<base::StringStream>(text)), "Ada");
    std::string order;
    while (const auto input = games.next()) order += input->entry.game.tag("Black");
    EXPECT_EQ(order, "ecabd");
}

TEST_F(MyGames, AreListedNewestFirst) {
    upload(ada, lost_games(3));
    const Json first = ada.get("/me/games", {{"limit", "2"}});
    ASSERT_EQ(first["games"].size(), 2U);
    const Json& newest = first["games"][0];
    EXPECT_EQ(newest["black"], "Rival 3");
    EXPECT_EQ(newest["result"], "0-1");
    EXPECT_EQ(newest["mistakes"], 1);
    const Json rest = ada.get("/me/games", {{"before", first["next"]}});
    ASSERT_EQ(rest["games"].size(), 1U);
    EXPECT_EQ(rest["games"][0]["black"], "Rival 1");
    EXPECT_FALSE(rest.contains("next"));
}

TEST_F(MyGames, AReviewMarksTheBlunderWhichCanBeTriedAgain) {
    upload(ada, lost_games(1));
    const Json game = ada.get("/me/games/1");
    ASSERT_EQ(game["moves"].size(), 6U);
    EXPECT_EQ(game["turning_point"], 4);
    const Json& blunder = game["moves"][4];
    EXPECT_EQ(blunder["judgement"], "blunder");
    EXPECT_EQ(blunder["score"]["mate"], -1);
    EXPECT_EQ(game["moves"][5]["chances"], -1);
    EXPECT_EQ(ada.start("practice", {{"puzzle", blunder["puzzle"]}})["mistake"]["san"], "3.g4");
    EXPECT_NE(ada.send("GET", "/me/games/1/pgn").raw.body.find("3. g4 $4"), std::string::npos);
}

TEST_F(MyGames, ArePrivateThoughTheirCollectionIsShared) {
    const Json job = upload(ada, lost_games(1));
    ada.send("PATCH", "/collections/" + job["collection"].dump(), {{"shared", true}});
    EXPECT_EQ(games_of(bob), Json::array());
    EXPECT_EQ(bob.get("/me/insights")["games"], 0);
    EXPECT_EQ(bob.send("GET", "/me/games/1").summary(), "404 there is no such game");
    EXPECT_EQ(Client(site).send("GET", "/me/games/1/pgn").status, 404);
}

TEST_F(MyGames, OneWithNoPuzzleIsKeptExportedAndErased) {
    const std::string quiet = "[White \"Ada\"]\n\n1. e4 e5 1/2-1/2";
    const Json job = upload(ada, quiet);
    upload(bob, quiet);
    mined(bob, {{"pgn", quiet}, {"player", "Ada"}, {"new_collection", true}});
    EXPECT_EQ(games_of(bob).size(), 1U);
    EXPECT_EQ(ada.get("/me/export")["games"].size(), 1U);
    EXPECT_EQ(bob.send("DELETE", "/me", {{"password", Client::password}}).summary(), "200");
    EXPECT_EQ(games_of(ada).size(), 1U);
    ada.send("DELETE", "/collections/" + job["collection"].dump());
    EXPECT_EQ(rows_of("games") + rows_of("reviews") + rows_of("mined"), 0);
    upload(ada, quiet);
    EXPECT_EQ(games_of(ada).size(), 1U);
}

TEST_F(MyGames, AFindingOffersItsOwnPositionsUntilTheyAreSolved) {
    upload(ada, lost_games(9));
    EXPECT_EQ(ada.get("/me/insights")["findings"], Json::array());
    upload(ada, lost_games(10));
    const Json insights = ada.get("/me/insights");
    EXPECT_EQ(insights["months"].size(), 10U);
    const Json& finding = insights["findings"].at(0);
    EXPECT_EQ(finding["sentence"], "You allowed a forced mate in 10 of 10 games.");
    ASSERT_EQ(finding["puzzles"].size(), 9U);
    ada.start("practice", {{"puzzle", finding["puzzles"][0]}});
    ada.solve();
    EXPECT_EQ(ada.get("/me/insights")["findings"][0]["puzzles"][0], finding["puzzles"][1]);
}

TEST_F(MyGames, TodayHasReviewsThenMistakesThenTheMotif) {
    const auto steps = [&] {
        std::string text;
        const Json plan = ada.get("/me/today");
        for (const Json& step : plan["steps"])
            text += fmt::format("{} {}; ", step["count"].dump(),
                                step.value("theme", step.value("kind", "")));
        return text;
    };
    EXPECT_EQ(steps(), "");
    upload(ada, lost_games(4));
    EXPECT_EQ(steps(), "4 mistakes; 4 mate; ");
    EXPECT_EQ(ada.get("/me/today")["minutes"], 10);
    ada.start("memorize", {{"deck", "mistakes"}});
    ada.give_up();
    EXPECT_EQ(steps(), "3 mistakes; 4 mate; ");
    site.now += day_ms;
    EXPECT_EQ(steps(), "1 reviews; 3 mistakes; 4 mate; ");
}

TEST_F(MyGames, AGuestTriesOneAccountAndKeepsItsGamesOnLoggingIn) {
    Client guest(site);
    EXPECT_EQ(mined(guest, {{"site", "lichess"}, {"username", "nobody"}})["status"], "failed");
    EXPECT_EQ(guest.get("/me/today")["can_add"], 20);
    EXPECT_EQ(mined(guest, account)["games"], 1);
    EXPECT_TRUE(sites.targets().back().ends_with("&max=20"));
    EXPECT_EQ(guest.get("/me/today")["can_add"], 0);
    EXPECT_EQ(guest.send("POST", "/jobs", account).status, 401);
    site.app.jobs.refresh_linked_account();
    EXPECT_EQ(guest.get("/jobs")["jobs"].size(), 2U);

    mined(bob, {{"pgn", lost_games(1)}, {"player", "Ada"}, {"name", "lichess:ada"}});
    guest.post("/login", {{"name", "Bob"}, {"password", Client::password}, {"keep_history", true}});
    EXPECT_EQ(games_of(bob).size(), 2U);
    site.app.jobs.refresh_linked_account();
    ended(bob, bob.get("/jobs")["jobs"][0]);
    EXPECT_TRUE(sites.targets().back().ends_with("&max=200"));
}

TEST_F(MyGames, TheOperatorCanKeepMiningForMembers) {
    api::App closed({.pool = site.pool}, {.engine = folder.mock_engine(), .guest_games = 0});
    EXPECT_EQ(personal::view_today(closed.context, closed.jobs, {}, true).can_add, 0);
    EXPECT_THROW(closed.jobs.admit({}, {.site = sources::Site::lichess}), Refusal);
}

TEST_F(MyGames, ALinkedAccountIsFetchedDailyUntilItIsUnlinked) {
    const auto jobs_after = [&](std::int64_t time) {
        site.now += time;
        site.app.jobs.refresh_linked_account();
        const Json jobs = ada.get("/jobs")["jobs"];
        ended(ada, jobs[0]);
        return jobs.size();
    };
    mined(ada, account);
    mined(ada, {{"site", "chesscom"}, {"username", "Ada"}, {"link", false}});
    EXPECT_EQ(jobs_after(23 * hour_ms), 2U);
    EXPECT_EQ(jobs_after(hour_ms), 3U);
    EXPECT_NE(sites.targets().back().find("since="), std::string::npos);
    EXPECT_EQ(jobs_after(hour_ms), 3U);
    const std::string path =
        "/me/accounts/" + ada.get("/me/accounts")["accounts"].at(0)["id"].dump();
    EXPECT_EQ(bob.send("DELETE", path).status, 404);
    EXPECT_EQ(ada.send("DELETE", path).status, 200);
    EXPECT_EQ(jobs_after(day_ms), 3U);
    EXPECT_EQ(games_of(ada).size(), 1U);
}

TEST_F(MyGames, AnAccountIsLinkedOnlyOnceItsGamesHaveCome) {
    const auto linked_to = [&] {
        return site.pool.read([](Database& database) {
            return database.value<std::string>(
                "SELECT group_concat(source || ' ' || collection) FROM linked_accounts");
        });
    };
    const Json collection = mined(ada, account)["collection"];
    mined(ada, {{"site", "lichess"}, {"username", "mistyped"}, {"collection", collection}});
    Json again = account;
    again["new_collection"] = true;
    // The job waits behind one for which the site is busy, and is stopped there.
    const Json waiting = bob.post("/jobs", {{"site", "lichess"}, {"username", "busy"}});
    ada.post(path_of(ada.post("/jobs", again)) + "/cancel");
    EXPECT_EQ(linked_to(), "lichess:ada " + collection.dump());
    bob.post(path_of(waiting) + "/cancel");
}

TEST_F(MyGames, AClockThatOnceJumpedAheadStopsNothing) {
    constexpr std::int64_t jump = 300 * day_ms;
    site.now += jump;
    mined(ada, account);
    ada.start("memorize", {{"deck", "mistakes"}});
    ada.give_up();
    site.now -= jump;
    EXPECT_EQ(ada.get("/me/today")["done"], 0);
    site.app.jobs.refresh_linked_account();
    EXPECT_EQ(ada.get("/jobs")["jobs"].size(), 2U);
}

TEST_F(MyGames, AGuestWhoseDownloadBreaksOffIsToldAndKeepsTheirTry) {
    Client guest(site);
    EXPECT_TRUE(guest.get("/me/today")["steps"].empty());
    EXPECT_EQ(mined(guest, {{"site", "lichess"}, {"username", "cut"}})["games"], 1);
    const Json today = guest.get("/me/today");
    EXPECT_EQ(today["failed_job"]["status"], "failed");
    EXPECT_EQ(today["can_add"], 20);
    EXPECT_EQ(mined(guest, account)["status"], "done");
    EXPECT_FALSE(guest.get("/me/today").contains("failed_job"));
    EXPECT_EQ(guest.get("/me/today")["can_add"], 0);
}

TEST_F(MyGames, AReviewGivesAwayItsPuzzles) {
    mined(ada, {{"pgn", site_game("Marrow", "Ada", 0, "1. f3 e5 2. g4 a6")}, {"player", "Ada"}});
    ada.get("/me/games/" + games_of(ada)[0]["id"].get<std::string>());
    EXPECT_EQ(ada.start("blitz")["unrated_reason"],
              "You have been given this puzzle's solution before.");
}

} // namespace
} // namespace tactix::test
