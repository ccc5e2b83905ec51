#include "api/job_site.hpp"

namespace tactix::test {
namespace {

// Bob coaches Ada, who plays as "Lövgren, Ada", and Cy.
class ClubGames : public JobSite {
protected:
    ClubGames() {
        cy.sign_up("Cy");
        name_pupil(ada, {{"full_name", "Ada Lövgren"}});
        name_pupil(cy, {{"plays_as", Json::array({"cy_rook"})}});
    }

    void name_pupil(Client& pupil, const Json& names) {
        const Json id = pupil.post("/classes/join", {{"code", group["code"]}})["me"]["id"];
        EXPECT_EQ(bob.send("PATCH", path + "/members/" + id.dump(), names).status, 200);
    }

    Json upload() { return mined(bob, {{"pgn", pgn}, {"class", group["id"]}}); }

    static std::string holdings(Client& client) {
        const Json collections = client.get("/collections")["collections"];
        if (collections.size() != 1) return collections.dump();
        return fmt::format(
            "{}: {} puzzles, {} missed, {} games", collections[0]["name"].get<std::string>(),
            collections[0]["puzzles"].dump(), collections[0]["counts"]["missed"].dump(),
            client.get("/me/games")["games"].size());
    }

    Client cy{site};
    const Json group = bob.post("/classes", {{"name", "Juniors"}});
    const std::string path = "/classes/" + group["id"].dump();
    // In each, White's blunder is an exercise for White alone, and Black misses the mate.
    const std::string pgn =
        mated_game("CY_ROOK", "Lovgren, Ada", 0) + mated_game("Marrow", "Ada Lövgren", 1) +
        mated_game("Vasko", "Lovgren, A.", 2) + mated_game("Vasko", "Marrow", 7);
};

TEST_F(ClubGames, GiveEachPupilTheirOwnSideOfThem) {
    const Json job = upload();
    EXPECT_EQ(outcome(job), "done: 2 games, 2 skipped, 4 puzzles");
    EXPECT_NE(job["problems"].dump().find("Lovgren, A."), std::string::npos) << job;
    EXPECT_EQ(holdings(ada), "Juniors games: 2 puzzles, 2 missed, 2 games");
    EXPECT_EQ(holdings(cy), "Juniors games: 2 puzzles, 0 missed, 1 games");
    EXPECT_EQ(holdings(bob), "Juniors games: 4 puzzles, 0 missed, 0 games");
}

TEST_F(ClubGames, AreNotAnalysedAgainForAPupilWhoJoinsLater) {
    name_pupil(cy, {{"plays_as", Json::array()}});
    const std::string game = mated_game("cy_rook", "Ada");
    mined(bob, {{"pgn", game}, {"class", group["id"]}});
    EXPECT_EQ(holdings(cy), "[]");
    name_pupil(cy, {{"plays_as", Json::array({"cy_rook"})}});
    EXPECT_EQ(mined(bob, {{"pgn", game}, {"class", group["id"]}})["note"],
              "These games were searched before, and give nothing new.");
    EXPECT_EQ(holdings(cy), "Juniors games: 2 puzzles, 0 missed, 1 games");
    EXPECT_EQ(holdings(ada), "Juniors games: 1 puzzles, 1 missed, 1 games");
}

TEST_F(ClubGames, BecomePersonalHomework) {
    upload();
    EXPECT_EQ(bob.send("POST", path + "/assignments", {{"name", "Any"}, {"count", 1}}).status, 400)
        << "private games are not drawn from unasked";
    const Json id = bob.post(path + "/assignments",
                             {{"name", "Yours"}, {"personal", "mistakes"}, {"count", 2}})["id"];
    const Json filter = {{"collection", ada.get("/collections")["collections"][0]["id"]},
                         {"mark", "missed"}};
    const Json pupils = bob.get("/assignments/" + id.dump() + "/results")["pupils"];
    ASSERT_EQ(pupils[0]["assigned"].size(), 2U);
    const Json hers = ada.start("practice", {{"filter", filter}})["puzzle"];
    EXPECT_EQ(std::count(pupils[0]["assigned"].begin(), pupils[0]["assigned"].end(), hers), 1);
    ada.start("homework", {{"assignment", id}});
    EXPECT_EQ(ada.solve()["done"], true);
}

TEST_F(ClubGames, AreRefusedFromAllButACoachAndWithoutAPupil) {
    Client stranger(site);
    stranger.sign_up("Stranger");
    const Json request = {{"pgn", pgn}, {"class", group["id"]}};
    EXPECT_EQ(ada.send("POST", "/jobs", request).status, 403);
    EXPECT_EQ(stranger.send("POST", "/jobs", request).status, 404);
    const Json unknown = {{"pgn", mated_game("Vasko", "Lovgren, A.")}, {"class", group["id"]}};
    EXPECT_EQ(bob.send("POST", "/jobs", unknown).summary(),
              "400 no game has a pupil as White or Black: add the names that they play as, such as "
              "\"Lovgren, A.\" (1 game)");
}

TEST_F(ClubGames, AreMinedOnTheCommandLineToo) {
    const auto mine = [&](const std::string& name) {
        return run_tactix({"mine", folder.write("club.pgn", pgn), "--class", name, "--db",
                           site.pool.path().string(), "--engine", *site.app.options.engine});
    };
    EXPECT_EQ(mine("Seniors").status, 1);
    EXPECT_EQ(mine("juniors").status, 0);
    EXPECT_EQ(holdings(ada), "Juniors games: 2 puzzles, 2 missed, 2 games");
    EXPECT_EQ(Client(site).get("/status")["puzzles"], 0) << "children's games stay private";
}

TEST_F(ClubGames, GoToTheSameCollectionsOnceTheClassIsRenamed) {
    upload();
    bob.send("PATCH", path, {{"name", "Seniors"}});
    upload();
    EXPECT_EQ(holdings(ada), "Juniors games: 2 puzzles, 2 missed, 2 games");
    EXPECT_EQ(holdings(bob), "Juniors games: 4 puzzles, 0 missed, 0 games");
}

} // namespace
} // namespace tactix::test
