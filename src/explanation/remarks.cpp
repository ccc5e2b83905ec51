#include "explanation/remarks.hpp"

#include "chess/exchange.hpp"
#include "explanation/move_description.hpp"
#include "explanation/phrases.hpp"
#include "explanation/pins.hpp"
#include "puzzle/lookahead.hpp"
#include "puzzle/motifs/motifs.hpp"

#include <fmt/core.h>

namespace tactix::explanation {

using namespace chess;
using namespace puzzle;

namespace {

using MaybeRemark = std::optional<Remark>;

Remark about(const LineStep& step, std::string text) {
    return {step.number(), step.number(), std::move(text)};
}

// "MOVE BEFORE <preparation>, and THIS MOVE <does something>".
Remark prepared(const LineStep& step, std::string_view preparation) {
    return {
        step.number() - 1, step.number(),
        fmt::format("{} {}, and {}", san(step.previous().ply()), preparation, describe_move(step))};
}

// The moved piece is taken, and the next move does not make up for it.
bool is_offer(const LineStep& step) {
    const Ply& ply = step.ply();
    return !step.is_last() && step.reply().to == ply.to && !ply.move.is_promotion() &&
           material_lead(step.next().ply().after, step.us()) < material_lead(ply.before, step.us());
}

// "the rook for the bishop": what an offer costs.
std::string price(const Ply& ply) {
    return a_piece(ply.piece) + (worth(ply.captured) > 1 ? " for " + a_piece(ply.captured) : "");
}

MaybeRemark on_collected_fork(const LineStep& step) {
    if (!collects_fork(step) || step.leads_to_mate()) return {};
    return prepared(step,
                    "forks " + list_pieces(step.prior().before, forked_pieces(step.previous())));
}

MaybeRemark on_fork(const LineStep& step) {
    const Bitboard forked = forked_pieces(step);
    // A fork is beside the point of a mating attack.
    if (forked == 0 || step.leads_to_mate() || step.reply().to == step.ply().to) return {};
    return about(
        step, fmt::format("{} forks {}", san(step.ply()), list_pieces(step.ply().after, forked)));
}

MaybeRemark on_skewer(const LineStep& step) {
    if (step.is_first()) return {};
    const Ply& ply = step.ply();
    const bool through_king = step.prior().piece == PieceType::king && worth(ply.captured) >= 3 &&
                              (between(ply.from, ply.to) & step.prior().from.bit()) != 0 &&
                              !step.leads_to_mate();
    if (!collects_skewer(step) && !through_king) return {};
    const Ply& skewer = step.previous().ply();
    if (skewer.to != step.ply().from) return {};
    return prepared(step, fmt::format("skewers the {} and the {} behind it",
                                      noun(step.prior().piece), noun(step.ply().captured)));
}

MaybeRemark on_discovery(const LineStep& step) {
    if (!collects_discovery(step) || step.ply().after.is_checkmate()) return {};
    const Ply& opener = step.previous().ply();
    const Ply& ply = step.ply();
    if (!hits(opener.after, ply.from, ply.to)) return {};
    const std::string attack = fmt::format("uncovers the {}'s attack on {}", noun(ply.piece),
                                           list_others(opener.after, ply.to.bit(), ply.piece));
    return prepared(step, both(opener.check ? "gives check" : taking(opener), attack));
}

MaybeRemark on_discovered_check(const LineStep& step) {
    const Ply& ply = step.ply();
    const Bitboard checkers = uncovered_checkers(ply);
    if (checkers == 0 || ply.after.is_checkmate()) return {};
    if (several(ply.after.checkers()))
        return about(step, san(ply) + " is a double check, so the king has to move");
    std::string text = "uncovers a check from " + list_pieces(ply.after, checkers);
    if (!step.is_last() && !ply.captures()) {
        const Ply& next = step.next().ply();
        if (next.from == ply.to && next.captures() && next.to != step.reply().to &&
            hits(ply.after, ply.to, next.to)) {
            text += " and attacks " + piece_on(ply.after, next.to);
        }
    }
    return about(step, san(ply) + ' ' + both(taking(ply), text));
}

MaybeRemark on_trapped_piece(const LineStep& step) {
    if (!collects_trapped_piece(step) || step.ply().after.is_checkmate()) return {};
    const Ply& reply = step.prior();
    const Square trapped = reply.to == step.ply().to ? reply.from : step.ply().to;
    if (reply.before.type_at(trapped) != step.ply().captured) return {};
    for (const Move move : reply.before.legal_moves()) {
        if (move.from() == trapped && exchange_gain(reply.before, move) >= 0) return {};
    }
    return prepared(
        step, fmt::format("leaves {} without a safe square", piece_on(reply.before, trapped)));
}

MaybeRemark on_attraction(const LineStep& step) {
    if (!follows_attraction(step)) return {};
    const LineStep bait = step.previous();
    const Ply& lured = step.prior();
    const std::string how =
        is_offer(bait) ? fmt::format("gives up {} to draw", price(bait.ply())) : "draws";
    return about(bait, fmt::format("{} {} the {}{} to {}", san(bait.ply()), how,
                                   lured.piece == bait.ply().piece ? "opposing " : "",
                                   noun(lured.piece), lured.to.name()));
}

MaybeRemark on_deflection(const LineStep& step) {
    if (!follows_deflection(step)) return {};
    const Ply& guard = step.prior();
    // A move that takes a piece for nothing needs no other point.
    const Ply& decoy = step.previous().ply();
    if (worth(decoy.captured) >= 3 && guard.to != decoy.to) return {};
    if (!hits(guard.before, guard.from, step.ply().to)) return {};
    return prepared(step, fmt::format("draws the {} away from guarding {}", noun(guard.piece),
                                      step.ply().to.name()));
}

// Lichess gives this no theme.
bool follows_defender_taken_with_check(const LineStep& step) {
    if (step.is_first()) return false;
    const Ply& ply = step.ply();
    const Ply& removal = step.previous().ply();
    return removal.check && worth(ply.captured) >= 3 && removal.to != ply.from &&
           removal.before.type_at(ply.to) == ply.captured && step.prior().to != ply.to &&
           (removal.before.attackers(ply.to, step.them()) & removal.to.bit()) != 0 &&
           guards_of(ply.before, ply.to) == 0;
}

MaybeRemark on_captured_defender(const LineStep& step) {
    if (!follows_captured_defender(step) && !follows_defender_taken_with_check(step)) return {};
    return prepared(step, fmt::format("removes the {} that guards {}",
                                      noun(step.previous().ply().captured), step.ply().to.name()));
}

MaybeRemark on_interference(const LineStep& step) {
    if (!follows_interference(step)) return {};
    const Square target = step.ply().to;
    if (cuts_defence(step.previous().ply(), target, step.them()))
        return prepared(step, "cuts off the defence of " + target.name());
    return prepared(step, fmt::format("is met by {}, which cuts off the defence of {}",
                                      san(step.prior()), target.name()));
}

MaybeRemark on_intermezzo(const LineStep& step) {
    if (!follows_intermezzo(step)) return {};
    return prepared(step, fmt::format("comes before the recapture on {}", step.ply().to.name()));
}

MaybeRemark on_x_ray(const LineStep& step) {
    if (!collects_x_ray(step)) return {};
    return prepared(step, fmt::format("is backed by {}, right through the opposing {}",
                                      piece_on(step.ply().before, step.ply().from),
                                      noun(step.prior().piece)));
}

MaybeRemark on_clearance(const LineStep& step) {
    if (!follows_clearance(step)) return {};
    return prepared(step, both(taking(step.previous().ply()),
                               "clears the way for " + a_piece(step.ply().piece)));
}

MaybeRemark on_pin(const LineStep& step) {
    std::string text = use_of_pin(step);
    return text.empty() ? std::nullopt : MaybeRemark(about(step, std::move(text)));
}

MaybeRemark on_hanging_piece(const LineStep& step) {
    if (!takes_hanging_piece(step) || step.ply().after.is_checkmate()) return {};
    return about(step, fmt::format("{} takes the undefended {}", san(step.ply()),
                                   noun(step.ply().captured)));
}

MaybeRemark on_sacrifice(const LineStep& step) {
    if (!is_offer(step)) return {};
    const Ply& ply = step.ply();
    return about(step, fmt::format("{} sacrifices {}", san(ply), price(ply)));
}

// The moved piece attacks two things, of which the next move takes one.
MaybeRemark on_follow_up(const LineStep& step) {
    if (step.is_first() || !step.ply().captures() || step.ply().after.is_checkmate()) return {};
    const Ply& attack = step.previous().ply();
    const Ply& ply = step.ply();
    if (!attack.check || attack.to != ply.from || step.prior().to == ply.to ||
        !hits(attack.after, attack.to, ply.to))
        return {};
    return prepared(step, "gives check and attacks " + piece_on(attack.after, ply.to));
}

// The capture was there already, but the checking piece was attacked.
MaybeRemark on_escape_with_check(const LineStep& step) {
    if (step.is_first() || worth(step.ply().captured) < 3 || step.leads_to_mate()) return {};
    const Ply& check = step.previous().ply();
    if (!check.check || check.captures() || step.prior().to == check.to ||
        check.piece == PieceType::pawn || !check.before.is_legal(step.ply().move) ||
        !is_en_prise(check.before, check.from)) {
        return {};
    }
    return prepared(step, fmt::format("first saves the {} with check", noun(check.piece)));
}

// The piece is put where its like takes it, and is taken in turn.
MaybeRemark on_offered_trade(const LineStep& step) {
    const Ply& ply = step.ply();
    if (step.is_last() || ply.captures() || ply.piece == PieceType::pawn || step.leads_to_mate() ||
        step.reply().to != ply.to || step.reply().piece != ply.piece ||
        step.next().ply().to != ply.to) {
        return {};
    }
    return Remark{step.number(), step.number() + 1,
                  fmt::format("{} trades {}s, by {} and {}", san(ply), noun(ply.piece),
                              san(step.reply()), san(step.next().ply()))};
}

// What goes wrong for the opponent with the first of these answers to a move, if it goes wrong with
// each: "bxa5 is met by Rxb1".
std::string against_answers(const Ply& ply, const std::vector<Move>& answers) {
    std::string told;
    for (const Move move : answers) {
        const Ply tried(ply.after, move);
        const auto [answer, lead] = best_forcing_move(tried.after);
        if (lead <= material_lead(ply.before, ply.before.turn())) return "";
        if (told.empty())
            told = fmt::format("{} is met by {}", san(tried), san(Ply(tried.after, answer)));
    }
    return told;
}

std::string against_recapture(const Ply& ply) {
    std::vector<Move> recaptures;
    std::ranges::copy_if(ply.after.legal_moves(), std::back_inserter(recaptures),
                         [&](Move move) { return move.to() == ply.to; });
    return against_answers(ply, recaptures);
}

// Where the piece that the next move takes stands after this one, if this one attacks it.
std::optional<Square> doomed_target(const LineStep& step) {
    if (step.is_last() || step.leads_to_mate() || worth(step.next().ply().captured) < 3) return {};
    const Square taken = step.next().ply().to;
    const Square target = step.reply().to == taken ? step.reply().from : taken;
    return hits(step.ply().after, step.ply().to, target) ? std::optional(target) : std::nullopt;
}

// Why a piece that is simply attacked does not simply move.
MaybeRemark on_no_escape(const LineStep& step) {
    const Ply& ply = step.ply();
    const auto target = doomed_target(step);
    if (!target || ply.check || ply.captures()) return {};
    std::vector<Move> escapes;
    std::ranges::copy_if(ply.after.legal_moves(), std::back_inserter(escapes), [&](Move move) {
        return move.from() == *target && exchange_gain(ply.after, move) >= 0;
    });
    const std::string piece = piece_on(ply.after, *target);
    if (escapes.empty()) return prepared(step.next(), "leaves " + piece + " without a safe square");
    std::ranges::stable_sort(escapes, std::greater(),
                             [&](Move move) { return worth(ply.after.captured(move)); });
    const std::string reason = against_answers(ply, escapes);
    if (reason.empty()) return {};
    return about(step,
                 fmt::format("{} attacks {}, which cannot get away: {}", san(ply), piece, reason));
}

// A fork whose dearer victim takes the forking piece, and is taken in turn.
MaybeRemark on_guarded_fork(const LineStep& step) {
    const Ply& ply = step.ply();
    const auto target = doomed_target(step);
    if (!target || step.reply().to != ply.to || step.reply().from != *target ||
        worth(step.reply().piece) <= worth(ply.piece) ||
        !hits(ply.after, ply.to, ply.after.king(step.them()))) {
        return {};
    }
    return about(step,
                 fmt::format("{} forks the king and the {}", san(ply), noun(step.reply().piece)));
}

// Why a first move can take something that is guarded.
MaybeRemark on_safe_capture(const LineStep& step) {
    const Ply& ply = step.ply();
    const bool takes_back = step.prior().captures() && step.prior().to == ply.to &&
                            worth(step.prior().captured) >= worth(ply.captured);
    if (!step.is_first() || !ply.captures() || takes_back || step.leads_to_mate() ||
        ply.move.is_promotion() || ply.after.attackers(ply.to, step.them()) == 0) {
        return {};
    }
    if (!step.is_last() && step.reply().to != ply.to && step.reply().captures()) return {};
    const std::string capture = san(ply) + ' ' + taking(ply);
    if (worth(ply.captured) > worth(ply.piece))
        return about(step,
                     fmt::format("{}, which is worth more than the {}", capture, noun(ply.piece)));
    const bool retaken = !step.is_last() && step.reply().to == ply.to;
    if (retaken && step.next().ply().to != ply.to) return {};
    if (exchange_gain(ply.before, ply.move) > 0)
        return about(step, capture + ", which has too few defenders");
    if (retaken) return {};
    const std::string reason = against_recapture(ply);
    return reason.empty() ? std::nullopt : MaybeRemark(about(step, capture + ", as " + reason));
}

MaybeRemark on_promotion(const LineStep& step) {
    return step.ply().move.is_promotion() ? MaybeRemark(plain_remark(step)) : std::nullopt;
}

} // namespace

std::vector<Remark> motif_remarks(const Line& line) {
    constexpr std::array most_telling_first = {
        on_hanging_piece, on_collected_fork,    on_skewer,           on_discovery,
        on_trapped_piece, on_captured_defender, on_deflection,       on_interference,
        on_intermezzo,    on_attraction,        on_discovered_check, on_pin,
        on_x_ray,         on_sacrifice,         on_promotion,        on_fork,
        on_clearance,     on_follow_up,         on_guarded_fork,     on_no_escape,
        on_safe_capture,  on_offered_trade,     on_escape_with_check};
    std::vector<Remark> remarks;
    for (const auto remark_on : most_telling_first) {
        for (const LineStep& step : line.steps()) {
            if (MaybeRemark remark = remark_on(step)) {
                remarks.push_back(std::move(*remark));
                break;
            }
        }
    }
    return remarks;
}

Remark plain_remark(const LineStep& step) {
    return about(step, describe_move(step));
}

} // namespace tactix::explanation
