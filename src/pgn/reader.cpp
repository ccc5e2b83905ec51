#include "pgn/reader.hpp"

#include "base/error.hpp"

#include <fmt/core.h>

namespace tactix::pgn {
namespace {

std::string on_one_line(std::string_view given) {
    std::string text(given);
    std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    return text;
}

words::Message game_term(const Entry& entry) {
    const auto player = [&](std::string_view side) {
        return fmt::format("{:.60}", entry.game.tag(side).empty() ? "?" : entry.game.tag(side));
    };
    const bool named = player("White") != "?" || player("Black") != "?";
    return {named ? "game.named" : "game.numbered",
            {{"number", entry.number}, {"white", player("White")}, {"black", player("Black")}}};
}

words::Message placed(std::string_view source, std::size_t line, const words::Message& what) {
    const std::string place = line == 0 ? std::string(source) : fmt::format("{}:{}", source, line);
    return with_text_changed(place.empty() ? what : base::in_file(place, what), on_one_line);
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
            {.problem = {"place.games_kept",
                         {{"cause", transcriber_.failure()}, {"games", games_read_}}}});
    } else if (transcriber_.ended() && games_seen_ == 0) {
        ready_.push_back({.problem = words::Message("error.no_games")});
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
    return in_english(placed(source, line, game_term(*this)));
}

words::Message Entry::describe(std::string_view source) const {
    if (!is_game()) return placed(source, line, problem);
    return placed(source, line,
                  {cut_short ? "place.game_cut_short" : "place.game_skipped",
                   {{"game", game_term(*this)}, {"cause", problem}}});
}

tl::expected<Game, words::Message> read_game(std::string text) {
    base::StringStream bytes(std::move(text));
    // Even an empty text has an entry: the notice that it holds no games.
    Entry entry = Reader(bytes, "UTF-8").next().value();
    if (!entry.ok()) return tl::unexpected(entry.problem);
    return std::move(entry.game);
}

} // namespace tactix::pgn
