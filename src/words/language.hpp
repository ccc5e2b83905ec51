#pragma once

#include "words/message.hpp"

#include <array>
#include <map>
#include <memory>
#include <span>

namespace tactix::words {

// ICU patterns by key: what a language's file holds.
using Patterns = std::map<std::string, std::string, std::less<>>;

// The pages format these themselves.
inline constexpr std::string_view page_prefix = "page.";

// Messages that are data of their language.
inline constexpr const char* language_name_key = "page.language_name";
inline constexpr const char* piece_letters_key = "page.piece_letters";
inline constexpr const char* easy_words_key = "login.easy_words";

// For the king, queen, rook, bishop and knight.
inline constexpr std::string_view san_piece_letters = "KQRBN";

enum class Notation { letters, figurines };

// The different words of a text, in order.
std::vector<std::string> words_in(const std::string& text);

// One language's messages. Any thread may use it.
class Language {
public:
    // The patterns must be sound: see faults_in. English, which has no `fallback`, must have all.
    Language(std::string tag, const Patterns& patterns, const Language* fallback);
    Language(const Language&) = delete;
    Language& operator=(const Language&) = delete;
    ~Language();

    [[nodiscard]] const std::string& tag() const { return tag_; }
    // With the fallback's, for the keys that it lacks.
    [[nodiscard]] const Patterns& patterns() const { return patterns_; }
    [[nodiscard]] const std::string& name() const { return patterns_.at(language_name_key); }
    [[nodiscard]] std::vector<std::string> easy_words() const;
    // In the order of san_piece_letters.
    [[nodiscard]] std::span<const std::string> piece_letters() const { return piece_letters_; }

    // A key that no language has, as one stored by another release may be, is shown itself.
    [[nodiscard]] std::string text(const Message& message, Notation notation) const;

private:
    class Formats;

    std::string tag_;
    Patterns patterns_;
    std::vector<std::string> piece_letters_;
    std::unique_ptr<const Formats> formats_;
};

const Language& english();

// How one reader wants words and moves written.
struct Locale {
    const Language* language = &english();
    Notation notation = Notation::letters;

    [[nodiscard]] std::string text(const Message& message) const {
        return language->text(message, notation);
    }
    [[nodiscard]] std::string text(std::string_view key, Arguments arguments = {}) const {
        return text(Message(key, std::move(arguments)));
    }
    [[nodiscard]] std::string moves(std::string san) const {
        return text(verbatim(Moves{std::move(san)}));
    }
};

} // namespace tactix::words
