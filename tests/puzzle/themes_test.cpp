#include "puzzle/themes.hpp"

#include "examples.hpp"
#include "support/paths.hpp"
#include "support/words.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

namespace tactix::puzzle {
namespace {

struct ThemedLine {
    std::string_view fen;
    std::string_view moves;

    [[nodiscard]] Puzzle puzzle() const { return test::puzzle_from_line(fen, moves); }
};

struct MotifCase {
    Theme motif;
    ThemedLine example;
    ThemedLine near_miss;
};

std::ostream& operator<<(std::ostream& out, const MotifCase& motif_case) {
    return out << name(motif_case.motif);
}

constexpr auto motif_cases = std::to_array<MotifCase>({
    {Theme::advanced_pawn,
     {"7k/8/8/1P6/8/8/8/K7 b", "Kg7 b6 Kf7 b7"},
     {"7k/8/8/1P6/8/8/8/K7 b", "Kg7 b6"}},
    {Theme::anastasia_mate,
     {"5r2/4Nppk/8/8/8/3R4/8/K7 b", "Rb8 Rh3#"},
     {"5r2/5ppk/8/5P2/8/1B1R4/8/K7 b", "Rb8 Rh3+"}},
    {Theme::arabian_mate,
     {"7k/1R6/5N2/p7/8/8/8/K7 b", "a4 Rh7#"},
     {"7k/1R6/6K1/p7/8/8/8/8 b", "a4 Rb8#"}},
    {Theme::attacking_f2_f7,
     {"r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b", "Nf6 Qxf7#"},
     {"r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b", "Ke7 Qxf7+"}},
    {Theme::attraction,
     {"4k2q/p7/8/6N1/8/8/8/1K1R4 b", "a6 Rd8+ Kxd8 Nf7+ Ke7 Nxh8"},
     {"4k2q/p7/8/6N1/8/8/8/1K1R4 b", "a6 Rd8+ Kxd8 Ne4"}},
    {Theme::back_rank_mate,
     {"6k1/p4ppp/8/8/8/8/8/K2R4 b", "a6 Rd8#"},
     {"6k1/p7/6K1/8/8/8/8/3R4 b", "a6 Rd8#"}},
    {Theme::boden_mate,
     {"2kr4/3n3p/8/8/5B2/8/4B3/K7 b", "h6 Ba6#"},
     {"7k/p6p/8/8/2B5/8/3B4/1K6 b", "a6 Bc3#"}},
    {Theme::capturing_defender,
     {"6k1/p4ppp/5n2/3b2B1/8/8/8/K2R4 b", "a6 Bxf6 gxf6 Rxd5"},
     {"6k1/p4ppp/2p2n2/3b2B1/8/8/8/K2R4 b", "a6 Bxf6 gxf6 Rxd5"}},
    {Theme::castling,
     {"3k4/8/8/8/8/8/r7/R3K3 b Q", "Rb2 O-O-O+ Ke7 Kxb2"},
     {"3k4/8/8/8/8/8/r7/R3K3 b Q", "Rb2 Rd1+"}},
    {Theme::clearance,
     {"2q3k1/p4ppp/8/8/4N3/8/8/K3R3 b", "a6 Nd6 Qc7 Re8#"},
     {"2q3k1/p4ppp/8/8/2N5/8/8/K3R3 b", "a6 Nd6 Qc7 Re8#"}},
    {Theme::deflection,
     {"3qk3/5p1p/8/8/2B5/8/8/K2Q4 b", "h6 Bxf7+ Kxf7 Qxd8"},
     {"3qk3/5p1p/8/8/2B5/8/8/K2Q4 b", "h6 Bxf7+ Ke7 Qxd8+"}},
    {Theme::discovered_attack,
     {"6k1/p4ppp/8/3q4/8/3B4/8/1K1R4 b", "a6 Bxh7+ Kxh7 Rxd5"},
     {"6k1/p4ppp/8/3q4/8/8/2B5/1K1R4 b", "a6 Bxh7+ Kxh7 Rxd5"}},
    {Theme::double_bishop_mate,
     {"7k/p6p/8/8/2B5/8/3B4/1K6 b", "a6 Bc3#"},
     {"2kr4/3n3p/8/8/5B2/8/4B3/K7 b", "h6 Ba6#"}},
    {Theme::double_check,
     {"4k3/p7/8/3q4/4N3/8/8/K3R3 b", "a6 Nf6+ Kf7 Nxd5"},
     {"4k3/p7/8/3q4/4N3/8/8/K3R3 b", "a6 Nc3+"}},
    {Theme::dovetail_mate,
     {"8/p3p3/3pk3/8/6P1/8/8/K4Q2 b", "a6 Qf5#"},
     {"4k3/p7/4K3/8/8/8/8/7Q b", "a6 Qh8#"}},
    {Theme::en_passant,
     {"4k3/3p4/8/4P3/8/8/8/K7 b", "d5 exd6"},
     {"4k3/3p4/8/4P3/8/8/8/K7 b", "d6 exd6"}},
    {Theme::exposed_king,
     {"8/p5k1/8/8/8/8/8/KQR5 b", "a6 Rc7+ Kf6 Qf1+ Ke5 Qxa6"},
     {"8/p5k1/6p1/8/8/8/8/KQR5 b", "a6 Rc7+ Kf6 Qf1+ Ke5 Qxa6"}},
    {Theme::fork,
     {"r3k3/7p/8/3N4/8/8/8/1K6 b", "h6 Nc7+ Kd7 Nxa8"},
     {"r3k3/7p/1b6/3N4/8/8/8/1K6 b", "h6 Nc7+ Kd7 Nxa8"}},
    {Theme::hanging_piece,
     {"4k3/8/2n5/8/8/8/8/K2R4 b", "Nd4 Rxd4"},
     {"4k3/8/2n5/8/3N4/8/8/K2R4 b", "Nxd4 Rxd4"}},
    {Theme::hook_mate,
     {"R7/4kp1p/5N2/4P3/8/8/8/K7 b", "h6 Re8#"},
     {"7k/1R6/5N2/p3P3/8/8/8/K7 b", "a4 Rh7#"}},
    {Theme::interference,
     {"3r2k1/p5pp/8/8/2P5/5B2/3q4/1K1R4 b", "a6 Bd5+ Kh8 Rxd2"},
     {"3r2k1/p5pp/8/8/2P5/5B2/3q4/1K1R4 b", "a6 Bg4 Kh8 Rxd2"}},
    {Theme::intermezzo,
     {"5rk1/pp3ppp/8/3N4/1b6/2B5/1P6/1K6 b", "Bxc3 Ne7+ Kh8 bxc3"},
     {"5rk1/pp3ppp/8/3N4/1b6/2B5/1P6/1K6 b", "Bxc3 bxc3 Kh8 Ne7"}},
    {Theme::kingside_attack,
     {"r1bq1rk1/pppn1ppp/4p3/6NQ/3P4/8/PPP2PPP/R3KB1R b", "a6 Qxh7#"},
     {"5rk1/p4ppp/8/6NQ/8/8/8/4K3 b", "a6 Qxh7#"}},
    {Theme::pin,
     {"4k3/3q3p/8/8/P7/8/8/1K3B2 b", "h6 Bb5 Qxb5+ axb5"},
     {"5k2/3q3p/8/8/P7/8/8/1K3B2 b", "h6 Bb5 Qxb5+ axb5"}},
    {Theme::promotion,
     {"7k/8/1P6/8/8/8/8/K7 b", "Kg7 b7 Kf7 b8=Q"},
     {"7k/8/1P6/8/8/8/8/K7 b", "Kg7 b7"}},
    {Theme::queenside_attack,
     {"1kr1qb1r/ppp1nppp/3p4/QN6/4P3/8/PPP2PPP/R3KB1R b", "h6 Qxa7#"},
     {"1kr5/ppp4p/8/QN6/8/8/8/4K3 b", "h6 Qxa7#"}},
    {Theme::quiet_move,
     {"7k/p7/6K1/8/8/8/1P6/1R6 b", "a6 Rc1 a5 Rc8#"},
     {"7k/p7/6K1/8/8/8/1P6/1R6 b", "a6 Ra1 a5 Rxa5"}},
    {Theme::sacrifice,
     {"2r3k1/p4ppp/8/8/8/8/4Q3/1K2R3 b", "a6 Qe8+ Rxe8 Rxe8#"},
     {"2r1q1k1/p4ppp/8/8/8/8/4Q3/1K2R3 b", "a6 Qxe8+ Rxe8 Rxe8#"}},
    {Theme::skewer,
     {"8/7p/8/q3k3/8/8/8/1K5R b", "h6 Rh5+ Kd6 Rxa5"},
     {"7k/p7/8/q3n3/8/8/8/1K4R1 b", "a6 Rg5 Nc6 Rxa5"}},
    {Theme::smothered_mate,
     {"5r1k/p5pp/7N/8/8/1Q6/8/1K6 b", "a6 Qg8+ Rxg8 Nf7#"},
     {"7k/p4K1p/8/4N3/8/8/8/6R1 b", "a6 Rg8#"}},
    {Theme::trapped_piece,
     {"4k3/7p/8/8/8/1P6/b1P5/2K5 b", "h6 Kb2 h5 Kxa2"},
     {"4k3/7p/8/8/8/8/b1P5/2K5 b", "h6 Kb2 h5 Kxa2"}},
    {Theme::under_promotion,
     {"8/2q1P3/7k/8/8/8/8/K7 b", "Kg7 e8=N+ Kf7 Nxc7"},
     {"8/2q1P3/7k/8/8/8/8/K7 b", "Kg7 e8=Q"}},
    {Theme::x_ray_attack,
     {"R2r2k1/1p3ppp/8/8/8/8/4Q3/1K6 b", "b6 Qe8+ Rxe8 Rxe8#"},
     {"3r2k1/1p3ppp/8/8/8/8/4Q3/1K2R3 b", "b6 Qe8+ Rxe8 Rxe8#"}},
    {Theme::discovered_check,
     {"4k3/p7/8/8/8/8/4N3/K3R3 b", "a6 Nc3+"},
     {"4k3/p7/8/8/4N3/8/8/K2R4 b", "a6 Nf6+"}},
    {Theme::collinear_move,
     {"3r2k1/p7/8/8/8/8/8/K2R4 b", "a6 Rd5"},
     {"3r2k1/p7/8/8/8/8/8/K2R4 b", "a6 Rxd8+"}},
    {Theme::balestra_mate,
     {"4k3/7p/5Q2/8/8/8/4B3/K7 b", "h6 Bb5#"},
     {"7k/p6p/8/8/8/8/3B4/1K4R1 b", "a6 Bc3#"}},
    {Theme::blind_swine_mate,
     {"5rk1/1R5R/8/p7/8/8/8/K7 b", "a4 Rbg7#"},
     {"3k4/7p/2Q5/8/8/8/8/K3R3 b", "h6 Re8#"}},
    {Theme::corner_mate,
     {"7k/p6p/8/4N3/8/8/8/K5R1 b", "a6 Nf7#"},
     {"6rk/p5pp/8/4N3/8/8/8/K5R1 b", "a6 Nf7#"}},
    {Theme::epaulette_mate,
     {"3rkr2/p7/8/8/8/7Q/8/K7 b", "a6 Qe6#"},
     {"3r1r2/p3k3/7R/8/8/7Q/8/K7 b", "a6 Qe6#"}},
    {Theme::kill_box_mate,
     {"3k4/7p/2Q5/8/8/8/8/K3R3 b", "h6 Re8#"},
     {"4k3/p4p2/8/6B1/8/8/8/K2R4 b", "a6 Rd8#"}},
    {Theme::morphys_mate,
     {"7k/p6p/8/8/8/8/3B4/1K4R1 b", "a6 Bc3#"},
     {"4k3/7p/5Q2/8/8/8/4B3/K7 b", "h6 Bb5#"}},
    {Theme::opera_mate,
     {"4k3/p4p2/8/6B1/8/8/8/K2R4 b", "a6 Rd8#"},
     {"5rk1/p4p1p/8/8/8/8/1B6/1K5R b", "a6 Rg1#"}},
    {Theme::pillsburys_mate,
     {"5rk1/p4p1p/8/8/8/8/1B6/1K5R b", "a6 Rg1#"},
     {"4k3/p4p2/8/6B1/8/8/8/K2R4 b", "a6 Rd8#"}},
    {Theme::swallowstail_mate,
     {"3r1r2/p3k3/7R/8/8/7Q/8/K7 b", "a6 Qe6#"},
     {"3rkr2/p7/8/8/8/7Q/8/K7 b", "a6 Qe6#"}},
    {Theme::triangle_mate,
     {"4k3/3R4/8/p7/8/5Q2/8/K7 b", "a4 Qf7#"},
     {"3r1r2/p3k3/7R/8/8/7Q/8/K7 b", "a6 Qe6#"}},
    {Theme::vukovic_mate,
     {"4k3/R7/4NP2/8/p7/8/8/K7 b", "a3 Re7#"},
     {"3k4/7p/2Q5/8/8/8/8/K3R3 b", "h6 Re8#"}},
});
static_assert(motif_cases.size() ==
              motif_count + theme_count - static_cast<int>(Theme::discovered_check));

class Motif : public testing::TestWithParam<MotifCase> {};

TEST_P(Motif, IsFoundForEitherColourButNotInANearMiss) {
    const auto& [motif, example, near_miss] = GetParam();
    EXPECT_TRUE(find_themes(example.puzzle()).contains(motif));
    EXPECT_TRUE(find_themes(test::colours_swapped(example.puzzle())).contains(motif));
    EXPECT_FALSE(find_themes(near_miss.puzzle()).contains(motif));
}

INSTANTIATE_TEST_SUITE_P(Themes, Motif, testing::ValuesIn(motif_cases));

std::string themes_but_motifs(const Puzzle& puzzle) {
    std::string names;
    for (const Theme theme : find_themes(puzzle).list()) {
        if (!is_motif(theme)) names += (names.empty() ? "" : " ") + std::string(name(theme));
    }
    return names;
}

TEST(Themes, NameTheLengthThePhaseAndTheEnding) {
    constexpr std::string_view ladder = "8/8/8/8/8/k7/7R/1K4R1 b";
    const std::vector<std::pair<ThemedLine, std::string_view>> cases = {
        {{chess::initial_fen, "f3 e5 g4 Qh4#"}, "mate mateIn2 short opening"},
        {{"r4rk1/pp3ppp/2nq1n2/8/8/2NQ1N2/PP3PPP/R4RK1 b", "a6 Qxd6"}, "oneMove middlegame"},
        {{"6k1/p4ppp/8/8/8/8/8/K2R4 b", "a6 Rd8#"}, "mate mateIn1 oneMove endgame rookEndgame"},
        {{"8/8/k7/7R/6R1/8/8/1K6 b", "Kb6 Rg6+ Kb7 Rh7+ Kb8 Rg8#"},
         "mate mateIn3 long endgame rookEndgame"},
        {{"8/8/8/k7/7R/6R1/8/1K6 b", "Kb5 Rg5+ Kb6 Rh6+ Kb7 Rg7+ Kb8 Rh8#"},
         "mate mateIn4 veryLong endgame rookEndgame"},
        {{ladder, "Kb3 Rg3+ Kb4 Rh4+ Kb5 Rg5+ Kb6 Rh6+ Kb7 Rg7+ Kb8 Rh8#"},
         "mate mateIn5 veryLong endgame rookEndgame"},
        {{"7k/8/8/1P6/8/8/8/K7 b", "Kg7 b6"}, "oneMove endgame pawnEndgame"},
        {{"7k/8/8/1P6/8/8/8/KN6 b", "Kg7 b6"}, "oneMove endgame knightEndgame"},
        {{"7k/8/8/1P6/8/8/8/KB6 b", "Kg7 b6"}, "oneMove endgame bishopEndgame"},
        {{"7k/8/8/1P6/8/8/8/KQ6 b", "Kg7 b6"}, "oneMove endgame queenEndgame"},
        {{"7k/8/8/1P6/8/8/8/KQR5 b", "Kg7 b6"}, "oneMove endgame queenRookEndgame"},
        {{"7k/8/8/1P6/8/8/8/KBN5 b", "Kg7 b6"}, "oneMove endgame"},
    };
    for (const auto& [line, expected] : cases)
        EXPECT_EQ(themes_but_motifs(line.puzzle()), expected) << line.moves;
}

TEST(Themes, SizeTheAdvantageOnlyFromAScore) {
    Puzzle puzzle = test::puzzle_from_line("4k3/8/2n5/8/8/8/8/K2R4 b", "Nd4 Rxd4");
    EXPECT_EQ(themes_but_motifs(puzzle), "oneMove endgame");
    puzzle.solution.branches[0].score = chess::Score::centipawns(599);
    EXPECT_EQ(themes_but_motifs(puzzle), "oneMove endgame advantage");
    puzzle.solution.branches[0].score = chess::Score::centipawns(600);
    EXPECT_EQ(themes_but_motifs(puzzle), "oneMove endgame crushing");
}

TEST(Themes, IncludeAMotifThatOnlyTheContinuationCollects) {
    constexpr std::string_view fork = "r3k3/7p/8/3N4/8/8/8/1K6 b";
    const Puzzle collected = test::puzzle_from_line(fork, "h6 Nc7+", "Kd7 Nxa8");
    EXPECT_TRUE(find_themes(collected).contains(Theme::fork));
    EXPECT_EQ(themes_but_motifs(collected), "oneMove endgame");
    EXPECT_FALSE(
        find_themes(test::puzzle_from_line(fork, "h6 Nc7+", "Kd7 Nb5")).contains(Theme::fork));
    EXPECT_TRUE(
        find_themes(test::puzzle_from_line("8/7p/8/q3k3/8/8/8/1K5R b", "h6 Rh5+", "Kd6 Rxa5"))
            .contains(Theme::skewer));
}

TEST(Themes, AForkThatTakesAPawnIsCollectedByTheContinuationToo) {
    const Puzzle puzzle =
        test::puzzle_from_line("r3k3/2p4p/8/8/8/2N5/8/1K6 b", "h6 Nd5 h5 Nxc7+", "Kd7 Nxa8");
    EXPECT_TRUE(find_themes(puzzle).contains(Theme::fork));
}

TEST(Themes, ACheckThatWinsASecondTargetIsAForkThoughThePieceIsAttacked) {
    const auto is_fork = [](std::string_view fen, std::string_view line) {
        return find_themes(test::puzzle_from_line(fen, line)).contains(Theme::fork);
    };
    // The pawn that attacks the knight is pinned.
    EXPECT_TRUE(is_fork("6k1/p5p1/8/7q/4N3/8/8/1K4R1 b", "a6 Nf6+ Kh8 Nxh5"));
    // The bishop that is attacked in turn could only be traded.
    EXPECT_TRUE(is_fork("6k1/p5pp/8/4P3/8/1b6/6B1/K2R4 b", "a6 Bd5+ Kh8 Bxb3"));
    // The knight was guarded until the king left it.
    EXPECT_FALSE(is_fork("R3n3/3k3p/8/B7/8/8/8/1K6 b", "h6 Rd8+ Ke6 Rxe8+"));
    // A skewer has only one target at a time.
    EXPECT_FALSE(is_fork("8/7p/8/q3k3/8/8/8/1K5R b", "h6 Rh5+ Kd6 Rxa5"));
}

TEST(Themes, APinToTheQueenIsAPin) {
    const auto is_pin = [](std::string_view fen) {
        return find_themes(test::puzzle_from_line(fen, "Nd5 c4 h6 cxd5")).contains(Theme::pin);
    };
    EXPECT_TRUE(is_pin("3q2k1/pp3ppp/2p2n2/8/8/8/PPP2PPP/3R1QK1 b"));
    EXPECT_FALSE(is_pin("2q3k1/pp3ppp/2p2n2/8/8/8/PPP2PPP/3R1QK1 b"));
}

TEST(Themes, DoNotDependOnColour) {
    for (const Puzzle& puzzle : test::random_lines(1, 1500)) {
        ASSERT_EQ(find_themes(puzzle).list(), find_themes(test::colours_swapped(puzzle)).list())
            << puzzle.start().fen() << ' ' << chess::to_uci(main_line(puzzle.solution));
    }
}

TEST(Themes, AreAllInTheManualAsTheSiteWordsThem) {
    std::ostringstream page;
    page << std::ifstream(test::source_path("docs/themes.md")).rdbuf();
    for (int number = 0; number < theme_count; ++number) {
        const auto theme = static_cast<Theme>(number);
        EXPECT_EQ(parse_theme(name(theme)), theme);
        std::ostringstream row;
        row << "| `" << name(theme) << "` | " << display_name(theme) << " | " << description(theme)
            << " |";
        EXPECT_NE(page.str().find(row.str()), std::string::npos) << row.str();
    }
}

} // namespace
} // namespace tactix::puzzle
