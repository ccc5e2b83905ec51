#pragma once

#include "explanation/explanation.hpp"
#include "review/review.hpp"
#include "words/message.hpp"

#include <functional>

// What a review says in words.
namespace tactix::review {

// What is said against one move.
struct Note {
    // The id of the puzzle in which it can be tried again.
    std::optional<std::string> puzzle;
    // The better move, and best play after it.
    std::vector<chess::Move> better;
    // These two are empty where a game ended before the puzzle's move, or the move is unknown.
    explanation::Explanation reasons;
    std::vector<chess::Move> refutation;
};

// By the move's place in the game.
using Notes = std::map<std::size_t, Note>;

// For each lesson, marked move and missed mate. A note gives away the solution of its position, so
// it is left out unless `may_show` allows that.
Notes notes_on(const Review& review, std::span<const Lesson> lessons,
               const std::function<bool(const puzzle::Puzzle&)>& may_show = {});

// For an only move that the player found.
std::optional<words::Message> praise_for(const Review& review, std::size_t ply);

// A few sentences on the whole game. They name no move that was not played.
words::Message summary_of(const Review& review);

} // namespace tactix::review
