#pragma once

#include "pgn/game.hpp"
#include "pgn/lexer.hpp"
#include "pgn/notation.hpp"
#include "words/message.hpp"

#include <cstdint>

// Games that start from a position, with their variations, comments and signs.
namespace tactix::pgn {

// A game past one of these is skipped.
inline constexpr std::size_t max_annotated_moves = 1000;
inline constexpr std::size_t max_annotated_text = 50'000;

// ! and !!, or ?, ?! and ??.
enum class Sign : std::uint8_t { none, good, bad };

// What a comment may say of its position: that a diagram shows it, or that a question is asked.
enum class Mark : std::uint8_t { none, diagram, question };

// [#] or {Diagram}, or [%tqu].
Mark mark_in(std::string_view comment);

struct MoveNode {
    chess::Move move;
    Sign sign = Sign::none;
    bool drawn = false; // It has the sign =.
    // With any that stand before the first move of a variation.
    std::vector<std::string> comments;
    // Places in Annotated::nodes. The first goes on with this line, and the rest are variations.
    std::vector<std::size_t> next;
};

struct Annotated {
    std::size_t line = 0;
    // The tags and the start. The moves are in `nodes`.
    Game game;
    // It starts from the initial position with no mark, and its moves have not been read.
    bool whole_game = false;
    // The first stands for the start: it has no move, and the comments before the first one.
    std::vector<MoveNode> nodes;
    // Why it cannot be used, if it cannot.
    words::Message problem;
    // Of variations that were cut at a bad move.
    std::vector<words::Message> warnings;
};

// Movetext with no tags, in SAN or UCI.
Annotated read_annotated(const chess::Position& start, std::string movetext);

// A token that owns its text, and so stays valid when the lexer moves on.
struct KeptToken {
    TokenKind kind;
    std::string text;
};

// Reads one game after another from a stream of UTF-8.
class AnnotatedReader {
public:
    explicit AnnotatedReader(base::ByteStream& text) : lexer_(text, "UTF-8") {
        lexer_.keep_remarks();
    }

    // Throws base::Error where the stream breaks.
    std::optional<Annotated> next();

private:
    friend Annotated read_annotated(const chess::Position& start, std::string movetext);

    std::optional<Annotated> read_tokens();
    [[nodiscard]] bool starts_another(const Annotated& read, const Token& token) const;
    bool take(Annotated& read, const Token& token);
    void keep(Annotated& read, KeptToken token);

    Lexer lexer_;
    const Token* held_ = nullptr; // The token that ended the last game by starting this one.
    std::vector<KeptToken> tokens_;
    std::size_t moves_ = 0;
    std::size_t text_ = 0;
    std::size_t depth_ = 0;
    bool has_mark_ = false; // on the main line, with a move after it
    bool mark_is_last_ = false;
};

} // namespace tactix::pgn
