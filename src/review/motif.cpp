#include "review/motif.hpp"

#include "chess/exchange.hpp"
#include "explanation/explanation.hpp"
#include "puzzle/themes.hpp"

namespace tactix::review {
namespace {

using puzzle::Theme;

// Whether the solution wins more than a pawn. It is counted from before the opponent's move, so
// that a recapture wins nothing.
bool wins_material(const puzzle::Puzzle& puzzle) {
    const std::vector<chess::Move> moves = whole_line(puzzle.solution);
    chess::Position position = puzzle.start();
    const auto gain = [&] {
        return material_lead(position, puzzle.solver()) -
               material_lead(puzzle.before, puzzle.solver());
    };
    int before_last = 0;
    for (const chess::Move move : moves) {
        before_last = gain();
        position.play(move);
    }
    const bool may_be_taken_back = moves.size() > 1 && chess::has_winning_capture(position);
    return (may_be_taken_back ? std::min(before_last, gain()) : gain()) >= 2;
}

std::optional<Theme> motif_of(const puzzle::Puzzle& puzzle, std::optional<chess::Score> score) {
    if (score && judge::mate_fits(*score)) return Theme::mate;
    // Only mates and wins have been proved to win.
    if (!punishes_setup(puzzle.goal) && !wins_material(puzzle)) return std::nullopt;
    const puzzle::ThemeSet themes = puzzle::find_themes(puzzle);
    for (const Motif& motif : motifs) {
        if (themes.contains(motif.theme)) return motif.theme;
    }
    return std::nullopt;
}

std::optional<Theme> motif_of(const Lesson& lesson) {
    return motif_of(lesson.puzzle, lesson.puzzle.solution.branches.front().score);
}

std::optional<Theme> allowed_motif(const Lesson* own, const Lesson* reply) {
    if (reply != nullptr) return motif_of(*reply);
    if (own == nullptr || !own->mistake || !own->mistake->score) return std::nullopt;
    auto punishment = explanation::punishment_of(own->puzzle.start(), *own->mistake);
    if (!punishment) return std::nullopt;
    punishment->goal = puzzle::Goal::avoid;
    return motif_of(*punishment, -*own->mistake->score);
}

} // namespace

void name_motif(Slip& slip, const Lesson* own, const Lesson* reply) {
    slip.motif = allowed_motif(own, reply);
    slip.allowed = slip.motif.has_value();
    if (!slip.allowed && own != nullptr) slip.motif = motif_of(*own);
}

} // namespace tactix::review
