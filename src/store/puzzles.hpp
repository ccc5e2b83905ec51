#pragma once

#include "puzzle/puzzle.hpp"
#include "store/database.hpp"
#include "store/filter.hpp"
#include "words/message.hpp"

#include <functional>

namespace tactix::store {

struct StoredPuzzle {
    PuzzleNumber number{}; // What other tables refer to it by.
    puzzle::Puzzle puzzle;
    int revision = 1;
    bool retired = false;
    std::optional<MiningConfigId> config; // The engine and settings that it was mined with.
};

// For queries of one's own: select these columns of `puzzles AS p` first, then read the row.
inline constexpr std::string_view puzzle_columns =
    "p.number, p.id, p.fen, p.setup, p.score_before, p.solution, p.themes, p.rating, p.rd,"
    " p.revision, p.retired, p.recipe, p.goal, p.mistake, p.more_themes, p.interest, p.reasons";
StoredPuzzle read_puzzle(const Database& database, const Statement& row);

// Both find retired puzzles too. The id may be the one that Lichess gave. A number must exist.
std::optional<StoredPuzzle> find_puzzle(Database& database, std::string_view id,
                                        const Viewer& viewer);
StoredPuzzle puzzle_by_number(Database& database, PuzzleNumber number);

// Whether the operator put it in the library, or in a collection of the site's own.
bool is_sites_own(Database& database, PuzzleNumber number);

// In the order of their ids, from one snapshot of the file, until `visit` returns false.
void for_each_puzzle(Database& database, const Filter& filter,
                     const std::function<bool(const StoredPuzzle&)>& visit);

// The new puzzle's number, or nothing if the id is taken. Outside the library, nobody sees a
// puzzle until it has a link.
std::optional<PuzzleNumber> insert_puzzle(Database& database, const puzzle::Puzzle& puzzle,
                                          std::optional<MiningConfigId> config, bool in_library);

// If the stored one is an `avoid` exercise and `puzzle` has another goal, the puzzle takes its
// place as a new revision. Says whether it did.
bool replace_exercise(Database& database, PuzzleNumber number, const puzzle::Puzzle& puzzle,
                      std::optional<MiningConfigId> config);

struct Merged {
    PuzzleNumber number{};
    bool is_new = false;
};

// Stores a mined puzzle, still to be linked. If its position is known, the smaller (fen, setup) is
// shown from now on, while the stored solution, a retirement and a rating earned in play all stay.
// Only an `avoid` exercise gives way, to a puzzle of any other goal. An unknown interest is filled
// in. Mining for a `member` changes no puzzle that anybody else has: where an exercise would have
// to give way, they get a copy of their own.
Merged merge_puzzle(Database& database, const puzzle::Puzzle& puzzle, MiningConfigId config,
                    std::optional<UserId> member = std::nullopt);

// Adds those for moves that the puzzle has no reason for yet.
void add_reasons(Database& database, const StoredPuzzle& stored, const puzzle::Reasons& reasons);

// Gives the puzzle the solution, goal and themes of `repaired`, and returns the new revision. The
// old solution is kept, and so are the puzzle's config and interest.
int repair_puzzle(Database& database, PuzzleNumber number, const puzzle::Puzzle& repaired);

// The puzzle with the solution and goal that it had at that revision, and their themes.
StoredPuzzle puzzle_at_revision(Database& database, PuzzleNumber number, int revision);

void set_retired(Database& database, PuzzleNumber number, bool retired,
                 const words::Message& reason = {});
// None if it is in play, or if no reason was kept.
std::optional<words::Message> retirement_reason(Database& database, PuzzleNumber number);
void set_puzzle_rating(Database& database, PuzzleNumber number, double rating, double rd);

} // namespace tactix::store
