#include "compose/halves.hpp"

#include "compose/geometry.hpp"

#include <algorithm>
#include <functional>

namespace tactix::compose {
namespace {

std::uint64_t choose(int from, int size) {
    if (size > from) {
        return 0;
    }
    std::uint64_t ways = 1;
    for (int taken = 0; taken < size; ++taken) {
        ways =
            ways * static_cast<std::uint64_t>(from - taken) / static_cast<std::uint64_t>(taken + 1);
    }
    return ways;
}

Signature unpack(SignatureKey key) {
    static_assert(std::endian::native == std::endian::little);
    return std::bit_cast<Signature>(key);
}

// The best way to share `pieces` diagonal sliders between the two colours.
int best_diagonals(const Signature& first, const Signature& second, int pieces) {
    const auto score = [](const Signature& half, int count) {
        return count == 0 ? 0 : half.diagonals[static_cast<std::size_t>(count - 1)];
    };
    int best = 0;
    for (int share = 0; share <= pieces; ++share) {
        best = std::max(best, score(first, share) + score(second, pieces - share));
    }
    return best;
}

Claim claim(int attacks, int pieces) {
    return {.attacks = static_cast<std::uint8_t>(std::max(attacks, 0)),
            .pieces = static_cast<std::uint8_t>(pieces)};
}

} // namespace

Subsets::Subsets(Squares squares, int size) : available_(std::popcount(squares)), size_(size) {
    for (std::size_t bit = 0; const int square : each(squares)) {
        for (std::size_t byte = 0; byte < 256; ++byte) {
            squares_of_byte_[bit / 8][byte] |= ((byte >> (bit % 8)) & 1U) != 0 ? only(square) : 0;
        }
        ++bit;
    }
}

std::uint64_t Subsets::count() const {
    return choose(available_, size_);
}

void Subsets::list(std::uint64_t first, std::span<Squares> subsets) const {
    // The combinatorial number system finds the first; Gosper's rule gives each next one.
    std::uint64_t bits = 0;
    for (int bit = available_ - 1, left = size_; left > 0; --bit) {
        if (const std::uint64_t below = choose(bit, left); below <= first) {
            bits |= only(bit);
            first -= below;
            --left;
        }
    }
    for (Squares& subset : subsets) {
        subset = squares_of_byte_[0][bits & 0xffU] | squares_of_byte_[1][(bits >> 8U) & 0xffU] |
                 squares_of_byte_[2][(bits >> 16U) & 0xffU] |
                 squares_of_byte_[3][(bits >> 24U) & 0xffU];
        const std::uint64_t carried = bits + (bits & -bits);
        bits = carried | ((bits ^ carried) >> 2U >> std::countr_zero(bits | only(63)));
    }
}

std::optional<Claims> claims_for(const Goal& goal, SignatureKey first, SignatureKey second) {
    const Signature one = unpack(first);
    const Signature two = unpack(second);
    const Army& army = goal.army;

    const int kings = std::min(army[king], 1);
    const int knights = std::min<int>(army[knight], followed_knights);
    const int diagonals = std::min<int>(army[queen] + army[bishop], followed_diagonals);
    const int straights = army[queen] + army[rook];
    Army unfollowed{};
    unfollowed[king] = army[king] - kings;
    unfollowed[knight] = army[knight] - knights;
    unfollowed[bishop] = army[queen] + army[bishop] - diagonals;

    const int king_attacks = kings * std::max(one.king_diagonal + two.king_straight,
                                              one.king_straight + two.king_diagonal);
    const int best_knight = knights > 0 ? std::max(one.knights[0], two.knights[0]) : 0;
    const int knight_attacks =
        knights < 2
            ? best_knight
            : std::max<int>({one.knights[1], two.knights[1], one.knights[0] + two.knights[0]});

    const int bound = army[pawn] + one.doubles + two.doubles + king_attacks + knight_attacks +
                      best_diagonals(one, two, diagonals) + (4 * straights) +
                      attack_ceiling(unfollowed, goal.targets);
    if (bound < goal.threshold) {
        return std::nullopt;
    }
    const int next_knight = knight_attacks - best_knight;
    const bool knights_differ = knights == 2 && next_knight < best_knight;
    return Claims{
        .king_attacks = static_cast<std::uint8_t>(king_attacks),
        .knights = knights_differ
                       ? std::array{claim(best_knight, 1), claim(next_knight, 2)}
                       : std::array{claim(best_knight, knights), claim(best_knight - 1, knights)},
        .straight_sliders = static_cast<std::uint8_t>(straights),
        .slack = static_cast<std::uint8_t>(std::min(bound - goal.threshold, 255))};
}

} // namespace tactix::compose
