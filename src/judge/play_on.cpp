#include "judge/play_on.hpp"

#include "chess/exchange.hpp"
#include "judge/mistake.hpp"
#include "judge/three_men.hpp"

#include <cmath>
#include <map>

namespace tactix::judge {
namespace {

using chess::PieceType;
using chess::Position;
using chess::Score;

bool cannot_mate(const Position& position, chess::Color side) {
    const chess::Bitboard own = position.pieces(side) & ~position.pieces(PieceType::king);
    const chess::Bitboard minors =
        position.pieces(PieceType::knight) | position.pieces(PieceType::bishop);
    return own == 0 || (chess::count(position.occupied()) == 3 && (own & minors) != 0);
}

// More than a lone knight or bishop.
bool has_winning_material(const Position& position, chess::Color side) {
    const chess::Bitboard own = position.pieces(side) & ~position.pieces(PieceType::king);
    const chess::Bitboard minors =
        position.pieces(PieceType::knight) | position.pieces(PieceType::bishop);
    return chess::several(own) || (own & ~minors) != 0;
}

// Whether the defender's move wins material, trades it, or leaves nothing to win with.
bool relieves(const Position& position, chess::Move move) {
    return (position.is_capture(move) || move.is_promotion()) &&
           (chess::exchange_gain(position, move) >= 0 ||
            !has_winning_material(position.after(move), ~position.turn()));
}

// Whether the attacker, who has just moved, can deny the defender relief for so many moves.
bool keeps_tension(const Position& position, int moves) {
    if (!has_winning_material(position, ~position.turn())) return false;
    const chess::MoveList defences = position.legal_moves();
    if (defences.empty()) return position.in_check();
    if (std::ranges::any_of(defences, std::bind_front(relieves, std::cref(position)))) return false;
    return moves == 1 || std::ranges::all_of(defences, [&](chess::Move defence) {
               const Position next = position.after(defence);
               return std::ranges::any_of(next.legal_moves(), [&](chess::Move attack) {
                   return keeps_tension(next.after(attack), moves - 1);
               });
           });
}

int moves_of_tension(const Position& position) {
    constexpr int most_moves = 3;
    int moves = 0;
    while (moves < most_moves && keeps_tension(position, moves + 1)) ++moves;
    return moves;
}

// The steps that the pawns have made, less half of the king's way to its post. That is the key
// square two ahead of the foremost pawn, or else the square nearest the other king among the
// sixteen in the centre, from which it drives that king to the edge.
double progress_of(const Position& position, chess::Color attacker) {
    int steps = 0;
    int foremost = 0;
    const chess::Square hunted = position.king(~attacker);
    chess::Square post(std::clamp(hunted.file(), 2, 5), std::clamp(hunted.rank(), 2, 5));
    for (const chess::Square pawn : chess::Squares(position.pieces(attacker, PieceType::pawn))) {
        steps += pawn.rank_for(attacker);
        if (pawn.rank_for(attacker) <= foremost) continue;
        foremost = pawn.rank_for(attacker);
        const int ahead = attacker == chess::Color::white ? 2 : -2;
        post = chess::Square(pawn.file(), std::clamp(pawn.rank() + ahead, 0, 7));
    }
    const chess::Square king = position.king(attacker);
    return steps - (std::hypot(king.file() - post.file(), king.rank() - post.rank()) / 2);
}

std::ptrdiff_t count_king_moves(const Position& position) {
    return std::ranges::count(position.legal_moves(), position.king(position.turn()),
                              &chess::Move::from);
}

// Of the moves of the side to move, where that is known exactly.
double share_that_lose(const Position& position) {
    const chess::MoveList moves = position.legal_moves();
    const auto losing = std::ranges::count_if(moves, [&](chess::Move move) {
        return exact_score(position.after(move)).value_or(Score()).gives_mate();
    });
    return losing == 0 ? 0 : static_cast<double>(losing) / static_cast<double>(moves.size());
}

// How hard the attacker's move to this position presses. A repetition costs only as much as a
// pawn's step gains: if it were barred, the king would wander off in search of new squares.
auto pressure_in(const Position& position, std::ptrdiff_t earlier_visits, bool is_drawn) {
    constexpr double steps_for_move_of_tension = 0.75;
    const chess::Color attacker = ~position.turn();
    const int tension = is_drawn ? 0 : moves_of_tension(position);
    // With nothing left to try, a stalemate or a repetition is a better end than a gift.
    const bool ends_intact = is_drawn && has_winning_material(position, attacker);
    const double steps = progress_of(position, attacker) + (steps_for_move_of_tension * tension) +
                         share_that_lose(position) - static_cast<double>(earlier_visits);
    return std::tuple(tension > 0, ends_intact, chess::material_lead(position, attacker), steps,
                      -count_king_moves(position));
}

} // namespace

std::string_view name(Finish finish) {
    constexpr std::array<std::string_view, 11> names{
        "mate",       "plain",       "slipped",     "never_won", "mated",     "stalemate",
        "repetition", "fifty_moves", "no_material", "held",      "never_held"};
    return names.at(static_cast<std::size_t>(finish));
}

bool is_in_reach(PlayOnGoal goal, Score score) {
    return score.value() >= (goal == PlayOnGoal::win ? no_longer_winning : no_longer_held);
}

int moves_to_hold(const Position& start) {
    return chess::count(start.occupied()) <= most_men_of_long_hold ? long_hold_moves : hold_moves;
}

bool must_be_mated(const Position& start, chess::Color player) {
    return chess::material_lead(start, player) >= plain_win_material;
}

bool is_sound_reply(Score reply, Score best) {
    return reply.value() >= best.value() - as_good_margin;
}

std::optional<Finish> PlayOnGame::finish_by_rule() const {
    const Position& last = position();
    if (last.is_checkmate()) return last.turn() == player_ ? Finish::mated : Finish::mate;
    const auto draw = draw_by_rule();
    return draw && goal_ == PlayOnGoal::hold ? Finish::held : draw;
}

std::optional<Finish> PlayOnGame::draw_by_rule() const {
    const Position& last = position();
    if (last.is_stalemate()) return Finish::stalemate;
    if (cannot_mate(last, goal_ == PlayOnGoal::win ? player_ : ~player_))
        return Finish::no_material;
    if (last.halfmove_clock() >= 100) return Finish::fifty_moves;
    if (std::ranges::count(positions_, last.without_history(), &Position::without_history) >= 3)
        return Finish::repetition;
    return std::nullopt;
}

std::optional<chess::Move> PlayOnGame::drawing_reply() const {
    PlayOnGame tried = *this;
    for (const chess::Move move : position().legal_moves()) {
        tried.play(move);
        const auto finish = tried.finish_by_rule();
        if (finish == Finish::repetition || finish == Finish::fifty_moves) return move;
        tried.positions_.pop_back();
    }
    return std::nullopt;
}

std::vector<chess::Move> PlayOnGame::pressing_replies(Score searched) const {
    constexpr std::size_t most_replies = 4;
    const bool is_level_ending = !is_worse(searched) && !is_worse(-searched) &&
                                 chess::count(position().occupied()) <= most_men_of_long_hold;
    if (goal_ != PlayOnGoal::hold || !is_level_ending) return {};

    std::multimap<decltype(pressure_in(position(), 0, false)), chess::Move, std::greater<>> ranked;
    PlayOnGame tried = *this;
    for (const chess::Move move : position().legal_moves()) {
        tried.play(move);
        const Position& next = tried.position();
        const auto visits =
            std::ranges::count(positions_, next.without_history(), &Position::without_history);
        ranked.emplace(pressure_in(next, visits, tried.draw_by_rule().has_value()), move);
        tried.positions_.pop_back();
    }
    std::vector<chess::Move> replies;
    for (const auto& [pressure, move] : ranked) {
        if (replies.size() < most_replies) replies.push_back(move);
    }
    return replies;
}

PlayOnResult PlayOnGame::result(Score searched) const {
    const auto finish = finish_by_rule();
    if (finish == Finish::mate) return {-Score::mate_in(0), finish};
    if (finish) return {finish == Finish::mated ? Score::mate_in(0) : Score(), finish};
    if (!is_in_reach(goal_, searched)) return {searched, Finish::slipped};
    if (goal_ == PlayOnGoal::hold) {
        const bool is_held =
            !to_mate_ && (std::ssize(positions_) - 1) / 2 >= moves_to_hold(positions_.front());
        return {searched, is_held ? std::optional(Finish::held) : std::nullopt};
    }
    const bool is_plain = !to_mate_ && std::ssize(positions_) > plain_win_plies &&
                          searched.value() >= plain_win &&
                          chess::material_lead(position(), player_) >= plain_win_material;
    return {searched, is_plain ? std::optional(Finish::plain) : std::nullopt};
}

std::optional<CostliestMove> PlayOnGame::costliest_move(Score at_start, Score at_end,
                                                        const KnownScore& known) const {
    const std::size_t plies = positions_.size() - 1;
    std::optional<CostliestMove> worst;
    Score before = at_start;
    for (std::size_t ply = 0; ply < plies; ++ply) {
        if (positions_[ply].turn() != player_) continue;
        const Score after = ply + 2 >= plies ? at_end : known(positions_[ply + 1]).value_or(before);
        if (!worst || given_away(after, before) >= given_away(worst->after, worst->before))
            worst = {ply, before, after};
        before = after;
    }
    return worst;
}

} // namespace tactix::judge
