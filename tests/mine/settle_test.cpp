#include "mine/candidate_log.hpp"
#include "mine/hypothesis.hpp"
#include "mine/rules.hpp"
#include "mine/scan.hpp"
#include "mine/tactics.hpp"
#include "mine/tree.hpp"
#include "support/chess.hpp"

#include <gtest/gtest.h>

#include <random>

// What the miner makes of searches, with an engine that says what each test needs.
namespace tactix::mine {
namespace {

using puzzle::Goal;

// Gives the best of the moves asked about, by a function of the search and the move.
class ScriptedEngine final : public uci::Engine {
public:
    using Script = std::function<double(const uci::Search&, const std::string& move)>;

    explicit ScriptedEngine(Script script) : script_(std::move(script)) {}

    [[nodiscard]] std::string name() const override { return "Scripted"; }
    void clear() override {}
    uci::Analysis search(const uci::Search& request) override {
        uci::Analysis analysis{.nodes = request.nodes};
        for (const chess::Move move : request.position.legal_moves()) {
            if (request.moves.empty() || std::ranges::count(request.moves, move) > 0)
                analysis.lines.push_back(
                    {chess::Score::pawns(script_(request, move.uci())), {move}});
        }
        std::ranges::stable_sort(analysis.lines, std::greater(), &uci::Line::score);
        analysis.lines.resize(std::min<std::size_t>(analysis.lines.size(), request.lines));
        return analysis;
    }

private:
    Script script_;
};

// White can fork with Nc7+.
struct Scene {
    explicit Scene(ScriptedEngine::Script script) : engine(std::move(script)) {}

    SettledQuestion settle_turn(Goal goal = Goal::win) {
        return context.settle({.position = position, .goal = goal}, context.budget.proof);
    }

    chess::Position position = test::position_of("r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w - - 0 1");
    Settings settings;
    ScriptedEngine engine;
    Searcher searcher{engine};
    Budget budget = budget_for(Effort::normal);
    SearchContext context{searcher, settings, budget};
};

ScriptedEngine::Script steady_scores(double fork, double second, double rest) {
    return [=](const uci::Search&, const std::string& move) {
        if (move == "d5c7") return fork;
        return move == "d5b6" ? second : rest;
    };
}

SettledQuestion turn_with(double fork, double second, double rest, Goal goal = Goal::win) {
    return Scene(steady_scores(fork, second, rest)).settle_turn(goal);
}

TEST(Settle, ANarrowTurnIsSearchedLongerThanAClearOne) {
    const SettledQuestion clear = turn_with(4, -3, -3);
    const SettledQuestion narrow = turn_with(3, 1.2, 1.2);
    EXPECT_EQ(clear.assessment.rejection, std::nullopt);
    EXPECT_EQ(narrow.assessment.rejection, std::nullopt);
    EXPECT_GT(narrow.samples.back().nodes, clear.samples.back().nodes);
}

TEST(Settle, AHopelessTurnIsSoonGivenUp) {
    const SettledQuestion level = turn_with(0, 0, 0);
    EXPECT_EQ(level.assessment.rejection, Rejection::no_advantage);
    EXPECT_LE(level.samples.back().nodes, 16'000);
    EXPECT_EQ(turn_with(3, 3, 3).assessment.rejection, Rejection::many_solutions);
    EXPECT_EQ(turn_with(3, 2.45, 0).assessment.rejection, Rejection::unclear);
}

TEST(Settle, ATurnNeedsAClearLeadHoweverSmallItsRisk) {
    const auto is_kept = [](double fork, double second, bool wants_clear_turns = true) {
        Scene scene(steady_scores(fork, second, -3));
        scene.budget.proof.wants_clear_turns = wants_clear_turns;
        return !scene.settle_turn().assessment.rejection;
    };
    EXPECT_TRUE(is_kept(2, 0.8));
    EXPECT_FALSE(is_kept(1.8, 0.95));
    EXPECT_TRUE(is_kept(1.8, 0.95, false));
    // These rivals may win too.
    EXPECT_TRUE(is_kept(3, 1.55));
    EXPECT_FALSE(is_kept(3, 1.85));
    EXPECT_TRUE(is_kept(3, 1.85, false));
    // This one wins anyway.
    EXPECT_FALSE(is_kept(12, 5));
    EXPECT_TRUE(is_kept(12, 5, false));
}

TEST(Settle, ALeadThatIsNearlyClearIsKeptOnlyAfterTheLargestSample) {
    const SettledQuestion turn = turn_with(2, 0.95, -3);
    EXPECT_EQ(turn.assessment.rejection, std::nullopt);
    EXPECT_EQ(turn.samples.back().nodes, budget_for(Effort::normal).proof.most_nodes);
}

TEST(Settle, AMoveThatTheSearchWouldPlayItselfIsNoProofOfItsOwnMistake) {
    const chess::Position before = test::position_of("1r2k3/5ppp/8/3N4/8/8/5PPP/6K1 b - - 0 1");
    const auto rejection_where_others_score = [&](double pawns) {
        Scene scene([=](const uci::Search&, const std::string& move) {
            return move == "b8a8" ? 0 : pawns;
        });
        const Question setup{.kind = Question::Kind::setup,
                             .position = before,
                             .move = test::move_of(before, "Ra8"),
                             .after = chess::Score::pawns(2.4)};
        return scene.context.settle(setup, scene.budget.proof).assessment.rejection;
    };
    EXPECT_EQ(rejection_where_others_score(-0.1), std::nullopt);
    EXPECT_EQ(rejection_where_others_score(-2.2), Rejection::small_mistake);
}

TEST(Settle, ATurnThatStaysNarrowDoesNotGetTheLargestSample) {
    EXPECT_EQ(turn_with(3, 2, -3).samples.back().nodes, 64'000);
}

TEST(Settle, MovesUpToHalfAPawnApartAreBothAccepted) {
    const SettledQuestion turn = turn_with(3, 2.55, -3);
    EXPECT_EQ(turn.assessment.rejection, std::nullopt);
    EXPECT_EQ(turn.accepted().size(), 2U);
}

TEST(Settle, AWinThatOnlyTheSearchOfTheRestFindsCounts) {
    Scene scene([](const uci::Search& search, const std::string& move) {
        if (move == "d5c7") return search.moves.empty() ? -2.0 : 4.0;
        return -1.0;
    });
    const SettledQuestion turn = scene.settle_turn();
    EXPECT_EQ(turn.assessment.rejection, std::nullopt);
    EXPECT_EQ(turn.accepted().front().move().uci(), "d5c7");
}

// The fork wins, but searches of fewer nodes than these give it only `at_first`.
ScriptedEngine::Script fork_seen_from(std::int64_t nodes, double at_first, double rest) {
    return [=](const uci::Search& search, const std::string& move) {
        if (move != "d5c7") return rest;
        return search.nodes >= nodes ? 5 : at_first;
    };
}

TEST(Settle, AWinThatTheScanSawOutlastsShortSearchesThatDenyIt) {
    Scene scene(fork_seen_from(64'000, -0.3, -0.4));
    EXPECT_EQ(scene.settle_turn().assessment.rejection, Rejection::no_advantage);
    const SettledQuestion turn = scene.context.settle(
        {.position = scene.position, .before = chess::Score::pawns(2.9)}, scene.budget.proof);
    EXPECT_EQ(turn.assessment.rejection, std::nullopt);
    EXPECT_EQ(turn.accepted().front().move().uci(), "d5c7");
}

TEST(Settle, AnOnlyMoveIsSearchedOnThoughItDoesNotYetWin) {
    EXPECT_EQ(Scene(fork_seen_from(64'000, 0.6, -3)).settle_turn().assessment.rejection,
              std::nullopt);
}

TEST(Settle, ASketchDoesNotFollowTheShortestSampleAgainstTheScan) {
    Scene scene([](const uci::Search& search, const std::string& move) -> double {
        if (move == "d5c7") return search.nodes >= 8'000 ? 6 : -2;
        return move == "d5b6" ? 3 : -2;
    });
    const auto choice_after = [&](const char* scanned) {
        const Question turn{.position = scene.position,
                            .move = test::move_of(scene.position, scanned),
                            .before = chess::Score::pawns(4)};
        return scene.context.settle(turn, scene.budget.sketch).accepted().front().move().uci();
    };
    EXPECT_EQ(choice_after("Nb6"), "d5b6");
    EXPECT_EQ(choice_after("Nc7+"), "d5c7");
}

TEST(Settle, ASecondTurnIsNotGivenUpOnANarrowLeadInTheShortestSample) {
    Scene scene(fork_seen_from(8'000, 3.1, 2.5));
    SearchLimits thrifty = scene.budget.sketch.with_worth_times(0);
    const Question turn{.position = scene.position, .played = 1};
    EXPECT_EQ(scene.context.settle(turn, thrifty).assessment.rejection, std::nullopt);
    thrifty.nodes_for_promise = 0;
    EXPECT_EQ(scene.context.settle(turn, thrifty).assessment.rejection, Rejection::unclear);
}

TEST(Assessment, ALongSampleOfAReplyIsBelievedOverTheTurnBefore) {
    const chess::Position checked = test::position_of("r3k3/2N2ppp/8/8/8/8/5PPP/6K1 b - - 0 1");
    const uci::Line allowed{chess::Score::pawns(3.3), {test::move_of(checked, "Kd8")}};
    const uci::Line stronger{chess::Score::pawns(2.6), {test::move_of(checked, "Kd7")}};
    const Question reply{.kind = Question::Kind::reply,
                         .position = checked,
                         .move = allowed.move(),
                         .before = allowed.score};
    const auto rejection_at = [&](std::int64_t nodes) {
        return assess(reply, {nodes, nodes, {allowed, stronger}}, {}).rejection;
    };
    EXPECT_EQ(rejection_at(16'000), std::nullopt);
    EXPECT_EQ(rejection_at(128'000), Rejection::unclear);
}

TEST(Assessment, AReplyIsChargedWithTheAnswerThatItsOwnSearchOverlooks) {
    const chess::Position checked = test::position_of("r3k3/2N2ppp/8/8/8/8/5PPP/6K1 b - - 0 1");
    const chess::Move weak = test::move_of(checked, "Kd8");
    const Question reply{.kind = Question::Kind::reply,
                         .position = checked,
                         .move = weak,
                         .before = chess::Score::pawns(3),
                         .after = chess::Score::pawns(4.5),
                         .answer = test::move_of(checked.after(weak), "Nxa8")};
    const auto rejection_with = [&](const char* answer) {
        const uci::Line allowed{reply.before, {weak, test::move_of(checked.after(weak), answer)}};
        const uci::Line other{reply.before, {test::move_of(checked, "Kd7")}};
        return assess(reply, {64'000, 64'000, {allowed, other}}, {}).rejection;
    };
    EXPECT_EQ(rejection_with("Nxa8"), std::nullopt);
    EXPECT_EQ(rejection_with("Nb5"), Rejection::unclear);
}

TEST(Hypothesis, AGameThatWonByForceIsTestedThoughTheScanSawNothing) {
    Scene scene(fork_seen_from(12'000, 0, 0));
    const pgn::Game game{.start = test::position_of("1r2k3/5ppp/8/3N4/8/8/5PPP/6K1 b - - 0 1"),
                         .moves = {*chess::Move::from_uci("b8a8"), *chess::Move::from_uci("d5c7"),
                                   *chess::Move::from_uci("e8d7")}};
    const auto suspicion_with = [&](double at_the_end) {
        std::vector<uci::Line> scan;
        for (const chess::Position& position : game.positions())
            scan.push_back({{}, {position.legal_moves()[0]}});
        scan.back().score = chess::Score::pawns(at_the_end);
        return suspect_tactic(candidates_in(game, scan, scene.settings, scene.budget).front(),
                              scene.context);
    };
    EXPECT_EQ(suspicion_with(0), std::nullopt);
    EXPECT_EQ(suspicion_with(4).value().move.uci(), "d5c7");
}

TEST(Hypothesis, IsSearchedFromTheEndOfItsLineWithOneHashTable) {
    std::vector<std::string> searched;
    Scene scene([&](const uci::Search& search, const std::string&) {
        EXPECT_FALSE(search.afresh);
        if (searched.empty() || searched.back() != search.position.epd())
            searched.push_back(search.position.epd());
        return 0.0;
    });
    const std::vector moves{*chess::Move::from_uci("d5c7"), *chess::Move::from_uci("e8d7")};
    test_along_line(scene.searcher, scene.position, {{}, moves}, 1000);
    EXPECT_EQ(searched, (std::vector{scene.position.after(moves).epd(),
                                     scene.position.after(moves[0]).epd(), scene.position.epd()}));
}

TEST(Settle, ASaveMustHoldAndAllElseMustLose) {
    EXPECT_EQ(turn_with(0, -3, -3, Goal::hold).assessment.rejection, std::nullopt);
    EXPECT_EQ(turn_with(-1.2, -5, -5, Goal::hold).assessment.rejection, Rejection::no_advantage);
    EXPECT_EQ(turn_with(0, -1.5, -3, Goal::hold).assessment.rejection, Rejection::no_danger);
    EXPECT_EQ(turn_with(3, -3, -3, Goal::hold).assessment.rejection, Rejection::no_danger);
}

TEST(Settle, WhateverTheEngineSaysAKeptAnswerIsWithinTheRulesTheRiskAndTheBudget) {
    std::mt19937 random(16);
    const auto between = [&](int from, int to) {
        return from + (random() % 100 / 100.0 * (to - from));
    };
    int kept = 0;
    for (int round = 0; round < 200; ++round) {
        const auto steady = steady_scores(between(0, 7), between(-2, 4), between(-4, 1));
        Scene scene([&](const uci::Search& search, const std::string& move) {
            return steady(search, move) + (between(-1, 1) / 4);
        });
        const SettledQuestion turn = scene.settle_turn();
        const SearchLimits& limits = scene.context.budget.proof;
        ASSERT_LE(turn.samples.back().nodes, limits.most_nodes);
        if (turn.assessment.rejection) continue;
        ++kept;
        ASSERT_LE(turn.forecast.risk, (turn.rival_may_win() ? 1 : 2) * limits.last_risk);
        ASSERT_GE(turn.score(), chess::Score::pawns(scene.settings.thresholds.min_advantage));
        ASSERT_GT(turn.score().value() - turn.rival()->score.value(), judge::as_good_margin);
    }
    EXPECT_GT(kept, 40);
}

TEST(Confidence, RiskFallsAsTheRivalDoesAndAsTheSearchGrows) {
    const Question turn{.position = test::position_of("r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w - - 0 1")};
    const auto risk = [&](double rival, std::int64_t nodes) {
        const SearchSample sample{
            nodes,
            nodes,
            {{chess::Score::pawns(3), {test::move_of(turn.position, "Nc7+")}},
             {chess::Score::pawns(rival), {test::move_of(turn.position, "h3")}}}};
        return confidence(turn, {&sample, 1}, {}).risk;
    };
    for (const double rival : {2.0, 1.0, 0.0, -2.0}) {
        for (const std::int64_t nodes : {4'000, 32'000, 256'000, 1'000'000}) {
            EXPECT_LT(risk(rival - 0.5, nodes), risk(rival, nodes));
            EXPECT_LT(risk(rival, 2 * nodes), risk(rival, nodes));
        }
    }
}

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
    const chess::Position before = test::position_of("1r2k3/5ppp/8/3N4/8/8/5PPP/6K1 b - - 0 1");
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
    const auto solve = [](double hidden) {
        bool has_looked = false;
        Scene scene([&](const uci::Search& search, const std::string& move) -> double {
            if (search.position.turn() == chess::Color::black) {
                has_looked |= !search.afresh && search.position.epd().starts_with("r3k3/5ppp/1N6");
                return move == "e8d7" ? -5 : -9;
            }
            if (move == "d5b6") return has_looked && !search.afresh ? hidden : 1.5;
            return move == "d5c7" || move == "c7a8" ? 5 : -2;
        });
        return prove_tree({.position = scene.position}, scene.context);
    };
    EXPECT_EQ(chess::to_uci(puzzle::main_line(solve(3).value())), "d5c7 e8d7 c7a8");
    EXPECT_EQ(solve(4.8).error(), Rejection::unclear);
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
