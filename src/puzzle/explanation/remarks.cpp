#include "puzzle/explanation/remarks.hpp"

#include "chess/exchange.hpp"
#include "puzzle/explanation/phrases.hpp"
#include "puzzle/motifs/motifs.hpp"

#include <fmt/core.h>

namespace tactix::puzzle {

using namespace chess;

namespace {

using MaybeRemark = std::optional<Remark>;

Remark about(const Step& step, std::string text) {
    return {step.number(), step.number(), std::move(text)};
}

// "MOVE BEFORE <preparation>, and THIS MOVE <does something>".
Remark prepared(const Step& step, std::string_view preparation) {
    return {step.number() - 1, step.number(),
            fmt::format("{} {}, and {}", san(step.previous().ply()), preparation, deed(step))};
}

bool hits(const Position& position, Square from, Square target) {
    return (attacks_from(position, from) & target.bit()) != 0;
}

MaybeRemark on_collected_fork(const Step& step) {
    if (step.is_first() || step.ply().after.is_checkmate()) return {};
    const Ply& fork = step.previous().ply();
    const Bitboard forked = forked_pieces(step.previous());
    const Ply& ply = step.ply();
    if (fork.to != ply.from || (forked & ply.to.bit()) == 0 ||
        ply.captured != fork.after.type_at(ply.to))
        return {};
    return prepared(step, "forks " + list_pieces(fork.after, forked));
}

MaybeRemark on_fork(const Step& step) {
    const Bitboard forked = forked_pieces(step);
    // A fork is beside the point of a mating attack.
    if (forked == 0 || step.plies().back().after.is_checkmate()) return {};
    return about(
        step, fmt::format("{} forks {}", san(step.ply()), list_pieces(step.ply().after, forked)));
}

MaybeRemark on_skewer(const Step& step) {
    if (!collects_skewer(step)) return {};
    const Ply& skewer = step.previous().ply();
    if (skewer.to != step.ply().from) return {};
    return prepared(step, fmt::format("skewers the {} and the {} behind it",
                                      noun(step.prior().piece), noun(step.ply().captured)));
}

MaybeRemark on_discovery(const Step& step) {
    if (!collects_discovery(step) || step.ply().after.is_checkmate()) return {};
    const Ply& opener = step.previous().ply();
    const Ply& ply = step.ply();
    if (!hits(opener.after, ply.from, ply.to)) return {};
    return prepared(step, fmt::format("{}uncovers the {}'s attack on {}",
                                      opener.check ? "gives check and " : "", noun(ply.piece),
                                      ply.to.name()));
}

MaybeRemark on_discovered_check(const Step& step) {
    const Ply& ply = step.ply();
    const Bitboard checkers = uncovered_checkers(ply);
    if (checkers == 0 || ply.after.is_checkmate()) return {};
    if (several(ply.after.checkers()))
        return about(step, san(ply) + " is a double check, so the king has to move");
    return about(step, fmt::format("{} uncovers a check from {}",
                                   ply.captures() ? deed(step) + " and" : san(ply),
                                   list_pieces(ply.after, checkers)));
}

MaybeRemark on_trapped_piece(const Step& step) {
    if (!collects_trapped_piece(step) || step.ply().after.is_checkmate()) return {};
    return prepared(step,
                    fmt::format("leaves the {} without a safe square", noun(step.ply().captured)));
}

MaybeRemark on_attraction(const Step& step) {
    if (!follows_attraction(step)) return {};
    const Step bait = step.previous();
    return about(bait, fmt::format("{} draws the {} to {}", san(bait.ply()),
                                   noun(step.prior().piece), step.prior().to.name()));
}

MaybeRemark on_deflection(const Step& step) {
    if (!follows_deflection(step)) return {};
    const Ply& guard = step.prior();
    if (!hits(guard.before, guard.from, step.ply().to)) return {};
    return prepared(step, fmt::format("{} the {} away from guarding {}",
                                      guard.captures() ? "draws" : "forces", noun(guard.piece),
                                      step.ply().to.name()));
}

MaybeRemark on_captured_defender(const Step& step) {
    if (!follows_captured_defender(step)) return {};
    return prepared(step, fmt::format("removes the {} that guards {}",
                                      noun(step.previous().ply().captured), step.ply().to.name()));
}

MaybeRemark on_interference(const Step& step) {
    if (!follows_interference(step)) return {};
    const Square target = step.ply().to;
    if (cuts_defence(step.previous().ply(), target, step.them()))
        return prepared(step, "cuts off the defence of " + target.name());
    return prepared(step, fmt::format("is met by {}, which cuts off the defence of {}",
                                      san(step.prior()), target.name()));
}

MaybeRemark on_intermezzo(const Step& step) {
    if (!follows_intermezzo(step)) return {};
    return prepared(step, fmt::format("comes before the recapture on {}", step.ply().to.name()));
}

MaybeRemark on_x_ray(const Step& step) {
    if (!collects_x_ray(step)) return {};
    return prepared(step, fmt::format("is backed by the {} on {}, right through the opposing {}",
                                      noun(step.ply().piece), step.ply().from.name(),
                                      noun(step.prior().piece)));
}

MaybeRemark on_clearance(const Step& step) {
    if (!follows_clearance(step)) return {};
    return prepared(step, fmt::format("clears the way for the {}", noun(step.ply().piece)));
}

MaybeRemark on_pin(const Step& step) {
    const Ply& ply = step.ply();
    const Square king = ply.after.king(step.them());
    for (const Square pinned : Squares(ply.after.pinned(step.them()))) {
        const std::string piece =
            fmt::format("the {} on {}", noun(ply.after.type_at(pinned)), pinned.name());
        const bool on_ray = (line_through(king, pinned) & ply.to.bit()) != 0;
        if (!on_ray && hits(ply.after, pinned, ply.to)) {
            return about(step,
                         fmt::format("{}: {} is pinned and cannot capture", deed(step), piece));
        }
        if (ply.check || (exploited_pins(step) & pinned.bit()) == 0 ||
            !hits(ply.after, ply.to, pinned))
            continue;
        if (!on_ray)
            return about(
                step, fmt::format("{} attacks {}, which is pinned to the king", san(ply), piece));
        if (is_slider(ply.after.type_at(ply.to)) && (between(ply.to, king) & pinned.bit()) != 0) {
            return about(step, fmt::format("{} pins {} to the king", san(ply), piece));
        }
    }
    return {};
}

MaybeRemark on_hanging_piece(const Step& step) {
    if (!takes_hanging_piece(step) || step.ply().after.is_checkmate()) return {};
    return about(step, fmt::format("{} takes the undefended {}", san(step.ply()),
                                   noun(step.ply().captured)));
}

MaybeRemark on_sacrifice(const Step& step) {
    if (step.is_last() || step.reply().to != step.ply().to || !is_sacrifice(step.next())) return {};
    const Ply& ply = step.ply();
    if (ply.move.is_promotion() ||
        material_lead(step.next().ply().after, step.us()) >= material_lead(ply.before, step.us()))
        return {};
    return about(step, fmt::format("{} sacrifices {} {}", san(ply),
                                   ply.piece == PieceType::pawn ? "a" : "the", noun(ply.piece)));
}

// The moved piece attacks two things, of which the next move takes one.
MaybeRemark on_follow_up(const Step& step) {
    if (step.is_first() || !step.ply().captures() || step.ply().after.is_checkmate()) return {};
    const Ply& attack = step.previous().ply();
    const Ply& ply = step.ply();
    if (!attack.check || attack.to != ply.from || step.prior().to == ply.to ||
        !hits(attack.after, attack.to, ply.to))
        return {};
    return prepared(step, fmt::format("attacks {} with check", ply.to.name()));
}

MaybeRemark on_promotion(const Step& step) {
    return step.ply().move.is_promotion() ? MaybeRemark(plain_remark(step)) : std::nullopt;
}

} // namespace

std::vector<Remark> motif_remarks(const Line& line) {
    constexpr std::array most_telling_first = {
        on_collected_fork,    on_skewer,           on_discovery,    on_trapped_piece,
        on_captured_defender, on_deflection,       on_interference, on_intermezzo,
        on_attraction,        on_discovered_check, on_pin,          on_x_ray,
        on_hanging_piece,     on_sacrifice,        on_promotion,    on_fork,
        on_clearance,         on_follow_up};
    std::vector<Remark> remarks;
    for (const auto remark_on : most_telling_first) {
        for (const Step& step : line.steps()) {
            if (MaybeRemark remark = remark_on(step)) remarks.push_back(std::move(*remark));
        }
    }
    return remarks;
}

Remark plain_remark(const Step& step) {
    return about(step, deed(step));
}

} // namespace tactix::puzzle
