#pragma once

#include "api/routes.hpp"
#include "formats/worksheet.hpp"

namespace tactix::api {

// For a body that lists a thousand ids, or links to them.
inline constexpr http::Allowance list_allowance{.body_bytes = std::size_t{128} * 1024,
                                                .slow = true};

// The puzzles, in this order, as the body's `format` asks: a worksheet, PGN with explanations, or
// an Anki deck. The body's `title` goes before the style's. The caller has checked who may see
// them. Without `answers` it is a worksheet with no key, whatever is asked.
http::Response puzzle_download(Call& call, std::span<const std::int64_t> numbers,
                               formats::WorksheetStyle style);

} // namespace tactix::api
