#pragma once

#include <tl/expected.hpp>

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace tactix::words {

// One place where a pattern names an argument.
struct Placeholder {
    enum class Kind { text, number, date, select, plural, ordinal };

    std::string name;     // as it is written: "gain__genitive"
    std::string argument; // "gain"
    std::string form;     // "genitive", or empty
    Kind kind = Kind::text;
    std::set<std::string> branches;
};

// The argument by which a term learns its form.
inline constexpr std::string_view form_argument = "form";
// The form that every term has: the end of its key, as "knight" of "piece.knight".
inline constexpr std::string_view id_form = "id";

// The error says why ICU cannot use the pattern.
tl::expected<std::vector<Placeholder>, std::string> placeholders_in(std::string_view pattern);

} // namespace tactix::words
