#pragma once

#include <map>
#include <string>
#include <variant>

// A sentence is a key with arguments until the moment that it is shown. The catalogue, in the
// folder `en`, has each whole sentence in ICU's MessageFormat.
namespace tactix::words {

// A noun phrase that has an entry of its own in the catalogue, such as "a piece for a pawn".
struct Term {
    std::string key;

    bool operator==(const Term&) const = default;
};

struct Message {
    std::string key;
    std::map<std::string, std::variant<int, std::string, Term>> arguments;

    bool operator==(const Message&) const = default;
};

// Throws std::logic_error if the catalogue lacks the key.
std::string in_english(const Message& message);

} // namespace tactix::words
