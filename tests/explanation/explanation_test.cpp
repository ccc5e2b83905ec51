#include "explanation/explanation.hpp"

#include "chess/exchange.hpp"
#include "chess/notation.hpp"
#include "explanation/temptation.hpp"
#include "puzzle/examples.hpp"

#include <gtest/gtest.h>

#include <regex>
#include <set>

namespace tactix::explanation {
namespace {

using namespace puzzle;

TEST(Explanation, NamesTheIdeaAndItsPieces) {
    const std::vector<std::array<std::string_view, 3>> cases = {
        {"r3k3/7p/8/3N4/8/8/8/1K6 b", "h6 Nc7+ Kd7 Nxa8",
         "Nc7+ forks the king and the rook, and Nxa8 takes the rook."},
        {"8/7p/8/q3k3/8/8/8/1K5R b", "h6 Rh5+ Kd6 Rxa5",
         "Rh5+ skewers the king and the queen behind it, and Rxa5 takes the queen."},
        {"4k3/3q3p/8/8/P7/8/8/1K3B2 b", "h6 Bb5 Qxb5+ axb5",
         "Bb5 pins the queen on d7 to the king. After Qxb5+, axb5 takes the queen; White wins the "
         "queen for a piece."},
        {"4k2q/p7/8/6N1/8/8/8/1K1R4 b", "a6 Rd8+ Kxd8 Nf7+ Ke7 Nxh8",
         "Rd8+ gives up the rook to draw the king to d8. Then Nf7+ forks the king and the queen, "
         "and Nxh8 takes the queen; White wins the queen for a rook."},
        {"6k1/p4ppp/5n2/3b2B1/8/8/8/K2R4 b", "a6 Bxf6 gxf6 Rxd5",
         "Bxf6 removes the knight that guards d5, and Rxd5 takes the bishop. White wins a piece."},
        {"2q3k1/p4ppp/8/8/4N3/8/8/K3R3 b", "a6 Nd6 Qc7 Re8#",
         "Nd6 clears the way for the rook, and Re8# is mate."},
        {"3qk3/5p1p/8/8/2B5/8/8/K2Q4 b", "h6 Bxf7+ Kxf7 Qxd8",
         "Bxf7+ draws the king away from guarding d8, and Qxd8 takes the queen. White wins the "
         "queen and a pawn for a piece."},
        {"6k1/p4ppp/8/3q4/8/3B4/8/1K1R4 b", "a6 Bxh7+ Kxh7 Rxd5",
         "Bxh7+ gives check and uncovers the rook's attack on the queen, and Rxd5 takes the queen. "
         "White "
         "wins the queen and a pawn for a piece."},
        {"4k3/8/2n5/8/8/8/8/K2R4 b", "Nd4 Rxd4", "Rxd4 takes the undefended knight."},
        {"3r2k1/p5pp/8/8/2P5/5B2/3q4/1K1R4 b", "a6 Bd5+ Kh8 Rxd2",
         "Bd5+ cuts off the defence of d2, and Rxd2 takes the queen."},
        {"5rk1/pp3ppp/8/3N4/1b6/2B5/1P6/1K6 b", "Bxc3 Ne7+ Kh8 bxc3",
         "Ne7+ comes before the recapture on c3, and bxc3 takes the bishop."},
        {"4k3/7p/8/8/8/1P6/b1P5/2K5 b", "h6 Kb2 h5 Kxa2",
         "Kb2 leaves the bishop on a2 without a safe square, and Kxa2 takes the bishop."},
        {"R2r2k1/1p3ppp/8/8/8/8/4Q3/1K6 b", "b6 Qe8+ Rxe8 Rxe8#",
         "Qe8+ is backed by the rook on a8, right through the opposing rook, and Rxe8# is a "
         "back-rank mate."},
        {"5r1k/p5pp/7N/8/8/1Q6/8/1K6 b", "a6 Qg8+ Rxg8 Nf7#",
         "Qg8+ sacrifices the queen. After Rxg8, Nf7# is a smothered mate."},
        {"r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b", "Nf6 Qxf7#",
         "Qxf7# is mate, with the bishop on c4 in support."},
        {"7k/p7/6K1/8/8/8/1P6/1R6 b", "a6 Rc1 a5 Rc8#",
         "Rc1 threatens Rc8#. After a5, Rc8# is mate, with the king on g6 cutting off the escape."},
        {"7k/8/8/1P6/8/8/8/K7 b", "Kg7 b6 Kf7 b7",
         "b6 pushes the passed pawn. After Kf7, b7 pushes the passed pawn again."},
        {"7k/8/1P6/8/8/8/8/K7 b", "Kg7 b7 Kf7 b8=Q",
         "b7 pushes the passed pawn. After Kf7, b8=Q promotes to a queen."},
        {"4k3/3p4/8/4P3/8/8/8/K7 b", "d5 exd6", "exd6 takes the pawn en passant."},
        {"4k3/p7/8/8/4N3/8/8/K3R3 b", "a6 Nf6+",
         "Nf6+ is a double check, so the king has to move."},
        {"4k3/p7/8/8/4N3/8/8/K3R3 b", "a6 Nc3+", "Nc3+ uncovers a check from the rook."},
        {"6k1/p5p1/7b/8/8/8/3Q4/1K4R1 b", "a6 Qxh6",
         "Qxh6 takes the bishop: the pawn on g7 is pinned and cannot capture."},
    };
    for (const auto& [fen, moves, expected] : cases)
        EXPECT_EQ(explain_solution(test::puzzle_from_line(fen, moves)), expected);
}

TEST(Explanation, ClaimsNoGainThatTheMistakeOrARecaptureCancels) {
    EXPECT_EQ(explain_solution(
                  test::puzzle_from_line("6k1/8/1bn5/8/3B4/5N2/8/K2R4 b", "Nxd4 Nxd4 Bxd4+ Rxd4")),
              "Nxd4 takes back on d4. After Bxd4+, Rxd4 takes back on d4 again.");
    EXPECT_EQ(explain_solution(test::puzzle_from_line("3r2k1/p4ppp/5n2/3b2B1/8/8/8/K2R4 b",
                                                      "a6 Bxf6 gxf6 Rxd5")),
              "Bxf6 trades the bishop for the knight. After gxf6, Rxd5 takes the bishop.");
}

TEST(Explanation, SaysWhatACaptureOrACalmMoveIsFor) {
    const std::vector<std::array<std::string_view, 3>> cases = {
        {"4r1k1/7p/2n5/8/3P4/4P3/4Q3/1K6 w", "Ka1 Nxd4 exd4 Rxe2",
         "Nxd4 takes a pawn: the pawn on e3 is pinned to the queen. After exd4, Rxe2 takes the "
         "queen; Black wins the queen and a pawn for a piece."},
        {"6k1/7p/8/3b4/8/5r2/2P3B1/6K1 w", "c3 Rg3 Kf1 Rxg2",
         "Rg3 pins the bishop on g2 to the king. After Kf1, Rxg2 takes the bishop."},
        {"6k1/p7/8/8/2n5/8/1P6/3Q2K1 w", "Kh1 Nxb2 Qc2 Na4 Kg1 Nb6",
         "Nxb2 takes a pawn and attacks the queen."},
        {"3q2k1/p5p1/5n2/8/4N1b1/8/8/K2Q4 b", "a6 Nxf6+ gxf6 Qxg4+",
         "Nxf6+ removes the knight that guards g4, and Qxg4+ takes the bishop. White wins a "
         "piece."},
        {"4r1k1/p4pbp/5n2/6B1/4N3/8/8/K7 b", "a6 Nxf6+ Bxf6 Bxf6",
         "Nxf6+ takes the knight, which has too few defenders. After Bxf6+, Bxf6 takes back on f6; "
         "White wins a piece."},
        {"6k1/p4ppp/8/3q4/8/3B4/8/1K1Q4 b", "a6 Bxh7+ Kxh7 Qxd5",
         "Bxh7+ gives check and uncovers the queen's attack on the queen on d5, and Qxd5 takes the "
         "queen. White wins the queen and a pawn for a piece."},
        {"4k3/p7/8/1r6/4N3/8/8/K3R3 b", "a6 Nc3+ Kd7 Nxb5",
         "Nc3+ uncovers a check from the rook and attacks the rook on b5. After Kd7, Nxb5 takes "
         "the rook."},
        {"8/8/4k3/p7/P7/3K4/8/8 b", "Kd6 Kd4", "Kd4 takes the opposition."},
        {"7k/8/8/p7/P7/3K4/8/8 b", "Kg7 Kc4 Kf6 Kb5 Ke6 Kxa5",
         "Kc4 heads for the pawn on a5. In the end Kxa5 takes a pawn."},
        {"6k1/p7/6K1/8/8/8/8/3R4 b", "a6 Rd8#",
         "Rd8# is mate, with the king on g6 cutting off the escape."},
        {"2bq2k1/4R1pp/8/3N4/8/8/PPP5/1K1Q4 w", "a3 Be6", "Be6 threatens Bxd5."},
        {"r1q3k1/5ppp/8/8/8/8/4Q3/1K1R4 b", "h6 Qf3 Ra7 Rd2 Ra8 Rc2",
         "Qf3 is the quiet move to find."},
    };
    for (const auto& [fen, moves, expected] : cases)
        EXPECT_EQ(explain_solution(test::puzzle_from_line(fen, moves)), expected);
}

TEST(Explanation, FollowsTheContinuationOnlyToCollectWhatWasSetUp) {
    constexpr std::string_view fen = "r3k3/7p/8/3N4/8/8/8/1K6 b";
    EXPECT_EQ(explain_solution(test::puzzle_from_line(fen, "h6 Nc7+", "Kd7 Nxa8")),
              "Nc7+ forks the king and the rook, and Nxa8 takes the rook.");
    EXPECT_EQ(explain_solution(test::puzzle_from_line(fen, "h6 Nc7+", "Kd7 Nb5")),
              "Nc7+ gives check and attacks the rook.");
}

std::set<std::string> solver_moves_in_san(const Puzzle& puzzle) {
    std::set<std::string> moves;
    chess::Position position = puzzle.start();
    for (const chess::Move move : main_line(puzzle.solution)) {
        if (position.turn() == puzzle.solver()) moves.insert(chess::to_san(position, move));
        position.play(move);
    }
    return moves;
}

TEST(Explanation, IsAFewSentencesAboutTheSolversMoves) {
    for (const Puzzle& puzzle : test::random_lines(2, 1500)) {
        const std::string text = explain_solution(puzzle);
        SCOPED_TRACE(puzzle.start().fen() + ": " + text);
        ASSERT_TRUE(text.ends_with('.'));
        ASSERT_LE(std::ranges::count(text, '.'), 3);
        ASSERT_EQ(text.find("  "), std::string::npos);
        ASSERT_TRUE(solver_moves_in_san(puzzle).contains(text.substr(0, text.find(' '))));
        ASSERT_EQ(text.find("# is ") != std::string::npos ||
                      text.find("# mates") != std::string::npos,
                  is_mate(puzzle));
    }
}

TEST(Explanation, CallsATradeATradeAndAFreePieceNoDeflection) {
    EXPECT_EQ(explain_solution(test::puzzle_from_line("3qk3/7p/8/8/8/8/P7/K2Q4 b", "h6 Qxd8+")),
              "Qxd8+ trades queens.");
    EXPECT_TRUE(explain_solution(test::puzzle_from_line("7k/p7/8/5q1n/8/6Q1/1N5P/K7 w", "Nc4 Nxg3"))
                    .starts_with("Nxg3 takes the queen"));
    EXPECT_TRUE(explain_solution(
                    test::puzzle_from_line("7k/p7/8/1N3q1n/8/6Q1/7P/K7 w", "Nd6 Nxg3 Nxf5 Nxf5"))
                    .starts_with("Nxg3 trades queens"));
    const std::string text = explain_solution(
        test::puzzle_from_line("8/4k2p/3p4/5b2/3N4/8/8/K2R4 b", "h6 Nxf5+ Kf6 Rxd6+"));
    EXPECT_TRUE(text.starts_with("Nxf5+ takes the undefended bishop")) << text;
}

TEST(Explanation, SaysWhatTheMistakeAllowed) {
    const std::vector<std::array<std::string_view, 3>> cases = {
        {"4k3/8/2n5/8/8/8/8/K2R4 b", "Nd4 Rxd4", "Rxd4 takes the undefended knight."},
        {"2r1k3/7p/8/3N4/8/8/8/1K6 b", "Ra8 Nc7+ Kd7 Nxa8",
         "Ra8? put the rook where it can be forked. Nc7+ forks"},
        {"r5k1/5ppp/8/8/8/8/8/1K1R4 b", "Ra7 Rd8#", "Ra7? left d8 unguarded. Rd8#"},
        {"3q3k/8/8/3n4/8/8/8/K2R4 b", "Nf4 Rxd8+",
         "Nf4? opened the way to d8 for the rook on d1. Rxd8+"}};
    for (const auto& [fen, moves, start] : cases) {
        const std::string text = explain(test::puzzle_from_line(fen, moves));
        EXPECT_TRUE(text.starts_with(start)) << text;
    }
}

TEST(Explanation, SaysWhyACaptureIsSafeAndWhatComesLater) {
    const std::vector<std::array<std::string_view, 4>> cases = {
        {"rr4k1/5ppp/8/8/1PN5/8/5PPP/1R4K1 w", "Na5 Rxa5", "",
         "Rxa5 takes the knight, as bxa5 is met by Rxb1#."},
        {"3r2k1/5ppp/8/8/8/8/5PPP/2B3K1 w", "Bb2 Rd2", "Ba3 Ra2 h3 Rxa3 Kh2 h6",
         "Rd2 threatens Rd1# and attacks the bishop. The line goes on to win a piece."},
        {"8/8/3k4/8/4Q3/1p4PP/5PK1/3q4 w", "h4 Qd5 Qxd5+ Kxd5", "g4 b2 Kh2 b1=Q",
         "Qd5 trades queens, by Qxd5+ and Kxd5. The line goes on to promote on b1."}};
    for (const auto& [fen, moves, later, expected] : cases)
        EXPECT_EQ(explain_solution(test::puzzle_from_line(fen, moves, later)), expected);
}

TEST(Explanation, SaysWhyAnAttackedPieceIsLost) {
    const std::vector<std::array<std::string_view, 3>> cases = {
        {"4Rr1k/5ppp/3q4/p7/1p6/1P4PP/4QP1K/8 b", "a4 Qe5 h6 Qxd6",
         "Qe5 attacks the queen on d6, which cannot get away: Qxe5 is met by Rxf8#."},
        {"8/1R6/6r1/4bN2/5k2/7K/8/8 b", "Rg4 Rb4+ Kxf5 Rxg4",
         "Rb4+ skewers the king and the rook behind it"},
        {"8/8/4knQ1/8/3r2P1/8/5P2/6K1 w", "f3 Rxg4+ Qxg4+ Nxg4",
         "Rxg4+ forks the king and the queen."}};
    for (const auto& [fen, moves, start] : cases) {
        const std::string text = explain_solution(test::puzzle_from_line(fen, moves));
        EXPECT_TRUE(text.starts_with(start)) << text;
    }
}

TEST(Explanation, SaysWhyTheTemptingCaptureFails) {
    const Puzzle puzzle = test::puzzle_from_line("4r1k1/1p3ppp/8/n7/8/8/5PPP/R5K1 b", "b5 h3");
    EXPECT_EQ(temptation_in(puzzle).value().move.uci(), "a1a5");
    EXPECT_TRUE(explain(puzzle).ends_with(" Rxa5? allows Re1#.")) << explain(puzzle);
}

// "the queen and a pawn for two pieces" is 4.
int pawns_claimed(const std::string& claim) {
    const std::map<std::string, int> worths{{"queen", 9}, {"rook", 5}, {"piece", 3}, {"pawn", 1}};
    const std::regex item(R"(for|(a|the|two|\d+) (queen|rook|piece|pawn))");
    int sign = 1;
    int pawns = 0;
    for (std::sregex_iterator found(claim.begin(), claim.end(), item), end; found != end; ++found) {
        const std::string amount = found->str(1);
        if (amount.empty()) {
            sign = -1;
            continue;
        }
        const int number = amount == "two" ? 2 : std::isdigit(amount[0]) != 0 ? stoi(amount) : 1;
        pawns += sign * number * worths.at(found->str(2));
    }
    return pawns;
}

TEST(Explanation, EveryClaimOfMaterialAgreesWithTheLine) {
    int claims = 0;
    int trades = 0;
    for (const Puzzle& puzzle : test::random_lines(5, 3000)) {
        const std::string text = explain_solution(puzzle);
        SCOPED_TRACE(puzzle.start().fen() + ": " + text);
        const std::vector<chess::Move> moves = main_line(puzzle.solution);
        chess::Position end = puzzle.start();
        for (const chess::Move move : moves) end.play(move);
        if (const std::size_t at = text.find(" wins "); at != std::string::npos) {
            ++claims;
            // A pawn that the mistake took is left out.
            const bool took_pawn = puzzle.before.captured(puzzle.setup) == chess::PieceType::pawn;
            ASSERT_EQ(
                pawns_claimed(text.substr(at)),
                material_lead(end, puzzle.solver()) -
                    material_lead(took_pawn ? puzzle.start() : puzzle.before, puzzle.solver()));
            ASSERT_FALSE(chess::has_winning_capture(end));
        }
        const chess::Position start = puzzle.start();
        if (moves.size() > 1 && moves[1].to() == moves[0].to() && moves[2].to() != moves[0].to() &&
            start.captured(moves[0]) == start.type_at(moves[0].from())) {
            ++trades;
            ASSERT_FALSE(text.starts_with(chess::to_san(start, moves[0]) + " takes the "));
        }
    }
    EXPECT_GT(claims, 200);
    EXPECT_GT(trades, 5);
}

// Whether the line stands so many pawns better for that side at some point where it cannot be won
// back.
bool reaches_gain(chess::Position position, std::span<const chess::Move> moves, chess::Color side,
                  int pawns) {
    const int wanted = material_lead(position, side) + pawns;
    return std::ranges::any_of(moves, [&](chess::Move move) {
        position.play(move);
        return material_lead(position, side) == wanted &&
               (position.turn() == side || !chess::has_winning_capture(position));
    });
}

TEST(Explanation, EveryClaimAboutAContinuationOrAMistakeAgreesWithItsLine) {
    int claims = 0;
    for (Puzzle puzzle : test::random_lines(6, 3000)) {
        const std::vector<chess::Move> moves = main_line(puzzle.solution);
        const Branch whole{.move = moves[0],
                           .score = chess::Score(),
                           .continuation = {moves.begin() + 1, moves.end()}};
        const auto check = [&](const std::string& text, const char* verb, chess::Color side) {
            const std::size_t at = text.find(verb);
            if (at == std::string::npos) return;
            ++claims;
            const int pawns = pawns_claimed(text.substr(at, text.find(':') - at));
            EXPECT_TRUE(reaches_gain(puzzle.start(), moves, side, pawns))
                << puzzle.start().fen() << ": " << text;
        };
        puzzle.solution = {.branches = {whole}};
        check(explain_solution(puzzle), " to win ", puzzle.solver());
        puzzle.solution.branches[0].continuation.clear();
        check(explain_mistake(puzzle, whole), " loses ", ~puzzle.solver());
    }
    EXPECT_GT(claims, 200);
}

} // namespace
} // namespace tactix::explanation
