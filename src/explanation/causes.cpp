#include "explanation/causes.hpp"

#include "chess/exchange.hpp"

namespace tactix::explanation {

using namespace chess;
using namespace puzzle;

namespace {

// The moved piece could have taken on the square where the blow lands, and now cannot.
MaybeRemark guard_given_up(const Ply& bad, const Ply& blow) {
    const Square square = blow.to;
    if (square == bad.to || !hits(bad.before, bad.from, square) ||
        hits(bad.after, bad.to, square) || bad.after.type_at(square) != blow.captured) {
        return {};
    }
    // Where others guard the man well enough, the capture works for another reason.
    if (blow.captures() && exchange_gain(blow.before, blow.move) <= 0) return {};
    Remark remark(blow.captures() ? ".guard_of_man" : ".guard_of_square");
    if (blow.captures()) remark.piece("target", blow.captured);
    return remark.piece("guard", bad.piece).square("target_on", square);
}

// The moved piece now stands between a guard and the man that the blow takes.
MaybeRemark guard_cut_off(const Ply& bad, const Ply& blow) {
    const Color us = bad.before.turn();
    const Bitboard lost =
        bad.before.attackers(blow.to, us) & ~bad.after.attackers(blow.to, us) & ~bad.from.bit();
    const bool takes_there = blow.captures() && !blow.before.is_en_passant(blow.move);
    if (lost == 0 || !takes_there || blow.to == bad.to || bad.before.is_castling(bad.move))
        return {};
    return Remark(".guard_cut_off")
        .piece("guard", bad.before.type_at(first(lost)))
        .man("target", bad.after, blow.to);
}

MaybeRemark line_opened(const Ply& bad, const Ply& blow) {
    const Bitboard path = between(blow.from, blow.to);
    if ((path & bad.from.bit()) == 0 || (path & bad.after.occupied()) != 0 || blow.to == bad.to ||
        bad.after.type_at(blow.from) != blow.piece) {
        return {};
    }
    return Remark(".line_opened")
        .square("target_on", blow.to)
        .man("attacker", bad.after, blow.from);
}

} // namespace

MaybeRemark cause_of(const Line& line, const std::string& family) {
    const LineStep& step = line.steps().front();
    const Ply& bad = step.prior();
    if (bad.move.is_null()) return {};
    // A calm move to a square that was covered is seldom the point.
    const bool is_blow = step.ply().captures() || step.ply().check ||
                         (!step.is_last() && step.next().ply().from == step.ply().to &&
                          step.next().ply().captures());
    MaybeRemark cause;
    for (const auto find : {line_opened, guard_given_up, guard_cut_off}) {
        if (!cause && is_blow) cause = find(bad, step.ply());
    }
    if (!cause && !step.is_last() && step.next().ply().after.is_checkmate())
        cause = guard_given_up(bad, step.next().ply());
    if (cause) cause->move("bad", bad).message.key.insert(0, family);
    return cause;
}

} // namespace tactix::explanation
