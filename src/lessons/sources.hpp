#pragma once

#include "lessons/log.hpp"
#include "solving/solution_view.hpp"

// The puzzles that a coach may put before a class.
namespace tactix::lessons {

struct Suggestion : solving::Diagram {
    std::string puzzle;
    std::optional<int> failed;
    std::optional<int> tried;
};
BOOST_DESCRIBE_STRUCT(Suggestion, (solving::Diagram), (puzzle, failed, tried))

// None has been asked in the class before. Nothing says whose a mistake is.
struct Suggestions {
    std::vector<Suggestion> most_failed;
    std::vector<Suggestion> own_mistakes;
};
BOOST_DESCRIBE_STRUCT(Suggestions, (), (most_failed, own_mistakes))

Suggestions suggestions_for(const Context& context, LessonKey key);

// What the coach could set as homework, or what a pupil of the class has been set.
PuzzleNumber askable_puzzle(Database& database, const classes::Member& coach, std::string_view id);

// The first that the class has not been asked, or else the first that this lesson has not.
PuzzleNumber next_of_collection(Database& database, const Attendance& teaching,
                                CollectionId collection);

bool may_be_homework(Database& database, const classes::Member& coach, PuzzleNumber puzzle);

} // namespace tactix::lessons
