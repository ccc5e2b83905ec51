#pragma once

#include "words/message.hpp"

#include <ostream>

// So that a test can compare a message with its English, and show it.
namespace tactix::words {

inline bool operator==(const Message& message, std::string_view english) {
    return in_english(message) == english;
}

inline std::ostream& operator<<(std::ostream& out, const Message& message) {
    return out << in_english(message);
}

} // namespace tactix::words
