#include "explanation/explanation.hpp"

#include "chess/exchange.hpp"
#include "explanation/hint.hpp"
#include "explanation/temptation.hpp"
#include "puzzle/draws.hpp"
#include "puzzle/examples.hpp"
#include "support/words.hpp"

#include <gtest/gtest.h>

#include <set>

namespace tactix::explanation {
namespace {

using namespace puzzle;

std::string explained(std::string_view fen, std::string_view moves, std::string_view later = "") {
    return in_english(text_of(explain(test::puzzle_from_line(fen, moves, later))));
}

TEST(Explanation, NamesTheIdeaAndItsPieces) {
    const std::vector<std::array<std::string_view, 3>> cases = {
        {"r3k3/7p/8/3N4/8/8/8/1K6 b", "h6 Nc7+ Kd7 Nxa8",
         "You win a rook. 2.Nc7+ forks the king and the rook on a8."},
        {"8/7p/8/q3k3/8/8/8/1K5R b", "h6 Rh5+ Kd6 Rxa5",
         "You win the queen. 2.Rh5+ is a skewer: when the king moves, 3.Rxa5 takes the queen "
         "behind it."},
        {"4k3/3q3p/8/8/P7/8/8/1K3B2 b", "h6 Bb5 Qxb5+ axb5",
         "You win the queen for a piece. 2.Bb5 pins the queen on d7 to the king."},
        {"4k2q/p7/8/6N1/8/8/8/1K1R4 b", "a6 Rd8+ Kxd8 Nf7+ Ke7 Nxh8",
         "You win the queen for a rook. 2.Rd8+ draws the king to d8, where 3.Nf7+ comes with "
         "check. 3.Nf7+ forks the king and the queen on h8."},
        {"6k1/p4ppp/5n2/3b2B1/8/8/8/K2R4 b", "a6 Bxf6 gxf6 Rxd5",
         "You win a piece. 2.Bxf6 removes the knight, the only defender of d5, and 3.Rxd5 takes "
         "the bishop."},
        {"2q3k1/p4ppp/8/8/4N3/8/8/K3R3 b", "a6 Nd6 Qc7 Re8#",
         "You have mate in 2. 2.Nd6 drives the queen away from the defence of e8, and 3.Re8# "
         "follows. 3.Re8# is mate, as the king has no free square."},
        {"3qk3/5p1p/8/8/2B5/8/8/K2Q4 b", "h6 Bxf7+ Kxf7 Qxd8",
         "You win the queen for a piece. 2.Bxf7+ draws the king away from the defence of d8, and "
         "3.Qxd8 takes the queen."},
        {"6k1/p4ppp/8/3q4/8/3B4/8/1K1R4 b", "a6 Bxh7+ Kxh7 Rxd5",
         "You win the queen for a piece. 2.Bxh7+ gives check, and uncovers the rook on d1 against "
         "the queen on d5."},
        {"4k3/8/2n5/8/8/8/8/K2R4 b", "Nd4 Rxd4",
         "You win a piece. Nothing defends the knight on d4, so 2.Rxd4 simply takes it."},
        {"3r2k1/p5pp/8/8/2P5/5B2/3q4/1K1R4 b", "a6 Bd5+ Kh8 Rxd2",
         "You win the queen. 2.Bd5+ cuts off the defence of d2, and 3.Rxd2 takes the queen."},
        {"5rk1/pp3ppp/8/3N4/1b6/2B5/1P6/1K6 b", "Bxc3 Ne7+ Kh8 bxc3",
         "1...Bxc3 gave up the bishop's guard of e7. You win a piece. 2.Ne7+ is an in-between "
         "move: it has to be answered, and the capture 3.bxc3 comes afterwards."},
        {"4k3/7p/8/8/8/1P6/b1P5/2K5 b", "h6 Kb2 h5 Kxa2",
         "You win a piece. 2.Kb2 traps the bishop on a2, which has no safe square."},
        {"R2r2k1/1p3ppp/8/8/8/8/4Q3/1K6 b", "b6 Qe8+ Rxe8 Rxe8#",
         "You have mate in 2, by a queen sacrifice. 2.Qe8+ is backed by the rook on a8, right "
         "through the rook. 3.Rxe8# is a back-rank mate, as the king has no way off its first "
         "rank."},
        {"5r1k/p5pp/7N/8/8/1Q6/8/1K6 b", "a6 Qg8+ Rxg8 Nf7#",
         "You have mate in 2, by a queen sacrifice. 2.Qg8+ draws the rook away from the defence of "
         "f7, and 3.Nf7# follows. 3.Nf7# is a smothered mate, as the king is walled in by its own "
         "men."},
        {"r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b", "Nf6 Qxf7#",
         "You have mate in 1. 2.Qxf7# is mate, as the bishop on c4 protects the queen and the king "
         "has no square."},
        {"7k/p7/6K1/8/8/8/1P6/1R6 b", "a6 Rc1 a5 Rc8#",
         "You have mate in 2. 2.Rc1 threatens Rc8#, and there is no lasting defence. 3.Rc8# is "
         "mate, as the king on g6 keeps the king from g7."},
        {"7k/8/8/1P6/8/8/8/K7 b", "Kg7 b6 Kf7 b7", "2.b6 advances a passed pawn."},
        {"7k/8/1P6/8/8/8/8/K7 b", "Kg7 b7 Kf7 b8=Q",
         "You win material with 2.b7. The passed pawn cannot be stopped, and 3.b8=Q makes a new "
         "queen."},
        {"4k3/3p4/8/4P3/8/8/8/K7 b", "d5 exd6", "2.exd6 takes the pawn en passant."},
        {"4k3/p7/8/8/4N3/8/8/K3R3 b", "a6 Nf6+",
         "2.Nf6+ is a double check, so the king has to move."},
        {"4k3/p7/8/8/4N3/8/8/K3R3 b", "a6 Nc3+",
         "2.Nc3+ uncovers a check from the rook on e1, so the piece that moves gets a free turn."},
        {"6k1/p5p1/7b/8/8/8/3Q4/1K4R1 b", "a6 Qxh6",
         "You win a piece. The pawn on g7 is pinned to the king, so it is no defender, and 2.Qxh6 "
         "takes the bishop."},
        {"4r1k1/7p/2n5/8/3P4/4P3/4Q3/1K6 w", "Ka1 Nxd4 exd4 Rxe2",
         "You win the queen for a piece. The pawn on e3 is pinned to the queen, so it is no "
         "defender, and 1...Nxd4 takes the pawn."},
        {"6k1/7p/8/3b4/8/5r2/2P3B1/6K1 w", "c3 Rg3 Kf1 Rxg2",
         "You win a piece. 1...Rg3 uncovers the bishop on d5 against the bishop on g2."},
        {"3q2k1/p5p1/5n2/8/4N1b1/8/8/K2Q4 b", "a6 Nxf6+ gxf6 Qxg4+",
         "You win a piece. 2.Nxf6+ removes the knight, the only defender of g4, and 3.Qxg4+ takes "
         "the bishop."},
        {"4k3/p7/8/1r6/4N3/8/8/K3R3 b", "a6 Nc3+ Kd7 Nxb5",
         "You win the exchange. 2.Nc3+ uncovers a check from the rook, and attacks the rook on b5 "
         "at the same time."},
        {"8/8/4k3/p7/P7/3K4/8/8 b", "Kd6 Kd4", "2.Kd4 takes the opposition."},
        {"r5k1/5ppp/8/8/8/8/8/1K1R4 b", "Ra7 Rd8#",
         "1...Ra7 gave up the rook's guard of d8. You have mate in 1. 2.Rd8# is a back-rank mate, "
         "as the king has no way off its first rank."},
        {"3q3k/8/8/3n4/8/8/8/K2R4 b", "Nf4 Rxd8+",
         "1...Nf4 opened the way to d8 for your rook on d1. You win the queen. Nothing defends the "
         "queen on d8, so 2.Rxd8+ simply takes it."},
        {"rr4k1/5ppp/8/8/1PN5/8/5PPP/1R4K1 w", "Na5 Rxa5",
         "You win a piece. The knight on a5 only seems to be defended: after 1...Rxa5, taking back "
         "with 2.bxa5 fails to 2...Rxb1#."},
        {"8/8/4knQ1/8/3r2P1/8/5P2/6K1 w", "f3 Rxg4+ Qxg4+ Nxg4",
         "You win the queen for a rook and a piece. 1...Rxg4+ forks the king and the queen on g6."},
    };
    for (const auto& [fen, moves, expected] : cases)
        EXPECT_EQ(explained(fen, moves), expected) << moves;
}

TEST(Explanation, ClaimsNoGainThatARecaptureCancels) {
    for (const auto& [fen, moves] :
         {std::pair("3r2k1/p4ppp/5n2/3b2B1/8/8/8/K2R4 b", "a6 Bxf6 gxf6 Rxd5"),
          {"3qk3/7p/8/8/8/8/P7/K2Q4 b", "h6 Qxd8+"}})
        EXPECT_EQ(explain(test::puzzle_from_line(fen, moves)).at(0).outcome,
                  ReasonOutcome::position)
            << moves;
}

TEST(Explanation, CountsALineThatStopsBeforeItsRecapture) {
    const ToldReason reason =
        explain(test::puzzle_from_line("4r1k1/8/8/3N4/8/8/P7/K7 b", "Re6 Nf4 Kf7 Nxe6")).at(0);
    EXPECT_EQ(reason.material, 2);
    EXPECT_EQ(reason.line.back().uci(), "f7e6");
}

TEST(Explanation, NamesNoManOnTheSquareOfACaptureEnPassant) {
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "You win",
                        explained("rn3rk1/pp3pp1/2pp2bp/P2Pp2n/NqB1P3/4BP1P/2PN2P1/R2Q2K1 b",
                                  "b5 axb6 axb6 c3 Rxa4 cxb4"));
}

TEST(Explanation, CountsNoPromotedPieceAsWon) {
    EXPECT_EQ(explained("6k1/5ppp/8/3Q4/8/8/5pPK/8 w", "Qd2 f1=N+ Kg1 Nxd2"),
              "You win the queen. 1...f1=N+ forks the king and the queen on d2.");
}

TEST(Explanation, FollowsTheContinuationToWhatWasSetUp) {
    EXPECT_EQ(explained("r3k3/7p/8/3N4/8/8/8/1K6 b", "h6 Nc7+", "Kd7 Nxa8"),
              explained("r3k3/7p/8/3N4/8/8/8/1K6 b", "h6 Nc7+ Kd7 Nxa8"));
}

TEST(Explanation, TheTemptingCaptureHasItsAnswer) {
    const auto tempting =
        temptation_in(test::puzzle_from_line("4r1k1/1p3ppp/8/n7/8/8/5PPP/R5K1 b", "b5 h3")).value();
    EXPECT_EQ(tempting.move.uci(), "a1a5");
    EXPECT_EQ(tempting.answer.value().uci(), "e8e1");
}

void expect_true_to_its_line(const chess::Position& start, const Explanation& explanation) {
    const std::string text = in_english(text_of(explanation));
    SCOPED_TRACE(start.fen() + ": " + text);
    std::size_t sentences = 0;
    for (const ToldReason& told : explanation) {
        sentences += told.sentences.size();
        // Reading it back checks that the line is legal, and ends in its mate or its material.
        const Reason reason{told.kind, told.outcome, told.line};
        EXPECT_EQ(decode_reasons(encode_reasons({reason}), start), Reasons{reason});
        EXPECT_EQ(told.material, reason.material(start));
        EXPECT_FALSE(told.text.empty() || told.arrows.empty());
        EXPECT_LE(told.arrows_at, std::ssize(told.line));
    }
    EXPECT_LE(sentences, 3);
    EXPECT_TRUE(text.ends_with('.'));
    // ICU leaves an argument that is missing in its braces.
    for (const char* const fault : {"{", "  ", " .", " ,"})
        EXPECT_EQ(text.find(fault), std::string::npos) << fault;
}

TEST(Explanation, OfAnyLineIsAFewWholeSentencesThatItsReasonsBearOut) {
    std::set<std::string> keys;
    for (Puzzle puzzle : test::random_lines(2, 1000)) {
        const chess::Position start = puzzle.start();
        const std::vector<chess::Move> moves = main_line(puzzle.solution);
        const Mistake mistake{.move = moves[0],
                              .score = chess::Score::pawns(-2),
                              .continuation = {moves.begin() + 1, moves.end()}};
        std::vector<Explanation> all{explain(puzzle), explain_try(start, mistake)};
        EXPECT_EQ(all[0].at(0).outcome == ReasonOutcome::mate, is_mate(puzzle));
        for (std::size_t plies = 0; plies < moves.size(); plies += 2)
            EXPECT_EQ(in_english(first_hint(puzzle, std::span(moves).first(plies)).text).find('{'),
                      std::string::npos);
        // The same line as a mistake, beside any other move and the threat of a free capture.
        for (const chess::Move other : start.legal_moves()) {
            if (other != moves[0])
                puzzle.solution = {.branches = {{.move = other, .score = chess::Score()}}};
        }
        for (const chess::Move blow :
             start.in_check() ? chess::MoveList() : start.after_pass().legal_moves()) {
            if (start.after_pass().is_capture(blow))
                puzzle.reasons = {
                    {ReasonKind::threat, ReasonOutcome::material, {chess::Move(), blow}}};
        }
        puzzle.goal = Goal::avoid;
        if (puzzle.solution.find(moves[0]) == nullptr) all.push_back(explain(puzzle, mistake));
        for (const Explanation& explanation : all) {
            expect_true_to_its_line(start, explanation);
            for (const ToldReason& told : explanation) {
                for (const words::Message& sentence : told.sentences) keys.insert(sentence.key);
            }
        }
    }
    EXPECT_GT(keys.size(), 60);
}

TEST(Explanation, SetsAnyMoveBesideAMistake) {
    for (Puzzle puzzle : test::random_lines(5, 40)) {
        const chess::Position start = puzzle.start();
        const std::vector<chess::Move> moves = main_line(puzzle.solution);
        puzzle.goal = Goal::avoid;
        puzzle.mistake = {.move = moves[0],
                          .score = chess::Score::pawns(-1),
                          .continuation = {moves.begin() + 1, moves.end()}};
        if (!start.in_check() && moves.size() > 1 && start.after_pass().is_legal(moves[1]) &&
            start.after_pass().is_capture(moves[1]))
            puzzle.reasons = {{ReasonKind::threat, ReasonOutcome::material, {{}, moves[1]}}};
        for (const chess::Move other : start.legal_moves()) {
            puzzle.solution = {.branches = {{.move = other, .score = chess::Score()}}};
            if (other != moves[0]) expect_true_to_its_line(start, explain(puzzle));
        }
    }
}

} // namespace
} // namespace tactix::explanation
