// The input is what an engine prints. It is read as the answer to each of a few searches.
#include "target.hpp"
#include "uci/search_reader.hpp"

namespace tactix::fuzz {
namespace {

void check_line(const uci::Search& request, const uci::Line& line) {
    require(!line.moves.empty(), "a line has a move");
    require(request.moves.empty() || std::ranges::count(request.moves, line.move()) == 1,
            "a line starts with a move that was offered");
    chess::Position position = request.position;
    for (const chess::Move move : line.moves) {
        require(std::ranges::count(position.legal_moves(), move) == 1, "a line is legal");
        position.play(move);
    }
    require(chess::Score::parse(line.score.text()) == line.score, "a score's text reads back");
}

void check_answer(const uci::Search& request, std::string_view output) {
    uci::SearchReader reader(request);
    while (!output.empty() && !reader.read(take_line(output))) {
    }
    const auto analysis = reader.result();
    if (!analysis) return require(!analysis.error().empty(), "a refusal has a cause");
    require(std::ssize(analysis->lines) == request.lines, "every line asked for is there");
    require(std::ranges::is_sorted(analysis->lines, std::greater(), &uci::Line::score),
            "the best line is first");
    require(analysis->nodes >= 0, "nodes are counted upwards");
    for (const uci::Line& line : analysis->lines) check_line(request, line);
}

} // namespace

void check(std::string_view input) {
    // It has castling, en passant and promotions.
    static const chess::Position position =
        chess::Position::from_fen("r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 1").value();
    static const std::vector offered{chess::Move::from_uci("e1g1").value(),
                                     chess::Move::from_uci("b7a8q").value()};
    check_answer({.position = position}, input);
    check_answer({.position = position, .lines = 3}, input);
    check_answer({.position = position, .lines = 2, .moves = offered}, input);
}

} // namespace tactix::fuzz
