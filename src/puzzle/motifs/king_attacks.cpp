#include "puzzle/motifs/motifs.hpp"

namespace tactix::puzzle {

using namespace chess;

namespace {

// The king sits at home within `files` of the corner, on a board that is still well filled, and
// the solver's checks and captures close in on that corner.
bool attacks_wing(const LineStep& step, int corner_file, int files, int least_men) {
    if (!step.is_first()) return false;
    const Position& start = step.ply().before;
    const Square corner(corner_file, step.them() == Color::white ? 0 : 7);
    const Square king = start.king(step.them());
    if (king.rank() != corner.rank() || distance(king, corner) >= files) return false;
    if (count(start.occupied()) < least_men) return false;
    int pressure = 0;
    bool checked = false;
    for (LineStep at = step;; at = at.next()) {
        // These win by themselves, wherever the king lives.
        if (shows(Theme::fork, at) || shows(Theme::back_rank_mate, at)) return false;
        const Ply& ply = at.ply();
        const int away = distance(ply.to, corner);
        checked = checked || ply.check;
        if (ply.check) ++pressure;
        if (ply.captures() && away <= 3) ++pressure;
        if (away >= 5) --pressure;
        if (at.is_last()) return checked && pressure >= 2;
    }
}

} // namespace

bool attacks_kingside(const LineStep& step) {
    return attacks_wing(step, 7, 2, 20);
}

bool attacks_queenside(const LineStep& step) {
    return attacks_wing(step, 0, 3, 18);
}

bool attacks_f2_f7(const LineStep& step) {
    const Ply& ply = step.ply();
    const Square king = ply.before.king(step.them());
    return ply.captures() && ply.to.file() == 5 && ply.to.rank_for(step.them()) == 1 &&
           king.file() == 4 && king.rank_for(step.them()) == 0;
}

bool checks_exposed_king(const LineStep& step) {
    if (!step.ply().check || step.is_first() || step.is_last()) return false;
    const Position& start = step.plies().front().after;
    const Square king = start.king(step.them());
    const int rank = king.rank_for(step.them());
    for (const Square pawn :
         Squares(king_attacks(king) & start.pieces(step.them(), PieceType::pawn))) {
        if (pawn.rank_for(step.them()) >= rank) return false;
    }
    return rank <= 2;
}

} // namespace tactix::puzzle
