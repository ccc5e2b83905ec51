#include "explanation/combinations.hpp"

#include "chess/exchange.hpp"
#include "explanation/attacks.hpp"
#include "puzzle/motifs/motifs.hpp"

namespace tactix::explanation {

using namespace chess;
using namespace puzzle;

namespace {

// Whether the step after this one mates, promotes, or wins a man that has stood still.
bool pays_off_next(const LineStep& step) {
    if (step.is_last()) return false;
    const Ply& next = step.next().ply();
    if (next.to == step.ply().to || next.to == step.reply().to) return false;
    return step.leads_to_mate() || next.move.is_promotion() ||
           (next.captures() && (exchange_gain(next.before, next.move) > 0 ||
                                (!step.next().is_last() && step.next().net_gain() > 0)));
}

// Whether the reply leaves the next move's square with one guard less.
bool reply_gives_up_guard(const LineStep& step) {
    const Ply& guard = step.reply();
    const Square target = step.next().ply().to;
    return hits(guard.before, guard.from, target) && !hits(guard.after, guard.to, target);
}

Remark before_payoff(const char* key, const LineStep& step, Theme motif) {
    const Ply& next = step.next().ply();
    return Remark(key).preparing(step).motif(motif).arrow(next.from, next.to);
}

} // namespace

bool is_offer(const LineStep& step) {
    const Ply& ply = step.ply();
    return !step.is_last() && step.reply().to == ply.to && !ply.move.is_promotion() &&
           material_lead(step.next().ply().after, step.us()) < material_lead(ply.before, step.us());
}

MaybeRemark on_captured_defender(const LineStep& step) {
    const Ply& ply = step.ply();
    if (!pays_off_next(step) || !ply.captures() || ply.before.is_en_passant(ply.move)) return {};
    const Ply& next = step.next().ply();
    if (next.from == ply.to || !hits(ply.before, ply.to, next.to) ||
        next.before.attackers(next.to, step.them()) != 0)
        return {};
    return before_payoff("idea.captured_defender", step, Theme::capturing_defender)
        .piece("guard", ply.captured);
}

MaybeRemark on_chased_defender(const LineStep& step) {
    if (!pays_off_next(step) || !reply_gives_up_guard(step)) return {};
    const Ply& guard = step.reply();
    if (guard.to == step.ply().to || !hits(step.ply().after, step.ply().to, guard.from)) return {};
    return before_payoff("idea.chased_defender", step, Theme::deflection)
        .piece("guard", guard.piece)
        .arrow(step.ply().to, guard.from);
}

MaybeRemark on_deflection(const LineStep& step) {
    if (!pays_off_next(step) || !reply_gives_up_guard(step)) return {};
    const Ply& guard = step.reply();
    const bool takes = guard.to == step.ply().to;
    if (!takes && !follows_deflection(step.next())) return {};
    const char* const key = takes && step.ply().captures() && guard.piece != PieceType::king
                                ? "idea.overload"
                                : "idea.deflection";
    return before_payoff(key, step, Theme::deflection)
        .piece("guard", guard.piece)
        .square("lure_on", guard.to)
        .arrow(guard.from, guard.to);
}

MaybeRemark on_attraction(const LineStep& step) {
    const Ply& ply = step.ply();
    if (step.is_last() || step.reply().to != ply.to || step.next().ply().to == ply.to) return {};
    const Ply& next = step.next().ply();
    const Ply& lured = step.reply();
    const auto taking = step_that_takes(step.next(), ply.to);
    const bool is_won = taking && taking->ply().to == ply.to &&
                        worth(lured.piece) > worth(ply.piece) &&
                        exchange_gain(taking->ply().before, taking->ply().move) > 0;
    const bool is_checked = lured.piece == PieceType::king && next.check;
    if (!is_checked && !(is_won && hits(next.after, next.to, ply.to))) return {};
    return Remark(is_checked ? "idea.attraction" : "idea.lure")
        .at(step)
        .move("next", next)
        .man("lured", lured.after, ply.to)
        .motif(Theme::attraction)
        .arrow(lured.from, lured.to);
}

MaybeRemark on_interference(const LineStep& step) {
    if (step.is_last() || !follows_interference(step.next())) return {};
    const bool is_own_move = cuts_defence(step.ply(), step.next().ply().to, step.them());
    return before_payoff(is_own_move ? "idea.interference" : "idea.self_interference", step,
                         Theme::interference)
        .move("reply", step.reply());
}

MaybeRemark on_intermezzo(const LineStep& step) {
    if (!pays_off_next(step)) return {};
    const Ply& ply = step.ply();
    if (follows_intermezzo(step.next()))
        return before_payoff("idea.intermezzo", step, Theme::intermezzo);
    // The capture was there already, but so was one for the other side.
    const Ply& next = step.next().ply();
    if (step.leads_to_mate() || !next.captures() || !ply.before.is_legal(next.move) ||
        !is_en_prise(ply.before, ply.from))
        return {};
    if (ply.captures() && step.reply().to == ply.to)
        return before_payoff("idea.desperado", step, Theme::intermezzo).piece("piece", ply.piece);
    if (!ply.check || step.reply().to == ply.to) return {};
    return before_payoff("idea.escape_with_check", step, Theme::intermezzo)
        .piece("piece", ply.piece);
}

MaybeRemark on_x_ray(const LineStep& step) {
    if (step.is_last() || !collects_x_ray(step.next())) return {};
    const Ply& next = step.next().ply();
    return before_payoff("idea.x_ray", step, Theme::x_ray_attack)
        .man("backer", next.before, next.from)
        .piece("guard", step.reply().piece);
}

MaybeRemark on_clearance(const LineStep& step) {
    if (step.is_last() || !follows_clearance(step.next())) return {};
    return before_payoff("idea.clearance", step, Theme::clearance)
        .piece("piece", step.next().ply().piece);
}

MaybeRemark on_opened_line(const LineStep& step) {
    if (!pays_off_next(step)) return {};
    const Ply& next = step.next().ply();
    const bool is_forced = step.reply().to == step.ply().to || step.ply().check;
    if (!is_forced || (between(next.from, next.to) & step.reply().from.bit()) == 0) return {};
    return before_payoff("idea.opened_line", step, Theme::clearance)
        .move("reply", step.reply())
        .piece("piece", next.piece);
}

} // namespace tactix::explanation
