#include "api/test_site.hpp"
#include "store/collections.hpp"

namespace tactix::test {
namespace {

struct Words : testing::Test {
    Words() {
        puzzle::Puzzle mate = mate_puzzle("mate");
        mate.themes.add(puzzle::parse_theme("mateIn2").value());
        site.add(mate);
    }

    static std::string times(int count, std::string_view character) {
        std::string text;
        while (count-- > 0) text += character;
        return text;
    }

    std::string practise(const Json& filter) {
        return ada.send("POST", "/attempts", {{"mode", "practice"}, {"filter", filter}}).summary();
    }

    // Ada's own, with these puzzles. Returns its path.
    std::string collection(const std::string& name, const std::vector<PuzzleNumber>& puzzles) {
        return site.pool.write([&](Database& database) {
            const CollectionId id = store::ensure_collection(database, UserId{1}, name);
            for (const PuzzleNumber puzzle : puzzles)
                database.execute("INSERT INTO links (puzzle, collection) VALUES (?, ?)", puzzle,
                                 id);
            return "/collections/" + fmt::to_string(id);
        });
    }

    TestSite site;
    Client ada{site};
};

TEST_F(Words, NamesAndPasswordsAreCountedInCharacters) {
    for (const char* character : {"a", "я", "棋", "𝒦"}) {
        EXPECT_EQ(ada.post("/decks", {{"name", times(100, character)}})["name"],
                  times(100, character));
        EXPECT_EQ(ada.send("POST", "/decks", {{"name", times(101, character)}}).summary(),
                  "400 the name is too long: it may have 100 characters");
    }
    EXPECT_EQ(
        ada.send("POST", "/register", {{"name", "ada"}, {"password", times(7, "я")}}).summary(),
        "400 a password has 8 to 256 characters");
    ada.post("/register", {{"name", "ada"}, {"password", times(256, "я")}});
    EXPECT_EQ(ada.send("PATCH", collection("Mine", {}), {{"name", times(100, "棋")}}).summary(),
              "200");
}

TEST_F(Words, ALinkServesAsAnId) {
    for (const char* link : {" mate\n", "/puzzle/mate", "https://chess.example.org/puzzle/mate/",
                             "https://chess.example.org/puzzle/mate?from=a/b#top"}) {
        EXPECT_EQ(ada.start("practice", {{"puzzle", link}})["puzzle"], "mate") << link;
    }
    for (const char* link : {"", "/", "?", "https://chess.example.org/puzzle/"})
        EXPECT_EQ(ada.send("POST", "/attempts", {{"mode", "practice"}, {"puzzle", link}}).status,
                  404);
}

TEST_F(Words, AFilterIsTakenAsMeantOrRefusedInPlainWords) {
    for (const char* theme : {"mateIn2", "matein2", "MATEIN2"})
        EXPECT_EQ(practise({{"themes", {theme}}}), "200");
    EXPECT_EQ(practise({{"themes", {"forks"}}}), "400 there is no theme “forks”");
    EXPECT_EQ(practise({{"min_rating", 1501}, {"max_rating", 1500}}),
              "400 the lowest rating is above the highest");
    EXPECT_EQ(practise({{"min_moves", 3}, {"max_moves", 2}}),
              "400 the fewest moves are more than the most");
    EXPECT_EQ(practise({{"min_moves", 2}, {"max_moves", 2}}), "200");
}

TEST_F(Words, TheStatusCountsOnlyPublicPuzzles) {
    ada.sign_up("ada");
    const std::string path = collection("Mine", {1, site.add(mate_puzzle("private"), false)});
    EXPECT_EQ(ada.get("/status")["puzzles"], 1);
    ada.send("PATCH", path, {{"shared", true}});
    EXPECT_EQ(ada.get("/status")["puzzles"], 1);
    site.app.accounts.set_admin("ada", true);
    ada.send("PATCH", path, {{"add_to_library", true}});
    EXPECT_EQ(ada.get("/status")["puzzles"], 2);
    site.pool.write([](Database& database) { database.execute("UPDATE puzzles SET retired = 1"); });
    EXPECT_EQ(ada.get("/status")["puzzles"], 0);
}

TEST_F(Words, TheDecksThatACollectionWouldEmptyAreForetold) {
    ada.sign_up("ada");
    const PuzzleNumber in_both = site.add(mate_puzzle("both"), false);
    const std::string path =
        collection("Doomed", {PuzzleNumber{1}, in_both, site.add(mate_puzzle("only"), false)});
    collection("Other", {in_both});
    ada.post("/decks", {{"name", "All"}});
    EXPECT_EQ(ada.get(path + "/decks")["decks"],
              Json::parse(R"([{"name": "All", "size": 3, "lost": 1}])"));
    ada.send("DELETE", path);
    EXPECT_EQ(ada.get("/decks")["decks"].back()["size"], 2);
}

} // namespace
} // namespace tactix::test
