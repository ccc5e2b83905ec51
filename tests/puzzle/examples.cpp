#include "examples.hpp"

#include "support/chess.hpp"

#include <cctype>

namespace tactix::test {
namespace {

using chess::Move;
using chess::Position;

puzzle::Puzzle puzzle_from_moves(const Position& before, std::span<const Move> moves) {
    return {.before = before,
            .setup = moves[0],
            .solution = puzzle::solution_from_line(before.after(moves[0]), moves.subspan(1))};
}

std::string case_swapped(std::string text) {
    for (char& letter : text) {
        letter = static_cast<char>(std::isupper(letter) != 0 ? std::tolower(letter)
                                                             : std::toupper(letter));
    }
    return text;
}

chess::Square turned_over(chess::Square square) {
    return {square.file(), 7 - square.rank()};
}

Position turned_over(const Position& position) {
    const std::string epd = position.epd();
    const std::size_t side = epd.find(' ') + 1;
    std::string board;
    for (std::size_t start = 0; start < side;) {
        const std::size_t end = epd.find_first_of("/ ", start);
        board.insert(0, epd.substr(start, end - start) + (board.empty() ? "" : "/"));
        start = end + 1;
    }
    const std::string castling = epd.substr(side + 2, epd.rfind(' ') - side - 2);
    const auto passed = position.en_passant();
    return position_of(case_swapped(board) + (epd[side] == 'w' ? " b " : " w ") +
                       case_swapped(castling) + ' ' + (passed ? turned_over(*passed).name() : "-"));
}

Move lively_move(const Position& position, std::mt19937& random) {
    const chess::MoveList moves = position.legal_moves();
    Move move;
    for (int attempt = 0; attempt < 8; ++attempt) {
        move = moves[random() % moves.size()];
        if (position.is_capture(move) || position.gives_check(move)) break;
    }
    return move;
}

} // namespace

puzzle::Puzzle puzzle_from_line(std::string_view fen, std::string_view moves,
                                std::string_view continuation) {
    Position position = position_of(fen);
    const std::vector<Move> line = line_of(position, moves);
    puzzle::Puzzle made = puzzle_from_moves(position, line);
    for (const Move move : line) position.play(move);
    puzzle::Branch* last = made.solution.branches.data();
    while (last->reply) last = last->next.branches.data();
    last->continuation = line_of(position, continuation);
    return made;
}

puzzle::Puzzle colours_swapped(const puzzle::Puzzle& original) {
    std::vector<Move> moves = puzzle::main_line(original.solution);
    moves.insert(moves.begin(), original.setup);
    for (Move& move : moves)
        move = {turned_over(move.from()), turned_over(move.to()), move.promotion()};
    return puzzle_from_moves(turned_over(original.before), moves);
}

std::vector<puzzle::Puzzle> random_lines(unsigned seed, std::size_t how_many) {
    std::mt19937 random(seed);
    std::vector<puzzle::Puzzle> puzzles;
    while (puzzles.size() < how_many) {
        Position before;
        for (const Move move : random_game(random, static_cast<int>(10 + random() % 150)))
            before.play(move);
        Position position = before;
        std::vector<Move> moves;
        const std::size_t length = 2 + 2 * (random() % 8);
        while (moves.size() < length && !position.legal_moves().empty()) {
            moves.push_back(lively_move(position, random));
            position.play(moves.back());
        }
        if (!moves.empty() && moves.size() % 2 == 0)
            puzzles.push_back(puzzle_from_moves(before, moves));
    }
    return puzzles;
}

} // namespace tactix::test
