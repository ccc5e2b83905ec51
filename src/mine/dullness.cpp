#include "mine/dullness.hpp"

#include "chess/exchange.hpp"
#include "mine/rules.hpp"

namespace tactix::mine {
namespace {

using chess::Move;
using chess::Position;

// In pawns of material.
constexpr int clear_gain = 2;
constexpr int a_piece = 3;

// Whether the side to move wins material by taking on this square.
bool can_win_piece_on(const Position& position, chess::Square square) {
    return std::ranges::any_of(position.legal_moves(), [&](Move move) {
        return move.to() == square && chess::exchange_gain(position, move) > 0;
    });
}

// A grab as it looks before any counting: the piece is undefended, or worth clearly more.
bool is_plain_grab(const Position& position, Move move) {
    const bool defended = position.attackers(move.to(), ~position.turn()) != 0;
    const int at_risk = defended ? chess::worth(position.type_at(move.from())) : 0;
    return chess::worth(position.captured(move)) - at_risk >= clear_gain;
}

// What the solver is up on the start, less what the opponent can take back at once.
int material_won(const Position& start, const Position& opponent_to_move) {
    int taken_back = 0;
    for (const Move move : opponent_to_move.legal_moves()) {
        if (opponent_to_move.is_capture(move))
            taken_back = std::max(taken_back, chess::exchange_gain(opponent_to_move, move));
    }
    return chess::material_lead(opponent_to_move, start.turn()) -
           chess::material_lead(start, start.turn()) - taken_back;
}

} // namespace

bool is_grab(const Position& position, Move move) {
    return position.is_capture(move) && chess::exchange_gain(position, move) >= clear_gain;
}

bool is_padding(const ThreePlies& plies) {
    const Position moved = plies.position.after(plies.move);
    if (moved.in_check() || moved.is_capture(plies.reply)) return false;
    if (!is_grab(moved.after(plies.reply), plies.answer)) return false;
    // A piece that was lost anyway, forked or trapped, is the point of the move before.
    const bool takes_replier = plies.answer.to() == plies.reply.to();
    return !can_win_piece_on(moved.after_pass(),
                             takes_replier ? plies.reply.from() : plies.answer.to());
}

bool is_bare_grab(const ThreePlies& plies, bool only_win) {
    if (!is_plain_grab(plies.position, plies.move)) return false;
    const Position moved = plies.position.after(plies.move);
    if (plies.answer.to() != plies.reply.to())
        return !only_win && !is_forcing(moved.after(plies.reply), plies.answer);
    // The opponent may strike back elsewhere, instead of recapturing.
    const bool took_piece = chess::worth(moved.captured(plies.reply)) >= a_piece;
    const bool counterblow = took_piece || (only_win && moved.gives_check(plies.reply));
    return plies.reply.to() == plies.move.to() || !counterblow;
}

bool is_detour(const Position& start, const puzzle::Turn& turn) {
    const std::vector<Move> line = puzzle::main_line(turn);
    return std::ranges::any_of(turn.branches, [&](const puzzle::Branch& branch) {
        return !branch.reply && start.is_capture(branch.move) &&
               (is_grab(start, branch.move) || std::ranges::count(line, branch.move) > 0);
    });
}

bool has_won_material(const Position& start, const Position& turn, Move move) {
    return material_won(start, turn.after(move)) >= clear_gain;
}

bool is_plain_defence(const Position& before, Move setup, Move move) {
    const Position position = before.after(setup);
    if (move.to() == setup.to() && before.is_capture(setup)) return true;
    if (position.in_check()) return move.from() == position.king(position.turn());
    return can_win_piece_on(position.after_pass(), move.from()) && !is_sacrifice(position, move);
}

void choose_main_line(const Position& position, bool is_first_turn, puzzle::Turn& turn) {
    const puzzle::Turn asked = turn;
    // A check that takes nothing, after which the solver is offered another accepted move again.
    const auto wastes_time = [&](const puzzle::Branch& branch) {
        const bool same_again = std::ranges::any_of(
            branch.next.branches, [&](const auto& later) { return asked.find(later.move); });
        return same_again && position.gives_check(branch.move) && !position.is_capture(branch.move);
    };
    std::ranges::stable_sort(turn.branches, {}, [&](const puzzle::Branch& branch) {
        return std::pair(wastes_time(branch), is_first_turn && !branch.reply);
    });
}

} // namespace tactix::mine
