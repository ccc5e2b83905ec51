#include "puzzle/puzzle.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "chess/notation.hpp"
#include "puzzle/digest.hpp"

#include <fmt/core.h>

namespace tactix::puzzle {
namespace {

using chess::Move;
using chess::Position;

bool branches_before_the_mate(const Position& position, const Turn& turn) {
    return std::ranges::any_of(turn.branches, [&](const Branch& branch) {
        const Position moved = position.after(branch.move);
        if (turn.branches.size() > 1 && !moved.is_checkmate()) return true;
        return branch.reply && branches_before_the_mate(moved.after(*branch.reply), branch.next);
    });
}

std::string illegal_in(const Position& position, Move move) {
    return fmt::format("{} is illegal in {}", move.uci(), position.fen());
}

std::optional<std::string> fault_in_turn(const Position& position, const Turn& turn);

std::optional<std::string> fault_in_branch(Position position, const Branch& branch) {
    if (!position.is_legal(branch.move)) return illegal_in(position, branch.move);
    position.play(branch.move);
    if (branch.reply) {
        if (!position.is_legal(*branch.reply)) return illegal_in(position, *branch.reply);
        if (!branch.continuation.empty()) return "a continuation comes before the end";
        return fault_in_turn(position.after(*branch.reply), branch.next);
    }
    if (branch.next != Turn{}) return "a solver turn follows no reply";
    for (const Move move : branch.continuation) {
        if (!position.is_legal(move)) return illegal_in(position, move);
        position.play(move);
    }
    return std::nullopt;
}

std::optional<std::string> fault_in_turn(const Position& position, const Turn& turn) {
    if (turn.branches.empty()) return "a solver turn accepts no move";
    for (const Branch& branch : turn.branches) {
        if (turn.find(branch.move) != &branch) return branch.move.uci() + " is accepted twice";
        if (auto fault = fault_in_branch(position, branch)) return fault;
    }
    for (const ScoredMove& other : turn.rejected) {
        if (!position.is_legal(other.move)) return illegal_in(position, other.move);
        if (turn.find(other.move) != nullptr) return other.move.uci() + " is accepted and rejected";
    }
    return std::nullopt;
}

} // namespace

const Branch* Turn::find(Move move) const {
    const auto found = std::ranges::find(branches, move, &Branch::move);
    return found == branches.end() ? nullptr : &*found;
}

std::vector<Move> Turn::accepted_moves() const {
    return base::transformed(branches, &Branch::move);
}

bool Turn::operator==(const Turn&) const = default;

std::string id_of(const Position& start) {
    return id_digest(start.epd());
}

tl::expected<Position, words::Message> read_before_null_move(std::string_view fen) {
    const std::string_view board = base::take_word(fen);
    const std::string_view side = base::take_word(fen);
    const std::string_view solver = side == "w" ? "b" : side == "b" ? "w" : side;
    return Position::from_fen(fmt::format("{} {}{}", board, solver, fen))
        .map([](const Position& start) { return start.after_pass(); });
}

std::optional<Place> place_after(const Puzzle& puzzle, std::span<const Move> played) {
    Place place{puzzle.start(), &puzzle.solution};
    for (; !played.empty(); played = played.subspan(2)) {
        const Branch* const branch = place.turn->find(played[0]);
        if (branch == nullptr || played.size() < 2 || branch->reply != played[1])
            return std::nullopt;
        place = {place.position.after(played[0]).after(played[1]), &branch->next};
    }
    return place;
}

std::vector<Move> main_line(const Turn& turn) {
    std::vector<Move> line;
    for (const Turn* at = &turn; !at->branches.empty(); at = &at->branches.front().next) {
        const Branch& main = at->branches.front();
        line.push_back(main.move);
        if (main.reply) line.push_back(*main.reply);
    }
    return line;
}

std::vector<std::vector<Move>> accepted_on_main_line(const Turn& turn) {
    std::vector<std::vector<Move>> lists;
    for (const Turn* at = &turn; !at->branches.empty(); at = &at->branches.front().next) {
        lists.push_back(at->accepted_moves());
    }
    return lists;
}

const Branch& main_line_end(const Turn& turn) {
    const Branch& main = turn.branches.front();
    return main.reply ? main_line_end(main.next) : main;
}

std::vector<Move> whole_line(const Turn& turn) {
    std::vector<Move> moves = main_line(turn);
    std::ranges::copy(main_line_end(turn).continuation, std::back_inserter(moves));
    return moves;
}

int solver_moves(const Turn& turn) {
    return turn.branches.empty() ? 0 : 1 + solver_moves(turn.branches.front().next);
}

bool is_mate(const Puzzle& puzzle) {
    return puzzle.start().after(main_line(puzzle.solution)).is_checkmate();
}

bool has_alternatives(const Puzzle& puzzle) {
    return branches_before_the_mate(puzzle.start(), puzzle.solution);
}

Turn solution_from_line(const Position& start, std::span<const Move> line) {
    Turn turn;
    turn.branches.push_back({.move = line[0]});
    const Position moved = start.after(line[0]);
    if (line.size() > 2) {
        turn.branches[0].reply = line[1];
        turn.branches[0].next = solution_from_line(moved.after(line[1]), line.subspan(2));
    } else if (moved.is_checkmate()) {
        for (const Move mate : chess::mates_in_one(start)) {
            if (mate != line[0]) turn.branches.push_back({.move = mate});
        }
    }
    return turn;
}

std::optional<std::string> find_fault(const Puzzle& puzzle) {
    if (!puzzle.setup.is_null() && !puzzle.before.is_legal(puzzle.setup))
        return illegal_in(puzzle.before, puzzle.setup);
    if (auto fault = fault_in_turn(puzzle.start(), puzzle.solution)) return fault;
    if (puzzle.goal == Goal::mate && !is_mate(puzzle))
        return "the goal is mate, but the line does not end in mate";
    return puzzle.mistake ? find_fault(puzzle, *puzzle.mistake) : std::nullopt;
}

std::optional<std::string> find_fault(const Puzzle& puzzle, const Mistake& mistake) {
    if (puzzle.solution.find(mistake.move) != nullptr)
        return mistake.move.uci() + " is the mistake, and accepted too";
    if (mistake.reply) return "a mistake has a continuation, and no reply";
    return fault_in_branch(puzzle.start(), mistake);
}

} // namespace tactix::puzzle
