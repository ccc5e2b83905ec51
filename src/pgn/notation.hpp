#pragma once

#include "chess/types.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// The words of movetext as people write them, with no knowledge of the position.
namespace tactix::pgn {

using chess::is_file_letter;
using chess::is_rank_digit;

// Whether the word names a square. One that does is no result, annotation or null move.
constexpr bool has_square(std::string_view word) {
    for (std::size_t end = word.size(); end >= 2; --end) {
        if (is_rank_digit(word[end - 1]) && is_file_letter(word[end - 2])) return true;
    }
    return false;
}

// "1-0", "0-1", "1/2-1/2" or "*", if `word` is some spelling of one.
std::optional<std::string_view> as_result(std::string_view word);

// "!?", "+-", "⩲", "e.p.", "mate" and the like, standing alone.
bool is_annotation(std::string_view word);

bool is_null_move(std::string_view word);

// Whether it could be a move in some language, as opposed to prose.
bool looks_like_move(std::string_view word);

struct Language {
    std::string_view key;     // of its name
    std::string_view letters; // King, queen, rook, bishop, knight; then the pawn, if it has one.
};

// Pawns have a letter on every move or on none, which tells "Pe4" from a Dutch knight.
inline constexpr std::array languages{
    Language{.key = "letters.english", .letters = "KQRBN"},
    Language{.key = "letters.german", .letters = "KDTLS"},
    Language{.key = "letters.dutch", .letters = "KDTLP"},
    Language{.key = "letters.french", .letters = "RDTFC"},
    Language{.key = "letters.spanish", .letters = "RDTAC"},
    Language{.key = "letters.russian", .letters = "\21\22\23\24\25"}, // for Кр, Ф, Л, С and К
    Language{.key = "letters.english_with_pawns", .letters = "KQRBNP"},
};
inline constexpr const Language& english = languages.front();

// The move in English letters and plain ASCII, without its annotation signs. Nothing if it has a
// piece letter that `language` lacks. Figurines belong to every language.
std::optional<std::string> to_english(std::string_view word, const Language& language);

} // namespace tactix::pgn
