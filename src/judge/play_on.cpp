#include "judge/play_on.hpp"

#include "chess/exchange.hpp"
#include "judge/mistake.hpp"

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

} // namespace

std::string_view name(Finish finish) {
    constexpr std::array<std::string_view, 9> names{"mate",       "plain",       "slipped",
                                                    "never_won",  "mated",       "stalemate",
                                                    "repetition", "fifty_moves", "no_material"};
    return names.at(static_cast<std::size_t>(finish));
}

bool has_win_to_convert(Score score) {
    return score.value() >= no_longer_winning;
}

std::optional<Finish> PlayOnGame::finish_by_rule() const {
    const Position& last = position();
    if (last.is_checkmate()) return last.turn() == player_ ? Finish::mated : Finish::mate;
    if (last.is_stalemate()) return Finish::stalemate;
    if (cannot_mate(last, player_)) return Finish::no_material;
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

PlayOnResult PlayOnGame::result(Score searched) const {
    const auto finish = finish_by_rule();
    if (finish == Finish::mate) return {-Score::mate_in(0), finish};
    if (finish) return {finish == Finish::mated ? Score::mate_in(0) : Score(), finish};
    if (!has_win_to_convert(searched)) return {searched, Finish::slipped};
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
