#pragma once

#include "puzzle/defences.hpp"
#include "store/text_forms.hpp"

namespace tactix::solving {

using Moves = std::vector<chess::Move>;

// Which of an author's defences an attempt asks. It is fixed when the attempt opens, as an author's
// notes can change.
struct Course {
    // The opponent plays this in place of the solution's reply, unless it is empty.
    puzzle::Defence first_defence;
    // These are asked afterwards, as far as they branch off what the solver has played.
    std::vector<puzzle::Defence> later_defences;
};
BOOST_DESCRIBE_STRUCT(Course, (), (first_defence, later_defences))

} // namespace tactix::solving

// Separated by commas.
template <>
struct tactix::store::TextForm<std::vector<tactix::solving::Moves>> {
    static std::string write(std::span<const solving::Moves> lines) {
        std::string text;
        for (const solving::Moves& line : lines)
            text.append(text.empty() ? "" : ",") += chess::to_uci(line);
        return text;
    }
    static std::vector<solving::Moves> read(std::string_view text) {
        std::vector<solving::Moves> lines;
        while (!text.empty())
            lines.push_back(TextForm<solving::Moves>::read(base::take_until(text, ",")));
        return lines;
    }
};

// Separated by spaces.
template <>
struct tactix::store::TextForm<std::vector<std::size_t>> {
    static std::string write(std::span<const std::size_t> numbers) {
        return fmt::to_string(fmt::join(numbers, " "));
    }
    static std::vector<std::size_t> read(std::string_view text) {
        std::vector<std::size_t> numbers;
        while (!text.empty())
            numbers.push_back(base::parse_number<std::size_t>(base::take_word(text)).value());
        return numbers;
    }
};
