#pragma once

#include "puzzle/record.hpp"
#include "words/language.hpp"

namespace tactix::formats {

// An Anki package (.apkg): a card for each puzzle, with its diagram in front and its answer behind.
// Anki knows a card again by the puzzle's id, and takes the text of the later package.
std::string to_anki_package(std::span<const puzzle::Record> records, std::string_view deck,
                            std::int64_t now_ms, const words::Locale& locale = {});

} // namespace tactix::formats
