#include "formats/description.hpp"

#include "chess/notation.hpp"

#include <fmt/core.h>

namespace tactix::formats {
namespace {

std::string numbered(const chess::Position& position, chess::Move move) {
    return chess::to_numbered_san(position, std::array{move});
}

class TokenWriter {
public:
    // The first of the branches is the line itself, and the others are its variations.
    void write(const chess::Position& position, std::span<const puzzle::Branch> branches,
               bool on_main_line) {
        const puzzle::Branch& main = branches.front();
        write(position, main.move, on_main_line);
        for (const puzzle::Branch& other : branches.subspan(1)) {
            const std::size_t first = tokens.size();
            number_due_ = true;
            write(position, std::span(&other, 1), false);
            tokens[first].text.insert(0, "(");
            tokens.back().text += ')';
            number_due_ = true;
        }
        if (!main.reply) return;
        const chess::Position moved = position.after(main.move);
        write(moved, *main.reply, on_main_line);
        write(moved.after(*main.reply), main.next.branches, on_main_line);
    }

    std::vector<SolutionToken> tokens;

private:
    void write(const chess::Position& position, chess::Move move, bool on_main_line) {
        const bool number =
            std::exchange(number_due_, false) || position.turn() == chess::Color::white;
        tokens.push_back(
            {number ? numbered(position, move) : chess::to_san(position, move), on_main_line});
    }

    bool number_due_ = true;
};

void append_part(std::string& text, std::string_view separator, std::string_view part) {
    if (!text.empty() && !part.empty()) text += separator;
    text += part;
}

} // namespace

std::string task(const puzzle::Puzzle& puzzle) {
    const std::string side = puzzle.solver() == chess::Color::white ? "White" : "Black";
    return side + ' ' + puzzle::rules_of(puzzle.goal).task(puzzle);
}

std::string setup_san(const puzzle::Puzzle& puzzle) {
    return puzzle.setup.is_null() ? "" : numbered(puzzle.before, puzzle.setup);
}

std::string after_setup(const puzzle::Puzzle& puzzle, std::string_view separator) {
    return puzzle.setup.is_null() ? "" : fmt::format("{}after {}", separator, setup_san(puzzle));
}

std::string mistake_san(const puzzle::Puzzle& puzzle) {
    if (!puzzle.mistake) return {};
    std::vector<chess::Move> moves{puzzle.mistake->move};
    std::ranges::copy(puzzle.mistake->continuation, std::back_inserter(moves));
    std::string text = chess::to_numbered_san(puzzle.start(), moves);
    return text.insert(std::min(text.find(' '), text.size()), "?");
}

std::vector<SolutionToken> solution_tokens(const puzzle::Puzzle& puzzle) {
    TokenWriter writer;
    writer.write(puzzle.start(), puzzle.solution.branches, true);
    return std::move(writer.tokens);
}

std::string continuation_san(const puzzle::Puzzle& puzzle) {
    chess::Position end = puzzle.start();
    for (const chess::Move move : puzzle::main_line(puzzle.solution)) end.play(move);
    return chess::to_numbered_san(end, puzzle::main_line_end(puzzle.solution).continuation);
}

std::string theme_names(const puzzle::Puzzle& puzzle, std::string_view separator,
                        const std::set<std::string>& others) {
    std::string text;
    for (const puzzle::Theme theme : puzzle.themes.list())
        append_part(text, separator, name(theme));
    for (const std::string& other : others) append_part(text, separator, other);
    return text;
}

std::string_view source_tag(const puzzle::Record& record, std::string_view name) {
    if (record.sources.empty()) return {};
    for (const auto& [key, value] : record.sources.front().tags) {
        if (key == name && value.find_first_not_of("?.- ") != std::string::npos) return value;
    }
    return {};
}

std::string game_caption(const puzzle::Record& record) {
    const std::string_view white = source_tag(record, "White");
    const std::string_view black = source_tag(record, "Black");
    std::string text;
    if (!white.empty() || !black.empty()) {
        text = fmt::format("{} - {}", white.empty() ? "?" : white, black.empty() ? "?" : black);
    }
    append_part(text, ", ", source_tag(record, "Event"));
    const std::string_view date = source_tag(record, "Date");
    if (date.find_first_not_of("0123456789") >= 4) append_part(text, ", ", date.substr(0, 4));
    return text;
}

std::string game_url(const puzzle::Record& record) {
    if (record.listing && !record.listing->game_url.empty()) return record.listing->game_url;
    for (const char* const name : {"Link", "Site"}) {
        const std::string_view value = source_tag(record, name);
        if (value.starts_with("https://") || value.starts_with("http://"))
            return std::string(value);
    }
    return {};
}

} // namespace tactix::formats
