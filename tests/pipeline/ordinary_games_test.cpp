#include "pipeline/mining.hpp"

namespace tactix::test {
namespace {

class OrdinaryGames : public MiningTest {
protected:
    Outcome mine_text(const std::string& pgn, const std::vector<std::string>& flags = {},
                      std::string_view engine = {}) {
        games = folder.write("ordinary.pgn", pgn);
        return Running(mine_command(flags, engine)).wait();
    }

    const std::string mate = "1. a3 a6 2. f3 e5 3. g4";
};

TEST_F(OrdinaryGames, ThePartBeforeABadMoveIsMined) {
    const Outcome outcome = mine_text(pgn_game("Orla", "Tibor", mate + " Qh4# 4. Ke4"));
    EXPECT_TRUE(mentions(outcome.err, "cut short: 4.Ke4 is illegal"));
    const auto summary = summary_of(outcome);
    EXPECT_EQ(summary["puzzles"], 1);
    EXPECT_EQ(summary["cut_short"], 1);
    EXPECT_EQ(summary["skipped"], 0);
}

TEST_F(OrdinaryGames, EachCandidateIsExplainedEvenIfItsGameIsMinedAlready) {
    const std::string pgn = pgn_game("Orla", "Tibor", mate) + pgn_game("Ada", "Orla", "1. e4 e5");
    EXPECT_EQ(summary_of(mine_text(pgn))["puzzles"], 1);
    // With --json, standard output holds the summary alone.
    const Outcome outcome = mine_text(pgn, {"--explain"});
    EXPECT_EQ(summary_of(outcome)["already_mined"], 2);
    EXPECT_TRUE(
        mentions(outcome.err, "game 1 (Orla - Tibor)\n  After 3.g4 (mate): kept, 3...Qh4#"));
    EXPECT_TRUE(mentions(outcome.err, "by proof: Qh4# #1"));
    EXPECT_TRUE(mentions(outcome.err, "game 2 (Ada - Orla)\n  No move is a candidate."));
    EXPECT_EQ(mine_text(pgn, {"--explain", "--cluster", "127.0.0.1"}).status, 2);
}

TEST_F(OrdinaryGames, APlayersSpellingsAreTakenOrNamed) {
    std::string pgn;
    for (const char* name : {"DÉRVAL,IRÈNE", "Irene Derval", "Dérval,I", "Tarrow, Irène"})
        pgn += pgn_game(name, "Tibor", mate);
    const Outcome outcome = mine_text(pgn, {"--player", "Dérval, Irène"});
    EXPECT_EQ(summary_of(outcome)["games"], 2);
    EXPECT_EQ(summary_of(outcome)["near_misses"], (nlohmann::json{{"Dérval,I", 1}}));
    EXPECT_TRUE(mentions(outcome.err, "\"Dérval,I\" (1 game)"));

    const Outcome nobody = mine_text(pgn, {"--player", "Vasko"});
    EXPECT_EQ(nobody.status, 1);
    EXPECT_TRUE(mentions(nobody.err, "no game has Vasko as White or Black"));
}

TEST_F(OrdinaryGames, AnEncodingIsNamedOrTheOneAssumedIsTold) {
    const std::string pgn = "[Event \"Open\"]\n" + pgn_game("Ji\xF8\xED", "Tibor", mate);
    EXPECT_TRUE(mentions(mine_text(pgn).err, "it is not Unicode, and "));
    const Outcome named = mine_text(pgn, {"--encoding", "windows-1250", "--player", "Jiří"});
    EXPECT_EQ(summary_of(named)["games"], 1);
    EXPECT_FALSE(mentions(named.err, "assumed"));
    EXPECT_EQ(mine_text(pgn, {"--encoding", "runes"}).status, 2);
}

TEST_F(OrdinaryGames, AnEngineWithoutSearchmovesIsNotCalledBroken) {
    const Outcome outcome = mine_text(pgn_game("Orla", "Tibor", mate), {}, "--lacks searchmoves");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(mentions(outcome.err, "works, but lacks UCI's `searchmoves`"));
}

} // namespace
} // namespace tactix::test
