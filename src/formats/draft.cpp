#include "formats/draft.hpp"

#include "base/error.hpp"
#include "chess/notation.hpp"
#include "formats/csv.hpp"
#include "formats/text.hpp"
#include "puzzle/difficulty.hpp"
#include "puzzle/solution_text.hpp"
#include "puzzle/themes.hpp"

namespace tactix::formats {

void Draft::add_theme(std::string_view name) {
    if (const auto theme = puzzle::parse_theme(trimmed(name))) {
        record.puzzle.themes.add(*theme);
    } else if (name.size() <= max_theme_bytes && record.other_themes.size() < max_other_themes) {
        // One word, as the other formats list themes with spaces between.
        std::string word;
        const std::string text = printable(name);
        for (const std::string_view part : words(text))
            word.append(word.empty() ? "" : "-") += part;
        if (!word.empty()) record.other_themes.insert(std::move(word));
    } else if (unknown_themes.size() < max_other_themes) {
        unknown_themes.push_back(excerpt(name));
    }
}

puzzle::Record complete(Draft draft) {
    puzzle::Puzzle& puzzle = draft.record.puzzle;
    puzzle.id = puzzle::id_of(puzzle.start());
    const puzzle::Goal shown = puzzle::goal_shown_by(puzzle);
    // A win that mates is a mate, whatever it is called.
    const bool wins_by_mate = draft.goal == puzzle::Goal::win && shown == puzzle::Goal::mate;
    puzzle.goal = wins_by_mate ? shown : draft.goal.value_or(shown);
    if (puzzle.themes.empty()) puzzle.themes = puzzle::find_themes(puzzle);
    puzzle.rating = draft.rating ? *draft.rating : puzzle::estimate_rating(puzzle);
    // A deviation belongs to the rating that it came with.
    if (draft.rating && draft.rd) puzzle.rd = *draft.rd;
    return std::move(draft.record);
}

chess::Position read_fen(std::string_view fen) {
    if (fen.empty()) throw base::Error("the FEN is blank");
    const auto position = chess::Position::from_fen(fen);
    if (!position) throw base::Error("bad FEN \"{}\": {}", excerpt(fen), position.error());
    return *position;
}

void read_start(puzzle::Puzzle& puzzle, std::string_view fen, std::string_view setup) {
    if (setup != chess::Move().uci()) {
        puzzle.before = read_fen(fen);
        puzzle.setup = read_move(puzzle.before, setup);
        return;
    }
    const auto before = puzzle::read_before_null_move(fen);
    if (!before) throw base::Error("bad FEN \"{}\": {}", excerpt(fen), before.error());
    puzzle.before = *before;
    puzzle.setup = {};
}

chess::Move read_move(const chess::Position& position, std::string_view uci) {
    const auto move = chess::parse_uci(position, uci);
    if (move) return *move;
    if (move.error().fault == chess::MoveFault::unreadable) {
        throw base::Error("\"{}\" is not a move in UCI form, such as e2e4", excerpt(uci));
    }
    throw base::Error("{} {} in {}", uci, move.error().describe(), position.fen());
}

std::vector<chess::Move> read_moves(chess::Position position,
                                    std::span<const std::string_view> moves) {
    std::vector<chess::Move> line;
    line.reserve(moves.size());
    for (const std::string_view move : moves) {
        position.play(line.emplace_back(read_move(position, move)));
    }
    return line;
}

puzzle::Turn read_line(const chess::Position& start, std::span<const std::string_view> moves) {
    if (moves.empty()) throw base::Error("there is no move for the solver after the setup move");
    if (moves.size() > std::size_t{2} * puzzle::max_solution_turns) refuse_long_solution();
    const std::vector<chess::Move> line = read_moves(start, moves);
    if (line.size() % 2 == 0) {
        throw base::Error("the moves end on the opponent's {}, not on a move of the solver",
                          moves.back());
    }
    return puzzle::solution_from_line(start, line);
}

double read_number(std::string_view name, std::string_view text, Range range) {
    const auto number = cell_number(text, range);
    if (!number) refuse_number(name, text, range);
    return *number;
}

void refuse_long_solution() {
    throw base::Error("the solution is longer than {} solver moves", puzzle::max_solution_turns);
}

void refuse_number(std::string_view name, std::string_view text, Range range) {
    throw base::Error("{} \"{}\" is not a number from {} to {}", name, excerpt(text), range.least,
                      range.most);
}

} // namespace tactix::formats
