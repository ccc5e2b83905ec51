#include "api/test_site.hpp"
#include "puzzle/digest.hpp"

namespace tactix::test {
namespace {

struct Saves : testing::Test {
    // They differ in nothing but their goal.
    void add(puzzle::Goal goal, int count, double rating = 1500) {
        puzzle::Puzzle made = sacrifice_puzzle("", rating);
        made.goal = goal;
        site.pool.write([&](Database& database) {
            for (int done = 0; done < count; ++done) {
                made.id = puzzle::id_digest(std::to_string(++added));
                store::insert_puzzle(database, made, std::nullopt, true);
            }
        });
    }

    Client mixing() {
        Client client(site);
        EXPECT_EQ(client.send("PATCH", "/me/settings", {{"mix_saves", true}}).body["mix_saves"],
                  true);
        return client;
    }

    // Each is a new user's first, so that no rating moves.
    int saves_among(int puzzles, bool mixed) {
        int saves = 0;
        for (int done = 0; done < puzzles; ++done) {
            Client client = mixed ? mixing() : Client(site);
            client.start("blitz");
            saves += client.give_up()["solution"]["goal"] == "hold" ? 1 : 0;
        }
        return saves;
    }

    TestSite site;
    int added = 0;
};

TEST_F(Saves, GetTheirShareThoughTheyAreFew) {
    add(puzzle::Goal::win, 400);
    add(puzzle::Goal::hold, 4);
    EXPECT_NEAR(saves_among(80, true), 20, 9);
    EXPECT_LT(saves_among(40, false), 4);
}

TEST_F(Saves, DoNotComeFromAnotherLevel) {
    add(puzzle::Goal::win, 1);
    add(puzzle::Goal::hold, 1, 1800);
    EXPECT_EQ(saves_among(20, true), 0);
}

TEST_F(Saves, LookLikeWinsUntilTheEnd) {
    add(puzzle::Goal::win, 1);
    add(puzzle::Goal::hold, 1);
    Client client = mixing();
    std::vector<Json> shown;
    std::set<std::string> goals;
    for (int met = 0; met < 2; ++met) {
        Json attempt = client.start("blitz");
        attempt["verdict"] = client.move("Nxd5");
        attempt.erase("attempt");
        attempt.erase("puzzle");
        shown.push_back(attempt);
        goals.insert(client.give_up()["goal"].get<std::string>());
    }
    EXPECT_EQ(shown[0], shown[1]);
    EXPECT_EQ(shown[0]["goal_hidden"], true);
    EXPECT_EQ(goals, (std::set<std::string>{"hold", "win"}));
}

TEST_F(Saves, AreAnnouncedUnlessTheAttemptBeganMixed) {
    add(puzzle::Goal::hold, 1);
    EXPECT_EQ(Client(site).start("blitz")["goal"], "hold");
    EXPECT_EQ(mixing().start("practice")["goal"], "hold");
    EXPECT_EQ(mixing().start("blitz", {{"filter", {{"goals", {"hold"}}}}})["goal"], "hold");
    Client curious = mixing();
    curious.start("standard");
    curious.send("PATCH", "/me/settings", {{"mix_saves", false}});
    EXPECT_EQ(curious.start("standard")["goal"], "win");
}

TEST(WithoutAnEngine, AMoveIsJudgedByThePuzzlesGoal) {
    TestSite site;
    puzzle::Puzzle save = puzzle_of("save", chess::initial_fen, "e4", "e7e5:0!c7c5:-80");
    save.goal = puzzle::Goal::hold;
    site.add(save);
    Client client(site);
    client.start("blitz");
    EXPECT_EQ(client.move("d5")["verdict"], "good");
}

} // namespace
} // namespace tactix::test
