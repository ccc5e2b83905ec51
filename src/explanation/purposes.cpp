#include "explanation/purposes.hpp"

#include "chess/exchange.hpp"
#include "explanation/effects.hpp"
#include "explanation/proof.hpp"
#include "judge/mistake.hpp"

namespace tactix::explanation {

using namespace chess;
using namespace puzzle;

namespace {

// What the move does better than the bad one, whose punishment is given.
MaybeRemark on_difference(const Ply& move, const Line& punishment) {
    const LineStep& step = punishment.steps().front();
    const Ply& bad = step.prior();
    const Ply& blow = step.ply();
    const bool is_safe = exchange_gain(move.before, move.move) >= 0;
    if (move.captures() && bad.to == move.to && bad.from != move.from)
        return about("purpose.other_taker", move).square("square", move.to);
    if (move.captures() && move.to == blow.from)
        return about("purpose.removes_attacker", move).man("attacker", move.before, move.to);
    if (move.captures() || !is_safe) return {};
    const auto victim = greatest_prize(step.plies(), step.us());
    if (victim == move.from && move.from == bad.from) return about("purpose.safe_square", move);
    if (victim == move.from && (blow.to == move.from || hits(blow.after, blow.to, move.from)))
        return about("purpose.leaves_danger", move);
    const Square guard = move.from == bad.from ? move.to : bad.from;
    if ((blow.captures() || blow.check) && !move.check && blow.to != bad.to &&
        move.from != blow.to && hits(bad.before, bad.from, blow.to) &&
        !hits(bad.after, bad.to, blow.to) && hits(move.after, guard, blow.to)) {
        return about("purpose.keeps_guard", move)
            .square("square", blow.to)
            .piece("guard", bad.piece);
    }
    const auto is_playable = [&](const Position& board) {
        return board.is_legal(blow.move) && exchange_gain(board, blow.move) >= 0;
    };
    if (move.check || move.before.in_check() || blow.to == bad.to ||
        !is_playable(move.before.after_pass()) || is_playable(move.after))
        return {};
    if (blow.captures() && move.after.type_at(blow.to) == blow.captured &&
        hits(move.after, move.to, blow.to))
        return about("purpose.defends", move).man("target", move.after, blow.to);
    return about("purpose.rules_out", move).move("blow", blow);
}

// What the position asks for: an answer to a check or to an attack on a piece.
MaybeRemark on_necessity(const Ply& move) {
    if (move.before.in_check())
        return about(move.piece == PieceType::king ? "purpose.steps_away"
                     : move.captures()             ? "purpose.takes_checker"
                                                   : "purpose.blocks_check",
                     move);
    if (move.piece == PieceType::pawn || !is_en_prise(move.before, move.from) || move.captures() ||
        exchange_gain(move.before, move.move) < 0)
        return {};
    return about("purpose.saves", move);
}

MaybeRemark on_routine(const Ply& move) {
    if (move.before.is_castling(move.move)) return about("purpose.castles", move);
    if (move.captures() && exchange_gain(move.before, move.move) == 0 &&
        move.piece != PieceType::pawn && worth(move.captured) == worth(move.piece))
        return about("purpose.trades", move).man("target", move.before, move.to);
    const bool is_minor = move.piece == PieceType::knight || move.piece == PieceType::bishop;
    constexpr int opening_moves = 15;
    if (is_minor && !move.captures() && move.from.rank_for(move.before.turn()) == 0 &&
        move.before.move_number() <= opening_moves)
        return about("purpose.develops", move);
    return {};
}

// A forcing effect of the line's first two moves, or else a lighter one of the first.
MaybeRemark effect_in(const Line& line, const std::string& family, Weight lightest) {
    const LineStep& step = line.steps().front();
    MaybeRemark effect = effect_of(step, Weight::forcing, family);
    if (!effect && !step.is_last()) effect = effect_of(step.next(), Weight::forcing, family);
    if (!effect && lightest == Weight::positional && !step.ply().check)
        effect = effect_of(step, lightest, family);
    return effect;
}

// What is wrong with the bad move itself, whatever the answer achieves.
MaybeRemark on_own_fault(const Line& answer) {
    const LineStep& step = answer.steps().front();
    const Ply& bad = step.prior();
    const Ply& reply = step.ply();
    const auto told = [&](const char* key) {
        return Remark(key).at(step).piece("piece", bad.piece).arrow(reply.from, reply.to);
    };
    const auto is_won_back = [&](const Ply& later) {
        return later.before.turn() == step.them() && worth(later.captured) >= worth(bad.piece);
    };
    if (reply.to == bad.to && bad.piece != PieceType::pawn &&
        exchange_gain(bad.before, bad.move) < -1 &&
        std::ranges::none_of(step.plies().subspan(1), is_won_back))
        return told("drawback.sacrifice");
    if (only_kings_and_pawns(answer.end()) && !only_kings_and_pawns(bad.before) && reply.captures())
        return told("drawback.pawn_ending");
    if (bad.check && !bad.captures() && !reply.captures()) return told("drawback.empty_check");
    return {};
}

// The bad move takes, or lets its piece be taken, and material stays even.
MaybeRemark on_trade(const Line& answer) {
    const LineStep& step = answer.steps().front();
    const Ply& bad = step.prior();
    const Ply& reply = step.ply();
    const bool is_taken_back = !step.is_last() && step.reply().to == bad.to;
    const PieceType got = bad.captures()  ? bad.captured
                          : is_taken_back ? reply.piece
                                          : PieceType::none;
    if (reply.to != bad.to || worth(got) != worth(bad.piece)) return {};
    return Remark("drawback.trade")
        .at(step)
        .piece("piece", bad.piece)
        .piece("prize", got)
        .arrow(reply.from, reply.to);
}

} // namespace

MaybeRemark purpose_of(const Line& line, const Line* punishment) {
    const LineStep& step = line.steps().front();
    const Ply& move = step.ply();
    MaybeRemark purpose = punishment != nullptr ? on_difference(move, *punishment) : std::nullopt;
    if (!purpose) purpose = on_necessity(move);
    if (!purpose) purpose = effect_of(step, Weight::forcing, "purpose");
    if (!purpose) purpose = on_routine(move);
    return purpose ? purpose : effect_of(step, Weight::positional, "purpose");
}

MaybeRemark later_purpose_of(const Line& line) {
    const LineStep& step = line.steps().front();
    // A sacrifice is not made for so little.
    if (step.is_last() || exchange_gain(step.ply().before, step.ply().move) < 0) return {};
    return effect_of(step.next(), Weight::forcing, "purpose");
}

MaybeRemark way_to_win(const Line& line) {
    const Ply& move = line.steps().front().ply();
    if (only_kings_and_pawns(line.end()) && !only_kings_and_pawns(move.before))
        return about("purpose.pawn_ending", move);
    return effect_in(line, "purpose", Weight::positional);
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
        const bool has_purpose = on_necessity(ply) || on_routine(ply) || newly_attacked(ply);
        return (has_purpose ? 2 : 0) + (ply.captures() ? 2 : 0) - (walks_king ? 2 : 0) -
               (retreats ? 1 : 0) - (offers ? 3 : 0);
    };
    const auto chosen = std::ranges::max_element(turn.branches, {}, appeal);
    std::rotate(turn.branches.begin(), chosen, chosen + 1);
}

MaybeRemark drawback_in(const Line& answer, bool is_lost) {
    MaybeRemark drawback = on_own_fault(answer);
    // A well placed piece does not account for a lost game.
    if (!drawback)
        drawback = effect_in(answer, "drawback", is_lost ? Weight::forcing : Weight::positional);
    if (!drawback) drawback = on_trade(answer);
    if (drawback) drawback->move("bad", answer.steps().front().prior());
    return drawback;
}

} // namespace tactix::explanation
