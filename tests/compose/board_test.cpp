#include "brute_force.hpp"
#include "compose/drawing.hpp"
#include "compose/geometry.hpp"
#include "compose/notation.hpp"
#include "compose/score.hpp"
#include "optima.hpp"

namespace tactix::compose {
namespace {

int attacks_in(std::string_view fen) {
    return scored(parse_diagram(fen).placement).attacks;
}

TEST(Score, CountsKnownBoards) {
    EXPECT_EQ(attacks_in(board_of_101), 101);
    EXPECT_EQ(attacks_in("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"), 0);
    EXPECT_EQ(attacks_in("Kk"), 2);
    EXPECT_EQ(attacks_in("1p/P1"), 2);
    EXPECT_EQ(attacks_in("1P/p1"), 0);
    EXPECT_EQ(attacks_in("R1n1r"), 1);
    EXPECT_EQ(attacks_in("RP2r"), 1);
}

TEST(Score, TheComposersTablesAgreeWithTheChessCodeInEverySymmetry) {
    std::mt19937 random(1);
    for (int round = 0; round < brute::rounds(1000); ++round) {
        const Board board = brute::random_board(random, 2, 64);
        const auto army = [&] {
            return brute::random_army(random,
                                      brute::draw(random, 1, board.width * board.height / 2));
        };
        const Problem problem{board, {army(), army()}};
        const Placement placement = brute::random_placement(random, problem);
        const std::string fen = to_fen({board, placement});
        const int attacks = scored(placement).attacks;
        ASSERT_EQ(count_attacks(placement), attacks) << fen;
        ASSERT_EQ(count_attacks(mirror(placement, board)), attacks) << fen;
        ASSERT_EQ(count_attacks(flip_colours(placement, board)), attacks) << fen;
        ASSERT_LE(attacks, attack_ceiling(problem)) << fen;
        ASSERT_EQ(parse_diagram(fen).placement, placement) << fen;
        ASSERT_EQ(parse_diagram(fen).board, board) << fen;
    }
}

TEST(Score, ConfirmRefusesAWrongCountBoundOrArmy) {
    const Placement placement = parse_diagram("Kk").placement;
    const Problem problem = parse_problem("2x1", "K", "K");
    EXPECT_NO_THROW(confirm(problem, {{placement, 2}, 2}));
    EXPECT_THROW(confirm(problem, {{placement, 1}, 2}), base::Error);
    EXPECT_THROW(confirm(problem, {{placement, 2}, 1}), base::Error);
    EXPECT_THROW(confirm(parse_problem("2x1", "K", "Q"), {{placement, 2}, 2}), base::Error);
    EXPECT_THROW(confirm(parse_problem("1x2", "K", "K"), {{placement, 2}, 2}), base::Error);
}

TEST(Notation, NamesWhatIsWrongWithAFen) {
    const auto fault = [](std::string_view fen) { return refusal([&] { parse_diagram(fen); }); };
    EXPECT_EQ(fault(""), "rank 1 of the FEN has no squares");
    EXPECT_EQ(fault("K7/8/8/8/8/8/8/8/8"), "the FEN has 9 ranks, but at most 8 fit");
    EXPECT_EQ(fault("K8"), "rank 1 of the FEN has more than 8 squares");
    EXPECT_EQ(fault("K2/k1"), "rank 1 of the FEN has 2 squares, but the rank above has 3");
    EXPECT_EQ(fault("Kx/2"),
              "rank 2 of the FEN holds something other than digits and the letters KQRBNP");
}

TEST(Drawing, TextHasTheBoardItsFenAndTheBound) {
    const auto [board, placement] = parse_diagram("r2/K1n");
    EXPECT_EQ(draw_text(board, {scored(placement), 4}),
              "2  r . .\n1  K . n\n   a b c\n\nr2/K1n\n"
              "2 attacks (White 1, Black 1); no board has more than 4\n");
    EXPECT_TRUE(draw_text(board, {scored(placement), 2}).ends_with("; optimal\n"));
}

TEST(Drawing, SvgHasAnArrowForEachAttack) {
    const auto [board, placement] = parse_diagram(board_of_101);
    const std::string svg = draw_svg(board, {scored(placement), 104});
    int arrows = 0;
    for (std::size_t at = 0; (at = svg.find("class=\"attack\"", at + 1)) != svg.npos;) ++arrows;
    EXPECT_EQ(arrows, 101);
}

} // namespace
} // namespace tactix::compose
