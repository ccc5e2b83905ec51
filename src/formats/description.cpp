#include "formats/description.hpp"

#include "chess/notation.hpp"

#include <fmt/core.h>

namespace tactix::formats {
namespace {

void append_part(std::string& text, std::string_view separator, std::string_view part) {
    if (!text.empty() && !part.empty()) text += separator;
    text += part;
}

} // namespace

words::Message task(const puzzle::Puzzle& puzzle) {
    words::Message asked("task.win",
                         {{"side", puzzle.solver() == chess::Color::white ? "white" : "black"}});
    if (puzzle.goal == puzzle::Goal::mate) {
        asked.set("moves", solver_moves(puzzle.solution)).key = "task.mate";
    } else if (puzzle.goal == puzzle::Goal::hold) {
        asked.key = "task.hold";
    } else if (puzzle.goal == puzzle::Goal::avoid && puzzle.mistake) {
        asked
            .set("mistake",
                 words::Moves{chess::to_numbered_san(puzzle.start(), puzzle.mistake->move)})
            .key = "task.improve";
    } else if (puzzle.goal == puzzle::Goal::avoid) {
        asked.key = "task.good_move";
    }
    return asked;
}

std::string setup_san(const puzzle::Puzzle& puzzle) {
    return puzzle.setup.is_null() ? ""
                                  : chess::to_numbered_san(puzzle.before, std::array{puzzle.setup});
}

words::Message full_task(const puzzle::Puzzle& puzzle) {
    if (puzzle.setup.is_null()) return task(puzzle);
    return {"task.after", {{"task", task(puzzle)}, {"setup", words::Moves{setup_san(puzzle)}}}};
}

std::string mistake_san(const puzzle::Puzzle& puzzle) {
    if (!puzzle.mistake) return {};
    std::vector<chess::Move> moves{puzzle.mistake->move};
    std::ranges::copy(puzzle.mistake->continuation, std::back_inserter(moves));
    std::string text = chess::to_numbered_san(puzzle.start(), moves);
    return text.insert(std::min(text.find(' '), text.size()), "?");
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
