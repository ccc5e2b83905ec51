#pragma once

#include "api/routes.hpp"

namespace tactix::api {

// The puzzles, in this order, as the body's `format` asks: a worksheet, PGN with explanations, or
// an Anki deck. The body's `title` goes before this one. The caller has checked who may see them.
// Without `answers` it is a worksheet with no key, whatever is asked.
http::Response puzzle_download(Call& call, std::span<const std::int64_t> numbers, std::string title,
                               bool answers = true);

} // namespace tactix::api
