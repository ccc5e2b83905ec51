#include "api/test_site.hpp"
#include "store/collections.hpp"
#include "store/links.hpp"
#include "support/pdf.hpp"

namespace tactix::test {
namespace {

using testing::IsSubstring;

class WorksheetRoute : public testing::Test {
protected:
    static Answer ask(Client& visitor, const http::Fields& query = {}) {
        return visitor.send("GET", "/worksheet", Json::object(), query);
    }

    // The answer key, which names each puzzle.
    static std::string key(Client& visitor, const http::Fields& query = {}) {
        const Answer answer = ask(visitor, query);
        EXPECT_EQ(answer.summary(), "200");
        return page_texts(answer.raw.body).back();
    }

    TestSite site;
    Client client{site};
};

TEST_F(WorksheetRoute, GivesAGuestAPdfWithTheTitleAsText) {
    site.add(mate_puzzle("mate"));
    const Answer answer = ask(client, {{"title", "<b>=1\"\r\nX: y"}, {"paper", "letter"}});
    EXPECT_EQ(answer.header("Content-Type"), "application/pdf");
    EXPECT_EQ(answer.header("Content-Disposition"), "attachment; filename=\"worksheet.pdf\"");
    EXPECT_PRED_FORMAT2(IsSubstring, "(letter)", poppler(answer.raw.body, {"pdfinfo", "-"}));
    EXPECT_PRED_FORMAT2(IsSubstring, "<b>=1\" X: y", page_texts(answer.raw.body).at(0));
}

TEST_F(WorksheetRoute, DrawsAnewFromThePuzzlesThatMatch) {
    site.add(mate_puzzle("mate", 900));
    for (int number = 0; number < 14; ++number) {
        site.add(sacrifice_puzzle("sac" + std::to_string(number), 1000 + number));
    }
    EXPECT_EQ(occurrences(key(client), "puzzle "), 12);
    EXPECT_EQ(
        occurrences(key(client, {{"themes", "sacrifice"}, {"max_rating", "1001"}}), "puzzle "), 2);
    const http::Fields three{{"count", "3"}};
    const std::string first = key(client, three);
    EXPECT_EQ(occurrences(first, "puzzle "), 3);
    EXPECT_NE(key(client, three), first);
}

TEST_F(WorksheetRoute, APrivateCollectionIsOnlyItsOwners) {
    client.sign_up("Vasko");
    const PuzzleNumber puzzle = site.add(mate_puzzle("mine"), false);
    const CollectionId collection = site.pool.write([&](Database& database) {
        const auto owner = accounts::find_user_named(database, "Vasko").value().id;
        const CollectionId made = store::ensure_collection(database, owner, "My games");
        store::place_puzzle(database, puzzle, made);
        return made;
    });
    const http::Fields chosen{{"collection", fmt::to_string(collection)}};
    EXPECT_PRED_FORMAT2(IsSubstring, "puzzle mine", key(client, chosen));
    Client other(site);
    EXPECT_EQ(ask(other, chosen).summary(), "404 there is no such collection");
    EXPECT_EQ(ask(other).summary(), "404 no puzzle matches: widen the choice");
}

TEST_F(WorksheetRoute, WithholdsThePuzzleThatIsBeingRated) {
    site.add(mate_puzzle("mate"));
    client.start("blitz");
    EXPECT_EQ(ask(client).status, 404);
    client.give_up();
    EXPECT_PRED_FORMAT2(IsSubstring, "puzzle mate", key(client));
}

TEST_F(WorksheetRoute, RefusesJustPastEachLimit) {
    site.add(mate_puzzle("mate"));
    EXPECT_EQ(ask(client, {{"count", "120"}, {"title", std::string(200, 'x')}}).status, 200);
    for (const auto& [name, value] : std::vector<std::pair<std::string, std::string>>{
             {"count", "121"}, {"count", "0"}, {"paper", "a5"}, {"title", std::string(201, 'x')}}) {
        const Answer refused = ask(client, {{name, value}});
        EXPECT_EQ(refused.status, 400);
        EXPECT_PRED_FORMAT2(IsSubstring, name, refused.summary());
    }
    for (int sheet = 1; sheet < 600; ++sheet) {
        client.cookie.clear();
        EXPECT_EQ(ask(client, {{"themes", "pin"}}).status, 404);
    }
    EXPECT_EQ(ask(client).summary(), "429 too many downloads from this address; try again in 1 s");
}

TEST_F(WorksheetRoute, ADownloadTakesAThousandIds) {
    site.add(mate_puzzle("k3Jd9aQx71Bm"));
    const auto download = [&](std::size_t ids) {
        const Json list = std::vector<std::string>(ids, "k3Jd9aQx71Bm");
        return client.send("POST", "/downloads", {{"puzzles", list}, {"format", "pgn"}}).status;
    };
    EXPECT_EQ(download(1000), 200);
    EXPECT_EQ(download(1001), 400);
}

} // namespace
} // namespace tactix::test
