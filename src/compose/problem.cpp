#include "compose/problem.hpp"

#include "base/error.hpp"

#include <bit>

#include <algorithm>
#include <cctype>
#include <functional>
#include <numeric>

namespace tactix::compose {
namespace {

constexpr Army most_attacks{8, 8, 4, 4, 8, 2};

Board parse_board(std::string_view text) {
    const auto is_side = [](char digit) { return digit >= '1' && digit <= '0' + max_board_side; };
    if (text.size() != 3 || !is_side(text[0]) || text[1] != 'x' || !is_side(text[2])) {
        throw base::Error("'{}' is not a board: give files x ranks, from 1x1 to 8x8", text);
    }
    return {.width = text[0] - '0', .height = text[2] - '0'};
}

Army parse_army(std::string_view text) {
    Army army{};
    for (const char letter : text) {
        const auto kind =
            kind_letters.find(static_cast<char>(std::toupper(static_cast<unsigned char>(letter))));
        if (kind == std::string_view::npos) {
            throw base::Error("'{}' is not an army: give one letter of {} a piece", text,
                              kind_letters);
        }
        ++army[kind];
    }
    if (text.empty()) {
        throw base::Error("an army needs at least one piece, such as KQRP");
    }
    return army;
}

} // namespace

Squares Board::squares() const {
    Squares all = 0;
    for (int rank = 0; rank < height; ++rank) {
        all |= ((Squares{1} << width) - 1) << (rank * max_board_side);
    }
    return all;
}

int size_of(const Army& army) {
    return std::reduce(army.begin(), army.end());
}

Squares squares_of(const Pieces& pieces) {
    return std::reduce(pieces.begin(), pieces.end(), Squares{0}, std::bit_or{});
}

Army army_of(const Pieces& pieces) {
    Army army{};
    std::ranges::transform(pieces, army.begin(),
                           [](Squares squares) { return std::popcount(squares); });
    return army;
}

Problem problem_of(const Board& board, const Placement& placement) {
    return {.board = board, .armies = {army_of(placement[white]), army_of(placement[black])}};
}

int attack_ceiling(const Army& army, int enemies) {
    int ceiling = 0;
    for (const Kind kind : all_kinds) {
        ceiling += army[kind] * std::min(most_attacks[kind], enemies);
    }
    return ceiling;
}

int attack_ceiling(const Problem& problem, Side side) {
    return attack_ceiling(problem.armies[side], size_of(problem.armies[other(side)]));
}

int attack_ceiling(const Problem& problem) {
    return attack_ceiling(problem, white) + attack_ceiling(problem, black);
}

Problem parse_problem(std::string_view board, std::string_view white_army,
                      std::string_view black_army) {
    const Problem problem{.board = parse_board(board),
                          .armies = {parse_army(white_army), parse_army(black_army)}};
    const int room = problem.board.width * problem.board.height;
    if (white_army.size() + black_army.size() > static_cast<std::size_t>(room)) {
        throw base::Error(
            "{} white and {} black pieces do not fit on the {} squares of a {} board: "
            "use a smaller army or a larger board",
            white_army.size(), black_army.size(), room, board);
    }
    return problem;
}

std::string to_string(const Board& board) {
    return fmt::format("{}x{}", board.width, board.height);
}

std::string to_string(const Army& army) {
    std::string letters;
    for (const Kind kind : all_kinds) {
        letters.append(static_cast<std::size_t>(army[kind]), kind_letters[kind]);
    }
    return letters;
}

std::string to_string(const Problem& problem) {
    return fmt::format("{} against {} on {}", to_string(problem.armies[white]),
                       to_string(problem.armies[black]), to_string(problem.board));
}

} // namespace tactix::compose
