#pragma once

#include "solving/solution_view.hpp"

// What a user writes on a puzzle, which nobody else sees.
namespace tactix::solving {

struct OwnNoteRequest {
    std::string text; // A blank one deletes the note.
};
BOOST_DESCRIBE_STRUCT(OwnNoteRequest, (), (text))

struct OwnNote : Diagram {
    std::string puzzle;
    std::string text;
    std::int64_t at = 0;
};
BOOST_DESCRIBE_STRUCT(OwnNote, (Diagram), (puzzle, text, at))

void write_own_note(const Context& context, UserId user, std::string_view puzzle_id,
                    const OwnNoteRequest& request);

std::optional<std::string> own_note_on(Database& database, UserId user, PuzzleNumber puzzle);

// The latest first.
std::vector<OwnNote> own_notes_of(Database& database, UserId user);
std::vector<OwnNote> list_own_notes(const Context& context, UserId user);

} // namespace tactix::solving
