#include "formats/diagram.hpp"

#include "formats/description.hpp"

namespace tactix::formats {
namespace {

constexpr double dark_square = 0.76;

std::string_view figurine_of(chess::Piece piece) {
    constexpr std::string_view hollow[] = {"♙", "♘", "♗", "♖", "♕", "♔"};
    return piece.color == chess::Color::white ? hollow[index(piece.type)]
                                              : solid_figurine(piece.type);
}

// The font draws a pawn as tall as a king.
Box room_for(chess::PieceType type, Box square) {
    if (type != chess::PieceType::pawn) return square;
    const double cut = 0.14 * square.width;
    return {square.x + cut / 2, square.y + 0.85 * cut, square.width - cut, square.height - cut};
}

} // namespace

void draw_diagram(Canvas& canvas, const chess::Position& position, Box board) {
    const double side = board.width / 8;
    const auto label = [&](char symbol, double x, double y) {
        canvas.write({{.text = std::string(1, symbol), .size = 6.5, .shade = 0.4}},
                     {x - 5, y - 4, 10, 0}, Align::centre);
    };
    const auto box_at = [&](int file, int row) {
        return Box{board.x + file * side, board.y + row * side, side, side};
    };
    std::vector<Box> dark_squares;
    for (int row = 0; row < 8; ++row) {
        for (int file = 1 - (row % 2); file < 8; file += 2)
            dark_squares.push_back(box_at(file, row));
    }
    canvas.fill_all(dark_squares, dark_square);
    for (int row = 0; row < 8; ++row) {
        for (int file = 0; file < 8; ++file) {
            const chess::Square square = square_seen(position.turn(), file, row);
            const Box box = box_at(file, row);
            if (const auto piece = position.piece_at(square)) {
                canvas.figurine(figurine_of(*piece), room_for(piece->type, box));
            }
            if (file == 0) label(square.name()[1], box.x - 6, box.y + side / 2);
            if (row == 7) label(square.name()[0], box.x + side / 2, box.y + side + 6);
        }
    }
    canvas.frame(board, 0, 1);
    // The usual sign of who is to move: a box of that colour on that side.
    const Box sign{board.x + board.width + 5, board.y + board.height - 9, 9, 9};
    canvas.fill(sign, position.turn() == chess::Color::white ? 1 : 0);
    canvas.frame(sign, 0, 0.8);
}

} // namespace tactix::formats
