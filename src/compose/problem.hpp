#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace tactix::compose {

// A set of squares, a1 as bit 0 and h8 as bit 63. A smaller board uses the corner at a1.
using Squares = std::uint64_t;

inline constexpr int max_board_side = 8;

enum Kind : std::uint8_t { king, queen, rook, bishop, knight, pawn };
inline constexpr std::array all_kinds{king, queen, rook, bishop, knight, pawn};
inline constexpr std::string_view kind_letters = "KQRBNP";
inline constexpr std::string_view full_army = "KQRRBBNNPPPPPPPP";

enum Side : std::uint8_t { white, black };
inline constexpr std::array both_sides{white, black};
constexpr Side other(Side side) {
    return side == white ? black : white;
}

struct Man {
    Side side;
    Kind kind;
};

using Army = std::array<int, all_kinds.size()>;       // how many there are of each kind
using Pieces = std::array<Squares, all_kinds.size()>; // where each kind stands
using Placement = std::array<Pieces, both_sides.size()>;

struct Board {
    int width = max_board_side;
    int height = max_board_side;

    [[nodiscard]] Squares squares() const;
    bool operator==(const Board&) const = default;
};

struct Problem {
    Board board;
    std::array<Army, both_sides.size()> armies{};

    [[nodiscard]] bool has_equal_armies() const { return armies[white] == armies[black]; }
    bool operator==(const Problem&) const = default;
};

// A placement and the number of attacks in it.
struct Composition {
    Placement placement{};
    int attacks = 0;
};

// A board, and a number of attacks that no board of the problem exceeds.
struct Result {
    Composition best;
    int bound = 0;

    [[nodiscard]] bool is_optimal() const { return best.attacks == bound; }
};

int size_of(const Army& army);
Squares squares_of(const Pieces& pieces);
Army army_of(const Pieces& pieces);
// The problem of which a placement is a solution.
Problem problem_of(const Board& board, const Placement& placement);

// The most that an army could attack, taking each piece alone.
int attack_ceiling(const Army& army, int enemies);
int attack_ceiling(const Problem& problem, Side side);
int attack_ceiling(const Problem& problem);

// Reads a board such as "8x8" and two armies such as "KQRPP". Throws if the armies do not fit.
Problem parse_problem(std::string_view board, std::string_view white_army,
                      std::string_view black_army);
std::string to_string(const Board& board);
std::string to_string(const Army& army);
std::string to_string(const Problem& problem);

} // namespace tactix::compose
