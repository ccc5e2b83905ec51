#include "mine/scan.hpp"
#include "mine/solver.hpp"
#include "pgn/reader.hpp"
#include "support/chess.hpp"

#include <gtest/gtest.h>

// What the miner does when searches disagree, with an engine that says what each test needs.
namespace tactix::mine {
namespace {

// Gives the best of the moves asked about, by a function of the search and the move. A line goes on
// only after a check that Kd7 answers.
class ScriptedEngine final : public uci::Engine {
public:
    using Script = std::function<double(const uci::Search&, const std::string& move)>;

    explicit ScriptedEngine(Script script) : script_(std::move(script)) {}

    [[nodiscard]] std::string name() const override { return "Scripted"; }
    void clear() override {}
    uci::Analysis search(const uci::Search& request) override {
        uci::Analysis analysis{.nodes = request.nodes};
        for (const chess::Move move : request.position.legal_moves()) {
            if (!request.moves.empty() && std::ranges::count(request.moves, move) == 0) continue;
            analysis.lines.push_back({pawns(script_(request, move.uci())), {move}});
            const chess::Position moved = request.position.after(move);
            const chess::Move reply = *chess::Move::from_uci("e8d7");
            if (moved.in_check() && moved.is_legal(reply))
                analysis.lines.back().moves.push_back(reply);
        }
        std::ranges::stable_sort(analysis.lines, std::greater(), &uci::Line::score);
        analysis.lines.resize(std::min<std::size_t>(analysis.lines.size(), request.lines));
        return analysis;
    }

private:
    Script script_;
};

const Budget& normal_budget() {
    return budget_for(Effort::normal);
}

Assessment judge(const ScriptedEngine::Script& script, Stake stake = Stake::usual) {
    ScriptedEngine engine(script);
    Searcher searcher(engine);
    const Settings settings;
    const Question question{.position = test::position_of("r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w - - 0 1"),
                            .stake = stake};
    return TurnJudge(searcher, settings, normal_budget()).assess(question, Rigour::verify);
}

std::vector<Candidate> scan(const std::string& pgn, const ScriptedEngine::Script& script) {
    ScriptedEngine engine(script);
    Searcher searcher(engine);
    return scan_game(pgn::read_game(pgn).value(), {}, normal_budget(), searcher);
}

// The fork wins only in the eyes of a long search.
ScriptedEngine::Script late_fork(double others) {
    return [others](const uci::Search& search, const std::string& move) {
        if (move != "d5c7") return others;
        return search.nodes >= normal_budget().second_opinion_nodes ? 3 : 0.8;
    };
}

TEST(SearchPolicy, AnOnlyMoveThatFallsShortGetsASecondOpinion) {
    const Assessment turn = judge(late_fork(-3));
    EXPECT_EQ(turn.fault, std::nullopt);
    EXPECT_EQ(turn.score(), pawns(3));
    EXPECT_EQ(judge(late_fork(0)).fault, Rejection::no_advantage);
}

TEST(SearchPolicy, ANarrowTurnIsAskedOnlyIfThePuzzleNeedsIt) {
    const auto narrow = [](const uci::Search&, const std::string& move) {
        return move == "d5c7" ? 3 : 1.45;
    };
    EXPECT_EQ(judge(narrow).fault, std::nullopt);
    EXPECT_EQ(judge(narrow, Stake::little).fault, Rejection::unclear);
}

// Two moves look level, but a search of the fork alone gives it this much.
ScriptedEngine::Script two_moves(double fork_alone) {
    return [fork_alone](const uci::Search& search, const std::string& move) {
        if (move == "d5c7") return search.moves.size() == 1 ? fork_alone : 3;
        return move == "d5b6" ? 2.9 : -2;
    };
}

TEST(SearchPolicy, MovesAreAcceptedTogetherOnlyIfTheyAreLevelWhenSearchedApart) {
    const Assessment level = judge(two_moves(3.2));
    EXPECT_EQ(level.fault, std::nullopt);
    EXPECT_EQ(level.accepted.size(), 2U);
    EXPECT_EQ(level.score(), pawns(3.2));
    EXPECT_EQ(judge(two_moves(4.5)).fault, Rejection::unclear);
    EXPECT_EQ(judge(two_moves(1.5)).fault, Rejection::unclear);
}

TEST(SearchPolicy, ASecondWinThatOnlyASweepOfEveryMoveSeesMakesTheTurnUnfair) {
    const auto with_hidden_move = [](double worth) {
        return judge([worth](const uci::Search& search, const std::string& move) {
            const bool scored = search.lines > 1 || search.moves.size() == 1;
            if (move == "h2h4") return scored ? worth : 0;
            return move == "d5c7" ? 5.0 : 2.0;
        });
    };
    EXPECT_EQ(with_hidden_move(4.8).fault, Rejection::unclear);
    const Assessment fair = with_hidden_move(2.5);
    EXPECT_EQ(fair.fault, std::nullopt);
    EXPECT_EQ(fair.rival->move().uci(), "h2h4");
}

TEST(SearchPolicy, SeveralAnswersAreAskedOnlyIfThePuzzleNeedsThem) {
    EXPECT_EQ(judge(two_moves(3), Stake::little).fault, Rejection::unclear);
}

TEST(SearchPolicy, ATurnWhoseRivalWinsEasilyTooIsNotAsked) {
    const auto against = [](double rival) {
        return judge([rival](const uci::Search&, const std::string& move) {
            return move == "d5c7" ? 12 : rival;
        });
    };
    EXPECT_EQ(against(4).fault, std::nullopt);
    EXPECT_EQ(against(6).fault, Rejection::unclear);
}

TEST(SearchPolicy, ThePointOfABlowIsNotGivenUpAtFirstSight) {
    const auto seen_late = [](const uci::Search& search, const std::string& move) {
        if (move == "d5c7") return 3.0;
        if (search.nodes > normal_budget().stages.front().rival_nodes) return 0.0;
        return move == "d5b6" ? 2.8 : 2.4;
    };
    EXPECT_EQ(judge(seen_late).fault, Rejection::unclear);
    EXPECT_EQ(judge(seen_late, Stake::whole_puzzle).fault, std::nullopt);
}

TEST(SearchPolicy, AWinThatOnlyTheSearchOfTheRestFindsCounts) {
    const Assessment turn = judge([](const uci::Search& search, const std::string& move) {
        const bool sees =
            !search.moves.empty() || search.nodes > normal_budget().stages.front().best_nodes;
        if (move == "d5c7" && sees) return search.moves.empty() ? 3.0 : 1.9;
        return move == "d5b6" ? 0.6 : -1;
    });
    EXPECT_EQ(turn.fault, std::nullopt);
    EXPECT_EQ(turn.accepted.front().move().uci(), "d5c7");
}

TEST(SearchPolicy, AForcingReplyIsTriedHoweverManyQuietOnesAreAsGood) {
    // Taking the knight is the worst of Black's many replies, by a hair.
    ScriptedEngine engine(
        [](const uci::Search&, const std::string& move) { return move == "c8c7" ? -3.2 : -3.0; });
    Searcher searcher(engine);
    const Settings settings;
    const auto position = test::position_of("2r3k1/5ppp/8/3N4/8/8/5PPP/4R1K1 w - - 0 1");
    const uci::Line line{pawns(3), {test::move_of(position, "Nc7")}};
    const auto replies =
        Defences(searcher, settings, normal_budget()).nearly_as_strong(position, line);
    ASSERT_FALSE(replies.empty());
    EXPECT_EQ(replies.front().uci(), "c8c7");
}

TEST(SearchPolicy, InAWonPositionAReplyMayNotGiveAwayPawnsHoweverFewChances) {
    const auto is_weak = [](double allowed) {
        ScriptedEngine engine([allowed](const uci::Search&, const std::string& move) {
            return move == "e8d8" ? -allowed : -6.5;
        });
        Searcher searcher(engine);
        const Settings settings;
        const auto position = test::position_of("r3k3/2N2ppp/8/8/8/8/5PPP/6K1 b - - 0 1");
        return Defences(searcher, settings, normal_budget())
            .stronger_on_a_closer_look(position, {test::move_of(position, "Kd8"), pawns(allowed)})
            .has_value();
    };
    EXPECT_FALSE(is_weak(7.6));
    EXPECT_TRUE(is_weak(9));
}

TEST(SearchPolicy, ADefenceThatTheLineOverlookedBecomesTheReply) {
    // Only a search that leaves out Kd8 finds that Kd7 holds out much better.
    ScriptedEngine engine([](const uci::Search& search, const std::string& move) -> double {
        if (search.position.turn() == chess::Color::black) {
            if (move == "e8d8") return -3;
            return move == "e8d7" && !search.moves.empty() ? -3 : -9;
        }
        if (search.position.pieces(chess::PieceType::rook) == 0) return 3;
        if (move == "c7a8") return search.position.king(chess::Color::black).name() == "d7" ? 3 : 8;
        return move == "d5c7" ? 3 : -2;
    });
    Searcher searcher(engine);
    const Settings settings;
    const Solved solution =
        Solver(searcher, settings, normal_budget())
            .solve(test::position_of("r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w - - 0 1"), Rigour::verify);
    ASSERT_TRUE(solution);
    EXPECT_EQ(chess::to_uci(puzzle::main_line(*solution)), "d5c7 e8d7 c7a8");
}

TEST(SearchPolicy, ALineThatALongSearchOfTheRepliesRefutesIsNoPuzzle) {
    // The fork seems to win, but its replies come near their limit, and long searches give this.
    const auto solve = [](double in_the_end) {
        ScriptedEngine engine([in_the_end](const uci::Search& search, const std::string& move) {
            const bool blacks_turn = search.position.turn() == chess::Color::black;
            if (search.nodes == normal_budget().closer_look_nodes)
                return blacks_turn ? -in_the_end : in_the_end;
            if (blacks_turn) return -2.4;
            if (search.position.pieces(chess::PieceType::rook) == 0) return 3.0;
            return move == "d5c7" || move == "c7a8" ? 3.0 : -2.0;
        });
        Searcher searcher(engine);
        const Settings settings;
        return Solver(searcher, settings, normal_budget())
            .solve(test::position_of("r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w - - 0 1"), Rigour::verify);
    };
    EXPECT_TRUE(solve(3));
    EXPECT_EQ(solve(0), tl::unexpected(Rejection::no_advantage));
}

TEST(SearchPolicy, ASecondOpinionMustAnswerTheDefenceThatWasSeen) {
    const auto fork_after_the_defence = [](double worth) {
        return judge([worth](const uci::Search& search, const std::string& move) {
            if (search.position.king(chess::Color::black).name() != "e8") return worth;
            if (move != "d5c7") return -1.0;
            return search.nodes == normal_budget().stages[1].best_nodes ? 0.0 : 3.0;
        });
    };
    EXPECT_EQ(fork_after_the_defence(3).fault, std::nullopt);
    EXPECT_EQ(fork_after_the_defence(0).fault, Rejection::no_advantage);
}

TEST(SearchPolicy, OnlyAReplyNearItsLimitGetsACloserLook) {
    // The other replies allow +3, and a long search finds +5 after this one.
    ScriptedEngine engine(
        [](const uci::Search&, const std::string& move) { return move == "e8d8" ? -5.0 : -3.0; });
    Searcher searcher(engine);
    const Settings settings;
    Defences defences(searcher, settings, normal_budget());
    const auto position = test::position_of("r3k3/2N2ppp/8/8/8/8/5PPP/6K1 b - - 0 1");
    const chess::Move reply = test::move_of(position, "Kd8");
    EXPECT_FALSE(defences.stronger_on_a_closer_look(position, {reply, pawns(3.2)}));
    EXPECT_TRUE(defences.stronger_on_a_closer_look(position, {reply, pawns(3.6)}));
}

TEST(SearchPolicy, TheScanFindsASacrificeThatAShortSearchOfAllMovesMisses) {
    const auto candidates =
        scan("1. e4 e5 2. Bc4 a6 *", [](const uci::Search& search, const std::string& move) {
            const bool sees =
                !search.moves.empty() || search.nodes >= normal_budget().second_look_nodes;
            return move == "c4f7" && sees ? 4.0 : 0.0;
        });
    ASSERT_EQ(candidates.size(), 1U);
    EXPECT_EQ(candidates[0].ply, 3);
}

TEST(SearchPolicy, TheQuickScanPassesOverSmallMistakes) {
    ScriptedEngine engine(
        [](const uci::Search&, const std::string& move) { return move == "f1a6" ? 1.8 : 0.0; });
    Searcher searcher(engine);
    const pgn::Game game = pgn::read_game("1. e4 a6 *").value();
    EXPECT_EQ(scan_game(game, {}, normal_budget(), searcher).size(), 1U);
    EXPECT_EQ(scan_game(game, {}, budget_for(Effort::quick), searcher).size(), 0U);
}

TEST(SearchPolicy, TheScanBelievesThePositionAfterABlowThatWasPlayed) {
    const auto candidates =
        scan("1. e4 e5 2. Bc4 a6 3. Bxf7+ *", [](const uci::Search& search, const std::string&) {
            return search.position.in_check() ? -4.0 : 0.0;
        });
    ASSERT_EQ(candidates.size(), 1U);
    EXPECT_EQ(candidates[0].score_after, pawns(4));
}

} // namespace
} // namespace tactix::mine
