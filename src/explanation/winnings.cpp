#include "explanation/winnings.hpp"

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
    // By queens, rooks and minor pieces. Pawns are named only beside little else.
    static const std::map<std::array<int, 3>, std::string> names{
        {{0, 0, 1}, "piece"},
        {{0, 0, 2}, "two_pieces"},
        {{0, 1, -1}, "exchange"},
        {{0, -1, 2}, "two_pieces_for_rook"},
        {{0, 1, 0}, "rook"},
        {{0, 1, 1}, "rook_and_piece"},
        {{0, 2, 0}, "two_rooks"},
        {{1, 0, 0}, "queen"},
        {{1, 0, 1}, "queen_and_piece"},
        {{1, 0, -1}, "queen_for_piece"},
        {{1, 0, -2}, "queen_for_two_pieces"},
        {{1, -1, 0}, "queen_for_rook"},
        {{1, -1, -1}, "queen_for_rook_and_piece"}};
    const std::array pieces{net(queen), net(rook), net(knight) + net(bishop)};
    const int pawns = net(pawn);
    if (change(side, queen) > 0) return words::Message("gain.material");
    if (pieces == std::array{0, 0, 0})
        return words::Message(pawns == 1   ? "gain.pawn"
                              : pawns == 2 ? "gain.two_pawns"
                                           : "gain.pawns");
    const auto named = names.find(pieces);
    if (named == names.end()) return words::Message("gain.material");
    const bool is_small = named->second == "piece" || named->second == "exchange" ||
                          (named->second == "rook" && pawns < 0);
    const char* const change_of_pawns = !is_small || pawns == 0 ? ""
                                        : pawns == -1           ? "_for_pawn"
                                        : pawns < 0             ? "_for_pawns"
                                        : pawns == 1            ? "_and_pawn"
                                                                : "_and_pawns";
    return words::Message("gain." + named->second + change_of_pawns);
}

} // namespace tactix::explanation
