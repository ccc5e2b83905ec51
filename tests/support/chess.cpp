#include "support/chess.hpp"

#include "base/error.hpp"
#include "chess/notation.hpp"

#include <sstream>

namespace tactix::test {

chess::Position position_of(std::string_view fen) {
    const auto position = chess::Position::from_fen(fen);
    if (!position) throw base::Error("{}: {}", fen, in_english(position.error()));
    return *position;
}

chess::Move move_of(const chess::Position& position, std::string_view move) {
    const auto parsed = chess::parse_san(position, move);
    if (!parsed)
        throw base::Error("{} in {}", in_english(parsed.error().describe(move)), position.fen());
    return *parsed;
}

std::vector<chess::Move> line_of(chess::Position position, std::string_view moves) {
    std::vector<chess::Move> line;
    std::istringstream words{std::string(moves)};
    for (std::string word; words >> word;) {
        line.push_back(move_of(position, word));
        position.play(line.back());
    }
    return line;
}

std::vector<chess::Move> random_game(std::mt19937& random, int plies) {
    std::vector<chess::Move> game;
    chess::Position position;
    for (int ply = 0; ply < plies; ++ply) {
        const chess::MoveList moves = position.legal_moves();
        if (moves.empty()) break;
        game.push_back(moves[random() % moves.size()]);
        position.play(game.back());
    }
    return game;
}

} // namespace tactix::test
