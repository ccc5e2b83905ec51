#include "mine/clarity.hpp"
#include "mine/hypothesis.hpp"
#include "mine/rules.hpp"
#include "mine/scan.hpp"
#include "scripted_scene.hpp"

#include <gtest/gtest.h>

#include <random>

// What the miner makes of the searches for one question.
namespace tactix::mine {
namespace {

using puzzle::Goal;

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
    const chess::Position before = test::position_of("1r2k2b/5ppp/8/3N4/8/8/5PPP/6KB b - - 0 1");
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

SettledQuestion bare_ending_with(double fork, double second) {
    Scene scene(steady_scores(fork, second, -3));
    scene.position = test::position_of("r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w - - 0 1");
    return scene.settle_turn();
}

TEST(Settle, ABareEndingIsAskedOnlyIfItHasOneAnswer) {
    EXPECT_EQ(bare_ending_with(3, -3).assessment.rejection, std::nullopt);
    EXPECT_EQ(bare_ending_with(3, 2.55).assessment.rejection, Rejection::unclear);
}

TEST(Settle, ABareEndingIsSearchedLongerThanTheSameScoresElsewhere) {
    EXPECT_GT(bare_ending_with(2.5, 0.5).samples.back().nodes,
              turn_with(2.5, 0.5, -3).samples.back().nodes);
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
    const chess::Position checked = test::position_of("r3k2b/2N2ppp/8/8/8/8/5PPP/6KB b - - 0 1");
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

TEST(Assessment, AReplyIsChargedWithWhatTheTurnAfterItHasProved) {
    const chess::Position checked = test::position_of("r3k2b/2N2ppp/8/8/8/8/5PPP/6KB b - - 0 1");
    Question reply{.kind = Question::Kind::reply,
                   .position = checked,
                   .move = test::move_of(checked, "Kd8"),
                   .before = chess::Score::pawns(3),
                   .after = chess::Score::pawns(4.5)};
    const chess::Move capture = test::move_of(checked.after(reply.move), "Nxa8");
    const chess::Move retreat = test::move_of(checked.after(reply.move), "Nb5");
    const auto rejection_of = [&](std::int64_t nodes, chess::Move answer) {
        const uci::Line other{reply.before, {test::move_of(checked, "Kd7")}};
        return assess(reply, {nodes, nodes, {{reply.before, {reply.move, answer}}, other}}, {})
            .rejection;
    };
    EXPECT_EQ(rejection_of(64'000, retreat), std::nullopt);
    reply.answer = {capture, 32'000};
    EXPECT_EQ(rejection_of(64'000, retreat), Rejection::unclear);
    EXPECT_EQ(rejection_of(32'000, capture), Rejection::unclear);
    // This search has seen the same answer, and further.
    EXPECT_EQ(rejection_of(64'000, capture), std::nullopt);
}

// Settles the reply Kd8 from the score after it in a sample of each size. Kd7 always allows +3.
SettledQuestion reply_that_allows(const std::function<double(std::int64_t)>& pawns_at) {
    const chess::Position checked = test::position_of("r3k2b/2N2ppp/8/8/8/8/5PPP/6KB b - - 0 1");
    const uci::Line other{chess::Score::pawns(3), {test::move_of(checked, "Kd7")}};
    const Question reply{.kind = Question::Kind::reply,
                         .position = checked,
                         .move = test::move_of(checked, "Kd8"),
                         .before = other.score,
                         .after = other.score};
    const auto sampler = [&](std::int64_t nodes) {
        return SearchSample{
            nodes, nodes, {{chess::Score::pawns(pawns_at(nodes)), {reply.move}}, other}};
    };
    return settle(reply, sampler, budget_for(Effort::normal).proof.with_worth_times(100), {});
}

TEST(Settle, AWeakerReplyThatHasFailedMustPassTwice) {
    const SettledQuestion reply =
        reply_that_allows([](std::int64_t nodes) { return nodes < 64'000 ? 3.6 : 3.05; });
    EXPECT_EQ(reply.assessment.rejection, std::nullopt);
    EXPECT_EQ(std::ranges::count(reply.samples, reply.score(), &SearchSample::score), 2);
}

TEST(Settle, AReplyThatKeepsFailingDoesNotGetTheLargestSample) {
    const SettledQuestion reply = reply_that_allows([](std::int64_t) { return 3.45; });
    EXPECT_EQ(reply.assessment.rejection, Rejection::unclear);
    EXPECT_EQ(reply.samples.back().nodes, 128'000);
}

TEST(Hypothesis, AGameThatWonByForceIsTestedThoughTheScanSawNothing) {
    Scene scene(fork_seen_from(12'000, 0, 0));
    const pgn::Game game{.start = test::position_of("1r2k2b/5ppp/8/3N4/8/8/5PPP/6KB b - - 0 1"),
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
    EXPECT_EQ(turn_with(-0.85, -5, -5, Goal::hold).assessment.rejection, Rejection::unclear);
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
        ASSERT_LE(turn.forecast.risk, (rival_may_do(turn) ? 1 : 2) * limits.last_risk);
        ASSERT_GE(turn.score(), chess::Score::pawns(scene.settings.thresholds.min_advantage));
        ASSERT_GT(turn.score().value() - turn.rival()->score.value(), judge::as_good_margin);
    }
    EXPECT_GT(kept, 40);
}

TEST(Confidence, RiskFallsAsTheRivalDoesAndAsTheSearchGrows) {
    const Question turn{.position = test::position_of("r3k2b/5ppp/8/3N4/8/8/5PPP/6KB w - - 0 1")};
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

} // namespace
} // namespace tactix::mine
