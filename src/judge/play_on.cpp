#include "judge/play_on.hpp"

#include "chess/exchange.hpp"
#include "judge/mistake.hpp"
#include "judge/three_men.hpp"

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

// A king, and at most a knight or a bishop.
bool has_no_threats(const Position& position, chess::Color side) {
    const chess::Bitboard own = position.pieces(side) & ~position.pieces(PieceType::king);
    return own == 0 || (!chess::several(own) && chess::worth(position.type_at(chess::first(own))) ==
                                                    chess::worth(PieceType::knight));
}

// Of the moves of the side to move, where that is known exactly.
double share_that_lose(const Position& position) {
    const chess::MoveList moves = position.legal_moves();
    const auto losing = std::ranges::count_if(moves, [&](chess::Move move) {
        return exact_score(position.after(move)).value_or(Score()).gives_mate();
    });
    return losing == 0 ? 0 : static_cast<double>(losing) / static_cast<double>(moves.size());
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

// To a search all drawn moves are alike, so it may give its last pawn away, or stalemate.
chess::Move PlayOnGame::stubborn_reply(chess::Move best, Score searched) const {
    if (goal_ == PlayOnGoal::win) return drawing_reply().value_or(best);
    if (is_worse(searched) || !has_no_threats(position(), player_)) return best;
    return has_exact_score(position()) || gives_up_pressing(best) ? most_testing_move() : best;
}

bool PlayOnGame::gives_up_pressing(chess::Move move) const {
    PlayOnGame tried = *this;
    tried.play(move);
    return tried.draw_by_rule() || chess::has_winning_capture(tried.position());
}

chess::Move PlayOnGame::most_testing_move() const {
    return std::ranges::max(position().legal_moves(), {}, [&](chess::Move move) {
        const Position next = position().after(move);
        const bool is_new =
            std::ranges::count(positions_, next.without_history(), &Position::without_history) == 0;
        return std::tuple(!gives_up_pressing(move), is_new, share_that_lose(next),
                          next.halfmove_clock() == 0);
    });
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
