#pragma once

#include "judge/trial.hpp"
#include "puzzle/defences.hpp"
#include "store/context.hpp"

// The turns at which people fail, and what deep checks have shown about them.
namespace tactix::solving {

struct TurnKey {
    PuzzleNumber puzzle{};
    int revision = 0;
    std::vector<chess::Move> way; // from the puzzle's start
    puzzle::Defence defence;      // the author's line that was asked, or empty for the solution

    [[nodiscard]] std::vector<chess::Move> line_to(chess::Move move) const;
};
BOOST_DESCRIBE_STRUCT(TurnKey, (), (puzzle, revision, way, defence))

// For the table `turns`. Its parameters are a TurnKey's fields.
inline constexpr std::string_view is_turn_sql = "(puzzle, revision, way, defence) = (?, ?, ?, ?)";

// What was asked at a turn: the puzzle at that revision, or what was left of a defence.
struct AskedTurn {
    puzzle::Puzzle puzzle;
    std::vector<chess::Move> way; // from the start of that

    [[nodiscard]] puzzle::Place place() const { return puzzle::place_after(puzzle, way).value(); }
};

AskedTurn load_turn(Database& database, const TurnKey& key);

// Notes that the move was called wrong at a glance.
void await_check(Database& database, const TurnKey& key, chess::Move move);

std::optional<judge::TurnEvidence> evidence_on(Database& database, const TurnKey& key);

// Stores the evidence, and returns the moves that have awaited it.
std::vector<chess::Move> record_check(Database& database, const TurnKey& key, const AskedTurn& turn,
                                      const judge::TurnEvidence& evidence);

} // namespace tactix::solving
