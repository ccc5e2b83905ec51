#include "library/examples.hpp"

#include "puzzle/draws.hpp"
#include "puzzle/solution_text.hpp"
#include "puzzle/themes.hpp"

namespace tactix::library {
namespace {

// The texts are in the forms in which a database keeps them.
Example example(puzzle::Theme theme, Stage stage, std::string_view fen, std::string_view setup,
                std::string_view solution, std::string_view reasons) {
    puzzle::Puzzle made{.before = chess::Position::from_fen(fen).value(),
                        .setup = chess::Move::from_uci(setup).value(),
                        .solution = puzzle::decode_solution(solution).value()};
    made.id = puzzle::id_of(made.start());
    made.goal = puzzle::goal_shown_by(made);
    made.themes = puzzle::find_themes(made);
    made.reasons = puzzle::decode_reasons(reasons, made.start()).value();
    return {theme, stage, std::move(made)};
}

} // namespace

// Tactix mined them from games of the Lichess open database (CC0).
const std::vector<Example>& examples() {
    using enum puzzle::Theme;
    using enum Stage;
    static const std::vector<Example> all{
        example(hanging_piece, basics, "3r1rk1/5pp1/p6p/1p3P1P/3P2n1/4B3/KP2N3/3R3R w - - 1 30",
                "h1h4", "g4e3:331>d1c1(e3f5:299.h4f4.f5e7.c1c5.d8d7.a2b3.e7d5!d8d6:187)!g4f6:-310",
                "achieves material g4e3 d1c1 e3f5"),
        example(mate_in_1, basics, "8/6pk/7p/8/4B3/pR6/r5PK/8 b - - 1 39", "h7h8",
                "b3b8:#1!e4g6:297", "achieves mate b3b8"),
        example(fork, basics, "8/5p2/2k5/4P3/1KPn2p1/P7/8/4B3 w - - 3 57", "a3a4",
                "d4c2:421>b4c3(c2e1:402.c3d2.e1f3.d2e3.f3e5.e3f4.c6b6!c2e3:-52)!d4e2:1",
                "achieves material d4c2 b4c3 c2e1"),
        example(back_rank_mate, basics, "4rk2/pR5R/6n1/3p1p2/8/8/P4PPP/6K1 w - - 7 46", "h7h5",
                "e8e1:#1!d5d4:-454", "achieves mate e8e1"),
        example(promotion, basics, "8/7k/8/3R3P/7K/8/3pr3/8 w - - 4 56", "h4g5",
                "e2e5:263>d5e5(d2d1q:264.e5e7.h7g8.h5h6.d1g1.g5h4.g1f2!d2d1r:0)!h7g8:3",
                "achieves material e2e5 d5e5 d2d1q"),
        example(pin, lines, "8/p1p5/1p1brk2/1P3p2/P1PR2p1/4P1P1/4RK2/8 w - - 2 43", "e3e4",
                "d6c5:554>f2f1(c5d4:549.e2e1.f5e4.e1d1.d4e5.f1e2.e5g3!a7a5:-83)!a7a5:-99",
                "achieves material d6c5 f2f1 c5d4"),
        example(skewer, lines, "5r2/2pk2R1/1b2p3/1b1pP3/5P2/2P1P2p/3K3P/R7 b - - 2 34", "d7c8",
                "a1a8:548>c8b7(a8f8:580.b6a7.f8f7.a7b6.f7f6.b5c4!a8a1:-128)!g7g8:-33",
                "achieves material a1a8 c8b7 a8f8"),
        example(discovered_attack, lines,
                "r3k2r/p1p1bNpp/1p2pn2/8/2Pq4/3B4/PP3PPP/R2Q1RK1 b kq - 0 13", "e8f7",
                "d3g6:284>h7g6(d1d4:296.h8h5.d4c3.a7a5.f1e1.e7d6.h2h3!h2h3:-533)!f1e1:-421",
                "achieves material d3g6 h7g6 d1d4"),
        example(mate_in_2, lines, "4r1k1/p1p2ppp/8/2P1P3/8/5pP1/PP3P1P/3R2K1 b - - 0 23", "e8e5",
                "d1d8:#2>e5e8(d8e8:#1)!h2h3:0", "achieves mate d1d8 e5e8 d8e8"),
        example(trapped_piece, lines, "rnb1r1k1/pp4p1/4p2p/3B4/5B2/8/PP3PPP/3RR1K1 b - - 0 18",
                "c8d7", "d5b7:586>d7c6(b7a8:546.c6a8.h2h3.a7a6.b2b4!b7c6:257)!d5f3:293",
                "achieves material d5b7 d7c6 b7a8 c6a8"),
        example(capturing_defender, defenders,
                "6k1/p1p1r1pp/1p3p2/3P1P2/6n1/P3B3/1PP1BP1b/2K4R b - - 5 26", "h7h5",
                "e2g4:421>h5g4(h1h2:437.g4g3.h2g2.g3f2.e3f2.e7e5.c2c4!c1d2:-15)!c1d2:37",
                "achieves material e2g4 h5g4 h1h2"),
        example(deflection, defenders,
                "4r1k1/1p3p2/p1p3pp/3p1b2/1P1P4/2P3BP/1P3PP1/R4K2 w - - 2 26", "a1e1",
                "f5d3:563>f1g1(e8e1:564.g1h2.d3b1.g3h4.g6g5.h4g5!e8e4:2)!e8e1:2",
                "achieves material f5d3 f1g1 e8e1"),
        example(attraction, defenders,
                "r1bq1r1k/ppp3pp/8/5p2/2B3n1/2P1P1P1/PP1N2P1/R2QK2R b KQ - 0 15", "g4e3",
                "h1h7:#2>h8h7(d1h5:#1)!d1h5:-389", "achieves mate h1h7 h8h7 d1h5"),
        example(sacrifice, defenders, "r5k1/ppp2ppp/2n5/8/4QN1q/5P2/PP5P/4R2K b - - 2 22", "a8d8",
                "e4e8:#2>d8e8(e1e8:#1)!f4d5:-268", "achieves mate e4e8 d8e8 e1e8"),
        example(smothered_mate, defenders, "r4r1k/pp4pp/1q6/3Qp1N1/2B2pb1/8/P5KP/3R3R b - - 3 25",
                "g4d1", "d5g8:#2>f8g8(g5f7:#1)!h1d1:-217", "achieves mate d5g8 f8g8 g5f7"),
        example(double_check, finesse, "4k1r1/1p3p1p/4pp2/p1Q5/3Npq2/6r1/PPP3PK/R5R1 w - - 1 23",
                "c5h5", "g3h3:#2>h2h3(f4g3:#1)!g3g5:#3", "achieves mate g3h3 h2h3 f4g3"),
        example(intermezzo, finesse, "3nrk2/1pP2ppn/7p/4p3/Q1N1P2N/2q4P/5PP1/4R1K1 w - - 0 26",
                "c7d8q", "c3e1:282>g1h2(e8d8:306.c4e5.h7g5.f2f4.f8g8!e1g1:-483)!e8d8:-397",
                "achieves material c3e1 g1h2 e8d8 c4e5"),
        example(clearance, finesse, "5rk1/1pp2Np1/p1n2b2/7Q/1P6/P2P3P/R1P3PK/4r3 w - - 7 30",
                "f7g5", "f6e5:#2>g2g3(f8f2:#1)!f6g5:-272", "achieves mate f6e5 g2g3 f8f2"),
        example(interference, finesse,
                "r1bq1rk1/pp2b1pp/2n2n2/1Bpp1P2/8/1N2B3/PPP2PPP/RN1Q1RK1 w - - 6 11", "b3c5",
                "d5d4:256>e3f4(e7c5:332.b5d3.c5d6.d1f3.g8h8.f4d6.d8d6!g7g5:84)!c8f5:27",
                "achieves material d5d4 e3f4 e7c5"),
        example(quiet_move, finesse, "4r3/p5pQ/1k3b2/1p1R4/2p5/2P1qB2/PP4PP/5K2 w - - 12 35",
                "h7b1",
                "f6h4:401>d5b5(b6b5:479.b1f5.b5b6.f5g6.e8e6.g6e6.e3e6,b6a6:438>b1g6(e8e6:454>g6e6("
                "e3e6:405.b5a5.a6a5.g2g4.a7a6!a6b5:-732)!h4f6:268)!b6c7:-230)!e8e5:-21",
                "achieves material f6h4 d5b5 b6b5"),
    };
    return all;
}

} // namespace tactix::library
