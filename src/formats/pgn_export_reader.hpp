#pragma once

#include "formats/draft.hpp"

namespace tactix::formats {

// An export's own comments are known by their built-in English. In any other words, one is written
// between these brackets, after a sign that says what it is: "‹! Auch richtig.›".
enum class RemarkSign : char {
    mate = '#',
    win = '+',
    hold = '=',
    avoid = '?',
    alternative = '!',
    continuation = '>',
    explanation = '*',
};
inline constexpr std::string_view remark_end = "›";
inline std::string remark_start(RemarkSign sign) {
    return fmt::format("‹{} ", static_cast<char>(sign));
}

// For the task, which comes before the first move.
inline constexpr std::pair<puzzle::Goal, RemarkSign> task_signs[] = {
    {puzzle::Goal::mate, RemarkSign::mate},
    {puzzle::Goal::win, RemarkSign::win},
    {puzzle::Goal::hold, RemarkSign::hold},
    {puzzle::Goal::avoid, RemarkSign::avoid}};

// If the draft's exercise is an export of Tactix's, makes the puzzle of it and returns true. One
// that has lost its Puzzle tags, as in a Lichess study, is known by its comments.
bool read_as_export(Draft& draft, const pgn::Game& header);

} // namespace tactix::formats
