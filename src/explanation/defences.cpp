#include "explanation/defences.hpp"

#include "chess/exchange.hpp"
#include "explanation/attacks.hpp"
#include "explanation/effects.hpp"
#include "explanation/proof.hpp"
#include "puzzle/motifs/pins.hpp"

namespace tactix::explanation {

using namespace chess;
using namespace puzzle;

namespace {

// Whether the threat's first move is safe only through a pin, which this move undoes.
bool breaks_pin(const LineStep& blow, const Ply& ply) {
    const std::vector<Pin> left = pins_by(ply.after, blow.us());
    return std::ranges::any_of(pins_by(blow.ply().after, blow.us()), [&](const Pin& pin) {
        const bool is_there_now =
            ply.before.type_at(pin.pinner) == blow.ply().after.type_at(pin.pinner) &&
            pin.pinner != blow.ply().to;
        return is_there_now && (relies_on(blow, pin) || presses_on(blow, pin)) &&
               ply.from != pin.pinned && std::ranges::count(left, pin.pinned, &Pin::pinned) == 0;
    });
}

// The man that the line wins, if the move takes it away or gives it one more defender.
std::optional<Square> saved_victim(const Line& threat, const Ply& move) {
    const LineStep& step = threat.steps().front();
    const auto victim = greatest_prize(step.plies(), step.us());
    if (!victim || threat.end().is_checkmate()) return std::nullopt;
    const bool is_saved = move.from == *victim || count(guards_of(move.after, *victim)) >
                                                      count(guards_of(move.before, *victim));
    return is_saved ? victim : std::nullopt;
}

} // namespace

MaybeRemark defence_against(const Line& threat, const Ply& move) {
    const LineStep& step = threat.steps().front();
    const Ply& blow = step.ply();
    const auto tempo = newly_attacked(move);
    const auto told = [&](const char* key) {
        Remark remark = about(key, move)
                            .square("square", blow.to)
                            .with("tempo", std::string(move.check ? "check"
                                                       : tempo    ? "attack"
                                                                  : "none"));
        return tempo ? remark.man("target", move.after, *tempo).arrow(move.to, *tempo) : remark;
    };
    if (move.captures() && move.to == blow.from)
        return told("defence.takes_attacker").piece("attacker", blow.piece);
    if (breaks_pin(step, move)) return told("defence.breaks_pin");
    if (threat.end().is_checkmate() && move.from == blow.to) return told("defence.stops_mate");
    const auto saved = saved_victim(threat, move);
    const bool is_attacked = blow.after.attackers(move.from, step.us()) != 0;
    const bool is_victim = move.from == blow.to || (saved == move.from && is_attacked) ||
                           (!threat.end().is_checkmate() && hits(blow.after, blow.to, move.from) &&
                            step_that_takes(step, move.from));
    if (move.piece == PieceType::king && (blow.check || threat.end().is_checkmate()))
        return told("defence.moves_king");
    if (is_victim && move.piece != PieceType::king)
        return told(move.captures() && exchange_gain(move.before, move.move) == 0
                        ? "defence.trades_victim"
                        : "defence.moves_victim");
    if ((between(blow.from, blow.to) & move.to.bit()) != 0)
        return told("defence.blocks").piece("attacker", blow.piece);
    const Color us = move.before.turn();
    if (count(move.after.attackers(blow.to, us)) > count(move.before.attackers(blow.to, us))) {
        if (!blow.captures() || blow.before.is_en_passant(blow.move))
            return told("defence.covers").arrow(move.to, blow.to);
        return told("defence.guards").piece("prize", blow.captured).arrow(move.to, blow.to);
    }
    if (saved && saved != move.from) {
        return told("defence.guards")
            .piece("prize", move.after.type_at(*saved))
            .square("square", *saved)
            .arrow(move.to, *saved);
    }
    if (move.check || tempo) return told("defence.counters");
    if (!threat.end().is_checkmate()) return {};
    const bool gives_air =
        move.piece == PieceType::pawn && distance(move.after.king(us), move.from) == 1;
    return told(gives_air ? "defence.air" : "defence.stops_mate");
}

} // namespace tactix::explanation
