// The input is a FEN, and then a move on each line. Those that can be read are played.
#include "chess/notation.hpp"
#include "target.hpp"

namespace tactix::fuzz {

void check(std::string_view input) {
    chess::Position position =
        chess::Position::from_fen(take_line(input)).value_or(chess::Position());
    while (!input.empty()) {
        const std::string_view word = take_line(input);
        const auto move = chess::parse_san(position, word).or_else([&](chess::MoveError error) {
            require(!error.describe("").empty(), "a refusal has a cause");
            return chess::parse_uci(position, word);
        });
        if (!move) continue;
        require(std::ranges::count(position.legal_moves(), *move) == 1,
                "a move that is read is legal");
        require(chess::parse_san(position, chess::to_san(position, *move)) == *move,
                "a move's SAN reads back");
        require(chess::parse_uci(position, move->uci()) == *move, "a move's UCI form reads back");
        position.play(*move);
    }
}

} // namespace tactix::fuzz
