#include "pgn/notation.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace tactix::pgn {
namespace {

using Replacement = std::pair<std::string_view, std::string_view>;

// Figurines become these, which no language claims: king, queen, rook, bishop, knight, pawn.
constexpr std::string_view figurine_codes = "\1\2\3\4\5\6";
constexpr std::string_view english_letters = "KQRBNP";

// ¢£¦¥¤§ are where ChessBase's fonts keep their figurines.
constexpr std::array replacements = std::to_array<Replacement>({
    {"♔", "\1"}, {"♚", "\1"},  {"¢", "\1"},  {"♕", "\2"},    {"♛", "\2"},    {"£", "\2"},
    {"♖", "\3"}, {"♜", "\3"},  {"¦", "\3"},  {"♗", "\4"},    {"♝", "\4"},    {"¥", "\4"},
    {"♘", "\5"}, {"♞", "\5"},  {"¤", "\5"},  {"♙", "\6"},    {"♟", "\6"},    {"§", "\6"},
    {"‐", "-"},  {"‑", "-"},   {"‒", "-"},   {"–", "-"},     {"—", "-"},     {"−", "-"},
    {"×", "x"},  {"½", "1/2"}, {"…", "..."}, {"\uFE0E", ""}, {"\uFE0F", ""}, {"÷", "!"},
    {"ƒ", "!"},  {"Δ", "!"},
});

// The pieces become the letters of `languages`. Typists mix in the Latin letters that look the
// same.
constexpr std::array cyrillic_replacements = std::to_array<Replacement>({
    {"Кр", "\21"},
    {"Кp", "\21"},
    {"Ф", "\22"},
    {"Л", "\23"},
    {"С", "\24"},
    {"К", "\25"},
    {"а", "a"},
    {"с", "c"},
    {"е", "e"},
    {"х", "x"},
    {"О", "O"},
});

const Replacement* replacement_for(std::string_view word) {
    using Table = std::span<const Replacement>;
    for (const Table table : {Table(replacements), Table(cyrillic_replacements)}) {
        for (const Replacement& replacement : table) {
            if (word.starts_with(replacement.first)) return &replacement;
        }
    }
    return nullptr;
}

bool is_plain_ascii(std::string_view word) {
    return std::ranges::all_of(word, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

// Any other symbol (±, ∞, ⩲, †) becomes "!", one sign being as good as another. Letters stay.
std::string to_ascii(std::string_view word) {
    if (is_plain_ascii(word)) return std::string(word);
    std::string text;
    while (!word.empty()) {
        const Replacement* const known = replacement_for(word);
        std::size_t length = 1;
        if (known != nullptr) {
            text += known->second;
            length = known->first.size();
        } else if (word[0] == '\xC2' || word[0] == '\xE2') {
            text += '!';
            length = word[0] == '\xC2' ? 2 : 3;
        } else {
            text += word[0];
        }
        word.remove_prefix(std::min(length, word.size()));
    }
    return text;
}

bool is_capital(char c) {
    return c >= 'A' && c <= 'Z';
}

std::string_view without_signs(std::string_view word) {
    constexpr std::string_view signs = "+#!?=-/.:~<>&|";
    while (!word.empty() && !is_rank_digit(word.back())) {
        if (signs.find(word.back()) != std::string_view::npos) {
            word.remove_suffix(1);
        } else if (word.ends_with("e.p")) {
            word.remove_suffix(3);
        } else if (word.ends_with("ep")) {
            word.remove_suffix(2);
        } else {
            break;
        }
    }
    return word;
}

std::size_t piece_index(char c, const Language& language) {
    return std::min(language.letters.find(c), figurine_codes.find(c));
}

} // namespace

std::optional<std::string_view> as_result(std::string_view word) {
    std::string text = to_ascii(word);
    std::ranges::replace(text, ':', '-');
    text.erase(text.find_last_not_of(".!") + 1);
    constexpr std::array spellings = std::to_array<Replacement>({
        {"1-0", "1-0"},
        {"0-1", "0-1"},
        {"*", "*"},
        {"1/2-1/2", "1/2-1/2"},
        {"1/2", "1/2-1/2"},
        {"0.5-0.5", "1/2-1/2"},
    });
    const auto* found = std::ranges::find(spellings, text, &Replacement::first);
    return found != spellings.end() ? std::optional(found->second) : std::nullopt;
}

bool is_annotation(std::string_view word) {
    constexpr std::array words = std::to_array<std::string_view>(
        {"", "TN", "ch", "check", "mate", "checkmate", "stalemate", "resigns"});
    return std::ranges::count(words, without_signs(to_ascii(word))) > 0;
}

bool is_null_move(std::string_view word) {
    return word == "--" || word == "Z0" || word == "@@@@" || word == "0000" || word == "<>";
}

bool looks_like_move(std::string_view word) {
    const std::string text = to_ascii(word);
    const std::string_view move = without_signs(text);
    constexpr std::size_t longest = std::string_view("Pe7xd8(Q)").size();
    return (has_square(move) && move.size() <= longest) || move.starts_with("O-O") || move == "0-0";
}

std::optional<std::string> to_english(std::string_view written, const Language& language) {
    constexpr std::size_t pawn = 5;
    const std::string ascii = to_ascii(written);
    const std::string_view word = without_signs(ascii);
    if (word.empty()) {
        return std::nullopt;
    }
    if (word[0] == 'O') {
        return std::string(word); // Castling.
    }
    if (is_file_letter(word[0]) && language.letters.size() > pawn) {
        return std::nullopt;
    }
    std::string move;
    for (const char c : word) {
        const bool first = &c == word.data();
        if ((is_capital(c) && c != 'X') || c < ' ') {
            // Programs write a promotion to Q whatever the language.
            const std::size_t piece = piece_index(c, c == 'Q' && !first ? english : language);
            if (piece == std::string_view::npos) {
                return std::nullopt;
            }
            move += english_letters.substr(piece, piece == pawn && first ? 0 : 1);
        } else {
            move += c;
        }
    }
    return move;
}

} // namespace tactix::pgn
