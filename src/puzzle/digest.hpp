#pragma once

#include <string>
#include <string_view>

namespace tactix::puzzle {

// Twelve letters and digits that stand for the text: the form of every puzzle's id.
std::string id_digest(std::string_view text);

} // namespace tactix::puzzle
