#include "mine/candidate_log.hpp"
#include "mine/miner.hpp"
#include "mine/rivals.hpp"
#include "mine/tactics.hpp"
#include "mine/tree.hpp"
#include "scripted_scene.hpp"

#include <gtest/gtest.h>

// How the miner grows a solution from the answers to its questions.
namespace tactix::mine {
namespace {

TEST(Tree, AReplyThatAllowsFarMoreThanAnotherIsReplaced) {
    // Kd8 seems the strongest defence, until the turn after it is searched.
    Scene scene([](const uci::Search& search, const std::string& move) -> double {
        if (search.position.turn() == chess::Color::black) {
            if (move == "e8d8") return -2.9;
            return move == "e8d7" ? -3 : -9;
        }
        if (move == "c7a8") return search.position.king(chess::Color::black).name() == "d7" ? 3 : 8;
        return move == "d5c7" ? 3 : -2;
    });
    const Solved solution = prove_tree({.position = scene.position}, scene.context);
    ASSERT_TRUE(solution);
    EXPECT_EQ(chess::to_uci(puzzle::main_line(*solution)), "d5c7 e8d7 c7a8");
}

// After the fork, Kd7 is the strongest defence but leaves White many good moves. Kd8 leaves one.
Solved fork_where_kd8_allows(double pawns) {
    Scene scene([=](const uci::Search& search, const std::string& move) -> double {
        if (search.position.turn() == chess::Color::black) {
            if (move == "e8d8") return -pawns;
            return move == "e8d7" ? -3 : -9;
        }
        if (search.position.king(chess::Color::black).name() == "d7") return 3;
        if (move == "c7a8")
            return search.position.king(chess::Color::black).name() == "d8" ? pawns : 9;
        return move == "d5c7" ? 3 : -2;
    });
    return prove_tree({.position = scene.position}, scene.context);
}

TEST(Tree, AReplyOtherThanTheStrongestMustBeTrulyAsGood) {
    EXPECT_EQ(chess::to_uci(puzzle::main_line(fork_where_kd8_allows(3.05).value())),
              "d5c7 e8d8 c7a8");
    // That gives away 0.09 in chances.
    EXPECT_FALSE(fork_where_kd8_allows(3.7));
}

TEST(Tree, ADefenceThatOnlySeemsStrongerDoesNotCostThePuzzle) {
    // Only a search of the position after Kd8 finds what is wrong with it.
    Scene scene([](const uci::Search& search, const std::string& move) -> double {
        if (search.position.turn() == chess::Color::black) {
            if (move == "e8d8") return 0;
            return move == "e8d7" ? -3 : -9;
        }
        if (search.position.king(chess::Color::black).name() == "d8") return 6;
        return move == "d5c7" || move == "c7a8" ? 3 : -2;
    });
    const Solved solution = prove_tree({.position = scene.position}, scene.context);
    EXPECT_EQ(chess::to_uci(puzzle::main_line(solution.value())), "d5c7 e8d7 c7a8");
}

TEST(Tree, LaterTurnsAreNotProvedAfterAMoveThatProvesNoMistake) {
    const chess::Position before = test::position_of("1r2k2b/5ppp/8/3N4/8/8/5PPP/6KB b - - 0 1");
    std::int64_t longest_later_search = 0;
    // Only the proof's searches see that Black was lost anyway.
    Scene scene([&](const uci::Search& search, const std::string& move) -> double {
        if (search.position.epd() == before.epd()) return search.nodes > 4'000 ? -3 : -0.5;
        if (search.position.turn() == chess::Color::black) return move == "e8d7" ? -3 : -9;
        if (search.position.king(chess::Color::black).name() == "d7")
            longest_later_search = std::max(longest_later_search, search.nodes);
        return move == "d5c7" || move == "c7a8" ? 3 : 0.5;
    });
    const Question turn{.position = scene.position};
    const Candidate candidate{
        .before = before, .setup = test::move_of(before, "Ra8"), .question = turn};
    EXPECT_EQ(mine_candidate(candidate, turn, scene.context).error(), Rejection::already_winning);
    EXPECT_EQ(longest_later_search, scene.budget.sketch.first_nodes);
}

TEST(Tree, ARivalThatOnlyALookAtEachMoveFindsCostsThePuzzle) {
    const auto solve = [](double fork, double hidden) {
        bool has_looked = false;
        Scene scene([&](const uci::Search& search, const std::string& move) -> double {
            if (search.position.turn() == chess::Color::black) {
                has_looked |= !search.afresh && search.position.epd().starts_with("r3k2b/5ppp/1N6");
                return move == "e8d7" ? -fork : -12;
            }
            if (move == "d5b6") return has_looked && !search.afresh ? hidden : 1.5;
            return move == "d5c7" || move == "c7a8" ? fork : -2;
        });
        return prove_tree({.position = scene.position}, scene.context);
    };
    EXPECT_EQ(chess::to_uci(puzzle::main_line(solve(5, 3).value())), "d5c7 e8d7 c7a8");
    EXPECT_EQ(solve(5, 4.8).error(), Rejection::unclear);
    // However far behind it is, this one wins anyway.
    EXPECT_TRUE(solve(8, 4));
    EXPECT_EQ(solve(8, 5.5).error(), Rejection::unclear);
}

// Either rook can take on e5 first, but only a search of its own finds that the one on d5 can.
struct TwoRooks : testing::Test {
    bool has_rival(std::vector<SearchSample> samples) {
        return has_hidden_rival({.question = {.position = position},
                                 .samples = std::move(samples),
                                 .assessment = {.accepted = 1}},
                                scene.context);
    }

    [[nodiscard]] SearchSample sample_of(std::initializer_list<const char*> line) const {
        uci::Line best{chess::Score::pawns(4)};
        for (const char* move : line)
            best.moves.push_back(test::move_of(position.after(best.moves), move));
        return {.lines = {best, {chess::Score(), {test::move_of(position, "Qxh1")}}}};
    }

    chess::Position position =
        test::position_of("8/5pk1/p3p1p1/1p1rP2r/2p2P1q/4KQ2/PPP3P1/R6R b - - 0 1");
    Scene scene{[](const uci::Search& search, const std::string& move) {
        return move == "d5e5" && search.moves.size() == 1 ? 4.0 : 0.0;
    }};
};

TEST_F(TwoRooks, AMoveThatLeadsIntoTheSolutionIsSearchedByItself) {
    EXPECT_FALSE(has_rival({sample_of({"Rhxe5+", "fxe5", "Qd4+"})}));
    EXPECT_TRUE(has_rival({sample_of({"Rhxe5+", "fxe5", "Rxe5+"})}));
}

TEST_F(TwoRooks, SoIsOneThatAnEarlierSampleChose) {
    const SearchSample chosen = sample_of({"Rhxe5+"});
    EXPECT_FALSE(has_rival({sample_of({"Rdxe5+"}), chosen}));
    EXPECT_TRUE(has_rival({chosen, sample_of({"Rdxe5+"}), chosen}));
}

TEST_F(TwoRooks, TheRecordOfATestKeepsEveryAcceptedMove) {
    SearchSample sample = sample_of({"Rhxe5+", "fxe5", "Rxe5+"});
    sample.lines.insert(sample.lines.begin() + 1, sample_of({"Qg5"}).lines.front());
    has_hidden_rival(
        {.question = {.position = position}, .samples = {sample}, .assessment = {.accepted = 2}},
        scene.context);
    const SettledQuestion& recorded = scene.context.record().back();
    ASSERT_EQ(recorded.samples.back().lines.size(), 3U);
    EXPECT_EQ(recorded.rival()->move().uci(), "d5e5");
}

TEST(Miner, AWinThatTheScanSeesAMoveEarlyDoesNotHideTheRealMistake) {
    const chess::Position start = test::position_of("1r2k2b/5ppp/8/8/8/2N5/5PPP/6KB b - - 0 1");
    pgn::Game game{.start = start};
    for (const char* move : {"b8c8", "c3d5", "c8a8"})
        game.moves.push_back(*chess::Move::from_uci(move));
    const std::vector<chess::Position> at = game.positions();
    // The scan overlooks Black's defence to Nd5, which any fresh search finds.
    ScriptedEngine engine([&](const uci::Search& search, const std::string& move) -> double {
        const auto is_at = [&](std::size_t ply) { return search.position.epd() == at[ply].epd(); };
        if (is_at(0)) return 0;
        if (is_at(1)) return move == "c3d5" && !search.afresh ? 5 : 0;
        if (is_at(2)) return search.afresh && move != "c8a8" ? 0 : -5;
        if (search.position.turn() == chess::Color::black) return move == "e8d7" ? -5 : -9;
        return move == "d5c7" || move == "c7a8" ? 5 : -2;
    });
    const GameResult result = mine_game(game, {}, engine);
    ASSERT_EQ(result.puzzles.size(), 1U);
    EXPECT_EQ(result.puzzles.front().ply, 2);
}

TEST(Explanation, NamesTheWayToATurnAndTellsASketchFromAProof) {
    Scene scene([](const uci::Search& search, const std::string& move) -> double {
        if (search.position.turn() == chess::Color::black) return move == "e8d7" ? -3 : -9;
        return move == "d5c7" || move == "c7a8" ? 3 : -2;
    });
    const auto text_after = [&](const auto& solve) {
        const Solved solution = solve({.position = scene.position}, scene.context);
        const CandidateLog log{.position = scene.position,
                               .questions = scene.context.record(),
                               .outcome = solution.map(puzzle::main_line)};
        return explain({&log, 1});
    };
    const std::string sketched = text_after(sketch_tree);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "Turn 2 after 1.Nc7+ Kd7, in ", sketched);
    EXPECT_PRED_FORMAT2(testing::IsNotSubstring, "proved", sketched);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "proved, with a risk of", text_after(prove_tree));
}

TEST(Tree, ALineThatEveryReplyRefutesIsNoPuzzle) {
    Scene scene([](const uci::Search& search, const std::string& move) {
        if (search.position.turn() == chess::Color::black) return 0.0;
        return move == "d5c7" ? 3.0 : -2.0;
    });
    EXPECT_FALSE(prove_tree({.position = scene.position}, scene.context));
}

} // namespace
} // namespace tactix::mine
