#pragma once

#include <string>
#include <string_view>

namespace tactix::pgn {

// A date as people write it, in PGN's form: "2025.03.08". What is missing, impossible or ambiguous
// becomes question marks, so 03/08/2025 gives "2025.??.??".
std::string standard_date(std::string_view written);

} // namespace tactix::pgn
