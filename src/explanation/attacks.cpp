#include "explanation/attacks.hpp"

#include "chess/exchange.hpp"
#include "puzzle/motifs/motifs.hpp"
#include "puzzle/motifs/pins.hpp"

namespace tactix::explanation {

using namespace chess;
using namespace puzzle;

namespace {

// Whether the man is taken in the next two moves, and not just traded for its like.
bool is_won(const LineStep& step, Square square) {
    const auto taking = step_that_takes(step, square);
    if (!taking || taking->number() > step.number() + 2) return false;
    // A pawn that falls on the way to more is not the point.
    const auto is_bigger = [&](const Ply& ply) {
        return ply.before.turn() == step.us() && exchange_gain(ply.before, ply.move) >= 2;
    };
    if (taking->ply().captured == PieceType::pawn &&
        std::ranges::any_of(step.plies().subspan(1), is_bigger))
        return false;
    const Ply& prior = taking->prior();
    const int paid = prior.to == taking->ply().to ? worth(prior.captured) : 0;
    return exchange_gain(taking->ply().before, taking->ply().move) > paid ||
           (!taking->is_last() && taking->net_gain() > paid);
}

// The men that the moved piece could take with profit, and the king if it checks; the greatest
// first.
std::vector<Square> targets_of(const LineStep& step) {
    const Ply& ply = step.ply();
    std::vector<Square> targets;
    for (const Square target :
         Squares(attacks_from(ply.after, ply.to) & ply.after.pieces(step.them()))) {
        if (ply.after.type_at(target) == PieceType::king ||
            exchange_gain(ply.after.after_pass(), Move(ply.to, target)) > 0)
            targets.push_back(target);
    }
    std::ranges::stable_sort(targets, std::greater(),
                             [&](Square square) { return importance(ply.after.type_at(square)); });
    return targets;
}

// The pin because of which the moved piece cannot well be taken.
std::optional<Pin> shielding_pin(const LineStep& step) {
    for (const Pin& pin : pins_by(step.ply().after, step.us())) {
        if (relies_on(step, pin)) return pin;
    }
    return std::nullopt;
}

Remark& with_pin(Remark&& remark, const Position& board, const Pin& pin) {
    return remark.man("pinned", board, pin.pinned)
        .man("behind", board, pin.behind)
        .motif(Theme::pin)
        .arrow(pin.pinner, pin.behind);
}

} // namespace

std::optional<LineStep> step_that_takes(const LineStep& step, Square square) {
    for (LineStep later = step; !later.is_last();) {
        if (later.reply().from == square) square = later.reply().to;
        later = later.next();
        if (later.ply().to == square && later.ply().captures()) return later;
    }
    return std::nullopt;
}

MaybeRemark on_fork(const LineStep& step) {
    const Ply& ply = step.ply();
    if (step.is_last() || step.leads_to_mate()) return {};
    std::vector<Square> targets = targets_of(step);
    const auto won =
        std::ranges::find_if(targets, [&](Square square) { return is_won(step, square); });
    if (targets.size() < 2 || won == targets.end()) return {};
    // Where one of the two threats is mate, on_mate_threat says so.
    if (!ply.check && !mates_in_one(ply.after.after_pass()).empty()) return {};
    // A forking piece that is simply taken has forked nothing.
    if (step.reply().to == ply.to &&
        (step.reply().from != *won || worth(step.reply().piece) <= worth(ply.piece)))
        return {};
    const Square other = won == targets.begin() ? targets[1] : *won;
    if (other != *won && ply.after.type_at(other) == PieceType::pawn &&
        ply.after.type_at(*won) != PieceType::pawn)
        return {};
    const auto pin = shielding_pin(step);
    Remark remark =
        pin ? with_pin(Remark("idea.fork_by_pin"), ply.after, *pin) : Remark("idea.fork");
    return remark.at(step)
        .man("one", ply.after, targets[0])
        .man("other", ply.after, other)
        .motif(Theme::fork)
        .arrow(ply.to, targets[0])
        .arrow(ply.to, other);
}

MaybeRemark on_skewer(const LineStep& step) {
    if (step.is_last() || step.leads_to_mate()) return {};
    const Ply& front = step.reply();
    const Ply& next = step.next().ply();
    const bool through_king = front.piece == PieceType::king && worth(next.captured) >= 3 &&
                              (between(next.from, next.to) & front.from.bit()) != 0;
    if ((!collects_skewer(step.next()) && !through_king) || step.ply().to != next.from ||
        exchange_gain(next.before, next.move) <= 0)
        return {};
    return Remark("idea.skewer")
        .preparing(step)
        .piece("front", front.piece)
        .motif(Theme::skewer)
        .arrow(next.from, next.to);
}

MaybeRemark on_discovery(const LineStep& step) {
    const Ply& ply = step.ply();
    if (step.is_last() || step.leads_to_mate() || uncovered_checkers(ply) != 0) return {};
    const std::vector<Square> direct = targets_of(step);
    for (const Square target : Squares(uncovered_targets(ply))) {
        const Bitboard uncovered = ply.after.attackers(target, step.us()) &
                                   ~ply.before.attackers(target, step.us()) & ~ply.to.bit();
        const bool wins_other = !direct.empty() && direct[0] != target &&
                                is_en_prise(ply.after, target) && is_won(step, direct[0]);
        if (uncovered == 0 || (!is_won(step, target) && !wins_other)) continue;
        const bool is_double = !direct.empty() && direct[0] != target;
        Remark remark(ply.check   ? "idea.discovery_with_check"
                      : is_double ? "idea.double_discovery"
                                  : "idea.discovery");
        remark.at(step)
            .man("attacker", ply.after, first(uncovered))
            .man("target", ply.after, target)
            .arrow(first(uncovered), target);
        if (is_double) remark.man("other", ply.after, direct[0]).arrow(ply.to, direct[0]);
        return remark.motif(Theme::discovered_attack);
    }
    return {};
}

MaybeRemark on_discovered_check(const LineStep& step) {
    const Ply& ply = step.ply();
    const Bitboard checkers = uncovered_checkers(ply);
    if (checkers == 0 || ply.after.is_checkmate()) return {};
    const Square king = ply.after.king(step.them());
    const bool is_double = several(ply.after.checkers());
    Remark remark(is_double ? "idea.double_check" : "idea.discovered_check");
    for (const Square target : is_double ? std::vector<Square>() : targets_of(step)) {
        if (!is_won(step, target)) continue;
        remark = Remark("idea.discovered_check_and_attack")
                     .man("target", ply.after, target)
                     .arrow(ply.to, target);
        break;
    }
    for (const Square checker : Squares(ply.after.checkers())) remark.arrow(checker, king);
    return remark.at(step)
        .man("attacker", ply.after, first(checkers))
        .motif(is_double ? Theme::double_check : Theme::discovered_attack);
}

MaybeRemark on_trapped_piece(const LineStep& step) {
    const Ply& ply = step.ply();
    if (step.is_last() || step.leads_to_mate() || ply.check) return {};
    for (const Square piece : Squares(ply.after.officers() & ply.after.pieces(step.them()) &
                                      ~ply.after.pinned(step.them()))) {
        const bool is_new_danger =
            !is_en_prise(ply.before, piece) || hits(ply.after, ply.to, piece);
        if (is_new_danger && is_en_prise(ply.after, piece) && is_won(step, piece) &&
            !has_safe_move(ply.after, piece)) {
            return Remark("idea.trap")
                .at(step)
                .man("target", ply.after, piece)
                .motif(Theme::trapped_piece)
                .arrow(first(ply.after.attackers(piece, step.us())), piece);
        }
    }
    return {};
}

MaybeRemark on_pin(const LineStep& step) {
    const Ply& ply = step.ply();
    if (ply.after.is_checkmate()) return {};
    if (const auto pin = shielding_pin(step); pin && (ply.captures() || ply.check)) {
        Remark remark = with_pin(
            Remark(ply.captures() ? "idea.pinned_defender" : "idea.pinned_guard"), ply.after, *pin);
        return ply.captures()
                   ? remark.at(step).piece("prize", ply.captured).square("prize_on", ply.to)
                   : remark.at(step);
    }
    for (const Pin& pin :
         step.leads_to_mate() ? std::vector<Pin>() : pins_by(ply.after, step.us())) {
        if (!hits(ply.after, ply.to, pin.pinned) ||
            (!is_won(step, pin.pinned) && !is_won(step, pin.behind)))
            continue;
        if (step.reply().to == ply.to && step.reply().from != pin.pinned) continue;
        // A king that is checked steps out of the pin.
        if (ply.check && step.reply().from == pin.behind) continue;
        return with_pin(Remark(ply.to == pin.pinner ? "idea.pin" : "idea.attack_on_pinned"),
                        ply.after, pin)
            .at(step)
            .arrow(ply.to, pin.pinned);
    }
    return {};
}

MaybeRemark on_mate_threat(const LineStep& step) {
    const Ply& ply = step.ply();
    if (step.is_last() || ply.check) return {};
    const Position again = ply.after.after_pass();
    const std::vector<Move> mates = mates_in_one(again);
    if (mates.empty()) return {};
    Remark remark(step.leads_to_mate() ? "idea.unstoppable_mate" : "idea.mate_threat");
    for (const Square target : step.leads_to_mate() ? std::vector<Square>() : targets_of(step)) {
        if (target == mates.front().to() || !is_won(step, target)) continue;
        remark = Remark("idea.mate_threat_and_attack")
                     .man("target", ply.after, target)
                     .motif(Theme::fork)
                     .arrow(ply.to, target);
        break;
    }
    return remark.at(step)
        .with("mate", words::Moves{to_san(again, mates.front())})
        .arrow(mates.front().from(), mates.front().to());
}

MaybeRemark on_second_victim(const LineStep& step) {
    const Ply& ply = step.ply();
    if (step.is_last() || step.leads_to_mate() || ply.check || step.reply().to == ply.to) return {};
    const std::vector<Square> targets = targets_of(step);
    if (targets.empty() || hits(ply.before, ply.from, targets[0])) return {};
    const Square target = targets[0];
    const Bitboard officers = ply.after.officers() & ply.after.pieces(step.them());
    for (const Square other : Squares(officers & ~target.bit())) {
        const bool is_behind =
            is_slider(ply.piece) && (between(ply.to, other) & ply.after.occupied()) == target.bit();
        const bool hangs = is_en_prise(ply.after, other) && !hits(ply.after, ply.to, other);
        if ((!is_behind && !hangs) || (!is_won(step, target) && !is_won(step, other))) continue;
        if (is_behind && (guards_of(ply.after, other) & ~target.bit()) != 0 &&
            worth(ply.after.type_at(other)) <= worth(ply.piece))
            continue;
        return Remark(is_behind ? "idea.attack_with_one_behind" : "idea.second_victim")
            .at(step)
            .man("target", ply.after, target)
            .man("other", ply.after, other)
            .arrow(ply.to, is_behind ? other : target);
    }
    return {};
}

MaybeRemark on_plain_attack(const LineStep& step) {
    const Ply& ply = step.ply();
    if (step.is_last() || step.leads_to_mate()) return {};
    for (const Square target :
         Squares(attacks_from(ply.after, ply.to) & ply.after.pieces(step.them()))) {
        if (hits(ply.before, ply.from, target) || !is_won(step, target)) continue;
        const LineStep taking = *step_that_takes(step, target);
        if (step.reply().to == ply.to && step.reply().from != target) continue;
        // A man that got away, and falls later somewhere else, was not won by this attack.
        if (taking.ply().to != target && taking.number() > step.number() + 1) continue;
        const bool piles_up = taking.ply().to == target &&
                              worth(ply.piece) >= worth(taking.ply().captured) &&
                              several(ply.after.attackers(target, step.us()));
        // One that could simply move away is won by something deeper.
        if (!ply.check && !piles_up && has_safe_move(ply.after, target) &&
            step.reply().from != target)
            continue;
        return Remark(ply.check  ? "idea.check_and_attack"
                      : piles_up ? "idea.second_attacker"
                                 : "idea.attack")
            .at(step)
            .man("target", ply.after, target)
            .move("next", taking.ply())
            .arrow(ply.to, target);
    }
    return {};
}

} // namespace tactix::explanation
