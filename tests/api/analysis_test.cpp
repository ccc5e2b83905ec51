#include "api/test_site.hpp"

namespace tactix::test {
namespace {

// The mock engine goes by material, and sees mates in one.
struct Analyses : testing::Test {
    Answer analyse(const std::string& fen, const std::vector<std::string>& moves = {}) {
        return client.send("POST", "/analysis", request(fen, moves));
    }

    Json play(const std::string& fen, const std::vector<std::string>& moves, bool to_mate = false) {
        Json body = request(fen, moves);
        body["to_mate"] = to_mate;
        return client.post("/play-on", body);
    }

    static Json request(const std::string& fen, const std::vector<std::string>& moves) {
        return {{"fen", fen}, {"moves", moves.empty() ? Json() : Json(moves)}};
    }

    const std::string queen_up = "7k/8/8/8/8/8/8/K5Q1 w - - 0 1";
    TempDir folder;
    TestSite site{folder.mock_engine()};
    Client client{site};
};

TEST_F(Analyses, GiveTheScoreAndLineOfTheSideToMove) {
    EXPECT_EQ(analyse(queen_up, {"Qg8+"}).body,
              (Json{{"score", {{"pawns", 0}}}, {"line", {"h8g8"}}}));
    EXPECT_EQ(analyse("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1").body["score"]["mate"], 1);
    EXPECT_EQ(analyse("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", {"a1a8"}).body["line"], Json::array());
    EXPECT_EQ(analyse(" " + queen_up + "\r\n").status, 200);
    EXPECT_EQ(analyse("8/8/8/8/8/8/8/8 w").status, 400);
    EXPECT_EQ(analyse(queen_up + "\ngo infinite").status, 400);
    EXPECT_EQ(analyse(queen_up, {"Qh3"}).status, 400);
}

TEST_F(Analyses, AreRefusedNearAPuzzleThatIsOpenWithSomethingAtStake) {
    const puzzle::Puzzle puzzle = sacrifice_puzzle("open");
    site.add(puzzle);
    const std::string start = puzzle.start().fen();
    for (const std::string mode : {"standard", "streak"}) {
        client.start(mode, {{"run", client.post("/runs", {{"kind", "streak"}})["id"]}});
        EXPECT_EQ(Client(site).send("POST", "/analysis", {{"fen", start}}).status, 200);
        EXPECT_EQ(analyse(start).status, 409) << mode;
        EXPECT_EQ(analyse(puzzle.before.fen()).status, 409);
        EXPECT_EQ(analyse(start, {"a3", "a5"}).status, 409);
        EXPECT_EQ(analyse(start, {"Nxd5", "Nxd5", "Qxh7+"}).status, 409);
        EXPECT_EQ(client.send("POST", "/play-on", {{"fen", start}, {"side", "black"}}).status, 409);
        EXPECT_EQ(analyse(queen_up).status, 200);
        client.give_up();
        EXPECT_EQ(analyse(start).status, 200);
    }
    client.start("practice", {{"puzzle", "open"}});
    EXPECT_EQ(analyse(start).status, 200);
}

TEST_F(Analyses, AnEarlierAttemptIsNoWayToAskAboutARunsPuzzle) {
    site.add(sacrifice_puzzle("open"));
    client.start("practice");
    client.give_up();
    const std::string retry = client.attempt + "/retry";
    client.start("storm", {{"run", client.post("/runs", {{"kind", "storm"}})["id"]}});
    EXPECT_EQ(client.send("POST", retry, {{"moves", {"Nxd5"}}}).summary(),
              "409 finish your Storm attempt at this puzzle first");
    site.now += 180'000;
    EXPECT_EQ(client.post(retry, {{"moves", {"Nxd5"}}})["verdict"], "correct");
}

TEST_F(Analyses, AreLimitedForEachUserUnlessKnown) {
    client.sign_up("ada");
    std::vector<std::string> fens;
    for (const chess::Move first : chess::Position().legal_moves()) {
        for (const chess::Move second : chess::Position().after(first).legal_moves())
            fens.push_back(chess::Position().after(first).after(second).fen());
    }
    for (int at = 0; at < solving::analyses_a_minute; ++at)
        ASSERT_EQ(analyse(fens[at]).status, 200);
    EXPECT_EQ(analyse(fens.back()).status, 429);
    EXPECT_EQ(analyse(fens.front()).status, 200);
    site.now += 1000;
    EXPECT_EQ(analyse(fens.back()).status, 200);
}

TEST_F(Analyses, PlayingOnNamesTheMoveThatLetTheWinGo) {
    const std::string fen = "7k/7p/8/8/8/8/7P/K5Q1 w - - 0 1";
    EXPECT_EQ(play(fen, {"Kb1"})["over"], false);
    const Json gone = play(fen, {"Kb1", "h6", "Qg8+"});
    EXPECT_EQ(gone["finish"], "slipped");
    EXPECT_EQ(gone["reply"], "h8g8");
    EXPECT_EQ(gone["slip"]["ply"], 2);
    EXPECT_EQ(gone["slip"]["san"], "2.Qg8+");
    EXPECT_EQ(gone["slip"]["before"]["pawns"], 9);
    EXPECT_EQ(play(std::string(chess::initial_fen), {})["finish"], "never_won");
}

TEST_F(Analyses, PlayingOnKeepsTheRulesOfDraws) {
    const Json stalemate = play(queen_up, {"Qg6"});
    EXPECT_EQ(stalemate["finish"], "stalemate");
    EXPECT_EQ(stalemate["slip"]["san"], "1.Qg6");
    EXPECT_EQ(play(queen_up, {"Qg8+"})["finish"], "no_material");
    EXPECT_EQ(play("7k/8/8/8/8/8/8/K5Q1 w - - 97 80", {"Kb1"})["over"], false);
    EXPECT_EQ(play("7k/8/8/8/8/8/8/K5Q1 w - - 98 80", {"Kb1"})["finish"], "fifty_moves");

    // Black has other moves, and takes the draw.
    const std::string fen = "4k3/8/8/8/8/8/8/K5Q1 w - - 0 1";
    EXPECT_EQ(play(fen, {"Kb1", "Kd8", "Ka1"}, true)["over"], false);
    const Json repeated = play(fen, {"Kb1", "Kd8", "Ka1", "Ke8", "Kb1", "Kd8", "Ka1"}, true);
    EXPECT_EQ(repeated["finish"], "repetition");
    EXPECT_EQ(repeated["reply"], "d8e8");
    EXPECT_EQ(repeated["slip"]["ply"], 6);
}

TEST_F(Analyses, PlayingOnEndsAtAPlainWinOrGoesOnToMate) {
    const std::vector<std::string> moves{"Kb2", "Kh7", "Kc3", "Kh8", "Kd4"};
    EXPECT_EQ(play(queen_up, moves)["finish"], "plain");
    EXPECT_EQ(play(queen_up, moves, true)["over"], false);
    const Json mate = play("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", {"Ra8#"});
    EXPECT_EQ(mate["finish"], "mate");
    EXPECT_FALSE(mate.contains("slip"));
}

TEST(AnalysesWithNoEngine, SaySo) {
    TestSite site;
    EXPECT_EQ(Client(site).send("POST", "/analysis", {{"fen", chess::initial_fen}}).summary(),
              "503 this server has no engine");
}

} // namespace
} // namespace tactix::test
