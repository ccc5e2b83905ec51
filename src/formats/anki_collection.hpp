#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace tactix::formats {

struct AnkiNote {
    std::string id;
    // Both in HTML.
    std::string question;
    std::string answer;
    std::string tags; // With spaces between.
};

// The bytes of the SQLite file in which Anki keeps a deck: its schema 11, which all versions read.
std::string anki_collection(std::span<const AnkiNote> notes, const std::string& deck,
                            std::int64_t now_ms);

} // namespace tactix::formats
