#include "puzzle/themes.hpp"

#include "puzzle/motifs/motifs.hpp"
#include "puzzle/motifs/pins.hpp"

namespace tactix::puzzle {

using namespace chess;

namespace {

Theme length_theme(std::size_t moves) {
    if (moves == 1) return Theme::one_move;
    if (moves == 2) return Theme::short_line;
    return moves == 3 ? Theme::long_line : Theme::very_long_line;
}

Theme mate_length_theme(std::size_t moves) {
    constexpr std::array by_length = {Theme::mate_in_1, Theme::mate_in_2, Theme::mate_in_3,
                                      Theme::mate_in_4, Theme::mate_in_5};
    return by_length[std::min(moves, by_length.size()) - 1];
}

// The ranks that all men have gone beyond their side's first two.
int ground_gained(const Position& position) {
    int ranks = 0;
    for (const Color side : {Color::white, Color::black}) {
        for (const Square square : Squares(position.pieces(side)))
            ranks += std::max(square.rank_for(side) - 1, 0);
    }
    return ranks;
}

std::optional<Theme> endgame_kind(const Position& position) {
    const Bitboard all = position.officers();
    if (all == 0) return Theme::pawn_endgame;
    if (all == position.pieces(PieceType::knight)) return Theme::knight_endgame;
    if (all == position.pieces(PieceType::bishop)) return Theme::bishop_endgame;
    if (all == position.pieces(PieceType::rook)) return Theme::rook_endgame;
    const Bitboard queens = position.pieces(PieceType::queen);
    if (all == queens) return Theme::queen_endgame;
    if (all == (queens | position.pieces(PieceType::rook)) && !several(queens))
        return Theme::queen_rook_endgame;
    return std::nullopt;
}

// The motifs that show only once the move after them has collected.
void add_collected_motifs(ThemeSet& themes, const LineStep& payoff) {
    if (collects_fork(payoff)) themes.add(Theme::fork);
    if (collects_discovery(payoff)) themes.add(Theme::discovered_attack);
    for (const Theme motif : {Theme::capturing_defender, Theme::deflection, Theme::interference,
                              Theme::intermezzo, Theme::skewer, Theme::trapped_piece}) {
        if (shows(motif, payoff)) themes.add(motif);
    }
}

} // namespace

Theme phase_theme(const Position& position) {
    const int pieces = count(position.officers());
    if (pieces <= 6) return Theme::endgame;
    const bool undeveloped = count(position.pieces(Color::white) & rank_mask(0)) >= 4 &&
                             count(position.pieces(Color::black) & rank_mask(7)) >= 4;
    return pieces > 10 && undeveloped && ground_gained(position) < 20 ? Theme::opening
                                                                      : Theme::middlegame;
}

ThemeSet find_themes(const Line& line) {
    ThemeSet themes;
    for (int number = 0; number < theme_count; ++number) {
        const auto motif = static_cast<Theme>(number);
        if (is_motif(motif) && std::ranges::any_of(line.steps(), [&](const LineStep& step) {
                return shows(motif, step);
            })) {
            themes.add(motif);
        }
    }
    themes.add(length_theme(line.steps().size()));
    if (line.end().is_checkmate()) {
        themes.add(Theme::mate);
        themes.add(mate_length_theme(line.steps().size()));
    }
    themes.add(phase_theme(line.start()));
    // A first move that trades into an ending does not make the puzzle one of that kind.
    const auto kind = endgame_kind(line.start());
    if (kind && kind == endgame_kind(line.steps().front().ply().after)) themes.add(*kind);
    return themes;
}

ThemeSet find_themes(const Puzzle& puzzle) {
    ThemeSet themes = find_themes(Line(puzzle));
    const Line played_out(puzzle, Line::Extent::with_payoff);
    add_collected_motifs(themes, played_out.steps().back());
    // These two are not added to a bare Line's themes. Those feed the model of difficulty, which
    // was trained on Lichess's narrower `pin` and `fork`.
    if (std::ranges::any_of(played_out.steps(), collects_fork_with_check)) themes.add(Theme::fork);
    if (std::ranges::any_of(played_out.steps(), exploits_pin_to_queen)) themes.add(Theme::pin);
    const std::optional<Score> score = puzzle.solution.branches.front().score;
    if (puzzle.goal == Goal::hold) {
        themes.add(Theme::equality);
    } else if (score && puzzle.goal != Goal::avoid && !themes.contains(Theme::mate)) {
        themes.add(*score >= Score::centipawns(600) ? Theme::crushing : Theme::advantage);
    }
    return themes;
}

} // namespace tactix::puzzle
