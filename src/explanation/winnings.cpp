#include "explanation/winnings.hpp"

#include <algorithm>
#include <map>

namespace tactix::explanation {

using namespace chess;

words::Message winnings(const Position& start, const Position& end, Color side) {
    using enum PieceType;
    const auto change = [&](Color owner, PieceType type) {
        return count(end.pieces(owner, type)) - count(start.pieces(owner, type));
    };
    // A piece that the side has got by promotion was not won.
    const auto net = [&](PieceType type) {
        return std::min(0, change(side, type)) - change(~side, type);
    };
    // By queens, rooks, minor pieces and pawns, of which 2 stands for more too. Pawns are named
    // only
    // beside little else.
    static const std::map<std::array<int, 4>, const char*> keys{
        {{0, -1, 2, 0}, "gain.two_pieces_for_rook"},
        {{0, 0, 1, -2}, "gain.piece_for_pawns"},
        {{0, 0, 1, -1}, "gain.piece_for_pawn"},
        {{0, 0, 1, 0}, "gain.piece"},
        {{0, 0, 1, 1}, "gain.piece_and_pawn"},
        {{0, 0, 1, 2}, "gain.piece_and_pawns"},
        {{0, 0, 2, 0}, "gain.two_pieces"},
        {{0, 1, -1, -2}, "gain.exchange_for_pawns"},
        {{0, 1, -1, -1}, "gain.exchange_for_pawn"},
        {{0, 1, -1, 0}, "gain.exchange"},
        {{0, 1, -1, 1}, "gain.exchange_and_pawn"},
        {{0, 1, -1, 2}, "gain.exchange_and_pawns"},
        {{0, 1, 0, -2}, "gain.rook_for_pawns"},
        {{0, 1, 0, -1}, "gain.rook_for_pawn"},
        {{0, 1, 0, 0}, "gain.rook"},
        {{0, 1, 1, 0}, "gain.rook_and_piece"},
        {{0, 2, 0, 0}, "gain.two_rooks"},
        {{1, -1, -1, 0}, "gain.queen_for_rook_and_piece"},
        {{1, -1, 0, 0}, "gain.queen_for_rook"},
        {{1, 0, -2, 0}, "gain.queen_for_two_pieces"},
        {{1, 0, -1, 0}, "gain.queen_for_piece"},
        {{1, 0, 0, 0}, "gain.queen"},
        {{1, 0, 1, 0}, "gain.queen_and_piece"}};
    const std::array pieces{net(queen), net(rook), net(knight) + net(bishop)};
    const int pawns = net(pawn);
    if (change(side, queen) > 0) return words::Message("gain.material");
    if (pieces == std::array{0, 0, 0})
        return words::Message(pawns == 1   ? "gain.pawn"
                              : pawns == 2 ? "gain.two_pawns"
                                           : "gain.pawns");
    for (const int named_pawns : {std::clamp(pawns, -2, 2), 0}) {
        const auto named = keys.find({pieces[0], pieces[1], pieces[2], named_pawns});
        if (named != keys.end()) return words::Message(named->second);
    }
    return words::Message("gain.material");
}

} // namespace tactix::explanation
