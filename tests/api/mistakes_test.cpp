#include "api/test_site.hpp"
#include "store/collections.hpp"
#include "store/links.hpp"
#include "support/run.hpp"

namespace tactix::test {
namespace {

using puzzle::Goal;
using store::Mark;

const Json every_goal = {"mate", "win", "hold", "avoid"};

// Ada's collection, with an exercise from 1.e4 e5 2.Ba6?.
struct MyMistakes : testing::Test {
    MyMistakes() {
        ada.sign_up("ada");
        collection = collection_of("ada", "Mine");
        exercise =
            puzzle_of("exercise", "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1",
                      "e5", "g1f3:30,b1c3:20");
        exercise.goal = Goal::avoid;
        exercise.mistake = puzzle::decode_mistake("f1a6:-400.b8a6.g1f3");
        number = site.add(exercise, false);
        link(number, collection, *exercise.mistake);
    }

    CollectionId collection_of(const std::string& user, const std::string& name) {
        return site.pool.write([&](Database& database) {
            return store::ensure_collection(database, accounts::find_user_named(database, user)->id,
                                            name);
        });
    }

    void link(PuzzleNumber puzzle, CollectionId into, const puzzle::Mistake& mistake,
              const std::string& date = "2024.05.01", Mark mark = Mark::missed) {
        pgn::Game game{.tags = {{"White", "Ada"}, {"Date", date}}, .moves = line_of({}, "e4 e5")};
        game.moves.push_back(mistake.move);
        site.pool.write([&](Database& database) {
            store::link_source(database, puzzle,
                               {.game = game,
                                .ply = 1,
                                .mark = mark,
                                .collection = into,
                                .mistake = mistake.score ? std::optional(mistake) : std::nullopt});
        });
    }

    Json deck() { return ada.get("/decks")["decks"].back(); }

    TestSite site;
    Client ada{site};
    CollectionId collection{};
    PuzzleNumber number{};
    puzzle::Puzzle exercise;
};

TEST_F(MyMistakes, AnExerciseComesOnlyWhenAskedForAndIsNeverRated) {
    EXPECT_EQ(ada.send("POST", "/attempts", {{"mode", "blitz"}}).status, 404);
    EXPECT_EQ(ada.send("POST", "/attempts", {{"mode", "practice"}}).status, 404);
    EXPECT_FALSE(ada.start("blitz", {{"puzzle", "exercise"}})["rated"]);
    ada.give_up();
    EXPECT_EQ(ada.start("practice", {{"filter", {{"goals", {"avoid"}}}}})["puzzle"], "exercise");
    EXPECT_EQ(
        ada.send("POST", "/attempts", {{"mode", "practice"}, {"filter", {{"goals", {"draw"}}}}})
            .summary(),
        "400 there is no goal “draw”");
}

TEST_F(MyMistakes, ThePromptNamesTheMoveAndTheEndTellsItsCost) {
    const Json started = ada.start("memorize", {{"deck", "mistakes"}});
    EXPECT_EQ(started["goal"], "avoid");
    EXPECT_EQ(started["mistake"]["san"], "2.Ba6");
    EXPECT_EQ(started["mistake"]["yours"], true);
    EXPECT_EQ(started["mistake"]["game"]["white"], "Ada");
    EXPECT_EQ(started.dump().find("g1f3"), std::string::npos);
    const Json again = ada.move("Ba6");
    EXPECT_EQ(again["verdict"], "wrong");
    const char* const cost =
        "2.Ba6 loses a piece. Nothing defends your bishop on a6, so 2...Nxa6 simply takes it.";
    EXPECT_EQ(again["solution"]["mistake"]["cost"], cost);
    EXPECT_EQ(again["solution"]["reasons"][0]["text"], cost);
    EXPECT_EQ(ada.get(ada.attempt + "/refutation")["reasons"][0]["text"], cost);
    EXPECT_EQ(again["solution"]["accepted"][0], (Json{"g1f3", "b1c3"}));
    EXPECT_EQ(ada.get(ada.attempt + "/refutation")["line"][0], "b8a6");
}

TEST_F(MyMistakes, EachMemberSeesTheirOwnMoveInASharedPosition) {
    Client bob(site);
    bob.sign_up("bob");
    link(number, collection_of("bob", "His"), *puzzle::decode_mistake("d1g4:-200.g8f6"));
    EXPECT_EQ(bob.start("memorize", {{"deck", "mistakes"}})["mistake"]["san"], "2.Qg4");
    EXPECT_EQ(ada.start("memorize", {{"deck", "mistakes"}})["mistake"]["san"], "2.Ba6");
}

TEST_F(MyMistakes, EachCountStartsExactlyItsSetWithItsOwnMark) {
    const CollectionId other = collection_of("ada", "My opponent's");
    for (const auto& [id, mark] : {std::pair("missed", Mark::missed), {"found", Mark::found}}) {
        const PuzzleNumber tactic = site.add(mate_puzzle(id), false);
        link(tactic, other, {.move = exercise.mistake->move}, "2024.05.01", Mark::allowed);
        link(tactic, collection, {.move = exercise.mistake->move}, "2024.05.01", mark);
    }
    EXPECT_EQ(ada.get("/collections")["collections"][0]["counts"],
              (Json{{"mistakes", 2}, {"missed", 1}, {"found", 1}}));
    EXPECT_EQ(deck()["size"], 2);
    const auto size_of = [&](const Json& filter) {
        return ada.post("/decks", {{"name", "Set"}, {"filter", filter}})["size"];
    };
    EXPECT_EQ(size_of({{"collection", collection}, {"mark", "missed"}, {"goals", every_goal}}), 2);
    EXPECT_EQ(size_of({{"collection", collection}, {"mark", "missed"}}), 1);
    for (const auto& [trained, mark] : {std::pair(collection, "found"), {other, "allowed"}}) {
        ada.start("practice", {{"puzzle", "found"}, {"filter", {{"collection", trained}}}});
        EXPECT_EQ(ada.solve()["solution"]["source"]["mark"], mark);
    }
}

TEST_F(MyMistakes, ConcreteOnesComeFirstThenBlundersAndSmallOnesOnlyOnceFailed) {
    for (const auto& [id, mistake] :
         {std::pair("blunder", "d1g4:-900.g8f6"), {"small", "a2a3:-60.g8f6"}}) {
        puzzle::Puzzle copy = exercise;
        copy.id = id;
        copy.mistake = puzzle::decode_mistake(mistake);
        link(site.add(copy, false), collection, *copy.mistake);
    }
    EXPECT_EQ(ada.get("/me/export")["decks"].back()["puzzles"], (Json{"exercise", "blunder"}));
    ada.start("practice", {{"puzzle", "small"}});
    ada.give_up();
    EXPECT_EQ(deck()["size"], 3);
}

TEST_F(MyMistakes, AnIdleServerSearchesForTheReasonsOfStoredOnes) {
    site.execute("UPDATE links SET concrete = NULL");
    const api::App restarted = site.restart("stockfish");
    ASSERT_TRUE(eventually([&] { return site.value<bool>("SELECT concrete FROM links") == true; }));
    EXPECT_TRUE(site.value<std::string>("SELECT reasons FROM puzzles")
                    ->starts_with("allows material f1a6 b8a6;achieves"));
}

TEST_F(MyMistakes, NewCardsComeWorstAndNewestFirstTwentyADay) {
    const auto add = [&](const std::string& id, int score, const std::string& date) {
        puzzle::Puzzle copy = exercise;
        copy.id = id;
        copy.mistake->score = chess::Score::centipawns(score);
        link(site.add(copy, false), collection, *copy.mistake, date);
    };
    add("worst", -900, "2024.05.01");
    add("worst but old", -900, "2023.12.??");
    for (int slight = 0; slight < 22; ++slight) add(std::to_string(slight), -100, "2024.04.30");
    EXPECT_EQ(deck()["size"], 25);
    EXPECT_EQ(deck()["fresh"], 20);
    std::vector<std::string> order;
    for (int card = 0; card < 20; ++card) {
        order.push_back(ada.start("memorize", {{"deck", "mistakes"}})["puzzle"]);
        ada.solve();
    }
    order.resize(3);
    EXPECT_EQ(Json(order), (Json{"worst", "exercise", "worst but old"}));
    EXPECT_EQ(
        ada.send("POST", "/attempts", {{"mode", "memorize"}, {"deck", "mistakes"}}).body["code"],
        "nothing_due");
    site.now += 20 * hour_ms;
    EXPECT_EQ(deck()["fresh"], 5);
    site.now += 100 * day_ms;
    EXPECT_EQ(ada.get("/me")["due"], 20);
    EXPECT_EQ(ada.send("DELETE", "/decks/mistakes").status, 400);
}

TEST_F(MyMistakes, AnExerciseGivesWayToATacticInTheSamePosition) {
    ada.start("practice", {{"puzzle", "exercise"}});
    ada.give_up();
    puzzle::Puzzle tactic = puzzle_of("exercise", exercise.before.fen(), "e5", "d2d4:300");
    for (const puzzle::Puzzle& mined : {tactic, exercise}) {
        site.pool.write([&](Database& database) {
            store::merge_puzzle(database, mined, store::ensure_config(database, {}));
        });
    }
    EXPECT_EQ(ada.get(ada.attempt)["solution"]["goal"], "avoid");
    site.now += 10 * minute_ms;
    EXPECT_EQ(ada.get("/me")["due"], 1) << "failing at one's own mistake makes a card";
    const Json started = ada.start("memorize", {{"deck", "mistakes"}});
    EXPECT_EQ(started["goal"], "win");
    EXPECT_EQ(started["mistake"]["san"], "2.Ba6");
}

TEST_F(MyMistakes, OnlyTheOwnerIsToldThatTheyPlayedTheMove) {
    const CollectionId samples = site.pool.write([](Database& database) {
        return store::ensure_collection(database, std::nullopt, "Samples");
    });
    link(number, samples, *exercise.mistake);
    Client guest(site);
    EXPECT_EQ(guest.start("practice", {{"puzzle", "exercise"}})["mistake"]["yours"], false);
    EXPECT_EQ(ada.start("practice", {{"puzzle", "exercise"}})["mistake"]["yours"], true);
}

} // namespace
} // namespace tactix::test
