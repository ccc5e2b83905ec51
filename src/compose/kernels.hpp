#pragma once

#include "compose/problem.hpp"

#include <optional>
#include <span>
#include <string>

// The proof's inner loops, one board to a vector lane, in the widest instructions that the
// processor has. White attacks; the *targets* are Black's squares, and a *half* is the targets on
// one colour of square. docs/composer-proof.md gives the argument for each bound.
namespace tactix::compose {

inline constexpr std::size_t max_lanes = 8;

// How many knights and diagonal sliders a signature follows. Any more count at their ceiling.
inline constexpr std::size_t followed_knights = 2;
inline constexpr std::size_t followed_diagonals = 3;

// The most that each kind of piece could score against a half. It is the same for a mirror image.
struct Signature {
    std::uint8_t doubles;                               // squares from which a pawn attacks twice
    std::array<std::uint8_t, followed_knights> knights; // for one knight, and for two together
    std::array<std::uint8_t, followed_diagonals>
        diagonals; // for one, two and three bishops or queens
    std::uint8_t king_diagonal;
    std::uint8_t king_straight;
};

// A Signature as one number, a field to a byte from the lowest up.
using SignatureKey = std::uint64_t;

struct Field {
    Squares board;
    int pawns;
};

void sign_halves(const Field& field, std::span<const Squares> halves, std::span<SignatureKey> keys);

// That `pieces` pieces of some kind can each find a square with `attacks` attacks.
struct Claim {
    std::uint8_t attacks;
    std::uint8_t pieces;
};

// What the bound for two signatures takes for granted, and by how much it exceeds the threshold.
struct Claims {
    std::uint8_t king_attacks;
    std::array<Claim, 2> knights;
    std::uint8_t straight_sliders; // each with four attacks
    std::uint8_t slack;
};

// What each of some halves contributes to any claim, worked out once for all its pairs.
struct Evidence {
    static constexpr std::size_t capacity = 128;
    using Column = std::array<Squares, capacity + max_lanes>;

    std::size_t size = 0;
    alignas(64) Column targets{};
    Column taken{};                 // the targets, and the squares that pawns want
    std::array<Column, 5> king{};   // element i: squares with at least i attacks on this half
    std::array<Column, 9> knight{}; // likewise
    std::array<Column, 4> straight_rays{}; // squares that see it along each direction
};

void gather_evidence(const Field& field, std::span<const Squares> halves, Evidence& evidence);

// Writes the union of each pair of halves that fails no more claims than the slack allows, and
// returns their number. `targets` needs room for every pair and max_lanes more.
std::size_t join_halves(const Claims& claims, const Evidence& first, const Evidence& second,
                        std::span<Squares> targets);

// Partial placements of White's army, all with the same pieces still to place.
struct Nodes {
    static constexpr std::size_t capacity = 256;
    using Column = std::array<std::uint64_t, capacity + max_lanes>;

    std::size_t size = 0;
    alignas(64) Column targets{};
    Column blockers{}; // squares on which a white piece stands, or is sure to
    Column open{};     // squares on which one may still be put
    Column allowed{};  // those of them that the next piece may take
    Column score{};    // attacks by the pieces placed

    // Results of bound_nodes.
    Column bound{};
    Column wanted{};     // it falls by one for each of these that White leaves empty
    Column par{};        // and by one for each attack that the next piece makes fewer than this
    Column candidates{}; // the next piece reaches the threshold only from one of these
    Column fallbacks{};  // the candidates, should the bound prove too high by one
    Column survivors{};  // indices of the nodes whose bound reaches the threshold
};

// Bounds the final score of each node, and returns the number of survivors. `remaining` includes
// the `next` piece, for which a survivor has a candidate; without one, only the bound and the
// survivors are of use.
std::size_t bound_nodes(Nodes& nodes, const Army& remaining, std::optional<Kind> next,
                        int threshold);

// The name of the instruction set that the kernels use on this processor.
std::string vector_instructions();
// From now on, use only the instructions that every processor of this platform has.
void use_portable_instructions();

} // namespace tactix::compose
