#include "explanation/ideas.hpp"

#include "chess/exchange.hpp"
#include "explanation/attacks.hpp"
#include "explanation/combinations.hpp"
#include "explanation/effects.hpp"
#include "puzzle/lookahead.hpp"
#include "puzzle/motifs/motifs.hpp"

#include <limits>

namespace tactix::explanation {

using namespace chess;
using namespace puzzle;

namespace {

Remark on_taking(const char* key, const LineStep& step) {
    const Ply& ply = step.ply();
    return Remark(key)
        .at(step)
        .piece("prize", ply.captured)
        .square("prize_on", ply.to)
        .piece("piece", ply.piece)
        .arrow(ply.from, ply.to);
}

// A first move that simply takes about what the whole line wins.
MaybeRemark on_plain_capture(const LineStep& step) {
    const Ply& ply = step.ply();
    if (!step.is_first() || !ply.captures() || step.leads_to_mate() || ply.move.is_promotion())
        return {};
    // It is no simple capture if the answer takes something greater.
    if (!step.is_last() && step.reply().to != ply.to && step.next().ply().to != step.reply().to &&
        worth(step.reply().captured) > worth(ply.captured))
        return {};
    // Nor is it the point, if a greater man falls for nothing after it.
    if (!step.is_last() && step.next().net_gain() > worth(ply.captured) &&
        step.next().ply().to != step.reply().to)
        return {};
    const int taken_back = step.prior().to == ply.to ? worth(step.prior().captured) : 0;
    const int gain = exchange_gain(ply.before, ply.move) - taken_back;
    const Ply& last = step.plies().back();
    const int whole_gain = material_lead(last.before, step.us()) +
                           exchange_gain(last.before, last.move) -
                           material_lead(ply.before, step.us()) - taken_back;
    // Where most of it is given back, the capture is only the first of a series.
    if (gain <= 0 || 2 * gain < whole_gain || (gain > 3 && 2 * whole_gain <= gain)) return {};
    if (taken_back > 1)
        return on_taking("idea.bad_trade", step).piece("paid", step.prior().captured);
    if (ply.before.is_en_passant(ply.move))
        return on_taking("idea.en_passant", step).motif(Theme::en_passant);
    if (ply.after.attackers(ply.to, step.them()) == 0)
        return on_taking("idea.hanging", step).motif(Theme::hanging_piece);
    if (worth(ply.captured) > worth(ply.piece)) return on_taking("idea.cheaper_taker", step);
    if (auto pinned = on_pin(step)) return pinned;
    return on_taking("idea.outnumbered", step);
}

// Why a capture of something that is guarded is not answered by taking back.
MaybeRemark on_poisoned_recapture(const LineStep& step) {
    const Ply& ply = step.ply();
    if (!ply.captures() || step.leads_to_mate() || exchange_gain(ply.before, ply.move) > 0)
        return {};
    if (!step.is_last() && step.reply().to == ply.to) return {};
    if (!step.is_first() && ply.captured == PieceType::pawn) return {};
    // A person would take back with the cheapest man, so that is the one to name.
    MaybeRemark remark;
    int least = std::numeric_limits<int>::max();
    for (const Move move : ply.after.legal_moves()) {
        if (move.to() != ply.to) continue;
        const Ply recapture(ply.after, move);
        const auto [answer, lead] = best_forcing_move(recapture.after);
        if (lead <= material_lead(ply.before, step.us())) return {};
        if (importance(recapture.piece) >= least) continue;
        least = importance(recapture.piece);
        remark = on_taking("idea.poisoned_recapture", step)
                     .move("reply", recapture)
                     .move("next", Ply(recapture.after, answer));
    }
    return remark;
}

// The check is answered by a piece that takes it or steps in, and is won there.
MaybeRemark on_costly_check(const LineStep& step) {
    if (!step.ply().check || step.is_last() || step.leads_to_mate()) return {};
    const Ply& reply = step.reply();
    const Ply& next = step.next().ply();
    if (next.to != reply.to || reply.piece == PieceType::pawn ||
        exchange_gain(next.before, next.move) <= worth(reply.captured))
        return {};
    return Remark("idea.costly_check")
        .preparing(step)
        .move("reply", reply)
        .arrow(step.ply().to, reply.before.king(step.them()));
}

// A threat that is answered by giving something up.
MaybeRemark on_costly_threat(const LineStep& step) {
    if (step.is_last() || step.leads_to_mate()) return {};
    const Ply& next = step.next().ply();
    if (!next.captures() || exchange_gain(next.before, next.move) <= 0) return {};
    MaybeRemark threat = on_threat(step);
    if (!threat) return {};
    threat->message.key = "idea.costly_threat";
    return threat->preparing(step).move("reply", step.reply());
}

// Each side takes something else, and the line's side has the last word.
MaybeRemark on_capture_race(const LineStep& step) {
    if (!step.is_first() || step.is_last() || step.leads_to_mate() ||
        worth(step.ply().captured) < 3 || worth(step.reply().captured) < 3 ||
        step.reply().to == step.ply().to)
        return {};
    LineStep last = step;
    while (!last.is_last() && last.reply().captures() && last.next().ply().captures())
        last = last.next();
    if (last.is_first()) return {};
    return on_taking("idea.capture_race", step)
        .move("reply", step.reply())
        .move("next", last.ply());
}

MaybeRemark on_promotion(const LineStep& step) {
    if (!step.ply().move.is_promotion() || step.ply().after.is_checkmate()) return {};
    const Ply& ply = step.ply();
    return Remark(step.is_first() ? "idea.promotion" : "idea.later_promotion")
        .at(step)
        .piece("piece", ply.move.promotion())
        .motif(Theme::promotion)
        .arrow(ply.from, ply.to);
}

MaybeRemark on_sacrifice(const LineStep& step) {
    if (!is_offer(step) || step.ply().piece == PieceType::pawn || step.leads_to_mate()) return {};
    return Remark("idea.sacrifice")
        .preparing(step)
        .piece("piece", step.ply().piece)
        .motif(Theme::sacrifice);
}

// The man that keeps the king from taking the mating piece, or else from one square beside it.
Remark on_mate(const LineStep& step) {
    const Ply& ply = step.ply();
    const Position& board = ply.after;
    const Square king = board.king(step.them());
    const auto told = [&](Remark remark) {
        return remark.at(step).motif(Theme::mate).arrow(first(board.checkers()), king);
    };
    const auto pattern = mate_pattern(ply);
    if (pattern == Theme::back_rank_mate) return told(Remark("mate.back_rank").motif(*pattern));
    if (pattern == Theme::smothered_mate) return told(Remark("mate.smothered").motif(*pattern));
    if (pattern)
        return told(
            Remark("mate.named").with("pattern", std::string(name(*pattern))).motif(*pattern));
    if (several(board.checkers()))
        return told(Remark("mate.double_check").motif(Theme::double_check));
    if (const Bitboard pinned = board.attackers(ply.to, step.them()) & board.pinned(step.them()))
        return told(
            Remark("mate.pinned_guard").man("pinned", board, first(pinned)).motif(Theme::pin));
    const Bitboard near = king_attacks(king) & ~board.pieces(step.them());
    const Bitboard through_king = board.occupied() & ~king.bit();
    for (const Bitboard squares : {near & ply.to.bit(), near}) {
        for (const Square square : Squares(squares)) {
            const Bitboard guards = board.attackers(square, step.us(), through_king);
            if ((guards & board.checkers()) != 0) continue;
            return told(Remark(square == ply.to ? "mate.supported" : "mate.cut_off")
                            .man("helper", board, first(guards))
                            .piece("piece", board.type_at(ply.to))
                            .square("square", square)
                            .arrow(first(guards), square));
        }
    }
    return told(Remark("mate.hemmed_in"));
}

// The capture that brings in most, where nothing more can be said of it.
MaybeRemark on_payoff(const Line& line) {
    const auto profit = [](const LineStep& step) {
        const bool takes_back = step.prior().to == step.ply().to;
        return step.net_gain() - (takes_back ? worth(step.prior().captured) : 0);
    };
    const LineStep& step = *std::ranges::max_element(line.steps(), {}, profit);
    if (!step.ply().captures()) return {};
    return step.is_first() ? on_taking("idea.capture", step)
                           : on_taking("idea.payoff", step).move("reply", step.prior());
}

// A second idea must not tell of the same capture again, nor of what follows the greatest one.
bool adds_to(const Remark& main, const Remark& second, const Line& line) {
    if (line.end().is_checkmate() || second.first_step < main.first_step) return true;
    const auto& steps = line.steps();
    const auto taken = [](const LineStep& step) { return worth(step.ply().captured); };
    const LineStep& own = steps[second.first_step];
    if (second.first_step <= main.last_step && second.last_step == second.first_step &&
        std::ranges::count(second.message.arguments, "prize", &words::Argument::name) > 0)
        return false;
    return own.ply().move.is_promotion() ||
           second.first_step < std::ranges::max_element(steps, {}, taken)->number();
}

} // namespace

std::vector<Remark> ideas_in(const Line& line) {
    constexpr std::array motifs{on_plain_capture, on_capture_race,    on_discovered_check,
                                on_fork,          on_skewer,          on_discovery,
                                on_pin,           on_trapped_piece,   on_captured_defender,
                                on_deflection,    on_chased_defender, on_interference,
                                on_mate_threat,   on_intermezzo,      on_poisoned_recapture};
    constexpr std::array lesser_ideas{on_costly_check, on_x_ray,     on_attraction,
                                      on_opened_line,  on_promotion, on_second_victim,
                                      on_plain_attack, on_clearance, on_sacrifice};
    const std::span<const LineStep> steps = line.steps();
    std::vector<Remark> found;
    const auto look_for = [&](const auto& ideas, std::span<const LineStep> among) {
        for (const LineStep& step : among) {
            for (const auto remark_on : ideas) {
                if (auto remark = remark_on(step)) found.push_back(*std::move(remark));
            }
        }
    };
    // What the first two moves do comes before a motif that happens to turn up later.
    const std::size_t early = std::min<std::size_t>(2, steps.size());
    for (const auto among : {steps.first(early), steps.subspan(early)}) {
        look_for(motifs, among);
        look_for(lesser_ideas, among);
    }
    if (line.end().is_checkmate()) {
        found.insert(found.begin() + (found.empty() ? 0 : 1), on_mate(line.steps().back()));
    }
    // This takes a search, so it is tried last.
    if (found.empty()) look_for(std::array{on_costly_threat}, steps);
    if (auto payoff = found.empty() ? on_payoff(line) : std::nullopt)
        found.push_back(*std::move(payoff));
    if (found.empty()) return found;
    const auto other = std::ranges::find_if(found, [&](const Remark& remark) {
        return remark.first_step != found[0].first_step &&
               remark.message.key != found[0].message.key && adds_to(found[0], remark, line);
    });
    if (other == found.end() || found[0].message.key == "idea.hanging") return {found[0]};
    return {found[0], *other};
}

} // namespace tactix::explanation
