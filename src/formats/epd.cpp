#include "formats/epd.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/lichess_csv.hpp"
#include "formats/text.hpp"
#include "pgn/annotated.hpp"

#include <map>

namespace tactix::formats {
namespace {

// Without the spaces, dashes and quotes that a word processor puts in.
std::string retyped(std::string_view line) {
    std::string text = one_line(line);
    const auto replace = [&](std::string_view from, std::string_view to, std::size_t before) {
        for (std::size_t at = 0; (at = text.find(from, at)) < before;)
            text.replace(at, from.size(), to);
    };
    if (text.find('"') == std::string::npos) {
        for (const std::string_view quote : {"“", "”", "„"})
            replace(quote, "\"", std::string::npos);
    }
    for (const std::string_view dash : {"–", "—"}) replace(dash, "-", text.find('"'));
    return text;
}

// Removes the four fields of the position, and the two counters that many files have as well.
std::string_view take_position(std::string_view& line) {
    const std::string_view whole = line;
    for (int field = 0; field < 6; ++field) {
        std::string_view rest = line;
        const std::string_view word = base::take_word(rest);
        if (word == "bm" || word == "am") break;
        if (field >= 4 && word.find_first_not_of("0123456789;") != std::string_view::npos) break;
        line = rest;
    }
    const std::string_view fen = trimmed(whole.substr(0, whole.size() - line.size()));
    return fen.substr(0, fen.find(';'));
}

// By their codes. A semicolon between quotes ends nothing.
std::map<std::string, std::string, std::less<>> operations_of(std::string_view text) {
    std::map<std::string, std::string, std::less<>> operations;
    std::string operation;
    bool quoted = false;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        if (at == text.size() || (text[at] == ';' && !quoted)) {
            std::string_view operands = operation;
            const std::string_view code = base::take_word(operands);
            operations.emplace(base::lower_case(code), one_line(operands));
            operation.clear();
        } else if (text[at] == '"') {
            quoted = !quoted;
        } else {
            if (quoted && text.substr(at).starts_with("\\\"")) ++at;
            operation += text[at];
        }
    }
    return operations;
}

std::vector<chess::Move> choices_in(const chess::Position& position, std::string_view operands) {
    std::vector<chess::Move> moves;
    for (const std::string_view word : words(operands)) {
        const pgn::Annotated read = pgn::read_annotated(position, std::string(word));
        if (!read.problem.empty()) throw base::Error(printable(read.problem));
        if (read.nodes.size() > 1 && std::ranges::count(moves, read.nodes[1].move) == 0)
            moves.push_back(read.nodes[1].move);
    }
    return moves;
}

} // namespace

bool is_epd(std::string_view written) {
    const std::string text = retyped(written);
    std::string_view line = text;
    std::string_view rest = line;
    const std::string_view board = base::take_word(rest);
    if (!holds_board(board) || board.find_first_of(",;|\"") != std::string_view::npos) return false;
    if (take_position(line).find_first_of(",|") != std::string_view::npos) return false;
    const auto operations = operations_of(line);
    return std::ranges::any_of(std::array{"bm", "am", "id"},
                               [&](const char* code) { return operations.contains(code); });
}

Draft read_epd(std::string_view written, const Improver& improve) {
    const std::string text = retyped(written);
    std::string_view line = text;
    const chess::Position start = read_fen(take_position(line));
    auto operations = operations_of(line);
    const std::vector<chess::Move> best = choices_in(start, operations["bm"]);
    const std::vector<chess::Move> avoided = choices_in(start, operations["am"]);
    Draft draft;
    puzzle::Puzzle& puzzle = draft.record.puzzle;
    set_start(puzzle, start);
    for (const chess::Move move : best) {
        if (std::ranges::count(avoided, move) > 0)
            throw base::Error("a move is both among the best (bm) and to be avoided (am)");
        puzzle.solution.branches.push_back({.move = move});
    }
    if (!best.empty()) {
        accept_every_mate(start, puzzle.solution);
    } else if (avoided.empty()) {
        throw base::Error("it names no best move (bm), and no move to avoid (am)");
    } else if (avoided.size() == start.legal_moves().size()) {
        throw base::Error("every legal move is to be avoided (am)");
    } else if (!improve) {
        throw base::Error("it has only a move to avoid (am), and finding a better takes an engine");
    } else {
        improve(puzzle, avoided);
        draft.goal = puzzle::Goal::avoid;
    }
    puzzle::Notes& notes = draft.record.notes.emplace();
    notes.title = operations["id"];
    // A suite's comment often names the move, so it waits for the end.
    if (const std::string& comment = operations["c0"]; !comment.empty())
        notes.lines.push_back({{puzzle.solution.branches.front().move}, comment});
    for (const chess::Move move : std::span(avoided).subspan(best.empty() ? 1 : 0))
        notes.lines.push_back({{move}, ""});
    return draft;
}

} // namespace tactix::formats
