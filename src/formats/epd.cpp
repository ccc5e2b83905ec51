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
    std::string text(line);
    std::ranges::replace(text, '\0', ' ');
    text = one_line(text);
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

bool is_move_code(std::string_view word) {
    return word == "bm" || word == "am" || word == "dm" || word == "pv";
}

// Removes the four fields of the position, and the two counters that many files have as well.
std::string_view take_position(std::string_view& line) {
    const std::string_view whole = line;
    for (int field = 0; field < 6; ++field) {
        std::string_view rest = line;
        const std::string_view word = base::take_word(rest);
        if (is_move_code(word)) break;
        if (field >= 4 && word.find_first_not_of("0123456789;") != std::string_view::npos) break;
        line = rest;
    }
    const std::string_view fen = trimmed(whole.substr(0, whole.size() - line.size()));
    return fen.substr(0, fen.find(';'));
}

using Operations = std::map<std::string, std::string, std::less<>>;

// Suites leave out the semicolon after moves, and some write "PV:".
void add_operations(Operations& operations, std::string_view text) {
    std::string code = base::lower_case(base::take_word(text));
    if (code.ends_with(':')) code.pop_back();
    for (std::string_view rest = text; is_move_code(code) && !trimmed(rest).empty();) {
        const std::string_view next = rest;
        const std::string_view word = base::take_word(rest);
        if (!is_move_code(word) && word != "id") continue;
        text.remove_suffix(next.size());
        add_operations(operations, next);
        break;
    }
    if (!code.empty()) operations.emplace(code, one_line(text));
}

// By their codes. A semicolon between quotes ends nothing.
Operations operations_of(std::string_view text) {
    Operations operations;
    std::string operation;
    bool quoted = false;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        if (at == text.size() || (text[at] == ';' && !quoted)) {
            add_operations(operations, std::exchange(operation, {}));
        } else if (text[at] == '"') {
            quoted = !quoted;
        } else {
            if (quoted && text.substr(at).starts_with("\\\"")) ++at;
            operation += text[at];
        }
    }
    return operations;
}

std::vector<pgn::MoveNode> nodes_of(const chess::Position& position, std::string_view moves) {
    pgn::Annotated read = pgn::read_annotated(position, std::string(moves));
    if (!read.problem.empty()) throw base::Problem(with_printable_text(read.problem));
    return std::move(read.nodes);
}

std::vector<chess::Move> choices_in(const chess::Position& position, std::string_view operands) {
    std::vector<chess::Move> moves;
    for (const std::string_view word : words(operands)) {
        if (word.starts_with('#')) continue;
        const std::vector<pgn::MoveNode> nodes = nodes_of(position, word);
        if (nodes.size() > 1 && std::ranges::count(moves, nodes[1].move) == 0)
            moves.push_back(nodes[1].move);
    }
    return moves;
}

// From "dm 3" or "bm #3". It is negative where the side to move is mated.
std::optional<int> mate_length_in(Operations& operations) {
    const std::string_view best = operations["bm"];
    const std::string_view text = best.starts_with('#') ? best.substr(1) : operations["dm"];
    if (text.empty()) return std::nullopt;
    const auto length = base::parse_number<std::int16_t>(text);
    if (length.value_or(0) == 0)
        throw base::Problem("error.bad_epd.mate_length", {{"text", excerpt(text)}});
    return length;
}

// As in c0 "draw" or "eval = draw".
bool speaks_of_draw(const Operations& operations) {
    return std::ranges::any_of(operations, [](const auto& operation) {
        const std::string text = base::lower_case(operation.second);
        return std::ranges::any_of(words(text), [](std::string_view word) {
            return word == "draw" || word == "drawn" || word == "1/2-1/2";
        });
    });
}

// The line (pv), unless it is that of a move which is not among the best, and then those.
std::vector<pgn::MoveNode> solution_in(const chess::Position& start, std::string_view line,
                                       std::span<const chess::Move> best) {
    std::vector<pgn::MoveNode> nodes = nodes_of(start, line);
    if (nodes.size() > 1 && !best.empty() && std::ranges::count(best, nodes[1].move) == 0)
        nodes = {{}};
    for (const chess::Move move : best) {
        if (nodes.size() > 1 && nodes[1].move == move) continue;
        nodes.front().next.push_back(nodes.size());
        nodes.push_back({.move = move, .sign = pgn::Sign::good});
    }
    return nodes;
}

} // namespace

bool is_epd(std::string_view written) {
    const std::string text = retyped(written);
    std::string_view line = text;
    std::string_view rest = line;
    const std::string_view board = base::take_word(rest);
    if (!holds_board(board) || board.find_first_of(",;|\"") != std::string_view::npos) return false;
    const std::string_view position = take_position(line);
    if (position.find_first_of(",|") != std::string_view::npos) return false;
    const Operations operations = operations_of(line);
    const bool is_bare = trimmed(std::string_view(text).substr(position.size())).size() <= 1;
    return is_bare ||
           std::ranges::any_of(std::array{"bm", "am", "dm", "pv", "id", "c0", "ce", "acd"},
                               [&](const char* code) { return operations.contains(code); });
}

Draft read_epd(std::string_view written) {
    const std::string text = retyped(written);
    std::string_view line = text;
    const chess::Position start = read_fen(take_position(line));
    Operations operations = operations_of(line);
    const std::vector<chess::Move> best = choices_in(start, operations["bm"]);
    const std::optional<int> mate = mate_length_in(operations);
    // A suite's comment often names the move, so it waits for the end.
    Exercise exercise{.nodes = solution_in(start, operations["pv"], best),
                      .mover_solves = mate.value_or(1) > 0,
                      .avoided = choices_in(start, operations["am"]),
                      .remark = operations["c0"]};
    if (!mate && speaks_of_draw(operations)) exercise.claim = judge::Claim::hinted_draw;
    if (mate) exercise.mate_in = std::abs(*mate);
    if (!exercise.mover_solves) {
        if (exercise.nodes.size() == 1) throw base::Problem("error.bad_epd.no_defence");
        exercise.named = {~start.turn()};
    }
    for (const std::size_t place : exercise.nodes.front().next) {
        if (std::ranges::count(exercise.avoided, exercise.nodes[place].move) > 0)
            throw base::Problem("error.bad_epd.best_and_avoided");
    }
    Draft draft{.record = {.notes = puzzle::Notes{.title = operations["id"]}},
                .exercise = std::move(exercise)};
    set_start(draft.record.puzzle, start);
    return draft;
}

} // namespace tactix::formats
