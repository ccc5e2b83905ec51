#include "pipeline/mining.hpp"

#include "support/site_models.hpp"

namespace tactix::test {
namespace {

using Answers = std::vector<std::string>;

class MineAccounts : public MiningTest {
protected:
    Outcome mine_from(const StandIn& site, const std::string& account,
                      std::string_view engine = {}) {
        games = account;
        return Running(mine_command({}, engine),
                       {.environment = {"TACTIX_LICHESS_URL=" + site.url(),
                                        "TACTIX_CHESSCOM_URL=" + site.url()}})
            .wait();
    }

    std::string found = site_game("Tibor", "Orla", 1, "1. f3 e5 2. g4 Qh4#");
    std::string missed = site_game("Tibor", "Orla", 2, "1. f3 e6 2. g4 a6");
    std::string allowed = site_game("Orla", "Tibor", 3, "1. f4 e6 2. g4 Qh4#");
};

TEST_F(MineAccounts, LichessGivesMarkedPuzzlesAndLaterOnlyWhatIsNew) {
    const StandIn site(Answers{none_in_play, http_answer(200, found + missed), none_in_play,
                               http_answer(200, allowed), http_answer(200)});
    EXPECT_EQ(summary_of(mine_from(site, "lichess:orla"))["marks"],
              (nlohmann::json{{"found", 1}, {"missed", 1}, {"allowed", 0}}));
    EXPECT_EQ(summary_of(mine_from(site, "lichess:ORLA"))["marks"]["allowed"], 1);
    EXPECT_TRUE(site.targets().at(3).ends_with("since=1722470403000"));
    const Outcome third = mine_from(site, "lichess:orla");
    EXPECT_EQ(third.status, 0);
    EXPECT_TRUE(mentions(third.err, "lichess:orla: no new games"));
}

TEST_F(MineAccounts, ChesscomGivesOnlyWhatIsNewInAMonth) {
    const std::string months =
        http_answer(200, R"({"archives": ["/pub/player/orla/games/2024/08"]})");
    const StandIn site(
        Answers{months, http_answer(200, found), months, http_answer(200, missed + found)});
    EXPECT_EQ(summary_of(mine_from(site, "chesscom:orla"))["marks"]["found"], 1);
    const auto second = summary_of(mine_from(site, "chesscom:orla"));
    EXPECT_EQ(second["games"], 1);
    EXPECT_EQ(second["marks"]["missed"], 1);
}

TEST_F(MineAccounts, AGameThatWasSetAsideIsFetchedAgain) {
    const std::string both =
        http_answer(200, site_game("Orla", "Tibor", 0, "1. h4 h5 2. Rh3 Rh6") + found);
    const StandIn site(Answers{none_in_play, both, none_in_play, both});
    EXPECT_EQ(summary_of(mine_from(site, "lichess:orla",
                                   "--fault crash --on " + poisoned_position))["set_aside"],
              1);
    EXPECT_EQ(summary_of(mine_from(site, "lichess:orla"))["games"], 1);
    EXPECT_FALSE(mentions(site.targets().at(3), "since"));
}

TEST_F(MineAccounts, AnUnknownPlayerIsAFailure) {
    const Outcome outcome = mine_from(StandIn(Answers{http_answer(404)}), "lichess:orla");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(mentions(outcome.err, "Lichess has no player named orla"));
}

} // namespace
} // namespace tactix::test
