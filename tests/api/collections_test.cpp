#include "api/job_site.hpp"
#include "library/collections.hpp"

namespace tactix::test {
namespace {

// Ada has a collection with one puzzle, the only one on the site.
class Collections : public JobSite {
protected:
    const Json upload = {{"pgn", mated_game("Ada", "Marrow")}};
    const Json id = mined(ada, upload)["collection"];
    const std::string path = "/collections/" + id.dump();
    const Json filter = {{"collection", id}};
};

TEST_F(Collections, AreTrainedInEveryMode) {
    for (const char* mode : {"blitz", "practice"}) {
        ada.start(mode, {{"filter", filter}});
        EXPECT_EQ(ada.solve()["done"], true) << mode;
    }
    const Json deck = ada.post("/decks", {{"name", "Mine"}, {"filter", filter}});
    ada.start("memorize", {{"deck", deck["id"]}});
    EXPECT_EQ(ada.solve()["done"], true);
}

TEST_F(Collections, AreFilteredByMarks) {
    const std::string pgn = mated_game("Ada", "Marrow", 1) + mated_game("Marrow", "Ada", 2) +
                            mated_game("Vasko", "Ada", 7);
    mined(ada, {{"pgn", pgn}, {"player", "Ada"}});
    const auto deck = [](Client& client, const Json& wanted) {
        return client.send("POST", "/decks", {{"name", wanted.dump()}, {"filter", wanted}});
    };
    EXPECT_EQ(deck(ada, {{"mark", "missed"}, {"collection", id}}).body["size"], 2);
    EXPECT_EQ(deck(ada, {{"mark", "missed"}}).summary(), "400 mark needs a collection");
    EXPECT_EQ(deck(ada, {{"mark", "allowed"}, {"collection", id}}).body["size"], 1);
    EXPECT_EQ(deck(ada, {{"mark", "lost"}}).summary(),
              R"(400 "mark" must be one of: found, missed, allowed)");
    for (const char* mark : {"missed", "allowed"}) {
        const Json request = {{"mode", "practice"},
                              {"filter", {{"mark", mark}, {"collection", id}}}};
        EXPECT_EQ(bob.send("POST", "/attempts", request).status, 404);
        ada.start("practice", request);
        EXPECT_EQ(ada.solve()["solution"]["source"]["mark"], mark);
    }
}

TEST_F(Collections, ArePrivateUnlessShared) {
    const std::string puzzle = ada.start("practice", {{"filter", filter}})["puzzle"];
    const auto expect_visible = [&](bool visible) {
        const int status = visible ? 200 : 404;
        Client guest(site);
        for (Client* client : {&bob, &guest}) {
            EXPECT_EQ(client->get("/collections")["collections"].size(), visible ? 1 : 0);
            EXPECT_EQ(client->send("GET", "/puzzles/" + puzzle).status, status);
            EXPECT_EQ(client->send("POST", "/attempts", {{"mode", "practice"}, {"filter", filter}})
                          .status,
                      status);
        }
    };
    expect_visible(false);
    EXPECT_EQ(ada.send("PATCH", path, {{"shared", true}}).body["shared"], true);
    expect_visible(true);
    // An open attempt may be finished: its position has been seen.
    bob.start("practice", {{"filter", filter}});
    bob.give_up();
    EXPECT_EQ(ada.send("PATCH", path, {{"shared", false}}).body["shared"], false);
    expect_visible(false);
}

TEST_F(Collections, AreChangedOnlyByTheirOwner) {
    const auto expect_refused = [&](int status) {
        EXPECT_EQ(bob.send("PATCH", path, {{"name", "Bob's"}}).status, status);
        EXPECT_EQ(bob.send("DELETE", path).status, status);
        EXPECT_EQ(bob.send("POST", "/jobs", {{"pgn", upload["pgn"]}, {"collection", id}}).status,
                  status);
    };
    expect_refused(404);
    ada.send("PATCH", path, {{"shared", true}});
    expect_refused(403);
    EXPECT_EQ(Client(site).send("DELETE", path).status, 401);
}

TEST_F(Collections, NewGamesNeverBecomePublicByName) {
    ada.send("PATCH", path, {{"shared", true}});
    mined(ada, {{"pgn", mated_game("Ada", "Marrow", 1)}});
    const Json seen_by_bob = bob.get("/collections")["collections"];
    ASSERT_EQ(seen_by_bob.size(), 1);
    EXPECT_EQ(seen_by_bob[0]["puzzles"], 1);
    EXPECT_EQ(ada.get("/collections")["collections"].at(1)["name"], "My games 2");
    EXPECT_EQ(ada.send("PATCH", path, {{"name", "My games 2"}}).status, 409);
    const std::string odd = "=<b>\"'; --";
    EXPECT_EQ(ada.send("PATCH", path, {{"name", odd}}).body["name"], odd);
}

TEST_F(Collections, DeletingOneErasesItsGames) {
    EXPECT_EQ(ada.send("DELETE", path).status, 200);
    EXPECT_EQ(ada.send("POST", "/attempts", {{"mode", "blitz"}}).status, 404);
    EXPECT_EQ(site.pool.read([](Database& database) {
        return database.value<int>("SELECT count(*) FROM games");
    }),
              0);
    EXPECT_EQ(outcome(mined(ada, upload)), "done: 1 games, 0 skipped, 1 puzzles");
}

TEST_F(Collections, AUserHasSoMany) {
    site.pool.write([](Database& database) {
        for (std::size_t count = 2; count < library::max_collections; ++count) {
            store::ensure_collection(database, UserId{1}, std::to_string(count));
        }
    });
    EXPECT_EQ(mined(ada, {{"pgn", upload["pgn"]}, {"name", "Last"}})["status"], "done");
    EXPECT_EQ(ada.send("POST", "/jobs", {{"pgn", upload["pgn"]}, {"name", "More"}}).summary(),
              "409 you have 100 collections: add to one, or delete one");
    EXPECT_EQ(mined(ada, upload)["collection"], id);
}

} // namespace
} // namespace tactix::test
