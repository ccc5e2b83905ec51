#pragma once

#include "base/text_decoder.hpp"
#include "chess/position.hpp"

#include <fmt/core.h>

#include <cstdint>
#include <cstdlib>

namespace tactix::fuzz {

// Each target defines this. Any exception that it lets out is a finding.
void check(std::string_view input);

inline void require(bool holds, std::string_view promise) {
    if (holds) return;
    fmt::print(stderr, "broken promise: {}\n", promise);
    std::abort();
}

inline std::string_view take_line(std::string_view& rest) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    return line;
}

inline void require_utf8(std::string_view text) {
    require(base::decode_text(fmt::format("\uFEFF{}", text), "UTF-8") == text,
            "text is valid UTF-8");
}

// Positions are stored and sent to engines as FEN.
inline void require_storable(const chess::Position& position) {
    require(chess::Position::from_fen(position.fen()) == position, "a position's FEN reads back");
}

} // namespace tactix::fuzz
