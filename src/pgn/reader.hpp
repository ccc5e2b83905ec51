#pragma once

#include "base/byte_stream.hpp"
#include "pgn/replay.hpp"
#include "words/message.hpp"

#include <deque>

namespace tactix::pgn {

// A game, a game that was skipped, or a notice about the text around the games.
struct Entry {
    // The game's place in its document, from 1. A notice has 0.
    std::size_t number = 0;
    // Where the game starts, or where the problem is. 0 for a notice about the whole document.
    std::size_t line = 0;
    // Of a skipped game, only the tags; of one cut short, the moves before the problem too.
    Game game;
    chess::Position final_position;
    // Why the game was skipped, or the notice.
    words::Message problem;
    // The problem is a move, and enough comes before it to be worth mining.
    bool cut_short = false;

    [[nodiscard]] bool ok() const { return problem.empty(); }
    [[nodiscard]] bool is_game() const { return number != 0; }
    // "club.pgn:214: game 12 (Vasko - Marrow) skipped: 3.Nd2 is ambiguous (b1 or f3)", on one line
    // and safe for a terminal.
    [[nodiscard]] words::Message describe(std::string_view source) const;
    // The same up to the players' names.
    [[nodiscard]] std::string title(std::string_view source) const;
};

// Reads the main lines of a document of any size. docs/reading-games.md lists the forms that it
// takes. Bad text and broken streams become entries, not exceptions.
class Reader {
public:
    // With no encoding named, one is chosen.
    explicit Reader(base::ByteStream& bytes, const std::string& encoding = {})
        : transcriber_(bytes, encoding) {}

    std::optional<Entry> next();

    // The encoding that had to be guessed for the text read so far; empty if none was.
    [[nodiscard]] const std::string& assumed_encoding() const {
        return transcriber_.assumed_encoding();
    }

private:
    void read_next_game();
    void replay(Transcript& transcript, Entry& entry);

    Transcriber transcriber_;
    Replayer replayer_;
    std::deque<Entry> ready_;
    std::size_t games_seen_ = 0;
    std::size_t games_read_ = 0;
};

// The first game of a text in UTF-8.
tl::expected<Game, words::Message> read_game(std::string text);

} // namespace tactix::pgn
