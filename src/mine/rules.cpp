#include "mine/rules.hpp"

#include "chess/exchange.hpp"

#include <ranges>

namespace tactix::mine {
namespace {

// Whether the side to move wins material by taking on this square.
bool can_win_piece_on(const chess::Position& position, chess::Square square) {
    return std::ranges::any_of(position.legal_moves(), [&](chess::Move move) {
        return move.to() == square && chess::exchange_gain(position, move) > 0;
    });
}

// The most that the branch scores on its main line, up to two turns later.
chess::Score score_in_hindsight(const puzzle::Branch& branch, int turns = 2) {
    const chess::Score own = branch.score.value();
    if (turns == 0 || !branch.reply) return own;
    return std::max(own, score_in_hindsight(branch.next.branches.front(), turns - 1));
}

} // namespace

puzzle::Branch last_move_of(const uci::Line& line) {
    const std::size_t shown = std::min(line.moves.size(), 1 + continuation_plies);
    return {.move = line.move(),
            .score = line.score,
            .continuation = {line.moves.begin() + 1, line.moves.begin() + shown}};
}

bool is_accepted(chess::Score score, chess::Score best, int moves_left) {
    if (mate_fits(best, moves_left)) return score == best;
    return best.value() - score.value() <= half_pawn;
}

bool have_parted(const puzzle::Turn& turn) {
    const auto [worst, best] =
        std::ranges::minmax(turn.branches | std::views::transform([](const puzzle::Branch& branch) {
                                return score_in_hindsight(branch);
                            }));
    return best.value() - worst.value() > 2 * half_pawn && best.chances() - worst.chances() > 0.1;
}

bool is_ending(const chess::Position& position) {
    return chess::count(position.officers()) <= 4;
}

bool is_forcing(const chess::Position& position, chess::Move move) {
    return position.is_capture(move) || move.is_promotion() || position.gives_check(move);
}

bool is_quiet(const chess::Position& position, chess::Move move, chess::Score score) {
    return !is_forcing(position, move) && !score.is_mate() &&
           !chess::has_winning_capture(position.after(move).after_pass());
}

bool is_sacrifice(const chess::Position& position, chess::Move move) {
    return is_forcing(position, move) && chess::exchange_gain(position, move) < 0;
}

bool is_grab(const chess::Position& position, chess::Move move) {
    return position.is_capture(move) && chess::exchange_gain(position, move) >= 2;
}

bool is_plain_grab(const chess::Position& position, chess::Move move) {
    const bool defended = position.attackers(move.to(), ~position.turn()) != 0;
    const int at_risk = defended ? chess::worth(position.type_at(move.from())) : 0;
    return chess::worth(position.captured(move)) - at_risk >= 2;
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

bool is_desperado(const Exchange& plies) {
    const chess::Position moved = plies.position.after(plies.move);
    return !moved.in_check() && plies.answer.to() == plies.reply.to() &&
           plies.reply.to() != plies.move.to() && chess::exchange_gain(moved, plies.reply) <= -3 &&
           !can_win_piece_on(moved.after_pass(), plies.reply.from());
}

bool is_counterblow(const chess::Position& moved, chess::Move move, chess::Move reply) {
    return reply.to() != move.to() &&
           (chess::worth(moved.captured(reply)) >= 3 || moved.gives_check(reply));
}

bool is_bare_grab(const Exchange& plies, bool only_win) {
    if (!is_plain_grab(plies.position, plies.move)) return false;
    const chess::Position moved = plies.position.after(plies.move);
    const chess::Position asked = moved.after(plies.reply);
    if (plies.answer.to() == plies.reply.to()) {
        const bool took_piece = chess::worth(moved.captured(plies.reply)) >= 3;
        return !is_counterblow(moved, plies.move, plies.reply) || !(took_piece || only_win);
    }
    return !only_win && !is_forcing(asked, plies.answer);
}

} // namespace tactix::mine
