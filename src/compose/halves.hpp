#pragma once

#include "compose/kernels.hpp"

#include <vector>

namespace tactix::compose {

// White's army, placed against some number of targets, is to make at least `threshold` attacks.
struct Goal {
    Board board;
    Army army;
    int targets;
    int threshold;

    [[nodiscard]] Field field() const { return {.board = board.squares(), .pawns = army[pawn]}; }
};

// The subsets of one size of at most 32 squares, numbered so that work on them can be divided.
class Subsets {
public:
    Subsets(Squares squares, int size);

    [[nodiscard]] std::uint64_t count() const;

    // Fills `subsets` with those numbered from `first` on, which come in rising order.
    void list(std::uint64_t first, std::span<Squares> subsets) const;

private:
    int available_;
    int size_;
    std::array<std::array<Squares, 256>, 4> squares_of_byte_{};
};

// What two halves with these signatures must bear out to reach the goal; nothing if they cannot.
std::optional<Claims> claims_for(const Goal& goal, SignatureKey first, SignatureKey second);

} // namespace tactix::compose
