#pragma once

#include <cstddef>

// A game past one of these is skipped. Together they bound the reader's memory.
namespace tactix::pgn {

constexpr std::size_t max_plies = 6000; // The longest tournament game has 538.
constexpr std::size_t max_comment_bytes = std::size_t{1024} * 1024;
constexpr std::size_t max_variation_depth = 256;
constexpr std::size_t max_tags = 128;
constexpr std::size_t max_tag_bytes = 4096; // Of a name and its value, with brackets and quotes.

} // namespace tactix::pgn
