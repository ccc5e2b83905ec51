// Packs for use offline, and the attempts that come back from them.
#include "api/class_site.hpp"

#include <random>

namespace tactix::test {
namespace {

const Json solves_mate = {"c4f7", "c3d5"};
const Json fails_mate = {"a2a3"};

Json packed(const Json& pack, std::string_view id) {
    for (const Json& puzzle : pack["puzzles"]) {
        if (puzzle["puzzle"] == id) return puzzle;
    }
    return nullptr;
}

std::string attempts_path(const Json& pack) {
    return "/packs/" + pack["id"].dump() + "/attempts";
}

// With a new key, unless it has one.
Json send(Client& client, const Json& pack, Json attempt) {
    static int keys = 0;
    attempt.emplace("key", std::to_string(++keys));
    attempt.emplace("time_ms", 4000);
    return client.post(attempts_path(pack), {{"attempts", {attempt}}})["attempts"][0];
}

class Packs : public ClassSite {
protected:
    Json pack_of(Client& client, int count = 20) {
        return client.post("/packs", {{"count", count}});
    }

    void fail_in_blitz(const std::string& id) {
        ada.start("blitz", {{"puzzle", id}});
        ada.give_up();
    }

    std::int64_t card(std::string_view column) {
        return site.value<std::int64_t>(fmt::format("SELECT {} FROM cards", column)).value();
    }

    std::string mode_of(const Json& replayed) {
        return ada.get("/attempts/" + replayed["attempt"].get<std::string>())["mode"];
    }
};

TEST_F(Packs, HoldHomeworkThenThePlanThenPuzzlesAtTheUsersLevel) {
    const Json homework = set({{"puzzles", {"own0"}}});
    fail_in_blitz("p0");
    const Json pack = pack_of(ada, 4);
    ASSERT_EQ(pack["puzzles"].size(), 4U);
    EXPECT_EQ(pack["homework"][0]["id"], homework);
    EXPECT_EQ(pack["puzzles"][0]["assignment"], homework);
    EXPECT_EQ(pack["puzzles"][1]["puzzle"], "p0");
    EXPECT_EQ(pack["puzzles"][1]["kind"], "review");
    EXPECT_EQ(pack["puzzles"][1]["in_plan"], true);
    EXPECT_EQ(pack["puzzles"][2]["kind"], "fresh");
    EXPECT_FALSE(pack["puzzles"][2]["solution"]["reasons"].empty());
    EXPECT_EQ(pack["puzzles"][0]["turns"][0]["good"], Json({"f2f4", "a2a3"}));
    EXPECT_EQ(pack["user"], ada.get("/me")["id"]);
    EXPECT_EQ(packed(pack_of(bob), "own1"), nullptr);
}

TEST_F(Packs, TakeTheirPuzzlesOutOfRatedPlayAndRefillWithTheSame) {
    const Json first = pack_of(ada, 5);
    const Json second = pack_of(ada, 5);
    for (const Json& puzzle : first["puzzles"])
        EXPECT_NE(packed(second, puzzle["puzzle"].get<std::string>()), nullptr);
    EXPECT_EQ(site.value<int>("SELECT count(*) FROM packed_puzzles"), 5);
    for (int drawn = 0; drawn < 10; ++drawn) {
        const Json attempt = ada.start("blitz");
        EXPECT_EQ(attempt["rated"], drawn < 5);
        EXPECT_EQ(packed(first, attempt["puzzle"].get<std::string>()).is_null(), drawn < 5);
        ada.give_up();
    }
}

TEST_F(Packs, LeaveASmallLibraryAloneUnlessANumberIsAskedFor) {
    EXPECT_TRUE(ada.post("/packs")["puzzles"].empty());
    ada.send("PATCH", "/me/settings", {{"offline_puzzles", 3}});
    EXPECT_EQ(ada.post("/packs")["puzzles"].size(), 3U);
    EXPECT_EQ(ada.send("POST", "/packs", {{"count", 1001}}).status, 400);
}

TEST_F(Packs, NeverHoldAPuzzleThatIsBeingRated) {
    const std::string open = ada.start("blitz")["puzzle"];
    EXPECT_EQ(packed(pack_of(ada), open), nullptr);
    EXPECT_EQ(ada.get(ada.attempt)["rated"], true);
}

TEST_F(Packs, AnAttemptCountsOnceAndIsUnrated) {
    const Json pack = pack_of(ada);
    const Json attempt = {{"key", "a"}, {"puzzle", "p1"}, {"moves", solves_mate}};
    const Json replayed = send(ada, pack, attempt);
    EXPECT_EQ(replayed["result"], "solved");
    EXPECT_EQ(send(ada, pack, attempt), replayed);
    EXPECT_EQ(send(ada, pack_of(ada), {{"key", "a"}, {"puzzle", "p2"}, {"moves", fails_mate}}),
              replayed);
    const Json me = ada.get("/me");
    EXPECT_EQ(me["attempts"], 1);
    EXPECT_EQ(me["rating"], 1500);
    EXPECT_EQ(ada.get("/attempts/" + replayed["attempt"].get<std::string>())["outcome"]["time_ms"],
              4000);
    EXPECT_EQ(bob.send("POST", attempts_path(pack), {{"attempts", {attempt}}}).status, 404);
    EXPECT_EQ(ada.send("POST", "/attempts", {{"mode", "offline"}}).status, 400);
}

TEST_F(Packs, ACardIsScheduledFromWhenItWasDoneAsFarAsThatCanBeTrue) {
    fail_in_blitz("p0");
    site.now += minute_ms;
    const std::int64_t packed_at = site.now;
    for (const std::int64_t claimed : {-day_ms, day_ms, 400 * day_ms}) {
        site.execute("UPDATE cards SET reviewed_at = ?1, due_at = ?1", packed_at - minute_ms);
        site.now = packed_at;
        const Json pack = pack_of(ada);
        site.now = packed_at + (3 * day_ms);
        send(ada, pack, {{"puzzle", "p0"}, {"moves", solves_mate}, {"at", packed_at + claimed}});
        EXPECT_EQ(card("reviewed_at") - packed_at,
                  std::clamp<std::int64_t>(claimed, 0, 3 * day_ms));
    }
}

TEST_F(Packs, AReviewOnTwoDevicesMovesItsCardOnce) {
    fail_in_blitz("p0");
    site.now += day_ms;
    const Json phone = pack_of(ada);
    const Json tablet = pack_of(ada);
    const std::int64_t packed_at = site.now;
    site.now += hour_ms;
    EXPECT_EQ(mode_of(send(ada, phone, {{"puzzle", "p0"}, {"moves", solves_mate}})), "memorize");
    const std::int64_t due_at = card("due_at");
    for (const Json& moves : {solves_mate, fails_mate}) {
        EXPECT_EQ(
            mode_of(send(ada, tablet, {{"puzzle", "p0"}, {"moves", moves}, {"at", packed_at}})),
            "offline");
        EXPECT_EQ(card("due_at"), due_at);
    }
}

TEST_F(Packs, HomeworkFillsTheGridByItsFirstAttemptAndClosesTheOpenOne) {
    const Json homework = set({{"puzzles", {"p0", "p1"}}});
    next(ada, homework);
    const Json pack = pack_of(ada);
    EXPECT_EQ(send(ada, pack, {{"puzzle", "p0"}, {"moves", fails_mate}})["result"], "wrong");
    EXPECT_EQ(mode_of(send(ada, pack, {{"puzzle", "p0"}, {"moves", solves_mate}})), "offline");
    EXPECT_EQ(next(ada, homework)["puzzle"], "p1");
    send(ada, pack, {{"puzzle", "p1"}, {"moves", solves_mate}});
    const Json pupil = results(homework)["pupils"][0];
    EXPECT_EQ(pupil["puzzles"].size(), 2U);
    EXPECT_EQ(pupil["solved"], 1);
    EXPECT_FALSE(pupil["puzzles"][0].contains("met_before"));
}

TEST_F(Packs, WorkOnHomeworkThatHasBeenDeletedIsKept) {
    const Json homework = set({{"personal", "level"}, {"count", 1}});
    const Json pack = pack_of(ada, 1);
    ASSERT_EQ(pack["puzzles"][0]["kind"], "homework");
    coach.send("DELETE", homework_path(homework));
    const Json replayed =
        send(ada, pack, {{"puzzle", pack["puzzles"][0]["puzzle"]}, {"moves", solves_mate}});
    EXPECT_EQ(replayed["result"], "solved");
    EXPECT_EQ(mode_of(replayed), "offline");
}

TEST_F(Packs, ARepairedOrRetiredPuzzleIsJudgedAsItWasPacked) {
    const Json pack = pack_of(ada);
    site.pool.write([](Database& database) {
        const auto stored = store::find_puzzle(database, "p0", {}).value();
        puzzle::Puzzle repaired = stored.puzzle;
        repaired.solution = puzzle::decode_solution("c3d1:100").value();
        store::repair_puzzle(database, stored.number, repaired);
        store::set_retired(database, store::find_puzzle(database, "p1", {}).value().number, true);
    });
    for (const char* id : {"p0", "p1"})
        EXPECT_EQ(send(ada, pack, {{"puzzle", id}, {"moves", solves_mate}})["result"], "solved");
}

TEST_F(Packs, OneThatCannotBeRecordedSaysWhyAndHoldsUpNoOther) {
    const Json pack = pack_of(coach);
    site.execute("INSERT INTO puzzles_to_erase SELECT number FROM puzzles WHERE id = 'own0'");
    site.execute("DELETE FROM links");
    site.execute("DELETE FROM puzzles_to_erase");
    const auto attempt = [](const char* id, const Json& moves) {
        return Json{{"key", id}, {"puzzle", id}, {"moves", moves}};
    };
    const Json answers = coach.post(
        attempts_path(pack), {{"attempts",
                               {attempt("own0", {"c3d5"}), attempt("unknown", solves_mate),
                                attempt("p0", {"e2e5"}), attempt("p1", solves_mate)}}})["attempts"];
    EXPECT_EQ(answers[0]["error"], "its puzzle has been deleted meanwhile");
    EXPECT_EQ(answers[1]["code"], "not_in_pack");
    EXPECT_NE(answers[2]["error"].get<std::string>().find("e2e5"), std::string::npos);
    EXPECT_EQ(answers[3]["result"], "solved");
    EXPECT_EQ(coach.get("/me")["attempts"], 1);
}

TEST_F(Packs, GoWithAGuestIntoTheirAccount) {
    Client member(site);
    member.sign_up("Cleo");
    Client guest(site);
    const Json pack = pack_of(guest);
    guest.post("/login",
               {{"name", "Cleo"}, {"password", Client::password}, {"keep_history", true}});
    EXPECT_EQ(send(guest, pack, {{"puzzle", "p0"}, {"moves", solves_mate}})["result"], "solved");
}

// Whatever a device is told by the table of turns, the server says too.
TEST_F(Packs, TheirTurnsAgreeWithTheServer) {
    set({{"puzzles", {"own0"}}});
    const Json pack = pack_of(ada);
    const Json turns = packed(pack, "own0")["turns"];
    std::mt19937 random(7);
    std::set<std::string> results_seen;
    for (int walk = 0; walk < 30; ++walk) {
        Json moves = Json::array();
        std::string result;
        int taken_back = 0;
        for (std::size_t turn = 0; result.empty();) {
            const Json& correct = turns[turn]["correct"];
            const Json good = turns[turn].value("good", Json::array());
            const std::size_t choice = random() % (correct.size() + good.size() + 1);
            if (choice < correct.size()) {
                moves.push_back(correct[choice]["move"]);
                turn = correct[choice].value("next", 0);
                if (turn == 0) result = "solved";
            } else if (choice < correct.size() + good.size()) {
                moves.push_back(good[choice - correct.size()]);
                if (++taken_back > pack["good_moves_taken_back"]) result = "not_best";
            } else {
                result = "gave_up";
            }
        }
        EXPECT_EQ(send(ada, pack, {{"puzzle", "own0"}, {"moves", moves}})["result"], result)
            << moves;
        results_seen.insert(result);
    }
    EXPECT_EQ(results_seen.size(), 3U);
}

TEST(PackedMoves, ThatTheDeviceDidNotKnowAreJudgedAndTheUserIsTold) {
    const TempDir folder;
    TestSite site(folder.mock_engine());
    // Either rook wins the queen.
    site.add(puzzle_of("queen", "3q2k1/5pp1/7p/8/8/7P/5PP1/R3R1K1 b - - 0 1", "Qd1", "a1d1"));
    Client client(site);
    const Json pack = client.post("/packs", {{"count", 1}});
    EXPECT_EQ(send(client, pack, {{"puzzle", "queen"}, {"moves", {"e1d1"}}})["result"], "solved");
    EXPECT_EQ(client.get("/me")["notices"][0]["text"], "You were right: 2.Rexd1 is as good.");
    EXPECT_EQ(client.get("/me")["due"], 0);
    EXPECT_EQ(send(client, pack, {{"puzzle", "queen"}, {"moves", {"g2g3"}}})["result"], "wrong");
    EXPECT_EQ(client.get("/me")["due"], 1);
}

TEST_F(Packs, AnUnlistedMoveThatIsOnlyGoodIsNoFailure) {
    site.add(puzzle_of("loose", "3q2k1/5pp1/7p/8/8/7P/5PP1/R3R1K1 b - - 0 1", "Qd1",
                       "a1d1:1000!g1h2:400"));
    const Json pack = pack_of(ada);
    EXPECT_EQ(send(ada, pack, {{"puzzle", "loose"}, {"moves", {"e1d1"}}})["result"], "playable");
    const Json me = ada.get("/me");
    EXPECT_EQ(me["notices"][0]["text"],
              "2.Rexd1 was called wrong, but is playable, though there is better.");
    EXPECT_EQ(me["due"], 0);
}

} // namespace
} // namespace tactix::test
