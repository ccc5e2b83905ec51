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

words::Message score_change(const puzzle::Puzzle& puzzle) {
    const auto after = puzzle.solution.branches.front().score;
    if (after && puzzle.mistake && puzzle.mistake->score) {
        return words::Message(
            "show.scores_of_mistake",
            {{"best", after->text()}, {"mistake", puzzle.mistake->score->text()}});
    }
    if (!puzzle.score_before || !after || puzzle.setup.is_null()) return {};
    return words::Message("show.scores_of_setup", {{"before", puzzle.score_before->text()},
                                                   {"setup", words::Moves{setup_san(puzzle)}},
                                                   {"after", after->text()}});
}

} // namespace

std::string to_terminal(const puzzle::Record& record, TerminalStyle style) {
    const puzzle::Puzzle& puzzle = record.puzzle;
    const words::Locale& locale = style.locale;
    std::string text = fmt::format(
        "{}\n\n{}\n", locale.text("show.heading", {{"id", puzzle.id}, {"task", full_task(puzzle)}}),
        board_text(puzzle, style.colour));
    const auto add = [&](std::string_view key, std::string_view value) {
        if (!value.empty()) text += fmt::format("{:<9} {}\n", locale.text(key), printable(value));
    };
    const puzzle::Notes notes = record.notes.value_or(puzzle::Notes{});
    add("show.title", notes.title);
    add("show.task", notes.intro);
    add("show.fen", puzzle.start().fen());
    add("show.rating", fmt::format("{:.0f} (RD {:.0f})", puzzle.rating, puzzle.rd));
    add("show.game", game_caption(record));
    add("show.link", game_url(record));
    if (style.solution) {
        add("show.themes", theme_names(puzzle, ", ", record.other_themes));
        add("show.solution", locale.moves(solution_san(puzzle)));
        add("show.then", locale.moves(continuation_san(puzzle)));
        add("show.mistake", locale.moves(mistake_san(puzzle)));
        for (const puzzle::Aside& aside : puzzle::asides_of(puzzle, notes))
            add("show.note", locale.text(puzzle::aside_text(puzzle, aside)));
        add("show.why", locale.text(text_of(explanation::explain(puzzle))));
        add("show.score", locale.text(score_change(puzzle)));
    }
    if (record.mined_with) add("show.engine", record.mined_with->engine);
    return text;
}

} // namespace tactix::formats
