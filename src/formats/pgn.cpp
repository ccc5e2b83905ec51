#include "formats/pgn.hpp"

#include "formats/description.hpp"
#include "formats/text.hpp"
#include "pgn/writer.hpp"

#include <fmt/core.h>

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
    add("SetUp", "1");
    add("FEN", puzzle.start().fen());
    add("PuzzleGoal", name(puzzle.goal));
    add("PuzzleId", puzzle.id);
    add("PuzzleRating", fmt::format("{:.0f}", puzzle.rating));
    add("PuzzleThemes", theme_names(puzzle, " ", record.other_themes));
    add("Link", game_url(record));
    return pgn::format_tag_section(std::move(tags));
}

} // namespace

std::string to_pgn(const puzzle::Record& record) {
    const puzzle::Puzzle& puzzle = record.puzzle;
    std::vector<std::string> tokens{pgn::format_comment(task(puzzle) + after_setup(puzzle, ", "))};
    for (SolutionToken& token : solution_tokens(puzzle)) tokens.push_back(std::move(token.text));
    if (const std::string wrong = mistake_san(puzzle); !wrong.empty()) {
        // An exercise has one turn, so this variation stands right after the moves that it rivals.
        const std::string variation = '(' + wrong + ')';
        for (const std::string_view word : words(variation)) tokens.emplace_back(word);
    }
    if (const std::string moves = continuation_san(puzzle); !moves.empty()) {
        tokens.push_back(pgn::format_comment("Play may go on " + moves));
    }
    tokens.emplace_back("*");
    return tag_section(record) + '\n' + pgn::wrap(tokens) + "\n\n";
}

} // namespace tactix::formats
