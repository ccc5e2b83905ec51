#pragma once

#include "chess/notation.hpp"
#include "pgn/reader.hpp"
#include "support/words.hpp"

#include <fmt/core.h>

namespace tactix::test {

inline std::vector<pgn::Entry> entries_of(base::ByteStream& bytes) {
    std::vector<pgn::Entry> entries;
    pgn::Reader reader(bytes);
    while (auto entry = reader.next()) entries.push_back(std::move(*entry));
    return entries;
}

inline std::vector<pgn::Entry> entries_of(std::string text) {
    base::StringStream bytes(std::move(text));
    return entries_of(bytes);
}

// Every entry, with " | " between: a game's moves, or "!LINE problem".
template <typename Input>
std::string outline(Input&& input) {
    std::string text;
    for (const pgn::Entry& entry : entries_of(std::forward<Input>(input))) {
        if (!text.empty()) text += " | ";
        if (!entry.ok()) {
            text += fmt::format("!{} {}", entry.line, in_english(entry.problem));
        } else if (entry.game.moves.empty()) {
            text += "no moves";
        } else {
            text += chess::to_numbered_san(entry.game.start, entry.game.moves);
        }
    }
    return text;
}

} // namespace tactix::test
