#pragma once

#include "solving/attempt.hpp"

// What a pack asks of its user, as the server keeps it for the day when the attempts come.
namespace tactix::offline {

inline constexpr std::string_view offline_mode = "offline";

// A `mistake` is one of the user's own that they have not yet reviewed.
BOOST_DEFINE_ENUM_CLASS(TaskKind, homework, review, mistake, fresh)

struct PackedTask {
    std::optional<PuzzleNumber> puzzle; // None once it has been erased.
    TaskKind kind = TaskKind::fresh;
    std::optional<AssignmentId> assignment;
    std::optional<DeckId> deck;
    store::Preference drawn_from;
    std::string puzzle_id;
    int revision = 0;
    solving::Course course;
};
BOOST_DESCRIBE_STRUCT(PackedTask, (),
                      (puzzle, kind, assignment, deck, drawn_from, puzzle_id, revision, course))

struct PackRecord {
    PackId id{};
    UserId user{};
    std::int64_t made_at = 0;
};
BOOST_DESCRIBE_STRUCT(PackRecord, (), (id, user, made_at))

PackId save_pack(Database& database, const PackRecord& pack, const std::vector<PackedTask>& tasks);

// Another user's is refused as if it did not exist.
PackRecord own_pack(Database& database, UserId user, PackId id);

// Nothing if neither this pack nor an earlier one of its user's had the puzzle.
std::optional<PackedTask> find_task(Database& database, const PackRecord& pack,
                                    std::string_view puzzle_id);

// The attempt that the task asks for, as if it began now. It is not stored.
solving::Attempt attempt_at(const PackedTask& task, UserId user, std::int64_t now);

} // namespace tactix::offline
