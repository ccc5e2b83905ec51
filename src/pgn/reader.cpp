#include "pgn/reader.hpp"

#include <fmt/core.h>

namespace tactix::pgn {
namespace {

std::string on_one_line(std::string text) {
    std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    return text;
}

} // namespace

std::optional<Entry> Reader::next() {
    while (ready_.empty() && !transcriber_.ended()) read_next_game();
    if (ready_.empty()) return std::nullopt;
    Entry entry = std::move(ready_.front());
    ready_.pop_front();
    return entry;
}

void Reader::read_next_game() {
    Transcript& transcript = transcriber_.next();
    if (transcript.stray_text) {
        ready_.push_back(
            {.line = transcript.stray_text->line, .problem = transcript.stray_text->cause});
    }
    if (transcript.line != 0) replay(transcript, ready_.emplace_back());
    if (!transcriber_.failure().empty()) {
        ready_.push_back(
            {.problem = fmt::format("{}; {} before that {} kept", transcriber_.failure(),
                                    games_read_ == 1 ? "the game"
                                                     : fmt::format("the {} games", games_read_),
                                    games_read_ == 1 ? "is" : "are")});
    } else if (transcriber_.ended() && games_seen_ == 0) {
        ready_.push_back({.problem = "it holds no games in PGN"});
    }
}

void Reader::replay(Transcript& transcript, Entry& entry) {
    entry.number = ++games_seen_;
    entry.line = transcript.line;
    entry.game.tags = std::move(transcript.tags);
    if (const auto end = replayer_.replay(transcript, entry.game)) {
        entry.final_position = *end;
        ++games_read_;
    } else {
        entry.line = end.error().line;
        entry.problem = end.error().cause;
        // Two moves of an opening hold no puzzle.
        const std::size_t too_few = entry.game.start == chess::Position() ? 4 : 0;
        entry.cut_short = entry.game.moves.size() > too_few;
        if (!entry.cut_short) entry.game = {.tags = std::move(entry.game.tags)};
    }
}

std::string Entry::title(std::string_view source) const {
    std::string text(source);
    if (line != 0) text += fmt::format(":{}", line);
    if (is_game()) {
        const auto player = [&](std::string_view side) {
            return game.tag(side).empty() ? "?" : game.tag(side);
        };
        const bool named = player("White") != "?" || player("Black") != "?";
        const std::string players =
            fmt::format(" ({:.60} - {:.60})", player("White"), player("Black"));
        text += fmt::format("{}game {}{}", text.empty() ? "" : ": ", number, named ? players : "");
    }
    return on_one_line(std::move(text));
}

std::string Entry::describe(std::string_view source) const {
    std::string text = title(source);
    if (is_game()) text += cut_short ? " cut short" : " skipped";
    if (!text.empty()) text += ": ";
    text += on_one_line(problem);
    if (cut_short) text += "; the moves before that are used";
    return text;
}

tl::expected<Game, std::string> read_game(std::string text) {
    base::StringStream bytes(std::move(text));
    // Even an empty text has an entry: the notice that it holds no games.
    Entry entry = Reader(bytes, "UTF-8").next().value();
    if (!entry.ok()) return tl::unexpected(entry.problem);
    return std::move(entry.game);
}

} // namespace tactix::pgn
