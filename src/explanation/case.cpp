#include "explanation/case.hpp"

#include "chess/exchange.hpp"
#include "explanation/defences.hpp"
#include "explanation/ideas.hpp"
#include "explanation/proof.hpp"
#include "explanation/winnings.hpp"
#include "judge/standing.hpp"

namespace tactix::explanation {

using namespace chess;
using namespace puzzle;

namespace {

// In pawns of material. A shorter mate is the bigger.
int size_of(const Reason& reason, const Position& start) {
    constexpr int mate = 1000;
    constexpr int draw = 20;
    if (reason.outcome == ReasonOutcome::material) return std::abs(reason.material(start));
    if (reason.outcome == ReasonOutcome::mate) return mate - static_cast<int>(reason.line.size());
    return reason.outcome == ReasonOutcome::draw ? draw : 0;
}

// Whether the other move's line, read as the same kind of reason, shows as much.
bool holds_anyway(const Reason& reason, const Position& start,
                  const std::vector<Move>& other_line) {
    const Reason other = reason_from_line(start, reason.kind, other_line, std::nullopt);
    return reason.outcome == ReasonOutcome::material && other.outcome == reason.outcome &&
           size_of(other, start) >= size_of(reason, start);
}

bool is_just_a_pawn(const Reason& reason, const Position& start) {
    const Color winner = reason.kind == ReasonKind::achieves ? start.turn() : ~start.turn();
    return reason.outcome == ReasonOutcome::material &&
           winnings(start, reason.end(start), winner).key == "gain.pawn";
}

// A pawn that falls late, and by no idea that can be named, is no reason. `prior` leads to the
// line.
bool is_stray_pawn(const Reason& reason, const Position& start, const Ply& prior) {
    if (!is_just_a_pawn(reason, start)) return false;
    const Line line(prior,
                    std::span(reason.line).subspan(reason.kind == ReasonKind::achieves ? 0 : 1));
    const std::vector<Remark> ideas = ideas_in(line);
    return ideas.empty() || ideas.front().first_step > 1 ||
           (ideas.front().first_step == 1 && ideas.front().message.key == "idea.payoff");
}

// Where the greatest man stands that the reason's line wins.
std::optional<Square> victim_of(const Reason& reason, const Position& start) {
    return greatest_prize(plies_of(start, reason.line),
                          reason.kind == ReasonKind::achieves ? start.turn() : ~start.turn());
}

// Whether the other line begins with the same capture by another man, or wins the same man later.
bool takes_the_same(const Reason& best, const Position& start, const std::vector<Move>& other) {
    const auto victim = victim_of(best, start);
    return victim && (other.front().to() == *victim ||
                      greatest_prize(plies_of(start, other), start.turn()) == victim);
}

// Whether the score is so far below the material at the line's end that the gain has a price.
bool is_paid_for(const Reason& best, const Position& start, std::optional<Score> score) {
    constexpr int price = 3;
    return score && !score->is_mate() &&
           score->value() <= 100 * (material_lead(best.end(start), start.turn()) - price);
}

// In a line that no search has checked, an engine may throw away far more than the move has cost.
bool outruns_scores(const Reason& bad, const Position& start, std::optional<Score> best,
                    std::optional<Score> played) {
    return bad.outcome == ReasonOutcome::material && best && played && !best->is_mate() &&
           !played->is_mate() &&
           100 * (size_of(bad, start) - 1) > 3 * (best->value() - played->value());
}

// Whether the move plainly meets a threat to more than a pawn.
bool parries(Move move, const Reason& threat, const Position& start) {
    const Line line(Ply(start, Move()), std::span(threat.line).subspan(1));
    return wins_more_than_a_pawn(threat, start) &&
           defence_against(line, Ply(start, move)).has_value();
}

} // namespace

Case::Case(const Puzzle& puzzle, const std::optional<Mistake>& mistake) : start(puzzle.start()) {
    const auto proved = [&](Move move, ReasonKind kind) {
        const Reason* const reason = find_reason(puzzle.reasons, move);
        return reason != nullptr && reason->kind == kind ? std::optional(*reason) : std::nullopt;
    };
    const Branch& first = puzzle.solution.branches.front();
    const auto achieved = proved(first.move, ReasonKind::achieves);
    best = achieved ? *achieved : reason_from_solution(puzzle);
    if (may_be_defence(puzzle, best)) threat = proved(Move(), ReasonKind::threat);
    // In a win, a threat leads astray unless the solution meets it.
    if (threat && punishes_setup(puzzle.goal) && !parries(first.move, *threat, start))
        threat.reset();
    // A draw is an achievement only for somebody who is not winning, and a loss only for one who
    // is.
    if (best.outcome == ReasonOutcome::draw && punishes_setup(puzzle.goal))
        best.outcome = ReasonOutcome::position;
    // Nor is a pawn what a puzzle is about, unless a search says so.
    if (best.outcome == ReasonOutcome::material && !achieved && !first.score &&
        size_of(best, start) == 1)
        best.outcome = ReasonOutcome::position;
    if (!mistake) return;
    // Where there is a win to find, that is the lesson, whatever the game's move did besides.
    const bool is_tactic = punishes_setup(puzzle.goal);
    if (is_stray_pawn(best, start, Ply(puzzle.before, puzzle.setup)))
        best.outcome = ReasonOutcome::position;
    // What a quiet move or a gambit brings in, and the score does not show, is paid for in some
    // way. And for somebody who stays lost, no gain is the point.
    const judge::Standing standing =
        first.score ? judge::standing_of(*first.score) : judge::Standing::won;
    const bool is_ahead = standing >= judge::Standing::better;
    const bool is_forcing = start.is_capture(first.move) || start.gives_check(first.move);
    const bool is_gambit =
        is_just_a_pawn(best, start) && material_lead(best.end(start), start.turn()) > 0;
    if (best.outcome == ReasonOutcome::material && !is_ahead &&
        (!is_forcing || is_gambit || standing == judge::Standing::lost))
        best.outcome = ReasonOutcome::position;
    if (best.outcome == ReasonOutcome::material && !is_forcing && !is_tactic &&
        is_paid_for(best, start, first.score))
        best.outcome = ReasonOutcome::position;
    bad = proved(mistake->move, ReasonKind::allows);
    if (!bad) {
        bad = reason_from_mistake(start, *mistake);
        if (outruns_scores(*bad, start, first.score, mistake->score))
            bad->outcome = ReasonOutcome::position;
    }
    if (is_stray_pawn(*bad, start, Ply(start, mistake->move)) ||
        (bad->outcome == ReasonOutcome::draw && !is_ahead) ||
        holds_anyway(*bad, start, whole_line(puzzle.solution)))
        bad->outcome = ReasonOutcome::position;
    const std::vector<Move> bad_line = whole_line({.branches = {*mistake}});
    if (!is_tactic && holds_anyway(best, start, bad_line)) best.outcome = ReasonOutcome::position;
    // A pawn that was not taken is a small thing beside a game that was lost.
    const bool loses =
        mistake->score && judge::standing_of(*mistake->score) == judge::Standing::lost;
    const bool is_bigger =
        size_of(best, start) > size_of(*bad, start) && !(is_just_a_pawn(best, start) && loses) &&
        (best.outcome != ReasonOutcome::material || !takes_the_same(best, start, bad_line));
    is_missed_chance = best.is_concrete() && best.outcome != ReasonOutcome::draw &&
                       bad->outcome != ReasonOutcome::mate && (is_tactic || is_bigger);
}

bool Case::ignores_threat() const {
    if (!threat || !bad || bad->line.size() < 2 || bad->line[1] != threat->line[1] ||
        bad->line[1].to() == bad->line[0].to())
        return false;
    if (bad->outcome == ReasonOutcome::position) {
        // The capture that was threatened is made, whatever the line gets back later.
        const Position after = start.after(bad->line[0]);
        return threat->outcome == ReasonOutcome::material && threat->line.size() == 2 &&
               exchange_gain(after, bad->line[1]) >= size_of(*threat, start);
    }
    return bad->outcome == threat->outcome && (bad->outcome != ReasonOutcome::material ||
                                               victim_of(*bad, start) == victim_of(*threat, start));
}

} // namespace tactix::explanation
