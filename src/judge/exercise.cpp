#include "judge/exercise.hpp"

#include "chess/exchange.hpp"
#include "judge/mate_prover.hpp"
#include "judge/mistake.hpp"
#include "puzzle/draws.hpp"

namespace tactix::judge {
namespace {

int best_capture_gain(const chess::Position& position) {
    int gain = 0;
    for (const chess::Move move : position.legal_moves()) {
        if (position.is_capture(move) || move.is_promotion())
            gain = std::max(gain, chess::exchange_gain(position, move));
    }
    return gain;
}

bool is_winning_lead(int pawns) {
    return is_winning(chess::Score::pawns(pawns));
}

} // namespace

bool LineFacts::is_plain_win() const {
    return plies > 1 && !ends_with_reply() && !repeats && !dead_draw && !may_promote &&
           is_winning_lead(gain) && is_won_game(chess::Score::pawns(lead));
}

LineFacts facts_of(const chess::Position& start, std::span<const chess::Move> line) {
    const chess::Position end = start.after(line);
    const chess::Bitboard last_step = chess::rank_mask(end.turn() == chess::Color::white ? 6 : 1);
    const int lead = chess::material_lead(end, start.turn()) +
                     (end.turn() == start.turn() ? 1 : -1) * best_capture_gain(end);
    return {.plies = line.size(),
            .gain = lead - chess::material_lead(start, start.turn()),
            .lead = lead,
            .mates = end.is_checkmate(),
            .mates_soon = forces_mate(end, longest_named_mate),
            .may_promote = (end.pieces(end.turn(), chess::PieceType::pawn) & last_step) != 0,
            .dead_draw = puzzle::ends_in_dead_draw(start, line),
            .repeats = puzzle::ends_in_repeated_position(start, line)};
}

std::optional<Side> evident_solver(const LineFacts& line, std::optional<Side> named, bool drawn) {
    const Side last = line.ends_with_reply() ? Side::second : Side::first;
    if (line.mates) return last;
    if (line.mates_soon) return last == Side::first ? Side::second : Side::first;
    if (named && named != last) return std::nullopt;
    if (last == Side::first && (line.plies == 1 || line.is_plain_win() || drawn)) return last;
    const int gain = last == Side::first ? line.gain : -line.gain;
    return named && gain > 0 ? named : std::nullopt;
}

Side solver_by_search(const LineFacts& line, std::optional<Side> named, bool drawn,
                      const LineSearches& searches) {
    const auto starts_with_mistake = [&] {
        return given_away(searches.first_move(), searches.rival()) >= wrong_move_loss;
    };
    const auto second_if = [](bool holds) { return holds ? Side::second : Side::first; };
    // An engine takes a fortress for a win, so the end of a drawn line is not asked.
    const chess::Score end = drawn ? chess::Score() : searches.end();
    if (is_winning(end)) return Side::first;
    const bool favours_second = is_winning(-end) || (is_worse(end) && line.gain < 0);
    if (named == Side::second)
        return second_if(favours_second || line.ends_with_reply() || starts_with_mistake());
    if (favours_second)
        return second_if((line.ends_with_reply() && !named) || starts_with_mistake());
    return second_if(line.ends_with_reply() && !named && starts_with_mistake());
}

Side solver_without_engine(const LineFacts& line, std::optional<Side> named, bool drawn) {
    const bool second_gains = line.ends_with_reply() && line.gain < 0 && !drawn;
    return named.value_or(second_gains ? Side::second : Side::first);
}

std::optional<bool> evidently_holds(const LineFacts& line, Claim claim) {
    if (line.dead_draw && !is_winning_lead(line.lead - line.gain)) return true;
    if (line.is_plain_win() && claim < Claim::hinted_draw) return false;
    return std::nullopt;
}

bool holds_by_search(const LineFacts& line, Claim claim, const LineSearches& searches) {
    const chess::Score end = line.dead_draw ? chess::Score() : searches.end();
    if (is_winning(end)) return false;
    const bool is_said = claim >= Claim::hinted_draw || line.dead_draw || line.repeats;
    if (!is_said) {
        if (claim == Claim::win || !is_held(end) || standing_of(end) > Standing::level)
            return false;
        // A level score alone is also that of a quiet position, in which nothing needs saving.
        const bool escapes = line.plies > 1 && (end == chess::Score() || line.lead < line.gain);
        if (!escapes && is_held(searches.rival())) return false;
    }
    return !is_winning(searches.first_move()) && !is_winning(searches.best());
}

bool holds_without_engine(const LineFacts& line, Claim claim) {
    if (claim == Claim::draw || line.dead_draw) return true;
    return line.lead <= 0 && (line.repeats || (claim == Claim::hinted_draw && line.plies > 1));
}

} // namespace tactix::judge
