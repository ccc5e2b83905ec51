#include "api/trainee.hpp"
#include "drills/positions.hpp"
#include "judge/scrutiny.hpp"

namespace tactix::test {
namespace {

// The mock engine goes by material.
struct Drills : testing::Test {
    Json begin(const std::string& kind) { return ada.post("/drills", {{"kind", kind}}); }
    Json give_up(const Json& drill) { return ada.post(Trainee::path_of(drill) + "/give-up"); }

    Json listed(const std::string& kind) {
        const Json kinds = ada.get("/drills")["kinds"];
        const auto found =
            std::ranges::find_if(kinds, [&](const Json& one) { return one["kind"] == kind; });
        return found == kinds.end() ? Json() : *found;
    }

    // It is won from the second move on, until the third gives the rook away.
    void throw_win() {
        ada.save(ada.reviewed("6k1/5pp1/7p/8/8/8/5PPP/R5K1 w - - 0 30",
                              "h3 g6 Kh2 h5 Ra8+ Kg7 Rh8 Kxh8",
                              {200, 200, 450, 450, 460, 460, 470, 0, 0}, "1/2-1/2"));
    }

    // It is level until the second move.
    void lose_game(std::string_view fen = "") {
        review::Review game =
            ada.reviewed(fen, "e4 e5 Ba6 Nxa6 h3", {20, 30, 30, -400, -400, -400}, "0-1");
        game.facts.slips.push_back({.ply = 2, .loss = 0.7});
        ada.save(game);
    }

    TempDir folder;
    TestSite site{folder.mock_engine()};
    Trainee ada{site, "ada"};
};

TEST_F(Drills, AnEndingComesBackInAnotherPositionUntilItIsMastered) {
    const Json offered = listed("key_squares");
    EXPECT_EQ(offered["mastery"], "untried");
    std::set<std::string> fens;
    std::vector<std::int64_t> days;
    for (int round = 0; round < 3; ++round) {
        const Json drill = begin("key_squares");
        EXPECT_EQ(drill["fen"] == offered["fen"], round == 0);
        fens.insert(drill["fen"]);
        const Json ended = ada.play_perfectly(drill);
        EXPECT_EQ(ended["result"], "passed");
        EXPECT_EQ(ended["standing"]["finish"], "plain");
        EXPECT_EQ(listed("key_squares")["mastery"], round < 2 ? "learning" : "mastered");
        days.push_back(ended["due_in_ms"].get<std::int64_t>() / day_ms);
        site.now += days.back() * day_ms;
        EXPECT_EQ(listed("key_squares")["mastery"], "due");
    }
    EXPECT_EQ(fens.size(), 3U);
    EXPECT_EQ(Json(days), (Json{2, 11, 46}));
    EXPECT_EQ(ada.play_perfectly(begin("queen_mate"))["standing"]["finish"], "mate");
    EXPECT_EQ(ada.play_perfectly(begin("pawn_defence"))["standing"]["finish"], "held");
}

TEST_F(Drills, ASlipFailsAndNoMoveIsTakenBackOrPlayedTwice) {
    const Json drill = begin("opposition");
    const std::string moves = Trainee::path_of(drill) + "/moves";
    const chess::Position start = Trainee::position_in(drill);
    const Json good{{"move", judge::exact_line(start).front().uci()}, {"ply", 0}};
    const Json answered = ada.post(moves, good);
    EXPECT_EQ(answered["moves"].size(), 2U);
    EXPECT_EQ(ada.post(moves, good), answered);
    EXPECT_EQ(begin("opposition")["moves"], answered["moves"]);
    const auto worst_in = [](const chess::Position& position) {
        return std::ranges::min(position.legal_moves(), {},
                                [&](chess::Move move) {
                                    return judge::score_of_move(
                                        *judge::exact_score(position.after(move)));
                                })
            .uci();
    };
    EXPECT_EQ(ada.send("POST", moves, {{"move", worst_in(start)}, {"ply", 0}}).summary(),
              "409 this drill has gone on elsewhere: load the page again");
    EXPECT_EQ(ada.send("POST", moves, {{"move", "Qa1"}}).status, 400);
    EXPECT_EQ(Client(site).send("POST", moves, good).summary(), "404 you have no such drill");

    const Json failed = ada.post(moves, {{"move", worst_in(Trainee::position_in(answered))}});
    EXPECT_EQ(failed["result"], "failed");
    EXPECT_EQ(failed["standing"]["slip"]["ply"], 2);
    EXPECT_EQ(failed["due_in_ms"], 10 * minute_ms);
    EXPECT_EQ(ada.send("POST", moves, {{"move", "Ka1"}}).summary(), "409 this drill is over");
    give_up(drill);
    EXPECT_EQ(listed("opposition")["tries"], 1);
    EXPECT_EQ(ada.send("POST", "/drills", {{"kind", "castling"}}).summary(),
              "404 there is no kind of drill “castling”");
}

TEST_F(Drills, OwnGamesAreReplayedFromWhereTheyWereWonOrLevel) {
    EXPECT_EQ(ada.send("POST", "/drills", {{"kind", "convert"}}).summary(),
              "404 none of your games gives this drill");
    throw_win();
    lose_game();
    ada.add_game({puzzle::Theme::fork});
    EXPECT_EQ(listed("convert")["positions"], 1);
    const Json won = begin("convert");
    EXPECT_EQ(won["fen"], "6k1/5p2/6pp/8/8/7P/5PP1/R5K1 w - - 0 31");
    EXPECT_EQ(won["game"]["black"], "Rival 1");
    const Json level = begin("save");
    EXPECT_EQ(level["fen"], chess::Position().after(line_of({}, "e4 e5")).fen());
    EXPECT_EQ(level["standing"]["moves_to_hold"], 10);
    EXPECT_EQ(ada.post(Trainee::path_of(level) + "/moves", {{"move", "Ba6"}})["result"], "failed");

    const Json named{{"kind", "convert"}, {"game", won["game"]["id"]}};
    EXPECT_EQ(ada.post("/drills", named)["id"], won["id"]);
    EXPECT_EQ(Trainee(site, "bob").send("POST", "/drills", named).status, 404);
    ASSERT_EQ(ada.send("DELETE", fmt::format("/collections/{}", ada.collection)).status, 200);
    EXPECT_EQ(give_up(won)["result"], "failed");
    EXPECT_TRUE(listed("convert").is_null());
    EXPECT_EQ(site.value<int>("SELECT count(*) FROM drill_cards"), 0);
}

TEST_F(Drills, ALostGameIsReplayedWhereItWasLostUnlessThatWasTheOpening) {
    const std::string_view moves = "e4 e5 Nf3 Nc6 Bc4 Bc5 d3 d6 O-O Nf6 h3 h6 a3 a6 Ba2 Ba7 Be6";
    const auto lose_at_last_move = [&](int standing, review::Phase phase) {
        std::vector scores(18, standing);
        scores.front() = 0;
        scores.back() = -500;
        review::Review game = ada.reviewed("", moves, scores, "0-1");
        game.facts.slips = {{.ply = 16, .loss = 0.5, .phase = phase}};
        ada.save(game);
        site.now += minute_ms;
    };
    lose_at_last_move(0, review::Phase::opening);
    EXPECT_TRUE(listed("save").is_null());
    for (const int standing : {-120, -80, 200}) {
        lose_at_last_move(standing, review::Phase::middlegame);
        EXPECT_TRUE(listed("save").value("fen", "").ends_with(" 9")) << standing;
    }
}

TEST_F(Drills, OneThatWasNeverInReachCountsForNothing) {
    lose_game("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1");
    EXPECT_EQ(ada.get("/me/today")["drill"]["kind"], "save");
    const Json drill = begin("save");
    EXPECT_EQ(drill["result"], "unsound");
    EXPECT_EQ(drill["standing"]["finish"], "never_held");
    EXPECT_EQ(ada.get("/me/today")["drill"]["kind"], "two_rooks_mate");
    EXPECT_EQ(ada.get("/me/progress")["days_in_a_row"], 0);
}

TEST_F(Drills, OneThatKeepsFailingDoesNotTakeEveryDay) {
    throw_win();
    site.now += minute_ms;
    lose_game();
    std::string kinds;
    for (int day = 0; day < 6; ++day, site.now += day_ms) {
        const Json offer = ada.get("/me/today")["drill"];
        const Json drill = ada.post("/drills", offer);
        EXPECT_EQ(drill["fen"], offer["fen"]);
        kinds += drill.value("kind", "") + ' ';
        give_up(drill);
        EXPECT_FALSE(ada.get("/me/today").contains("drill"));
    }
    EXPECT_EQ(kinds, "save save two_rooks_mate save convert two_rooks_mate ");
}

TEST_F(Drills, OneThatWasLeftIsTodaysOnlyIfAMoveWasMade) {
    const Json drill = begin("rook_mate");
    EXPECT_EQ(listed("rook_mate")["fen"], drill["fen"]);
    EXPECT_EQ(ada.get("/me/today")["drill"]["kind"], "two_rooks_mate");
    ada.post(Trainee::path_of(drill) + "/moves",
             {{"move", judge::exact_line(Trainee::position_in(drill)).front().uci()}});
    EXPECT_EQ(ada.get("/me/today")["drill"]["why"], "You began it, and have not finished.");
}

TEST_F(Drills, ComeAlongFromAGuestAndGoWithTheAccount) {
    give_up(begin("rook_mate"));
    site.now += hour_ms;
    Client guest(site);
    guest.post(Trainee::path_of(guest.post("/drills", {{"kind", "rook_mate"}})) + "/give-up");
    guest.post("/login", {{"name", "ada"}, {"password", Client::password}, {"keep_history", true}});
    const Json data = ada.get("/me/export");
    EXPECT_EQ(data["drills"].size(), 2U);
    ASSERT_EQ(data["drill_schedules"].size(), 1U);
    EXPECT_EQ(data["drill_schedules"][0]["reviewed_at"], site.now.load());
    ASSERT_EQ(ada.send("DELETE", "/me", {{"password", Client::password}}).status, 200);
    EXPECT_EQ(site.value<int>("SELECT (SELECT count(*) FROM drills) + count(*) FROM drill_cards"),
              0);
}

TEST(DrillsWithStockfish, FindTheGoalInReachInEachEndingWithMoreMen) {
    TestSite site("stockfish");
    Client guest(site);
    for (const drills::Kind& ending : drills::endings()) {
        if (needs_no_engine(ending)) continue;
        EXPECT_FALSE(guest.post("/drills", {{"kind", ending.id}}).contains("result")) << ending.id;
    }
    Json philidor{{"fen", "4k3/7R/r7/3KP3/8/8/8/8 b - - 0 1"}, {"goal", "hold"}};
    EXPECT_EQ(guest.post("/play-on", philidor)["over"], false);
    philidor["moves"] = {"Rb6"};
    EXPECT_EQ(guest.post("/play-on", philidor)["reply"], "e5e6");
    philidor["moves"] = {"Rd6+"};
    EXPECT_EQ(guest.post("/play-on", philidor)["slip"]["san"], "1...Rd6+");
}

} // namespace
} // namespace tactix::test
