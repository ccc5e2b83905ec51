// The input is a file of games.
#include "pgn/reader.hpp"
#include "pgn/writer.hpp"
#include "target.hpp"

namespace tactix::fuzz {
namespace {

void check_game(const pgn::Entry& entry) {
    const pgn::Game& game = entry.game;
    chess::Position position = game.start;
    for (const chess::Move move : game.moves) {
        require(position.is_legal(move), "every move is legal");
        position.play(move);
    }
    require(position == entry.final_position, "the moves lead to the final position");
    require_storable(position);
    require(game.evals.size() <= game.moves.size(), "each evaluation has a move");

    const auto again = pgn::read_game(pgn::write_game(game));
    require(again && again->start == game.start && again->moves == game.moves &&
                again->evals == game.evals,
            "a written game reads back");
}

} // namespace

void check(std::string_view input) {
    base::StringStream bytes{std::string(input)};
    pgn::Reader reader(bytes);
    std::size_t entries = 0;
    while (const auto entry = reader.next()) {
        require(++entries <= input.size() + 1, "the reader moves on");
        for (const auto& [name, value] : entry->game.tags) require_utf8(name + value);
        if (entry->ok()) {
            check_game(*entry);
        } else {
            const std::string message = in_english(entry->describe("file"));
            require_utf8(message);
            require(std::ranges::none_of(message, [](unsigned char c) { return c < ' '; }),
                    "a message holds no control character");
        }
    }
    require(entries > 0, "no input is passed over in silence");
}

} // namespace tactix::fuzz
