#include "review/motif.hpp"

#include "explanation/explanation.hpp"
#include "judge/standing.hpp"
#include "puzzle/themes.hpp"

namespace tactix::review {
namespace {

using puzzle::Theme;

// The first of `motifs` that a reason of this kind shows. A single pawn is too little to count.
std::optional<Theme> motif_in(const explanation::Explanation& reasons, puzzle::ReasonKind kind) {
    const auto reason = std::ranges::find(reasons, kind, &explanation::ToldReason::kind);
    if (reason == reasons.end()) return std::nullopt;
    if (reason->outcome == puzzle::ReasonOutcome::mate) return Theme::mate;
    if (reason->outcome != puzzle::ReasonOutcome::material || std::abs(reason->material) < 2)
        return std::nullopt;
    for (const Theme motif : motifs) {
        if (std::ranges::count(reason->motifs, motif) > 0) return motif;
    }
    return std::nullopt;
}

std::optional<Theme> motif_of(const Lesson& lesson) {
    const puzzle::Puzzle& puzzle = lesson.puzzle;
    if (!punishes_setup(puzzle.goal))
        return motif_in(explanation::explain(puzzle), puzzle::ReasonKind::achieves);
    const auto score = puzzle.solution.branches.front().score;
    if (score && judge::mate_fits(*score)) return Theme::mate;
    const puzzle::ThemeSet themes = puzzle::find_themes(puzzle);
    for (const Theme motif : motifs) {
        if (themes.contains(motif)) return motif;
    }
    return std::nullopt;
}

std::optional<Theme> allowed_motif(const Lesson* own, const Lesson* reply) {
    if (reply != nullptr && punishes_setup(reply->puzzle.goal)) return motif_of(*reply);
    if (own == nullptr || !own->mistake) return std::nullopt;
    return motif_in(explanation::explain(own->puzzle, own->mistake), puzzle::ReasonKind::allows);
}

} // namespace

void name_motif(Slip& slip, const Lesson* own, const Lesson* reply) {
    slip.motif = allowed_motif(own, reply);
    slip.allowed = slip.motif.has_value();
    if (!slip.allowed && own != nullptr) slip.motif = motif_of(*own);
}

} // namespace tactix::review
