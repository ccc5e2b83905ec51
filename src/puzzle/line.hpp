#pragma once

#include "chess/attacks.hpp"
#include "puzzle/puzzle.hpp"

namespace tactix::puzzle {

// A move with the positions on either side of it.
struct Ply {
    Ply(const chess::Position& position, chess::Move played);

    chess::Position before;
    chess::Position after;
    chess::Move move;
    chess::Square from;
    chess::Square to;
    chess::PieceType piece;
    chess::PieceType captured;
    bool check;

    [[nodiscard]] bool captures() const { return captured != chess::PieceType::none; }
};

// One solver move of a Line, with access to the moves before and after it.
class LineStep {
public:
    LineStep(std::span<const Ply> plies, std::size_t at) : plies_(plies), at_(at) {}

    [[nodiscard]] const Ply& ply() const { return plies_[at_]; }
    [[nodiscard]] chess::Color us() const { return ply().before.turn(); }
    [[nodiscard]] chess::Color them() const { return ~us(); }
    // From 0.
    [[nodiscard]] int number() const { return static_cast<int>(at_ / 2); }
    [[nodiscard]] bool is_first() const { return at_ == 1; }
    [[nodiscard]] bool is_last() const { return at_ + 1 == plies_.size(); }
    [[nodiscard]] bool leads_to_mate() const { return plies_.back().after.is_checkmate(); }

    // The opponent's move just before this one: for the first step, the mistake.
    [[nodiscard]] const Ply& prior() const { return plies_[at_ - 1]; }
    // Not for the first step.
    [[nodiscard]] LineStep previous() const { return {plies_, at_ - 2}; }
    // Not for the last step.
    [[nodiscard]] const Ply& reply() const { return plies_[at_ + 1]; }
    [[nodiscard]] LineStep next() const { return {plies_, at_ + 2}; }

    // In pawns: what the move takes, less the moved piece if the reply takes that.
    [[nodiscard]] int net_gain() const {
        const bool traded = !is_last() && reply().to == ply().to;
        return chess::worth(ply().captured) - (traded ? chess::worth(ply().piece) : 0);
    }

    // The whole line, the mistake first.
    [[nodiscard]] std::span<const Ply> plies() const { return plies_; }

private:
    std::span<const Ply> plies_;
    std::size_t at_;
};

// A puzzle's main line, played out. Its steps point into it.
class Line {
public:
    // A mined line may stop on the move that sets a tactic up, when several ways to collect are
    // equally good. `with_payoff` then adds the continuation's reply and capture.
    enum class Extent : std::uint8_t { solution, with_payoff };

    explicit Line(const Puzzle& puzzle, Extent extent = Extent::solution);
    // `moves` follow `prior`, and begin with one of the side whose line it is. A last move of the
    // other side is left out.
    Line(const Ply& prior, std::span<const chess::Move> moves);
    Line(const Line&) = delete;
    Line& operator=(const Line&) = delete;

    [[nodiscard]] const std::vector<LineStep>& steps() const { return steps_; }
    [[nodiscard]] const chess::Position& start() const { return plies_.front().after; }
    [[nodiscard]] const chess::Position& end() const { return plies_.back().after; }

private:
    std::vector<Ply> plies_;
    std::vector<LineStep> steps_;
};

// The squares that the piece on a square attacks.
chess::Bitboard attacks_from(const chess::Position& position, chess::Square square);
bool hits(const chess::Position& position, chess::Square from, chess::Square target);
// The pieces of its own side that could take back on a piece's square, through the attacker too.
chess::Bitboard guards_of(const chess::Position& position, chess::Square square);
// Attacked, and either unguarded or attacked by something cheaper.
bool is_en_prise(const chess::Position& position, chess::Square square);
// Worth in pawns, with the king above everything.
int importance(chess::PieceType type);
bool is_slider(chess::PieceType type);
// In king moves.
int distance(chess::Square one, chess::Square other);

} // namespace tactix::puzzle
