#pragma once

#include "base/error.hpp"
#include "compose/problem.hpp"

#include <gtest/gtest.h>

namespace tactix::compose {

// Small problems, with both sides given the army, on which brute force and HiGHS agree.
struct Optimum {
    std::string_view board;
    std::string_view army;
    int attacks;

    [[nodiscard]] Problem problem() const { return parse_problem(board, army, army); }
};

inline constexpr std::array<Optimum, 6> optima{{{"3x3", "KQRP", 20},
                                                {"4x4", "KQN", 14},
                                                {"4x4", "RBPP", 16},
                                                {"4x4", "KNPP", 18},
                                                {"5x5", "QRN", 14},
                                                {"5x5", "KBP", 14}}};

inline std::ostream& operator<<(std::ostream& out, const Optimum& optimum) {
    return out << optimum.army << "_on_" << optimum.board;
}

inline constexpr std::string_view board_of_101 =
    "4p1p1/2pBpKpP/3PkB1P/1p1N1N2/PrQrRqRp/2n1n1P1/p1b1b3/1P1P1P2";

// The message of the error that `action` throws.
template <typename Action>
std::string refusal(Action action) {
    try {
        action();
    } catch (const base::Error& error) {
        return error.what();
    }
    return "accepted";
}

} // namespace tactix::compose
