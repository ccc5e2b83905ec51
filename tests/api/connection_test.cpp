// A request that is sent again after a cut connection costs its solver no time.
#include "api/test_site.hpp"
#include "solving/record.hpp"

namespace tactix::test {
namespace {

class CutConnection : public testing::Test {
protected:
    CutConnection() {
        for (int at = 0; at < 4; ++at) site.add(mate_puzzle("p" + std::to_string(at)));
    }

    Answer send_move(const char* move, int moves_made, std::int64_t waited_ms = 0,
                     Json more = Json::object()) {
        more.update({{"move", move}, {"moves_made", moves_made}, {"waited_ms", waited_ms}});
        return client.send("POST", client.attempt + "/moves", more);
    }

    TestSite site;
    Client client{site};
};

TEST_F(CutConnection, GivesBackTheWaitForAMoveAnAnswerAndAPuzzle) {
    client.start("blitz");
    site.now += 20'000;
    EXPECT_EQ(client.start("blitz", {{"waited_ms", 20'000}})["elapsed_ms"], 0);
    site.now += 2000;
    send_move("c4f7", 0);
    for (const int waited_ms : {10'000, 20'000}) {
        site.now += 10'000;
        EXPECT_EQ(send_move("c4f7", 0, waited_ms).body["elapsed_ms"], 2000);
    }
    site.now += 1000 + 60'000;
    const Json outcome = send_move("c3d5", 1, 60'000).body["outcome"];
    EXPECT_EQ(outcome["time_ms"], 3000);
    EXPECT_EQ(outcome["rating"]["score"], 1);
}

TEST_F(CutConnection, IsBelievedForFiveMinutesADayWhereARatingGoesByTime) {
    const auto finish_after_wait = [&](const char* move) {
        client.start("blitz");
        client.move("c4f7");
        site.now += 3 * minute_ms;
        return send_move(move, 1, 3 * minute_ms).body["outcome"];
    };
    EXPECT_TRUE(finish_after_wait("c3d5").contains("rating"));
    const Json doubted = finish_after_wait("c3d5");
    EXPECT_FALSE(doubted.contains("rating"));
    EXPECT_TRUE(doubted.contains("unrated_reason"));
    EXPECT_TRUE(finish_after_wait("a2a3").contains("rating"));
    site.now += day_ms;
    EXPECT_TRUE(finish_after_wait("c3d5").contains("rating"));
}

TEST_F(CutConnection, CostsNoPointsThoughItOutlastsTheAttempt) {
    client.start("blitz");
    client.move("c4f7");
    site.now += 2 * hour_ms;
    solving::end_abandoned_attempts(site.app.context);
    ASSERT_LT(client.get("/me")["rating"], 1500);
    EXPECT_EQ(send_move("c3d5", 1, 2 * hour_ms).status, 409);
    EXPECT_NEAR(client.get("/me")["rating"].get<double>(), 1500, 1e-6);
}

TEST_F(CutConnection, StopsAStormsClockEvenPastItsEnd) {
    const Json run = client.post("/runs", {{"kind", "storm"}});
    client.start("storm", {{"run", run["id"]}});
    site.now += 1000 + (5 * minute_ms);
    EXPECT_EQ(send_move("c4f7", 0, 5 * minute_ms, {{"elapsed_ms", 1000}}).body["run"]["clock_ms"],
              179'000);
    send_move("c3d5", 1);
    // That answer is lost, while the next puzzle is open.
    site.now += 5 * minute_ms;
    const Json answer = send_move("c3d5", 1, 5 * minute_ms).body;
    EXPECT_EQ(answer["run"]["clock_ms"], 179'000);
    EXPECT_EQ(answer["next"]["elapsed_ms"], 0);
}

TEST_F(CutConnection, ALateCopyOfAnEarlierMoveIsNotPlayedAgain) {
    site.add(sacrifice_puzzle("sacrifice"));
    client.start("practice", {{"puzzle", "sacrifice"}});
    send_move("a2a3", 0);
    send_move("c3d5", 1);
    EXPECT_EQ(send_move("a2a3", 0).status, 409);
    EXPECT_EQ(client.get(client.attempt)["moves_made"], 2);
}

} // namespace
} // namespace tactix::test
