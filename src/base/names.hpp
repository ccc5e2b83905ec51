#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tactix::base {

// A person's name as people spell it: without regard to case, accents, spacing, commas and dots.
class Name {
public:
    explicit Name(std::string_view spelling);

    // The same letters, or the same words in another order.
    [[nodiscard]] bool matches(const Name& other) const;
    // Perhaps the same person: with initials, with a word more or less, or with a slip of the pen.
    [[nodiscard]] bool resembles(const Name& other) const;

    // Without case, accents or spaces.
    [[nodiscard]] const std::string& letters() const { return letters_; }

private:
    std::string letters_;
    std::vector<std::string> words_; // Sorted.
};

} // namespace tactix::base
