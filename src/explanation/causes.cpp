#include "explanation/causes.hpp"

#include "explanation/phrases.hpp"
#include "puzzle/motifs/motifs.hpp"

#include <fmt/core.h>

namespace tactix::explanation {

using namespace chess;
using namespace puzzle;

namespace {

// The moved piece could have taken on the square where a solver's move lands, and now cannot.
std::string guard_given_up(const Ply& mistake, const Ply& blow) {
    const Square square = blow.to;
    if (square == mistake.to || !hits(mistake.before, mistake.from, square) ||
        hits(mistake.after, mistake.to, square) || mistake.after.type_at(square) != blow.captured) {
        return "";
    }
    const std::string target = blow.captures() ? piece_on(mistake.after, square) : square.name();
    return mistake.after.attackers(square, mistake.before.turn()) == 0
               ? fmt::format("left {} unguarded", target)
               : "took a defender away from " + target;
}

std::string line_opened(const Ply& mistake, const Ply& blow) {
    const Bitboard path = between(blow.from, blow.to);
    if ((path & mistake.from.bit()) == 0 || (path & mistake.after.occupied()) != 0 ||
        mistake.after.type_at(blow.from) != blow.piece) {
        return "";
    }
    return fmt::format("opened the way to {} for the {} on {}", blow.to.name(), noun(blow.piece),
                       blow.from.name());
}

// The moved piece is one of those that the first move hits.
std::string target_offered(const Ply& mistake, const LineStep& step) {
    const Square square = mistake.to;
    const auto onto = [&](std::string_view what) {
        return fmt::format("put the {} where it can be {}", noun(mistake.piece), what);
    };
    if (mistake.move.is_promotion() || step.ply().to == square) return "";
    if (!step.is_last() && collects_fork(step.next()) && (forked_pieces(step) & square.bit()) != 0)
        return onto("forked");
    if (step.is_last() || step.leads_to_mate()) return "";
    const LineStep next = step.next();
    if (collects_skewer(next) && (step.reply().from == square || next.ply().to == square))
        return onto("skewered");
    if (collects_discovery(next) && next.ply().to == square)
        return onto("hit by a discovered attack");
    const bool then_taken =
        next.ply().to == (step.reply().from == square ? step.reply().to : square);
    if (then_taken && collects_trapped_piece(next)) return onto("trapped");
    const Bitboard newly_pinned = step.ply().after.pinned(step.them()) &
                                  attacks_from(step.ply().after, step.ply().to) &
                                  ~mistake.after.pinned(step.them());
    return then_taken && (newly_pinned & square.bit()) != 0 ? onto("pinned") : "";
}

} // namespace

std::string cause_of(const Line& line) {
    const LineStep& step = line.steps().front();
    const Ply& mistake = step.prior();
    if (mistake.move.is_null()) return "";
    if (std::string cause = target_offered(mistake, step); !cause.empty()) return cause;
    // A calm move to a square that was covered is seldom the point.
    const bool blow = step.ply().captures() || step.ply().check;
    for (const auto find : {line_opened, guard_given_up}) {
        if (std::string cause = blow ? find(mistake, step.ply()) : ""; !cause.empty()) return cause;
    }
    const bool mate_next = !step.is_last() && step.next().ply().after.is_checkmate();
    return mate_next ? guard_given_up(mistake, step.next().ply()) : "";
}

} // namespace tactix::explanation
