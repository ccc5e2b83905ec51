#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "chess/score.hpp"
#include "pgn/lexer.hpp"
#include "words/message.hpp"

namespace tactix::pgn {

struct Fault {
    std::size_t line = 0;
    words::Message cause;
    bool in_a_move = false; // The game up to that move is sound.
};

struct WrittenMove {
    WrittenMove(std::string_view word, std::size_t on_line) : text(word), line(on_line) {}

    std::string text;
    std::size_t line;
};

// A game as it is written: its tags and the words of its main line, not yet played on a board.
struct Transcript {
    std::size_t line = 0; // Where it starts; 0 if there is no game.
    std::vector<std::pair<std::string, std::string>> tags;
    std::vector<WrittenMove> moves;
    std::vector<std::optional<chess::Score>> evals; // As in Game.
    std::vector<std::optional<int>> clocks;
    bool starts_late = false;        // Its first move number is over 1.
    std::optional<Fault> fault;      // The first fault, at which `moves` ends.
    std::optional<Fault> stray_text; // The first text before it that belongs to no game.
};

// Finds where games start and end. Blank lines decide almost nothing: a game ends at its result,
// at tags that cannot be its own, or at a line that starts again from move 1.
class Transcriber {
public:
    explicit Transcriber(base::ByteStream& bytes, const std::string& encoding = {})
        : lexer_(bytes, encoding) {}

    // Valid until the next call.
    Transcript& next();

    [[nodiscard]] bool ended() const { return ended_; }
    // Why the stream ended early, if the last transcript ran into that.
    [[nodiscard]] words::Message failure() const {
        return ended_ ? lexer_.failure() : words::Message();
    }
    [[nodiscard]] const std::string& assumed_encoding() const { return lexer_.assumed_encoding(); }

private:
    [[nodiscard]] bool starts_next_game(const Token& token) const;
    void take(const Token& token);
    void take_tag(const Token& token);
    void take_move_number(const Token& token);
    void take_word(const Token& token);
    void take_move(const Token& token);
    void take_result(std::string_view result);
    void take_eval(std::string_view text);
    void take_clock(std::string_view text);
    void take_stray_text(std::size_t line);
    void fail(std::size_t line, words::Message cause, bool in_a_move = false);
    void finish();
    void settle_unit_of_evals();

    // What is known of the game in hand, beyond its transcript.
    struct Progress {
        bool among_moves = false;
        bool has_result = false;
        bool after_lone_n = false;
        bool at_move_zero = false;
        bool evals_have_decimals = false;
        std::size_t plies = 0;
        std::size_t depth = 0;
        std::size_t variation_line = 0;
    };

    Lexer lexer_;
    const Token* held_ = nullptr; // The token that ended the last game by starting this one.
    bool ended_ = false;
    Transcript game_;
    std::vector<std::optional<int>> whole_evals_; // Those of `game_` that are whole numbers.
    Progress progress_;
};

} // namespace tactix::pgn
