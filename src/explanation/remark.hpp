#pragma once

#include "chess/notation.hpp"
#include "puzzle/line.hpp"
#include "words/message.hpp"

namespace tactix::explanation {

// One sentence about a line, with what to draw for it. Each method gives it an argument, or more.
struct Remark {
    explicit Remark(std::string key) : message{std::move(key)} {}

    template <typename Value>
    Remark& with(const std::string& name, Value value) {
        message.set(name, std::move(value));
        return *this;
    }
    Remark& move(const std::string& name, const puzzle::Ply& ply) {
        return with(name, words::Moves{chess::to_numbered_san(ply.before, ply.move)});
    }
    Remark& square(const std::string& name, chess::Square square) {
        return with(name, square.name());
    }
    Remark& piece(const std::string& name, chess::PieceType type) {
        constexpr std::array terms{"piece.pawn", "piece.knight", "piece.bishop",
                                   "piece.rook", "piece.queen",  "piece.king"};
        return with(name, words::Message(terms.at(index(type))));
    }
    // The man's kind is NAME, and its square NAME_on.
    Remark& man(const std::string& name, const chess::Position& board, chess::Square place) {
        return piece(name, board.type_at(place)).square(name + "_on", place);
    }
    Remark& side(const std::string& name, chess::Color color) {
        return with(name, std::string(color == chess::Color::white ? "white" : "black"));
    }

    Remark& motif(puzzle::Theme theme) {
        motifs.add(theme);
        return *this;
    }
    Remark& arrow(chess::Square from, chess::Square to) {
        arrows.emplace_back(from, to);
        return *this;
    }
    // The remark is about this step of a Line, whose move is its argument "move".
    Remark& at(const puzzle::LineStep& step) {
        first_step = last_step = step.number();
        return move("move", step.ply());
    }
    // The same, where the step prepares the next, whose move is "next" and takes the "prize".
    Remark& preparing(const puzzle::LineStep& step) {
        const puzzle::Ply& next = step.next().ply();
        at(step).move("next", next).square("prize_on", next.to).last_step += 1;
        if (!next.captures()) return with("takes", "no");
        return with("takes", "yes").piece("prize", next.captured);
    }

    words::Message message;
    puzzle::ThemeSet motifs;
    // For the board on which the move of `first_step` has been played.
    std::vector<chess::Move> arrows;
    int first_step = 0;
    int last_step = 0;
};

using MaybeRemark = std::optional<Remark>;

// A remark on one move, with the arguments "move" and "piece".
inline Remark about(const char* key, const puzzle::Ply& ply) {
    return Remark(key).move("move", ply).piece("piece", ply.piece).arrow(ply.from, ply.to);
}

} // namespace tactix::explanation
