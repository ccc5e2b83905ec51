#include "formats/pgn.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "chess/notation.hpp"
#include "explanation/explanation.hpp"
#include "formats/author_moves.hpp"
#include "formats/description.hpp"
#include "formats/pgn_export_reader.hpp"
#include "formats/text.hpp"
#include "pgn/writer.hpp"

#include <fmt/format.h>

namespace tactix::formats {
namespace {

std::string tag_section(const puzzle::Record& record) {
    const puzzle::Puzzle& puzzle = record.puzzle;
    std::vector<std::pair<std::string, std::string>> tags;
    const auto add = [&](std::string_view name, std::string_view value) {
        if (!value.empty()) tags.emplace_back(name, printable(value));
    };
    for (const std::string_view name : {"Event", "Site", "Date", "Round", "White", "Black"})
        add(name, source_tag(record, name));
    if (record.notes) {
        add("PuzzleTitle", record.notes->title);
        // Where other programs show it, and where a Lichess study keeps it.
        add("ChapterName", record.notes->title);
        if (record.sources.empty()) add("Event", record.notes->title);
    }
    add("SetUp", "1");
    add("FEN", puzzle.start().fen());
    if (!puzzle.setup.is_null()) {
        add("PuzzleBefore", puzzle.before.fen());
        add("PuzzleSetup", puzzle.setup.uci());
    }
    add("PuzzleGoal", name(puzzle.goal));
    add("PuzzleId", puzzle.id);
    add("PuzzleRating", fmt::format("{:.0f}", puzzle.rating));
    add("PuzzleThemes", theme_names(puzzle, " ", record.other_themes));
    add("Link", game_url(record));
    return pgn::format_tag_section(std::move(tags));
}

// The solution, the mistake and the author's lines, merged.
struct MoveTree {
    chess::Move move;
    bool wrong = false;
    std::vector<std::string> comments;
    std::vector<MoveTree> next;

    MoveTree& after(chess::Move played) {
        const auto known = std::ranges::find(next, played, &MoveTree::move);
        return known != next.end() ? *known : next.emplace_back(MoveTree{.move = played});
    }

    void add(const puzzle::Turn& turn) {
        for (const puzzle::Branch& branch : turn.branches) {
            MoveTree& moved = after(branch.move);
            if (branch.reply) moved.after(*branch.reply).add(branch.next);
        }
    }

    // In words, as only Tactix's tags would tell these from wrong tries.
    void remark_on_alternatives(const puzzle::Turn& turn, const std::string& remark) {
        for (const puzzle::Branch& branch : turn.branches) {
            MoveTree& moved = after(branch.move);
            if (&branch != &turn.branches.front()) moved.comments.push_back(remark);
            if (branch.reply)
                moved.after(*branch.reply).remark_on_alternatives(branch.next, remark);
        }
    }

    // The move at `leaves` is the first that is not the solution's.
    MoveTree& add(std::span<const chess::Move> line, std::size_t leaves) {
        MoveTree* node = this;
        for (std::size_t at = 0; at < line.size(); ++at) {
            node = &node->after(line[at]);
            if (at == leaves && at % 2 == 0) node->wrong = true;
        }
        return *node;
    }
};

// A line that runs past the solution's end is a variation of the closing move. Without one it would
// be read as more of the solution, and is left out.
void add_note(MoveTree& tree, const puzzle::Puzzle& puzzle, const puzzle::Note& note) {
    const std::span line(note.line);
    for (std::size_t at = 0; at + 1 < line.size(); at += 2) {
        const auto place = puzzle::place_after(puzzle, line.first(at));
        const puzzle::Branch* const end = place ? place->turn->find(line[at]) : nullptr;
        if (end == nullptr || end->reply) continue;
        if (end->continuation.empty()) return;
        if (line[at + 1] == end->continuation.front() && at + 2 < line.size()) return;
        tree.add(line.first(at + 1), line.size()).after(end->continuation.front());
    }
    tree.add(line, puzzle::moves_in_solution(puzzle, line)).comments.push_back(note.comment);
}

class Movetext {
public:
    void comment(std::string_view text) {
        if (text.empty()) return;
        const std::string braced = pgn::format_comment(text);
        // A long comment is split into words, so that it can start on the current line.
        constexpr std::size_t longest_kept_whole = 70;
        for (std::string_view rest = braced; !rest.empty();) {
            tokens.push_back({std::string(
                base::take_until(rest, braced.size() > longest_kept_whole ? " " : ""))});
        }
        number_due_ = true;
    }

    // The first of the moves is the line itself, and the others are its variations.
    void write(const chess::Position& position, std::span<const MoveTree> moves,
               bool on_main_line = true) {
        if (moves.empty()) return;
        const MoveTree& main = moves.front();
        const bool number =
            std::exchange(number_due_, false) || position.turn() == chess::Color::white;
        tokens.push_back({number ? chess::to_numbered_san(position, std::array{main.move})
                                 : chess::to_san(position, main.move),
                          on_main_line});
        if (main.wrong) tokens.back().text += '?';
        for (const std::string& text : main.comments) comment(text);
        for (const MoveTree& other : moves.subspan(1)) {
            const std::size_t first = tokens.size();
            number_due_ = true;
            write(position, std::span(&other, 1), false);
            tokens[first].text.insert(0, "(");
            tokens.back().text += ')';
            number_due_ = true;
        }
        write(position.after(main.move), main.next, on_main_line);
    }

    std::vector<SolutionToken> tokens;

private:
    bool number_due_ = true;
};

} // namespace

std::string to_explained_pgn(const puzzle::Record& record, const words::Language& language) {
    const puzzle::Puzzle& puzzle = record.puzzle;
    MoveTree tree;
    tree.add(puzzle.solution);
    const auto remark = [&](RemarkSign sign, const words::Message& message) {
        std::string said = words::Locale{&language}.text(message);
        if (&language == &words::english() || said == in_english(message)) return said;
        return fmt::format("{}{}{}", remark_start(sign), said, remark_end);
    };
    tree.remark_on_alternatives(puzzle.solution,
                                remark(RemarkSign::alternative, words::Message("pgn.alternative")));
    if (puzzle.mistake) {
        const std::vector<chess::Move>& refutation = puzzle.mistake->continuation;
        tree.add(std::array{puzzle.mistake->move}, 0).add(refutation, refutation.size());
    }
    Movetext text;
    text.comment(remark(
        std::ranges::find(task_signs, puzzle.goal, &std::pair<puzzle::Goal, RemarkSign>::first)
            ->second,
        full_task(puzzle)));
    if (record.notes) {
        text.comment(record.notes->intro);
        for (const puzzle::Note& note : record.notes->lines) add_note(tree, puzzle, note);
    }
    // Before that move's variations, as Lichess drops a comment that follows one.
    const std::vector<chess::Move> line = puzzle::main_line(puzzle.solution);
    std::vector<std::string>& closing = tree.add(line, line.size()).comments;
    if (std::string moves = continuation_san(puzzle); !moves.empty()) {
        // An import reads these again, and knows figurines in any language.
        if (!std::ranges::equal(language.piece_letters(), words::english().piece_letters()))
            moves = words::Locale{&language, words::Notation::figurines}.moves(moves);
        closing.push_back(
            remark(RemarkSign::continuation, {"pgn.continuation", {{"moves", moves}}}));
    }
    closing.push_back(remark(RemarkSign::explanation,
                             {"pgn.why", {{"reasons", text_of(explanation::explain(puzzle))}}}));
    text.write(puzzle.start(), tree.next);
    text.tokens.push_back({"*"});
    return tag_section(record) + '\n' +
           pgn::wrap(base::transformed(text.tokens, &SolutionToken::text)) + "\n\n";
}

std::vector<SolutionToken> solution_tokens(const puzzle::Puzzle& puzzle) {
    MoveTree tree;
    tree.add(puzzle.solution);
    Movetext text;
    text.write(puzzle.start(), tree.next);
    return std::move(text.tokens);
}

std::string solution_san(const puzzle::Puzzle& puzzle) {
    const auto texts = base::transformed(solution_tokens(puzzle), &SolutionToken::text);
    return fmt::to_string(fmt::join(texts, " "));
}

} // namespace tactix::formats
