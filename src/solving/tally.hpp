#pragma once

#include "solving/attempt.hpp"

// How a run stands. It is worked out from the run's attempts each time, so that one which is
// overturned later counts as if it had been solved.
namespace tactix::solving {

BOOST_DEFINE_ENUM_CLASS(RunEnding, time, mistake, no_more_puzzles, stopped, left)

// What a run's score and clock need of an attempt.
struct RunEntry {
    std::optional<Result> result; // none while it is open
    int hits = 0;
    bool excused = false;
    std::int64_t time_ms = 0;

    [[nodiscard]] int correct_moves() const {
        return hits + (result == Result::overturned ? 1 : 0);
    }
    // Whether it ended in a way that costs the run. Good moves never do.
    [[nodiscard]] bool is_mistake() const {
        return !excused && (result == Result::wrong || result == Result::gave_up);
    }
};
BOOST_DESCRIBE_STRUCT(RunEntry, (), (result, hits, excused, time_ms))

struct Tally {
    int score = 0;
    int moves = 0; // correct ones
    int mistakes = 0;
    int combo = 0; // correct moves since the last mistake
    int best_combo = 0;
    int skips_left = 0;
    std::optional<std::int64_t> clock_ms; // what is left
    // The last combo that earned time, or 0, and the next that will.
    std::optional<std::array<int, 2>> bonus_combos;
    std::optional<RunEnding> ending;

    void count(const RunEntry& entry) {
        moves += entry.correct_moves();
        combo += entry.correct_moves();
        best_combo = std::max(best_combo, combo);
        if (entry.result && is_success(*entry.result)) ++score;
        if (entry.result == Result::gave_up && entry.excused) --skips_left;
        if (!entry.is_mistake()) return;
        ++mistakes;
        combo = 0;
    }
};
BOOST_DESCRIBE_STRUCT(Tally, (),
                      (score, moves, mistakes, combo, best_combo, skips_left, clock_ms,
                       bonus_combos, ending))

struct RunRules {
    int length = 0; // in puzzles, at most
    bool one_colour = false;
    Tally (*tally)(std::span<const RunEntry> entries) = nullptr;
};

} // namespace tactix::solving
