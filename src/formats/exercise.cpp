#include "formats/exercise.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "chess/notation.hpp"
#include "formats/text.hpp"
#include "puzzle/solution_text.hpp"

namespace tactix::formats {
namespace {

using pgn::MoveNode;

// Without commands for arrows and diagrams, such as [%cal Ge2e4] and [#].
std::string comment_text(std::string comment) {
    for (const std::string_view opening : {"[%", "[#"}) {
        for (std::size_t at = 0; (at = comment.find(opening, at)) != std::string::npos;) {
            const std::size_t end = comment.find(']', at);
            if (end == std::string::npos) break;
            comment.replace(at, end + 1 - at, " ");
        }
    }
    return one_line(comment);
}

bool says_correct(std::string_view comment) {
    const std::string text = base::lower_case(comment_text(std::string(comment)));
    std::string_view rest = text;
    if (rest.starts_with("is ")) rest.remove_prefix(3);
    if (rest.starts_with("this is ")) rest.remove_prefix(8);
    constexpr std::array openings =
        std::to_array<std::string_view>({"also correct", "also wins", "also works", "also mates",
                                         "also good", "also right", "alternative solution"});
    return rest == "correct" || rest == "correct." || rest == "correct!" ||
           std::ranges::any_of(openings, [&](auto opening) { return rest.starts_with(opening); });
}

// Whether every reply, with the opponent to move, allows mate at once.
bool forces_mate_next(const chess::Position& position) {
    return std::ranges::none_of(position.legal_moves(), [&](chess::Move reply) {
        return chess::mates_in_one(position.after(reply)).empty();
    });
}

class ExerciseReader {
public:
    explicit ExerciseReader(const pgn::Annotated& read)
        : nodes_(read.nodes), game_(read.game), exported_(!tag("PuzzleId").empty()) {}

    Draft read() {
        if (nodes_.front().next.empty()) throw base::Error("it has a position, but no solution");
        set_start(puzzle_, game_.start);
        puzzle_.solution = turn_after(nodes_.front(), game_.start, 1);
        notes_.title = one_line(title());
        std::vector<chess::Move> path;
        gather_notes(nodes_.front(), path);
        if (exported_) {
            read_export();
        } else if (is_drawn() && !puzzle::is_mate(puzzle_)) {
            draft_.goal = puzzle::Goal::hold;
        }
        return std::move(draft_);
    }

private:
    // Empty for "?".
    [[nodiscard]] std::string_view tag(std::string_view name) const {
        const std::string_view value = game_.tag(name);
        return value.find_first_not_of("?.- ") == std::string_view::npos ? "" : value;
    }

    [[nodiscard]] bool has_two_players() const {
        // A study has its composer as White, and a code of its material as Black.
        const auto is_name = [](std::string_view name) {
            return !name.empty() && name.find_first_of("(=+") != 0;
        };
        return is_name(tag("White")) && is_name(tag("Black"));
    }

    [[nodiscard]] std::string title() const {
        if (exported_) return std::string(game_.tag("PuzzleTitle"));
        for (const std::string_view name : {"ChapterName", "Title"}) {
            if (!tag(name).empty()) return std::string(tag(name));
        }
        if (has_two_players()) return fmt::format("{} - {}", tag("White"), tag("Black"));
        for (const std::string_view name : {"White", "Black", "Event"}) {
            if (!tag(name).empty()) return std::string(tag(name));
        }
        return {};
    }

    [[nodiscard]] std::vector<const MoveNode*> line_from(const MoveNode& first) const {
        std::vector<const MoveNode*> line{&first};
        while (!line.back()->next.empty()) line.push_back(&nodes_[line.back()->next.front()]);
        return line;
    }

    // Between two players, the result is that of their game.
    [[nodiscard]] bool is_drawn() const {
        return line_from(nodes_.front()).back()->drawn ||
               (game_.tag("Result") == "1/2-1/2" && !has_two_players());
    }

    // The solver's moves in the line, if it ends with the solver's mate and nobody helps.
    [[nodiscard]] std::optional<std::size_t> mate_length(const MoveNode& first,
                                                         chess::Position position) const {
        const std::vector<const MoveNode*> line = line_from(first);
        if (line.size() == 3 && !forces_mate_next(position.after(first.move))) return std::nullopt;
        for (const MoveNode* const node : line) {
            if (node->sign == pgn::Sign::bad) return std::nullopt;
            position.play(node->move);
        }
        if (line.size() % 2 == 0 || !position.is_checkmate()) return std::nullopt;
        return (line.size() + 1) / 2;
    }

    [[nodiscard]] bool is_accepted(const MoveNode& variation, const MoveNode& main,
                                   const chess::Position& position) const {
        if (variation.sign == pgn::Sign::bad) return false;
        if (exported_ || variation.sign == pgn::Sign::good) return true;
        if (std::ranges::any_of(variation.comments, says_correct)) return true;
        const auto mate = mate_length(variation, position);
        return mate && *mate <= (line_from(main).size() + 1) / 2;
    }

    [[nodiscard]] puzzle::Turn turn_after(const MoveNode& last, const chess::Position& position,
                                          int number) const {
        if (number > puzzle::max_solution_turns) refuse_long_solution();
        puzzle::Turn turn;
        const MoveNode& main = nodes_[last.next.front()];
        for (const std::size_t place : last.next) {
            const MoveNode& node = nodes_[place];
            if (turn.find(node.move) != nullptr) continue;
            if (&node != &main && !is_accepted(node, main, position)) continue;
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
        if (!exported_) accept_every_mate(position, turn);
        return turn;
    }

    void gather_notes(const MoveNode& node, std::vector<chess::Move>& path) {
        std::string text;
        for (const std::string& written : node.comments) {
            const std::string comment = comment_text(written);
            const bool is_prompt =
                path.empty() && &written == &node.comments.front() &&
                (comment.starts_with("White to ") || comment.starts_with("Black to "));
            if (exported_ && comment.starts_with(continuation_lead)) {
                continuation_ = comment.substr(continuation_lead.size());
            } else if (!exported_ || !(is_prompt || comment.starts_with(explanation_lead))) {
                text.append(text.empty() || comment.empty() ? "" : " ") += comment;
            }
        }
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

    void read_export() {
        draft_.stated_id = tag("PuzzleId");
        draft_.goal = puzzle::parse_goal(tag("PuzzleGoal"));
        // The moves may have been edited since.
        if (draft_.goal == puzzle::Goal::mate) draft_.goal.reset();
        if (!tag("PuzzleRating").empty())
            draft_.rating = read_number("PuzzleRating", tag("PuzzleRating"), rating_range);
        for (const std::string_view theme : words(tag("PuzzleThemes"))) draft_.add_theme(theme);
        read_setup();
        read_continuation();
        if (draft_.goal == puzzle::Goal::avoid) read_mistake();
    }

    void read_setup() {
        const auto before = chess::Position::from_fen(tag("PuzzleBefore"));
        if (!before) return;
        const auto setup = chess::parse_uci(*before, tag("PuzzleSetup"));
        if (!setup || before->after(*setup).epd() != game_.start.epd()) return;
        puzzle_.before = *before;
        puzzle_.setup = *setup;
    }

    void read_continuation() {
        chess::Position position = game_.start;
        for (const chess::Move move : puzzle::main_line(puzzle_.solution)) position.play(move);
        const pgn::Annotated moves = pgn::read_annotated(position, continuation_);
        if (!moves.problem.empty() || moves.nodes.size() < 2) return;
        puzzle::Branch* end = &puzzle_.solution.branches.front();
        while (end->reply) end = &end->next.branches.front();
        end->continuation.clear();
        for (const MoveNode* node = &moves.nodes.front(); !node->next.empty();) {
            node = &moves.nodes[node->next.front()];
            end->continuation.push_back(node->move);
        }
    }

    void read_mistake() {
        for (const std::size_t place : nodes_.front().next) {
            if (puzzle_.solution.find(nodes_[place].move) != nullptr) continue;
            puzzle::Note whole;
            for (const MoveNode* const node : line_from(nodes_[place]))
                whole.line.push_back(node->move);
            puzzle_.mistake = {.move = whole.line.front(),
                               .continuation = {whole.line.begin() + 1, whole.line.end()}};
            std::erase(notes_.lines, whole);
            return;
        }
    }

    const std::vector<MoveNode>& nodes_;
    const pgn::Game& game_;
    bool exported_;
    Draft draft_;
    puzzle::Puzzle& puzzle_ = draft_.record.puzzle;
    puzzle::Notes& notes_ = draft_.record.notes.emplace();
    std::string continuation_;
};

} // namespace

Draft read_exercise(const pgn::Annotated& game) {
    if (!game.problem.empty()) throw base::Error(printable(game.problem));
    return ExerciseReader(game).read();
}

} // namespace tactix::formats
