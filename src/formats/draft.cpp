#include "formats/draft.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/typed_text.hpp"
#include "chess/notation.hpp"
#include "formats/csv.hpp"
#include "formats/text.hpp"
#include "puzzle/difficulty.hpp"
#include "puzzle/draws.hpp"
#include "puzzle/solution_text.hpp"
#include "puzzle/themes.hpp"

#include <cmath>

namespace tactix::formats {
namespace {

std::size_t moves_in(const puzzle::Turn& turn) {
    std::size_t moves = turn.rejected.size();
    for (const puzzle::Branch& branch : turn.branches)
        moves += (branch.reply ? 2 : 1) + branch.continuation.size() + moves_in(branch.next);
    return moves;
}

bool ends_mated(const chess::Position& position, const puzzle::Turn& turn) {
    return std::ranges::any_of(turn.branches, [&](const puzzle::Branch& branch) {
        const chess::Position moved = position.after(branch.move);
        if (branch.reply) return ends_mated(moved.after(*branch.reply), branch.next);
        return branch.continuation.size() % 2 == 1 &&
               moved.after(branch.continuation).is_checkmate();
    });
}

bool stands_for_blank(std::string_view text) {
    constexpr std::array blanks = std::to_array<std::string_view>(
        {"",     "-",    "--",   "?",    "n/a",  "#n/a",    "n.a.",    "na",
         "<na>", "nan",  "null", "none", "nil",  "\\n",     "unknown", "unrated",
         "#nv",  "#n/d", "#n/b", "#н/д", "#Н/Д", "#value!", "#ref!",   "#div/0!"});
    return std::ranges::count(blanks, base::lower_case(trimmed(text))) > 0;
}

void identify(Draft& draft) {
    puzzle::Record& record = draft.record;
    record.puzzle.id = puzzle::id_of(record.puzzle.start());
    if (record.notes) {
        std::size_t moves = 0;
        for (const puzzle::Note& note : record.notes->lines) moves += note.line.size();
        if (moves > max_note_moves) throw base::Problem("error.bad_puzzle.many_variations");
        if (base::count_characters(record.notes->title) > max_title_length)
            throw base::Problem("error.bad_puzzle.long_title", {{"most", max_title_length}});
    }
    // The second test spares Lichess's millions of rows a digest.
    if (draft.stated_id == record.puzzle.id ||
        (!record.notes && draft.stated_id.size() != record.puzzle.id.size())) {
        return;
    }
    std::string own = puzzle::authored_id(record.puzzle);
    if (!record.notes && draft.stated_id != own) return;
    record.puzzle.id = std::move(own);
    if (!record.notes) record.notes.emplace();
}

} // namespace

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
    const std::size_t refutation = puzzle.mistake ? puzzle.mistake->continuation.size() : 0;
    if (moves_in(puzzle.solution) + refutation > max_solution_moves)
        throw base::Problem("error.bad_puzzle.many_moves", {{"most", max_solution_moves}});
    if (solver_is_mated(puzzle)) throw base::Problem("error.bad_puzzle.solver_mated");
    const puzzle::Goal shown = puzzle::goal_shown_by(puzzle);
    // A win that mates is a mate, whatever it is called.
    const bool wins_by_mate = draft.goal == puzzle::Goal::win && shown == puzzle::Goal::mate;
    puzzle.goal = wins_by_mate ? shown : draft.goal.value_or(shown);
    identify(draft);
    if (puzzle.themes.empty()) puzzle.themes = puzzle::find_themes(puzzle);
    puzzle.rating = draft.rating ? *draft.rating : puzzle::estimate_rating(puzzle);
    // A deviation belongs to the rating that it came with.
    if (draft.rating && draft.rd) puzzle.rd = *draft.rd;
    return std::move(draft.record);
}

bool solver_is_mated(const puzzle::Puzzle& puzzle) {
    return ends_mated(puzzle.start(), puzzle.solution);
}

chess::Position read_fen(std::string_view fen) {
    if (fen.empty()) throw base::Problem("error.bad_fen.blank");
    const auto position = chess::Position::from_fen(fen);
    if (!position)
        throw base::Problem("place.fen", {{"fen", excerpt(fen)}, {"cause", position.error()}});
    return *position;
}

void read_start(puzzle::Puzzle& puzzle, std::string_view fen, std::string_view setup) {
    if (setup != chess::Move().uci()) {
        puzzle.before = read_fen(fen);
        puzzle.setup = read_move(puzzle.before, setup);
        return;
    }
    const auto before = puzzle::read_before_null_move(fen);
    if (!before)
        throw base::Problem("place.fen", {{"fen", excerpt(fen)}, {"cause", before.error()}});
    puzzle.before = *before;
    puzzle.setup = {};
}

void set_start(puzzle::Puzzle& puzzle, const chess::Position& start) {
    puzzle.before = start.after_pass();
    puzzle.setup = {};
    const auto passed = start.en_passant();
    if (!passed) return;
    const bool white_moved = start.turn() == chess::Color::black;
    const chess::Square from(passed->file(), white_moved ? 1 : 6);
    const chess::Square to(passed->file(), white_moved ? 3 : 4);
    std::string board;
    for (int rank = 7; rank >= 0; --rank) {
        int gap = 0;
        for (int file = 0; file < 8; ++file) {
            const chess::Square square(file, rank);
            const auto piece = start.piece_at(square == from ? to : square == to ? from : square);
            if (piece && gap > 0) board += std::to_string(std::exchange(gap, 0));
            if (piece)
                board +=
                    (piece->color == chess::Color::white ? "PNBRQK" : "pnbrqk")[index(piece->type)];
            if (!piece) ++gap;
        }
        board.append(gap > 0 ? std::to_string(gap) : "").append(rank > 0 ? "/" : "");
    }
    const std::string passed_fen = puzzle.before.fen();
    const std::vector<std::string_view> fields = words(passed_fen);
    const auto before = chess::Position::from_fen(
        fmt::format("{} {} {} - 0 {}", board, fields[1], fields[2],
                    std::max(1, start.move_number() - (white_moved ? 0 : 1))));
    const auto setup = chess::Move::from_uci(from.name() + to.name());
    if (!before || !before->is_legal(*setup) || before->after(*setup).epd() != start.epd())
        throw base::Problem("error.bad_fen.no_double_step");
    puzzle.before = *before;
    puzzle.setup = *setup;
}

void accept_every_mate(const chess::Position& position, puzzle::Turn& turn) {
    if (!position.after(turn.branches.front().move).is_checkmate()) return;
    for (const chess::Move mate : chess::mates_in_one(position)) {
        if (turn.find(mate) == nullptr) turn.branches.push_back({.move = mate});
    }
}

chess::Move read_move(const chess::Position& position, std::string_view uci) {
    const auto move = chess::parse_uci(position, uci);
    if (move) return *move;
    if (move.error().fault == chess::MoveFault::unreadable) {
        throw base::Problem("error.unreadable_move.uci", {{"move", excerpt(uci)}});
    }
    throw base::Problem("place.position",
                        {{"cause", move.error().describe(uci)}, {"fen", position.fen()}});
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
    if (moves.empty()) throw base::Problem("error.bad_puzzle.no_move");
    if (moves.size() > std::size_t{2} * puzzle::max_solution_turns) refuse_long_solution();
    const std::vector<chess::Move> line = read_moves(start, moves);
    if (line.size() % 2 == 0) {
        throw base::Problem("error.bad_puzzle.ends_on_reply", {{"move", moves.back()}});
    }
    return puzzle::solution_from_line(start, line);
}

double read_number(std::string_view name, std::string_view text, Range range) {
    const auto number = cell_number(text, range);
    if (!number) refuse_number(name, text, range);
    return *number;
}

std::optional<double> read_number_or_blank(std::string_view name, std::string_view text,
                                           Range range) {
    const auto number = cell_number(text, range);
    if (!number && !stands_for_blank(text)) refuse_number(name, text, range);
    return number;
}

void refuse_long_solution() {
    throw base::Problem("error.bad_puzzle.long_solution", {{"most", puzzle::max_solution_turns}});
}

void refuse_number(std::string_view name, std::string_view text, Range range) {
    throw base::Problem("error.bad_number", {{"field", name},
                                             {"text", excerpt(text)},
                                             {"least", std::llround(range.least)},
                                             {"most", std::llround(range.most)}});
}

} // namespace tactix::formats
