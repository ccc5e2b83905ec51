#include "mine/rules.hpp"

#include "chess/exchange.hpp"

namespace tactix::mine {
namespace {

// Whether the side to move wins material by taking on this square.
bool can_win_piece_on(const chess::Position& position, chess::Square square) {
    return std::ranges::any_of(position.legal_moves(), [&](chess::Move move) {
        return move.to() == square && chess::exchange_gain(position, move) > 0;
    });
}

} // namespace

bool is_accepted(chess::Score score, chess::Score best, int moves_left) {
    if (mate_fits(best, moves_left)) return score == best;
    return best.value() - score.value() <= half_pawn;
}

bool is_quiet(const chess::Position& position, chess::Move move, chess::Score score) {
    return !position.is_capture(move) && !move.is_promotion() && !position.gives_check(move) &&
           !score.is_mate() && !chess::has_winning_capture(position.after(move).after_pass());
}

bool is_grab(const chess::Position& position, chess::Move move) {
    return position.is_capture(move) && chess::exchange_gain(position, move) >= 2;
}

bool is_padding(const Exchange& plies) {
    const chess::Position moved = plies.position.after(plies.move);
    if (moved.in_check() || moved.is_capture(plies.reply)) return false;
    if (!is_grab(moved.after(plies.reply), plies.answer)) return false;
    // A piece that was lost anyway, forked or trapped, is the point of the move before.
    const bool takes_replier = plies.answer.to() == plies.reply.to();
    return !can_win_piece_on(moved.after_pass(),
                             takes_replier ? plies.reply.from() : plies.answer.to());
}

bool is_bare_grab(const Exchange& plies) {
    if (!is_grab(plies.position, plies.move)) return false;
    const chess::Position asked = plies.position.after(plies.move).after(plies.reply);
    if (plies.answer.to() == plies.reply.to()) return true;
    return !asked.is_capture(plies.answer) && !plies.answer.is_promotion() &&
           !asked.gives_check(plies.answer);
}

} // namespace tactix::mine
