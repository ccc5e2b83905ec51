#include "formats/author_moves.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "formats/text.hpp"
#include "judge/mate_prover.hpp"
#include "puzzle/solution_text.hpp"

namespace tactix::formats {
namespace {

using pgn::MoveNode;

bool says_correct(std::string_view comment) {
    const std::string text = base::lower_case(comment_text(comment));
    std::string_view rest = text;
    if (rest.starts_with("is ")) rest.remove_prefix(3);
    if (rest.starts_with("this is ")) rest.remove_prefix(8);
    constexpr std::array openings = std::to_array<std::string_view>(
        {"also correct", "also accepted", "also wins", "also works", "also mates", "also good",
         "also right", "alternative solution"});
    return rest == "correct" || rest == "correct." || rest == "correct!" ||
           std::ranges::any_of(openings, [&](auto opening) { return rest.starts_with(opening); });
}

class SolutionReader {
public:
    SolutionReader(Draft& draft, Unmarked unmarked)
        : nodes_(draft.exercise->nodes), puzzle_(draft.record.puzzle), notes_(*draft.record.notes),
          unmarked_(unmarked) {}

    void read() {
        if (!nodes_.front().next.empty())
            puzzle_.solution = turn_after(nodes_.front(), puzzle_.start(), 1);
        std::vector<chess::Move> path;
        gather_notes(nodes_.front(), path);
    }

private:
    // The plies of the line that starts with that node, if it ends in mate and nobody helps.
    [[nodiscard]] std::optional<std::size_t> plies_to_mate(std::size_t first,
                                                           chess::Position position) const {
        const std::vector<std::size_t> rest = line_after(nodes_, first);
        if (rest.size() == 2 && !judge::mates_within(position, nodes_[first].move, 2))
            return std::nullopt;
        position.play(nodes_[first].move);
        for (const std::size_t place : rest) {
            if (nodes_[place].sign == pgn::Sign::bad && rest.size() % 2 == 0) return std::nullopt;
            position.play(nodes_[place].move);
        }
        return position.is_checkmate() ? std::optional(rest.size() + 1) : std::nullopt;
    }

    [[nodiscard]] bool is_accepted(std::size_t variation, std::size_t main,
                                   const chess::Position& position) const {
        const MoveNode& node = nodes_[variation];
        const auto mate = plies_to_mate(variation, position);
        const bool solver_is_mated = mate && *mate % 2 == 0;
        if (node.sign == pgn::Sign::bad || solver_is_mated) return false;
        if (unmarked_ == Unmarked::accepted || node.sign == pgn::Sign::good) return true;
        if (std::ranges::any_of(node.comments, says_correct)) return true;
        return mate && *mate <= line_after(nodes_, main).size() + 1;
    }

    [[nodiscard]] puzzle::Turn turn_after(const MoveNode& last, const chess::Position& position,
                                          int number) const {
        if (number > puzzle::max_solution_turns) refuse_long_solution();
        puzzle::Turn turn;
        const std::size_t main = last.next.front();
        for (const std::size_t place : last.next) {
            const MoveNode& node = nodes_[place];
            if (turn.find(node.move) != nullptr) continue;
            if (place != main && !is_accepted(place, main, position)) continue;
            puzzle::Branch& branch = turn.branches.emplace_back(puzzle::Branch{.move = node.move});
            if (node.next.empty()) continue;
            const MoveNode& reply = nodes_[node.next.front()];
            if (reply.next.empty()) {
                branch.continuation = {reply.move};
            } else {
                branch.reply = reply.move;
                branch.next =
                    turn_after(reply, position.after(node.move).after(reply.move), number + 1);
            }
        }
        if (unmarked_ == Unmarked::wrong) accept_every_mate(position, turn);
        return turn;
    }

    void gather_notes(const MoveNode& node, std::vector<chess::Move>& path) {
        std::string text = comments_on(node);
        if (path.empty()) {
            notes_.intro = std::move(text);
        } else if (!text.empty() ||
                   (node.next.empty() && puzzle::moves_in_solution(puzzle_, path) < path.size())) {
            notes_.lines.push_back({path, std::move(text)});
        }
        for (const std::size_t place : node.next) {
            path.push_back(nodes_[place].move);
            gather_notes(nodes_[place], path);
            path.pop_back();
        }
    }

    const std::vector<MoveNode>& nodes_;
    puzzle::Puzzle& puzzle_;
    puzzle::Notes& notes_;
    Unmarked unmarked_;
};

// Returns the place of the line's last move.
std::size_t add_moves(std::vector<MoveNode>& nodes, std::size_t place,
                      std::span<const chess::Move> line) {
    for (const chess::Move move : line) {
        std::vector<std::size_t>& next = nodes[place].next;
        const auto known =
            std::ranges::find(next, move, [&](std::size_t at) { return nodes[at].move; });
        place = known != next.end() ? *known : next.emplace_back(nodes.size());
        if (place == nodes.size()) nodes.push_back({.move = move});
    }
    return place;
}

void add_turn(std::vector<MoveNode>& nodes, std::size_t place, const puzzle::Turn& turn,
              std::size_t closing_plies) {
    for (const puzzle::Branch& branch : turn.branches) {
        const std::size_t moved = add_moves(nodes, place, std::array{branch.move});
        if (&branch != &turn.branches.front()) nodes[moved].sign = pgn::Sign::good;
        add_moves(nodes, moved,
                  std::span(branch.continuation)
                      .first(std::min(closing_plies, branch.continuation.size())));
        if (branch.reply)
            add_turn(nodes, add_moves(nodes, moved, std::array{*branch.reply}), branch.next,
                     closing_plies);
    }
}

} // namespace

std::string comment_text(std::string_view comment) {
    return without_commands(comment, {"[%", "[#"}, ']');
}

std::string comments_on(const MoveNode& node) {
    std::string text;
    for (const std::string& comment : node.comments) text.append(comment_text(comment)) += ' ';
    return one_line(text);
}

std::vector<std::size_t> line_after(std::span<const MoveNode> nodes, std::size_t place) {
    std::vector<std::size_t> line;
    while (!nodes[place].next.empty()) line.push_back(place = nodes[place].next.front());
    return line;
}

std::vector<chess::Move> main_moves(const Exercise& exercise) {
    return base::transformed(line_after(exercise.nodes),
                             [&](std::size_t place) { return exercise.nodes[place].move; });
}

void start_after(Draft& draft, std::size_t plies) {
    puzzle::Puzzle& puzzle = draft.record.puzzle;
    std::vector<MoveNode>& nodes = draft.exercise->nodes;
    for (; plies > 0; --plies) {
        nodes.front() = MoveNode(nodes[nodes.front().next.front()]);
        puzzle.before = puzzle.start();
        puzzle.setup = nodes.front().move;
    }
}

void take_solution(Draft& draft, Unmarked unmarked) {
    SolutionReader(draft, unmarked).read();
}

Draft as_exercise(puzzle::Record record, bool from_setup) {
    const puzzle::Puzzle& puzzle = record.puzzle;
    const puzzle::Notes notes = record.notes.value_or(puzzle::Notes());
    Draft draft{.record = {.puzzle = {.before = puzzle.before, .setup = puzzle.setup},
                           .other_themes = std::move(record.other_themes),
                           .notes = puzzle::Notes{.title = notes.title}},
                .exercise = Exercise{.nodes = {{.comments = {notes.intro}}}}};
    std::vector<MoveNode>& nodes = draft.exercise->nodes;
    std::size_t start = 0;
    if (from_setup) {
        set_start(draft.record.puzzle, puzzle.before);
        start = add_moves(nodes, 0, std::array{puzzle.setup});
    }
    // An author gives one closing move at most. More are an engine's, and matter only if they mate.
    add_turn(nodes, start, puzzle.solution, solver_is_mated(puzzle) ? max_solution_moves : 1);
    for (const auto& [line, comment] : notes.lines) {
        const std::size_t place = add_moves(nodes, start, line);
        nodes[place].comments.push_back(comment);
    }
    if (puzzle.goal == puzzle::Goal::hold) draft.exercise->claim = judge::Claim::draw;
    return draft;
}

} // namespace tactix::formats
