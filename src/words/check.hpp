#pragma once

#include "words/language.hpp"

// What is wrong with a language's file. Each fault is a line that begins with its key.
namespace tactix::words {

// Two of so many words, with four digits, make one of 28 million passwords.
inline constexpr std::size_t least_easy_words = 56;

// What would make a message fail: a pattern that ICU cannot parse, or a key, argument or branch
// that English does not have.
std::vector<std::string> faults_in(const Patterns& patterns, const Patterns& english);

// What a complete translation has besides: every key, argument and branch that English has, every
// plural category of its language, and every form that it asks of a term.
std::vector<std::string> gaps_in(const std::string& tag, const Patterns& patterns,
                                 const Patterns& english);

} // namespace tactix::words
