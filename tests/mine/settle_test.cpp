#include "mine/rules.hpp"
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
                analysis.lines.push_back({pawns(script_(request, move.uci())), {move}});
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

    Settled settle_turn(Goal goal = Goal::win) {
        return inquest.settle({.position = position, .goal = goal}, inquest.budget.proof);
    }

    chess::Position position = test::position_of("r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w - - 0 1");
    Settings settings;
    ScriptedEngine engine;
    Searcher searcher{engine};
    Budget budget = budget_for(Effort::normal);
    Inquest inquest{searcher, settings, budget};
};

ScriptedEngine::Script steady_scores(double fork, double second, double rest) {
    return [=](const uci::Search&, const std::string& move) {
        if (move == "d5c7") return fork;
        return move == "d5b6" ? second : rest;
    };
}

Settled turn_with(double fork, double second, double rest, Goal goal = Goal::win) {
    return Scene(steady_scores(fork, second, rest)).settle_turn(goal);
}

TEST(Settle, ANarrowTurnIsSearchedLongerThanAClearOne) {
    const Settled clear = turn_with(4, -3, -3);
    const Settled narrow = turn_with(3, 1.2, 1.2);
    EXPECT_EQ(clear.reading.fault, std::nullopt);
    EXPECT_EQ(narrow.reading.fault, std::nullopt);
    EXPECT_GT(narrow.looks.back().nodes, clear.looks.back().nodes);
}

TEST(Settle, AHopelessTurnIsSoonGivenUp) {
    const Settled level = turn_with(0, 0, 0);
    EXPECT_EQ(level.reading.fault, Rejection::no_advantage);
    EXPECT_LE(level.looks.back().nodes, 8'000);
    EXPECT_EQ(turn_with(3, 3, 3).reading.fault, Rejection::many_solutions);
    EXPECT_EQ(turn_with(3, 2.45, 0).reading.fault, Rejection::unclear);
}

TEST(Settle, MovesUpToHalfAPawnApartAreBothAccepted) {
    const Settled turn = turn_with(3, 2.55, -3);
    EXPECT_EQ(turn.reading.fault, std::nullopt);
    EXPECT_EQ(turn.accepted().size(), 2U);
}

TEST(Settle, AWinThatOnlyTheSearchOfTheRestFindsCounts) {
    Scene scene([](const uci::Search& search, const std::string& move) {
        if (move == "d5c7") return search.moves.empty() ? -2.0 : 4.0;
        return -1.0;
    });
    const Settled turn = scene.settle_turn();
    EXPECT_EQ(turn.reading.fault, std::nullopt);
    EXPECT_EQ(turn.accepted().front().move().uci(), "d5c7");
}

TEST(Settle, ASaveMustHoldAndAllElseMustLose) {
    EXPECT_EQ(turn_with(0, -3, -3, Goal::hold).reading.fault, std::nullopt);
    EXPECT_EQ(turn_with(-1.2, -5, -5, Goal::hold).reading.fault, Rejection::no_advantage);
    EXPECT_EQ(turn_with(0, -1.5, -3, Goal::hold).reading.fault, Rejection::no_danger);
    EXPECT_EQ(turn_with(3, -3, -3, Goal::hold).reading.fault, Rejection::no_danger);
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
        const Settled turn = scene.settle_turn();
        const Patience& patience = scene.inquest.budget.proof;
        ASSERT_LE(turn.looks.back().nodes, patience.most_nodes);
        if (turn.reading.fault) continue;
        ++kept;
        ASSERT_LE(turn.outlook.risk, patience.last_risk);
        ASSERT_GE(turn.score(), pawns(scene.settings.min_advantage));
        ASSERT_GT(turn.score().value() - turn.rival()->score.value(), half_pawn);
    }
    EXPECT_GT(kept, 40);
}

TEST(Confidence, RiskFallsAsTheRivalDoesAndAsTheSearchGrows) {
    const Question turn{.position = test::position_of("r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w - - 0 1")};
    const auto risk = [&](double rival, std::int64_t nodes) {
        const Look look{nodes,
                        nodes,
                        {{pawns(3), {test::move_of(turn.position, "Nc7+")}},
                         {pawns(rival), {test::move_of(turn.position, "h3")}}}};
        return confidence(turn, {&look, 1}, {}).risk;
    };
    for (const double rival : {2.0, 1.0, 0.0, -2.0}) {
        for (const std::int64_t nodes : {4'000, 32'000, 256'000, 1'000'000}) {
            EXPECT_LT(risk(rival - 0.5, nodes), risk(rival, nodes));
            EXPECT_LT(risk(rival, 2 * nodes), risk(rival, nodes));
        }
    }
}

TEST(Margins, ChangeSignAtTheLimitsOfADeepCheck) {
    const Settings usual;
    EXPECT_LT(rival_margin(pawns(3), pawns(2.5), 6).size, 0);
    EXPECT_GT(rival_margin(pawns(3), pawns(2.49), 6).size, 0);
    EXPECT_LT(rival_margin(chess::Score::mate_in(4), chess::Score::mate_in(4), 6).size, 0);
    EXPECT_GT(rival_margin(chess::Score::mate_in(4), chess::Score::mate_in(5), 6).size, 0);
    EXPECT_LT(accepted_margin(pawns(2), pawns(0.95), 6).size, 0);
    EXPECT_GT(accepted_margin(pawns(9), pawns(7.5), 6).size, 0);
    EXPECT_LT(advantage_margin(pawns(0.99), Goal::win, usual).size, 0);
    EXPECT_GT(advantage_margin(pawns(0.99), Goal::win, {.min_advantage = 0.8}).size, 0);
    EXPECT_GT(advantage_margin(pawns(-1.4), Goal::hold, usual).size, 0);
    EXPECT_LT(defence_margin(pawns(3), pawns(2), usual).size, 0);
    EXPECT_GT(defence_margin(pawns(3), pawns(2.2), usual).size, 0);
    EXPECT_LT(mistake_margin(pawns(3.1), pawns(8), usual).size, 0);
    EXPECT_GT(mistake_margin(pawns(3.1), chess::Score::mate_in(3), usual).size, 0);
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
    const Solved solution = prove_tree({.position = scene.position}, scene.inquest);
    ASSERT_TRUE(solution);
    EXPECT_EQ(chess::to_uci(puzzle::main_line(*solution)), "d5c7 e8d7 c7a8");
}

TEST(Tree, ALineThatEveryReplyRefutesIsNoPuzzle) {
    Scene scene([](const uci::Search& search, const std::string& move) {
        if (search.position.turn() == chess::Color::black) return 0.0;
        return move == "d5c7" ? 3.0 : -2.0;
    });
    EXPECT_FALSE(prove_tree({.position = scene.position}, scene.inquest));
}

} // namespace
} // namespace tactix::mine
