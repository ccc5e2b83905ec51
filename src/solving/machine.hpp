#pragma once

#include "judge/verdict.hpp"
#include "solving/attempt.hpp"

#include <variant>

// An attempt as a state machine. It has no clock, engine or database.
namespace tactix::solving {

inline constexpr std::int64_t left_after_ms = hour_ms;
inline constexpr int max_hints_a_turn = 3;
// In each line. One more ends the attempt.
inline constexpr int good_moves_taken_back = 1;

namespace event {

// Nothing but time has passed.
struct Look {};
struct Move {
    chess::Move move;
    judge::Verdict verdict = judge::Verdict::wrong;
    bool in_doubt = false; // the verdict is provisional, or will be appealed
};
struct GiveUp {};
struct Skip {};
struct Hint {};
// As from `idle_ms` earlier, but never from before the last move. A move starts the clock again.
struct Pause {
    std::int64_t idle_ms = 0;
};
BOOST_DESCRIBE_STRUCT(Pause, (), (idle_ms))
// If the user `was_thinking`, it was no break, and its time counts after all.
struct Resume {
    bool was_thinking = false;
};
BOOST_DESCRIBE_STRUCT(Resume, (), (was_thinking))
// The solver has waited for the server since then, which is not their time.
struct Wait {};
// What it was part of is gone, as when its run is stopped. It lapses.
struct Withdraw {};
struct Unrate {
    Unrated reason = Unrated::disclosed;
};

} // namespace event

struct Event {
    std::variant<event::Look, event::Move, event::GiveUp, event::Skip, event::Hint, event::Pause,
                 event::Resume, event::Wait, event::Withdraw, event::Unrate>
        what;
    // When it happened.
    std::int64_t at = 0;
    // When it is recorded, if that is later. The time between is not the solver's.
    std::int64_t recorded_at = at;
};

enum class Objection { over, no_hints, no_breaks };

struct Step {
    Attempt attempt;
    // Why the event had no effect. The attempt may still have ended, by the time that had passed.
    std::optional<Objection> objection;
    // If this step ended the attempt, and it counts: how well the puzzle was known.
    std::optional<rating::Grade> grade;
};

// What an event does to an attempt at this puzzle. An ending gets all but the user's ratings.
Step advance(Attempt attempt, const Event& event, const puzzle::Puzzle& puzzle);

// A failed attempt as it stands once the last move of `line` has proved to be correct, or good.
// Nothing if that does not change it: a good move puts right only a verdict of "wrong".
std::optional<Attempt> overturned(Attempt attempt, std::span<const chess::Move> line,
                                  judge::Verdict verdict, const puzzle::Puzzle& puzzle);

// Whether the attempt, in the line that it came to last, played the last move of `line` at that
// turn, and it was not accepted.
bool was_denied(const Attempt& attempt, std::span<const chess::Move> line,
                const puzzle::Puzzle& puzzle);

// The verdict on the attempt's last move, of which there must be one.
judge::Verdict last_verdict(const Attempt& attempt, const puzzle::Puzzle& puzzle);

// It is open, but has been left for an hour, or its time is up.
bool is_idle_or_out_of_time(const Attempt& attempt, std::int64_t now);
// It is left, in a mode that does not wait for its solver. The next event will end it.
bool is_abandoned(const Attempt& attempt, std::int64_t now);
// It counts for something, and its solver is still at it.
bool is_at_stake(const Attempt& attempt, std::int64_t now);

} // namespace tactix::solving
