#pragma once

#include <string>
#include <string_view>

// Names to log in with, in any script.
namespace tactix::base {

// The one way to write what can be typed in several: NFKC.
std::string normalised(std::string_view name);

// Normalised and without case. Two names are the same if this is.
std::string case_folded(std::string_view name);

// Two names look alike if this is the same: Unicode's skeleton, of UTS 39.
std::string skeleton_of(std::string_view name);

// Only letters with their marks, digits, '_' and '-', and nothing invisible.
bool has_only_name_characters(std::string_view name);

bool has_lower_case(std::string_view word);

// The first `most` letters of a word in lower case. Latin ones lose their accents, for any
// keyboard.
std::string login_stem(std::string_view word, int most);

} // namespace tactix::base
