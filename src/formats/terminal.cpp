#include "formats/terminal.hpp"

#include "explanation/explanation.hpp"
#include "formats/description.hpp"
#include "formats/pgn.hpp"
#include "formats/text.hpp"

#include <fmt/core.h>

namespace tactix::formats {
namespace {

std::string lettered_square(std::optional<chess::Piece> piece) {
    if (!piece) return " . ";
    const std::string_view letters = piece->color == chess::Color::white ? "PNBRQK" : "pnbrqk";
    return {' ', letters[index(piece->type)], ' '};
}

std::string coloured_square(std::optional<chess::Piece> piece, bool dark, bool just_moved) {
    // Of the 256 colours, those on which both white and black pieces stand out.
    constexpr int backgrounds[2][2] = {{180, 137}, {143, 101}};
    const bool white = piece && piece->color == chess::Color::white;
    return fmt::format("\x1b[48;5;{};38;5;{}m {} \x1b[0m", backgrounds[just_moved][dark],
                       white ? 231 : 16, piece ? solid_figurine(piece->type) : " ");
}

std::string board_text(const puzzle::Puzzle& puzzle, bool colour) {
    const chess::Position position = puzzle.start();
    std::string text;
    for (int row = 0; row < 8; ++row) {
        text += fmt::format(" {} ", square_seen(puzzle.solver(), 0, row).name()[1]);
        for (int column = 0; column < 8; ++column) {
            const chess::Square square = square_seen(puzzle.solver(), column, row);
            const bool just_moved = !puzzle.setup.is_null() &&
                                    (square == puzzle.setup.from() || square == puzzle.setup.to());
            text += colour ? coloured_square(position.piece_at(square), (row + column) % 2 == 1,
                                             just_moved)
                           : lettered_square(position.piece_at(square));
        }
        text += '\n';
    }
    text += "  ";
    for (int column = 0; column < 8; ++column) {
        text += fmt::format("  {}", square_seen(puzzle.solver(), column, 0).name()[0]);
    }
    return text + '\n';
}

std::string score_change(const puzzle::Puzzle& puzzle) {
    const auto after = puzzle.solution.branches.front().score;
    if (after && puzzle.mistake && puzzle.mistake->score) {
        return fmt::format("{} with the best move, {} after the mistake", after->text(),
                           puzzle.mistake->score->text());
    }
    if (!puzzle.score_before || !after || puzzle.setup.is_null()) return {};
    return fmt::format("{} before {}, {} after it", puzzle.score_before->text(), setup_san(puzzle),
                       after->text());
}

} // namespace

std::string to_terminal(const puzzle::Record& record, TerminalStyle style) {
    const puzzle::Puzzle& puzzle = record.puzzle;
    std::string text = fmt::format("Puzzle {}: {}{}\n\n{}\n", puzzle.id, task(puzzle),
                                   after_setup(puzzle, ", "), board_text(puzzle, style.colour));
    const auto add = [&](std::string_view label, std::string_view value) {
        if (!value.empty()) text += fmt::format("{:<10}{}\n", label, printable(value));
    };
    const puzzle::Notes notes = record.notes.value_or(puzzle::Notes{});
    add("Title", notes.title);
    add("Task", notes.intro);
    add("FEN", puzzle.start().fen());
    add("Rating", fmt::format("{:.0f} (RD {:.0f})", puzzle.rating, puzzle.rd));
    add("Game", game_caption(record));
    add("Link", game_url(record));
    if (style.solution) {
        add("Themes", theme_names(puzzle, ", ", record.other_themes));
        add("Solution", solution_san(puzzle));
        add("Then", continuation_san(puzzle));
        add("Mistake", mistake_san(puzzle));
        for (const puzzle::Aside& aside : puzzle::asides_of(puzzle, notes))
            add("Note", puzzle::aside_text(puzzle, aside));
        add("Why", text_of(explanation::explain(puzzle)));
        add("Score", score_change(puzzle));
    }
    if (record.mined_with) add("Engine", record.mined_with->engine);
    return text;
}

} // namespace tactix::formats
