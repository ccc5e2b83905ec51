#include "puzzle/explanation/pins.hpp"

#include "puzzle/explanation/deeds.hpp"
#include "puzzle/explanation/phrases.hpp"
#include "puzzle/motifs/motifs.hpp"

#include <fmt/core.h>

namespace tactix::puzzle {

using namespace chess;

namespace {

struct Pin {
    Square pinner;
    Square pinned;
    Square behind;
};

// Where a man shields something that is worth more than both itself and its attacker.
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

// Whether the solver goes on to take the pinned man, or the one behind, where it stands now.
bool is_collected(const Step& step, const Pin& pin) {
    for (Step later = step; !later.is_last();) {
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
bool stops_capture(const Step& step, const Pin& pin) {
    const Position& board = step.ply().after;
    const Square to = step.ply().to;
    if ((line_through(pin.pinner, pin.pinned) & to.bit()) != 0 || !hits(board, pin.pinned, to))
        return false;
    const int prize = worth(board.type_at(to));
    const int loss = importance(board.type_at(pin.behind)) - worth(board.type_at(pin.pinner));
    return loss >= prize - worth(step.ply().captured) &&
           (guards_of(board, to) == 0 || worth(board.type_at(pin.pinned)) < prize);
}

std::string words_for(const Step& step, const Pin& pin) {
    const Ply& ply = step.ply();
    const std::string piece = piece_on(ply.after, pin.pinned);
    const PieceType behind = ply.after.type_at(pin.behind);
    const bool to_king = behind == PieceType::king;
    if (stops_capture(step, pin)) {
        if (to_king && (ply.captures() || ply.check || !hits(ply.after, ply.to, pin.pinned)))
            return fmt::format("{}: {} is pinned and cannot capture", deed(step), piece);
        if (!to_king && (step.is_last() || step.reply().to != ply.to || is_collected(step, pin)))
            return fmt::format("{}: {} is pinned to the {}", deed(step), piece, noun(behind));
    }
    if (ply.check || !hits(ply.after, ply.to, pin.pinned)) return "";
    const bool is_piece = ply.after.type_at(pin.pinned) != PieceType::pawn;
    const bool matters = (to_king && (exploited_pins(step) & pin.pinned.bit()) != 0) ||
                         (is_piece && is_collected(step, pin));
    if (!matters) return "";
    const std::string use =
        ply.to == pin.pinner
            ? fmt::format("pins {} to the {}", piece, noun(behind))
            : fmt::format("attacks {}, which is pinned to the {}", piece, noun(behind));
    return san(ply) + ' ' + both(taking(ply), use);
}

} // namespace

std::string use_of_pin(const Step& step) {
    std::vector<Pin> pins = pins_by(step.ply().after, step.us());
    // The pin that the reply breaks is the one that the line is about.
    std::ranges::stable_partition(
        pins, [&](const Pin& pin) { return !step.is_last() && step.reply().from == pin.pinned; });
    for (const Pin& pin : pins) {
        if (std::string words = words_for(step, pin); !words.empty()) return words;
    }
    return "";
}

} // namespace tactix::puzzle
