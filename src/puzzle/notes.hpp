#pragma once

#include "base/fields.hpp"
#include "puzzle/puzzle.hpp"
#include "words/message.hpp"

// Puzzles that a person wrote, and what they wrote beside the solution.
namespace tactix::puzzle {

// An author's puzzle has an id that depends on its goal and solution too. So it shares nothing with
// another puzzle of the same position, and its solution cannot change.
std::string authored_id(const Puzzle& puzzle);
// The id of one member's own copy, whose previous move, scores and themes nobody else shares. Its
// first half is that of the author's id.
std::string members_id(const Puzzle& puzzle, std::int64_t member);
// Whether it has one of those two kinds of id.
bool is_authored(const Puzzle& puzzle);

// The accepted moves and their replies, without scores or continuations, as a text to compare.
std::string outline(const Turn& solution);

// A legal line from the puzzle's start, and the comment on its last move.
struct Note {
    std::vector<chess::Move> line;
    std::string comment;

    bool operator==(const Note&) const = default;
};

struct Notes {
    std::string title;
    // What stands before the first move.
    std::string intro;
    // Each move with a comment, and the end of each line outside the solution. A line comes right
    // before those that go on from it.
    std::vector<Note> lines;

    bool operator==(const Notes&) const = default;
};

// How many of the line's moves belong to the solution or its continuations.
std::size_t moves_in_solution(const Puzzle& puzzle, std::span<const chess::Move> line);

// Notes as a reader is shown them.
struct Aside {
    enum class Kind { remark, defence, wrong_try };
    BOOST_DESCRIBE_NESTED_ENUM(Kind, remark, defence, wrong_try)

    Kind kind = Kind::remark;
    std::vector<chess::Move> line;
    // The place in `line` of the move that it is about.
    std::size_t from = 0;
    std::string comment;
};

std::vector<Aside> asides_of(const Puzzle& puzzle, const Notes& notes);

// "If 1...Kd8 2.Qe7#", or "Not 1.Qe7: too slow".
words::Message aside_text(const Puzzle& puzzle, const Aside& aside);

} // namespace tactix::puzzle
