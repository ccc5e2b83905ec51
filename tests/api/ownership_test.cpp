// What one member does changes nothing that others get.
#include "api/class_site.hpp"
#include "store/records.hpp"

namespace tactix::test {
namespace {

constexpr const char* before_fork = "r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1";

Json fork_with(const Json& more = Json::object()) {
    Json line = {{"fen", before_fork}, {"setup", "h7h6"}, {"line", {"d5c7"}}};
    line.update(more);
    return line;
}

struct Ownership : testing::Test {
    Ownership() {
        enrol(site, admin, "Admin");
        site.app.accounts.set_admin("Admin", true);
        enrol(site, bob, "Bob");
    }

    static std::string id_in(const Json& imported) { return imported["puzzles"][0]["id"]; }
    static Json upload(Client& member, const Json& line, bool library = false) {
        return member.post("/imports", {{"text", line.dump()}, {"library", library}});
    }
    static std::string path_of(const Json& imported) {
        return "/collections/" + imported["collection"].dump();
    }

    store::StoredPuzzle stored(const std::string& id) {
        return site.pool.read([&](Database& database) {
            return store::find_puzzle(database, id, store::Viewer::owner_of_file()).value();
        });
    }

    Json solution_for(Client& solver, const Json& request) {
        solver.start("practice", request);
        return solver.give_up()["solution"];
    }

    // Mines the game for the member, or with none for the library.
    PuzzleNumber mine(const puzzle::Puzzle& found, std::optional<UserId> member) {
        return site.pool.write([&](Database& database) {
            const PuzzleNumber number =
                store::merge_puzzle(database, found, store::ensure_config(database, {}), member)
                    .number;
            store::place_puzzle(
                database, number,
                member ? std::optional(store::ensure_collection(database, member, "Games"))
                       : std::nullopt);
            return number;
        });
    }

    TestSite site;
    Client admin{site};
    Client eve{site};
    Client bob{site};
    Client guest{site};
    const UserId eve_id = enrol(site, eve, "Eve");
};

TEST_F(Ownership, AnUploadNeverChangesAPublicPuzzle) {
    const Json exercise = fork_with({{"goal", "avoid"}, {"mistake", {{"move", "a2a3"}}}});
    const std::string id = id_in(upload(admin, exercise, true));
    const store::StoredPuzzle before = stored(id);
    for (const Json& change : {Json{{"goal", "win"}}, Json{{"goal", "hold"}},
                               Json{{"goal", "avoid"}, {"mistake", {{"move", "a2a4"}}}},
                               Json{{"line", {"a2a3"}}, {"rating", 3000}}}) {
        EXPECT_NE(id_in(upload(eve, fork_with(change))), id) << change;
        EXPECT_EQ(stored(id).puzzle, before.puzzle) << change;
        EXPECT_EQ(stored(id).revision, 1);
    }
    EXPECT_EQ(id_in(upload(eve, exercise)), id);
}

TEST_F(Ownership, WhoeverUploadsFirstDecidesNothingForOthers) {
    const Json author = {{"author", {{"title", "Fork"}}}};
    Json forged = fork_with(author);
    forged["themes"] = {"castling"};
    forged["continuation"] = {"e8d7", "a2a3"};
    const std::string hers = id_in(upload(eve, forged));
    for (const std::string& id :
         {id_in(upload(bob, fork_with(author))), id_in(upload(admin, fork_with(author), true))}) {
        EXPECT_NE(id, hers);
        EXPECT_FALSE(stored(id).puzzle.themes.contains(puzzle::Theme::castling));
        EXPECT_TRUE(stored(id).puzzle.solution.branches[0].continuation.empty());
    }
    EXPECT_EQ(upload(eve, forged)["known"], 1);
}

TEST_F(Ownership, AMembersGamesChangeNoPuzzleThatOthersHave) {
    puzzle::Puzzle exercise = puzzle_of("", "r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 9", "h6", "d5c7:300");
    exercise.id = puzzle::id_of(exercise.start());
    exercise.goal = puzzle::Goal::avoid;
    const PuzzleNumber number = mine(exercise, std::nullopt);

    puzzle::Puzzle earlier = exercise;
    earlier.before = position_of(before_fork);
    EXPECT_EQ(mine(earlier, eve_id), number);
    earlier.goal = puzzle::Goal::win;
    EXPECT_NE(mine(earlier, eve_id), number) << "she gets the tactic, as a copy of her own";
    EXPECT_EQ(stored(exercise.id).puzzle, exercise);
}

TEST_F(Ownership, AMembersWordsShowOnlyInTheirCollection) {
    const std::string id = id_in(upload(admin, fork_with(), true));
    const Json hers = upload(eve, fork_with({{"id", id}, {"author", {{"title", "Buy pills"}}}}));
    ASSERT_EQ(id_in(hers), id);
    eve.send("PATCH", path_of(hers), {{"shared", true}});
    site.pool.write([&](Database& database) {
        store::link_source(database, stored(id).number,
                           {.game = {.tags = {{"White", "Buy pills"}},
                                     .start = position_of(before_fork),
                                     .moves = {*chess::Move::from_uci("h7h6")}},
                            .collection = hers["collection"]});
    });

    const Json plain = solution_for(guest, {{"puzzle", id}});
    EXPECT_FALSE(plain.contains("author") || plain.contains("source"));
    const Answer file = guest.send("POST", "/downloads", {{"puzzles", {id}}, {"format", "pgn"}});
    EXPECT_PRED_FORMAT2(testing::IsNotSubstring, "pills", file.raw.body);
    const Json opened = solution_for(guest, {{"filter", {{"collection", hers["collection"]}}}});
    EXPECT_EQ(opened["author"]["title"], "Buy pills");
    EXPECT_EQ(opened["source"]["white"], "Buy pills");
    EXPECT_FALSE(opened["source"].contains("yours"));
}

TEST_F(Ownership, ASharedCollectionJoinsNoDrawUntilItIsInTheLibrary) {
    const Json hers = upload(eve, fork_with({{"author", {{"title", "Fork"}}}}));
    eve.send("PATCH", path_of(hers), {{"shared", true}});
    for (const char* mode : {"blitz", "standard", "practice"})
        EXPECT_EQ(guest.send("POST", "/attempts", {{"mode", mode}}).body["code"], "no_puzzles");
    EXPECT_EQ(guest.send("POST", "/runs", {{"kind", "storm"}}).status, 404);
    EXPECT_EQ(guest.send("GET", "/worksheet").status, 404);
    EXPECT_EQ(guest.send("POST", "/decks", {{"name", "All"}}).status, 400);
    const Json opened = guest.start("blitz", {{"filter", {{"collection", hers["collection"]}}}});
    EXPECT_EQ(opened["unrated_reason"], "A puzzle that a member has uploaded is unrated.");
    EXPECT_EQ(opened["author"]["title"], "Fork");

    for (Client* member : {&eve, &bob})
        EXPECT_EQ(member->send("PATCH", path_of(hers), {{"add_to_library", true}}).status, 403);
    EXPECT_EQ(admin.send("PATCH", path_of(hers), {{"add_to_library", true}}).status, 200);
    eve.send("DELETE", path_of(hers));
    EXPECT_EQ(bob.start("blitz")["rated"], true);
    EXPECT_EQ(bob.give_up()["solution"]["author"]["title"], "Fork");
}

TEST_F(Ownership, AnAdministratorCanUnshareACollectionAndDoNoMore) {
    const Json hers = upload(eve, fork_with());
    EXPECT_EQ(admin.send("PATCH", path_of(hers), {{"shared", false}}).status, 404);
    eve.send("PATCH", path_of(hers), {{"shared", true}});
    EXPECT_EQ(bob.send("PATCH", path_of(hers), {{"shared", false}}).status, 403);
    EXPECT_EQ(admin.send("PATCH", path_of(hers), {{"name", "Mine"}}).status, 403);
    EXPECT_EQ(admin.send("DELETE", path_of(hers)).status, 403);
    EXPECT_EQ(admin.send("PATCH", path_of(hers), {{"shared", false}}).body["shared"], false);
    EXPECT_EQ(guest.send("GET", "/puzzles/" + id_in(hers)).status, 404);
    EXPECT_EQ(eve.get("/me")["notices"].size(), 1);
}

TEST_F(Ownership, ASolutionHasALimit) {
    const auto shuffling = [](std::size_t moves) {
        const std::array<const char*, 4> cycle{"e8e7", "e1e2", "e7e8", "e2e1"};
        Json continuation = Json::array();
        while (continuation.size() + 1 < moves)
            continuation.push_back(cycle.at(continuation.size() % 4));
        return fork_with({{"fen", "4k3/7p/8/8/8/8/P7/R3K3 b - - 0 1"},
                          {"line", {"a2a3"}},
                          {"continuation", continuation}});
    };
    EXPECT_EQ(upload(eve, shuffling(2000))["imported"], 1);
    EXPECT_EQ(upload(eve, shuffling(2001))["problems"][0],
              "Line 1 was skipped: its solution has more than 2000 moves in all");
}

} // namespace
} // namespace tactix::test
