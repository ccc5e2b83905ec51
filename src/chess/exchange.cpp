#include "chess/exchange.hpp"

namespace tactix::chess {
namespace {

std::optional<Move> cheapest_capture(const Position& position, Square target) {
    const Color side = position.turn();
    const Bitboard attackers = position.attackers(target, side);
    for (const PieceType type : {PieceType::pawn, PieceType::knight, PieceType::bishop,
                                 PieceType::rook, PieceType::queen, PieceType::king}) {
        const bool promotes = type == PieceType::pawn && target.rank_for(side) == 7;
        for (const Square from : Squares(attackers & position.pieces(type))) {
            const Move move(from, target, promotes ? PieceType::queen : PieceType::none);
            if (position.keeps_king_safe(move)) return move;
        }
    }
    return std::nullopt;
}

} // namespace

int exchange_gain(const Position& position, Move move) {
    // A king takes nothing that is guarded.
    if (position.type_at(move.from()) == PieceType::king && position.is_capture(move) &&
        !position.keeps_king_safe(move))
        return -worth(PieceType::queen);
    int gain = worth(position.captured(move));
    if (move.is_promotion()) gain += worth(move.promotion()) - worth(PieceType::pawn);
    const Position next = position.after(move);
    const auto answer = cheapest_capture(next, move.to());
    return answer ? gain - std::max(0, exchange_gain(next, *answer)) : gain;
}

bool has_winning_capture(const Position& position) {
    return std::ranges::any_of(position.legal_moves(), [&](Move move) {
        return position.is_capture(move) && exchange_gain(position, move) > 0;
    });
}

bool has_safe_move(const Position& position, Square man) {
    return std::ranges::any_of(position.legal_moves(), [&](Move move) {
        return move.from() == man && exchange_gain(position, move) >= 0;
    });
}

int material_lead(const Position& position, Color side) {
    int lead = 0;
    for (const PieceType type : {PieceType::pawn, PieceType::knight, PieceType::bishop,
                                 PieceType::rook, PieceType::queen}) {
        lead += worth(type) *
                (count(position.pieces(side, type)) - count(position.pieces(~side, type)));
    }
    return lead;
}

} // namespace tactix::chess
