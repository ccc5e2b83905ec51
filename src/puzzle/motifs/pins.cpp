#include "puzzle/motifs/pins.hpp"

#include "puzzle/motifs/motifs.hpp"

namespace tactix::puzzle {

using namespace chess;

namespace {

// Whether the solver goes on to take the pinned man, or the one behind, where it stands now.
bool is_collected(const LineStep& step, const Pin& pin) {
    for (LineStep later = step; !later.is_last();) {
        later = later.next();
        const Ply& ply = later.ply();
        if ((ply.to == pin.pinned || ply.to == pin.behind) &&
            ply.captured == step.ply().after.type_at(ply.to)) {
            return true;
        }
    }
    return false;
}

// The pinned man would otherwise take the moved piece, and with profit.
bool stops_capture(const LineStep& step, const Pin& pin) {
    const Position& board = step.ply().after;
    const Square to = step.ply().to;
    if ((line_through(pin.pinner, pin.pinned) & to.bit()) != 0 || !hits(board, pin.pinned, to))
        return false;
    const int prize = worth(board.type_at(to));
    const int loss = importance(board.type_at(pin.behind)) - worth(board.type_at(pin.pinner));
    return loss >= prize - worth(step.ply().captured) &&
           (guards_of(board, to) == 0 || worth(board.type_at(pin.pinned)) < prize);
}

} // namespace

std::vector<Pin> pins_by(const Position& board, Color us) {
    std::vector<Pin> pins;
    for (const Square pinner : Squares(board.pieces(us))) {
        const PieceType type = board.type_at(pinner);
        const Bitboard direct = attacks_from(board, pinner);
        for (const Square pinned : Squares(direct & board.pieces(~us))) {
            const Bitboard through = attacks(type, us, pinner, board.occupied() & ~pinned.bit());
            for (const Square behind : Squares(through & ~direct & board.pieces(~us))) {
                if (importance(board.type_at(behind)) >
                    std::max(importance(board.type_at(pinned)), worth(type))) {
                    pins.push_back({pinner, pinned, behind});
                }
            }
        }
    }
    return pins;
}

bool relies_on(const LineStep& step, const Pin& pin) {
    if (!stops_capture(step, pin)) return false;
    const Ply& ply = step.ply();
    if (ply.after.type_at(pin.behind) == PieceType::king)
        return ply.captures() || ply.check || !hits(ply.after, ply.to, pin.pinned);
    return step.is_last() || step.reply().to != ply.to || is_collected(step, pin);
}

bool presses_on(const LineStep& step, const Pin& pin) {
    const Ply& ply = step.ply();
    if (ply.check || !hits(ply.after, ply.to, pin.pinned)) return false;
    const bool to_king = ply.after.type_at(pin.behind) == PieceType::king;
    const bool is_piece = ply.after.type_at(pin.pinned) != PieceType::pawn;
    return (to_king && (exploited_pins(step) & pin.pinned.bit()) != 0) ||
           (is_piece && is_collected(step, pin));
}

bool exploits_pin_to_queen(const LineStep& step) {
    const Position& board = step.ply().after;
    // A mate owes nothing to a pin that leaves a move legal.
    return !board.is_checkmate() &&
           std::ranges::any_of(pins_by(board, step.us()), [&](const Pin& pin) {
               return board.type_at(pin.behind) == PieceType::queen &&
                      (relies_on(step, pin) || presses_on(step, pin));
           });
}

} // namespace tactix::puzzle
