#pragma once

#include "puzzle/notes.hpp"
#include "puzzle/verdict.hpp"
#include "store/links.hpp"
#include "train/appeals.hpp"
#include "train/decisions.hpp"
#include "train/decks.hpp"

// Playing an attempt that start_attempt has opened. Another user's attempt is never found.
namespace tactix::train {

// What is told only once an attempt has ended.
struct Debrief {
    bool starred = false;
    std::optional<std::int64_t> next_review;
    std::optional<Cycle> cycle;
    bool awaits_appeal = false;
    std::optional<std::int64_t> report; // the solver's
    // First moves that the tree lacks, but that are no mistake by an appeal, or await one.
    std::vector<chess::Move> cleared;
    Standing standing; // of the puzzle, now
};

struct AttemptView {
    store::Attempt attempt;
    puzzle::Puzzle puzzle; // in the revision that judges the attempt
    bool retired = false;
    std::int64_t elapsed_ms = 0;
    // The game that it came from. Set once the attempt is over, and from the start with a mistake.
    std::optional<store::Source> source;
    // What was played in that game in the solver's seat, where that was wrong.
    std::optional<puzzle::Mistake> mistake;
    std::optional<Debrief> debrief;
    std::optional<puzzle::Notes> notes; // of its author
};

struct AttemptKey {
    std::int64_t user = 0;
    std::int64_t attempt = 0;
};

struct Hint {
    chess::Square square;
    std::optional<chess::Move> move;
};

AttemptView view_attempt(const Context& context, AttemptKey key);

// The most that a slow connection gets back, for one move.
inline constexpr std::int64_t max_lag_ms = 10'000;

struct Played {
    AttemptView view;
    Ruling ruling;
};

struct MoveRequest {
    std::string text; // UCI or SAN
    // Where time is limited, the move counts as made when the solver's own clock showed this.
    std::optional<std::int64_t> elapsed_ms;
    // How many moves the solver knows to have been made. Without it, the last move is never new.
    std::optional<std::int64_t> moves_made;
};

// The attempt's last move, sent again, changes nothing.
Played play_move(const Context& context, Judge& judge, Appeals& appeals, AttemptKey key,
                 const MoveRequest& request);

struct Retried {
    chess::Move move;
    Ruling ruling;
    std::optional<chess::Move> reply;
    std::optional<Refutation> refutation; // of a move that is not correct
};

// The verdict on the last of the solver's moves, for another try at an attempt that is over. The
// others must be accepted ones. The attempt stays as it is.
Retried retry(const Context& context, Judge& judge, Appeals& appeals, AttemptKey key,
              std::span<const std::string> moves);

AttemptView give_up(const Context& context, AttemptKey key);
Hint take_hint(const Context& context, AttemptKey key);

// The hint that has been taken for the move now asked.
std::optional<Hint> hint_taken(const AttemptView& view);

// Stops the clock as from `idle_ms` ago. A move starts it again, as does `resume`.
AttemptView pause(const Context& context, AttemptKey key, std::int64_t idle_ms);

// If the user `was_thinking`, it was no break, and its time counts after all.
AttemptView resume(const Context& context, AttemptKey key, bool was_thinking);

// Why the move that ended the attempt fails, if the engine can say.
Refutation refute_attempt(const Context& context, Judge& judge, AttemptKey key);

// On the last move, of which there must be one.
puzzle::Verdict last_verdict(const AttemptView& view);

// The move that solved the attempt, if it was one that the tree lacks.
std::optional<chess::Move> own_solution(const AttemptView& view);

// The move with which the attempt failed.
std::optional<chess::Move> failing_move(const store::Attempt& attempt);

} // namespace tactix::train
