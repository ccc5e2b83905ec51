#include "explanation/purposes.hpp"

#include "chess/exchange.hpp"
#include "explanation/attacks.hpp"
#include "judge/mistake.hpp"
#include "puzzle/motifs/pins.hpp"

namespace tactix::explanation {

using namespace chess;
using namespace puzzle;

namespace {

Remark about(const char* key, const Ply& ply) {
    return Remark(key).move("move", ply).piece("piece", ply.piece).arrow(ply.from, ply.to);
}

// The greatest piece that the move newly attacks, and would win.
std::optional<Square> newly_attacked(const Ply& ply) {
    std::optional<Square> best;
    for (const Square target : Squares(attacks_from(ply.after, ply.to) & ply.after.officers() &
                                       ply.after.pieces(ply.after.turn()))) {
        if (!is_en_prise(ply.after, target) || hits(ply.before, ply.from, target)) continue;
        if (!best || worth(ply.after.type_at(target)) > worth(ply.after.type_at(*best)))
            best = target;
    }
    return exchange_gain(ply.before, ply.move) >= 0 ? best : std::nullopt;
}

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

Bitboard passed_pawns(const Position& board, Color side) {
    Bitboard passed = 0;
    for (const Square pawn : Squares(board.pieces(side, PieceType::pawn))) {
        bool is_free = true;
        for (const Square other : Squares(board.pieces(~side, PieceType::pawn)))
            is_free = is_free && (std::abs(other.file() - pawn.file()) > 1 ||
                                  other.rank_for(side) <= pawn.rank_for(side));
        if (is_free) passed |= pawn.bit();
    }
    return passed;
}

bool only_kings_and_pawns(const Position& board) {
    return board.officers() == 0;
}

} // namespace

Remark defence_against(const Line& threat, const Ply& move) {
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
    const bool is_victim = move.from == blow.to ||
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
    if (move.check || tempo) return told("defence.counters");
    const Square king = move.after.king(us);
    const bool gives_air = threat.end().is_checkmate() && move.piece == PieceType::pawn &&
                           distance(king, move.from) == 1;
    return told(gives_air                     ? "defence.air"
                : threat.end().is_checkmate() ? "defence.stops_mate"
                                              : "defence.other");
}

MaybeRemark purpose_of(const Ply& move, const Line* punishment) {
    const Color us = move.before.turn();
    if (punishment != nullptr) {
        const Ply& bad = punishment->steps().front().prior();
        const Ply& blow = punishment->steps().front().ply();
        if (move.captures() && bad.to == move.to && bad.from != move.from)
            return about("purpose.other_taker", move).square("square", move.to);
        if (move.from == bad.from && blow.to == bad.to &&
            exchange_gain(move.before, move.move) >= 0 && !move.captures())
            return about("purpose.safe_square", move);
        if (blow.to != bad.to && move.from != blow.to && hits(bad.before, bad.from, blow.to) &&
            !hits(bad.after, bad.to, blow.to) &&
            hits(move.after, move.from == bad.from ? move.to : bad.from, blow.to)) {
            return about("purpose.keeps_guard", move)
                .square("square", blow.to)
                .piece("guard", bad.piece);
        }
        if (move.captures() && move.to == blow.from)
            return about("purpose.removes_attacker", move).piece("attacker", blow.piece);
    }
    if (move.before.in_check())
        return about(move.piece == PieceType::king ? "purpose.steps_away"
                     : move.captures()             ? "purpose.takes_checker"
                                                   : "purpose.blocks_check",
                     move);
    if (move.before.is_castling(move.move)) return about("purpose.castles", move);
    if (move.captures() && move.captured == move.piece &&
        exchange_gain(move.before, move.move) == 0 && move.piece != PieceType::pawn)
        return about("purpose.trades", move);
    if (move.piece != PieceType::pawn && is_en_prise(move.before, move.from) && !move.captures() &&
        exchange_gain(move.before, move.move) >= 0)
        return about("purpose.saves", move);
    if (const auto target = newly_attacked(move))
        return about("purpose.attacks", move)
            .man("target", move.after, *target)
            .arrow(move.to, *target);
    if ((passed_pawns(move.after, us) & move.to.bit()) != 0)
        return about("purpose.passed_pawn", move);
    const Square other = move.after.king(~us);
    if (move.piece == PieceType::king && only_kings_and_pawns(move.after) &&
        distance(move.to, other) == 2 &&
        (move.to.file() == other.file() || move.to.rank() == other.rank())) {
        return about("purpose.opposition", move);
    }
    const bool is_minor = move.piece == PieceType::knight || move.piece == PieceType::bishop;
    constexpr int opening_moves = 15;
    if (is_minor && !move.captures() && move.from.rank_for(us) == 0 &&
        move.before.move_number() <= opening_moves)
        return about("purpose.develops", move);
    return {};
}

MaybeRemark way_to_win(const Line& line) {
    const Ply& move = line.steps().front().ply();
    if (only_kings_and_pawns(line.end()) && !only_kings_and_pawns(move.before))
        return about("purpose.pawn_ending", move);
    if (only_kings_and_pawns(move.before) || move.piece == PieceType::pawn)
        return purpose_of(move, nullptr);
    const auto target = newly_attacked(move);
    if (!target || move.captures()) return {};
    return about("purpose.attacks", move)
        .man("target", move.after, *target)
        .arrow(move.to, *target);
}

void prefer_natural_move(const Position& position, Turn& turn) {
    const Branch best = turn.branches.front();
    const auto appeal = [&](const Branch& branch) {
        if (branch.score != best.score &&
            (best.score->is_mate() ||
             judge::given_away(*branch.score, *best.score) > judge::equal_move_loss))
            return -100;
        const Ply ply(position, branch.move);
        const bool walks_king = ply.piece == PieceType::king && !position.is_castling(ply.move) &&
                                position.pieces(PieceType::queen) != 0;
        const bool retreats = ply.to.rank_for(position.turn()) < ply.from.rank_for(position.turn());
        const bool offers = exchange_gain(position, ply.move) < 0;
        return (purpose_of(ply, nullptr) ? 2 : 0) + (ply.captures() ? 2 : 0) -
               (walks_king ? 2 : 0) - (retreats ? 1 : 0) - (offers ? 3 : 0);
    };
    const auto chosen = std::ranges::max_element(turn.branches, {}, appeal);
    std::rotate(turn.branches.begin(), chosen, chosen + 1);
}

MaybeRemark drawback_in(const Line& answer) {
    const LineStep& step = answer.steps().front();
    const Ply& bad = step.prior();
    const Ply& reply = step.ply();
    const Color us = step.them();
    const Position& end = answer.end();
    const auto told = [&](const char* key) {
        return Remark(key).move("bad", bad).at(step).arrow(reply.from, reply.to);
    };
    if (reply.to == bad.to && bad.piece != PieceType::pawn &&
        exchange_gain(bad.before, bad.move) < -1)
        return told("drawback.sacrifice").piece("piece", bad.piece);
    const bool has_queens = end.pieces(~us, PieceType::queen) != 0;
    if (only_kings_and_pawns(end) && !only_kings_and_pawns(bad.before) && reply.captures())
        return told("drawback.pawn_ending");
    if (reply.captures() && !step.is_last() && step.reply().to == reply.to &&
        step.reply().piece == PieceType::pawn && has_queens &&
        distance(step.reply().from, end.king(us)) == 1 &&
        std::abs((2 * end.king(us).file()) - 7) >= 5) {
        return told("drawback.shelter").move("reply", step.reply());
    }
    if (reply.check && !step.is_last() && step.reply().piece == PieceType::king && has_queens &&
        (reply.before.castling_rooks() & reply.before.pieces(us)) != 0) {
        return told("drawback.castling");
    }
    if (reply.piece == PieceType::pawn &&
        count(passed_pawns(reply.after, ~us)) > count(passed_pawns(bad.before, ~us)) &&
        count(passed_pawns(end, ~us)) > count(passed_pawns(bad.before, ~us))) {
        return told("drawback.passed_pawn").side("opponent", ~us);
    }
    if (const auto target = newly_attacked(reply); target && !reply.captures() && !step.is_last() &&
                                                   step.reply().from == *target &&
                                                   !step.reply().captures())
        return told("drawback.tempo").man("target", reply.after, *target).arrow(reply.to, *target);
    return {};
}

} // namespace tactix::explanation
