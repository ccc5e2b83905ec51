#include "formats/pgn_export_reader.hpp"

#include "base/text.hpp"
#include "chess/notation.hpp"
#include "formats/author_moves.hpp"
#include "formats/text.hpp"

namespace tactix::formats {
namespace {

// Exports that people keep have these, so they stay even if the catalogue's English changes.
constexpr std::string_view alternative_remark = "Also accepted.";
constexpr std::string_view continuation_lead = "Play may go on ";
constexpr std::string_view explanation_lead = "Why: ";

bool take_lead(std::string_view& text, std::string_view lead) {
    const bool found = text.starts_with(lead);
    if (found) text.remove_prefix(lead.size());
    return found;
}

bool take_signed_remark(std::string_view& text, RemarkSign sign) {
    const std::size_t end = text.find(remark_end);
    if (!text.starts_with(remark_start(sign)) || end == std::string_view::npos) return false;
    text.remove_prefix(end + remark_end.size());
    return true;
}

// Removes a prompt such as "White to mate in 2, after 15...e5", and gives the goal that it names.
std::optional<puzzle::Goal> take_prompt(std::string_view& text) {
    for (const auto& [goal, sign] : task_signs) {
        if (take_signed_remark(text, sign)) return goal;
    }
    using enum puzzle::Goal;
    constexpr std::pair<std::string_view, puzzle::Goal> tasks[] = {{"move", win},
                                                                   {"mate in ", mate},
                                                                   {"save the game", hold},
                                                                   {"improve on ", avoid},
                                                                   {"find a good move", avoid}};
    std::string_view rest = text;
    if (!take_lead(rest, "White to ") && !take_lead(rest, "Black to ")) return std::nullopt;
    for (const auto& [words, goal] : tasks) {
        if (!take_lead(rest, words)) continue;
        rest.remove_prefix(std::min(rest.find_first_of(", "), rest.size()));
        if (take_lead(rest, ", after ")) base::take_word(rest);
        text = rest;
        return goal;
    }
    return std::nullopt;
}

// Removes the last part that starts with the lead, and gives what follows the lead.
std::optional<std::string> take_ending(std::string& text, std::string_view lead) {
    const std::size_t at = text.rfind(lead);
    if (at == std::string::npos) return std::nullopt;
    std::string ending = text.substr(at + lead.size());
    text.erase(at);
    return ending;
}

// An export's moves with the author's comments alone, and what its own comments said.
struct ExportedMoves {
    std::vector<pgn::MoveNode> nodes;
    std::optional<puzzle::Goal> goal;
    bool is_explained = false;
    std::string continuation;

    explicit ExportedMoves(std::vector<pgn::MoveNode> written) : nodes(std::move(written)) {
        // Other programs join a move's comments into one.
        for (pgn::MoveNode& node : nodes) {
            const std::string joined = comments_on(node);
            std::string_view text = joined;
            if (&node == &nodes.front()) goal = take_prompt(text);
            if (take_lead(text, alternative_remark) ||
                take_signed_remark(text, RemarkSign::alternative))
                node.sign = pgn::Sign::good;
            node.comments = {std::string(text)};
        }
        const std::vector<std::size_t> line = line_after(nodes);
        for (auto place = line.rbegin(); place != line.rend() && !is_explained; ++place) {
            std::string& text = nodes[*place].comments.front();
            is_explained = take_ending(text, remark_start(RemarkSign::explanation)) ||
                           take_ending(text, explanation_lead);
            if (const auto remark = take_ending(text, remark_start(RemarkSign::continuation))) {
                const std::string said = remark->substr(0, remark->find(remark_end));
                continuation = said.substr(std::min(said.find_first_of("0123456789"), said.size()));
            } else if (auto moves = take_ending(text, continuation_lead)) {
                continuation = *std::move(moves);
            }
        }
    }
};

void read_setup(puzzle::Puzzle& puzzle, const pgn::Game& header) {
    const auto before = chess::Position::from_fen(header.tag("PuzzleBefore"));
    if (!before) return;
    const auto setup = chess::parse_uci(*before, header.tag("PuzzleSetup"));
    if (!setup || before->after(*setup).epd() != header.start.epd()) return;
    puzzle.before = *before;
    puzzle.setup = *setup;
}

void read_continuation(puzzle::Puzzle& puzzle, const std::string& text) {
    pgn::Annotated moves =
        pgn::read_annotated(puzzle.start().after(puzzle::main_line(puzzle.solution)), text);
    if (!moves.problem.empty() || moves.nodes.size() < 2) return;
    puzzle::Branch* end = &puzzle.solution.branches.front();
    while (end->reply) end = &end->next.branches.front();
    end->continuation = main_moves({.nodes = std::move(moves.nodes)});
}

void read_mistake(Draft& draft) {
    const std::vector<pgn::MoveNode>& nodes = draft.exercise->nodes;
    puzzle::Puzzle& puzzle = draft.record.puzzle;
    for (const std::size_t first : nodes.front().next) {
        if (puzzle.solution.find(nodes[first].move) != nullptr) continue;
        puzzle::Note whole{{nodes[first].move}};
        for (const std::size_t place : line_after(nodes, first))
            whole.line.push_back(nodes[place].move);
        puzzle.mistake = {.move = whole.line.front(),
                          .continuation = {whole.line.begin() + 1, whole.line.end()}};
        std::erase(draft.record.notes->lines, whole);
        return;
    }
}

void read_puzzle_tags(Draft& draft, const pgn::Game& header) {
    draft.stated_id = header.tag("PuzzleId");
    draft.record.notes->title = one_line(header.tag("PuzzleTitle"));
    draft.goal = puzzle::parse_goal(header.tag("PuzzleGoal"));
    draft.rating = read_number_or_blank("PuzzleRating", header.tag("PuzzleRating"), rating_range);
    for (const std::string_view theme : words(header.tag("PuzzleThemes"))) draft.add_theme(theme);
    read_setup(draft.record.puzzle, header);
}

} // namespace

bool read_as_export(Draft& draft, const pgn::Game& header) {
    if (draft.exercise->nodes.front().next.empty()) return false;
    ExportedMoves moves(draft.exercise->nodes);
    // Other programs have a PuzzleId too, but neither of these.
    const bool has_tags =
        !header.tag("PuzzleId").empty() && (!header.tag("PuzzleGoal").empty() || moves.goal);
    if (!has_tags && !(moves.goal && (moves.is_explained || moves.goal == puzzle::Goal::avoid)))
        return false;
    draft.exercise->nodes = std::move(moves.nodes);
    draft.goal = moves.goal;
    take_solution(draft, has_tags ? Unmarked::accepted : Unmarked::wrong);
    if (has_tags) read_puzzle_tags(draft, header);
    // The moves may have been edited since.
    if (draft.goal == puzzle::Goal::mate) draft.goal.reset();
    read_continuation(draft.record.puzzle, moves.continuation);
    if (draft.goal == puzzle::Goal::avoid) read_mistake(draft);
    draft.exercise.reset();
    return true;
}

} // namespace tactix::formats
