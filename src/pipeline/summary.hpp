#pragma once

#include "mine/rejection.hpp"
#include "pipeline/player.hpp"
#include "store/links.hpp"

#include <map>

namespace tactix::pipeline {

// What a run has done. It counts only what is committed.
struct Summary {
    // Each game of the input is counted once, in one of these.
    std::int64_t games = 0; // Mined by this run.
    std::int64_t already_mined = 0;
    std::int64_t skipped = 0; // Unreadable.
    std::int64_t below_min_elo = 0;
    std::int64_t without_player = 0;
    std::int64_t set_aside = 0;

    // Games with a bad move, which are counted above by what became of the part before it.
    std::int64_t cut_short = 0;
    NearMisses near_misses;

    // Each candidate is a new puzzle, a known one, or rejected.
    std::int64_t candidates = 0;
    std::int64_t puzzles = 0;
    std::int64_t known_puzzles = 0;
    std::map<mine::Rejection, std::int64_t> rejected;

    // Puzzles of games mined earlier, now put in this run's collection too.
    std::int64_t copied_puzzles = 0;
    // Each finding is an `avoid` exercise, or else has its mark if there is a player.
    std::int64_t exercises = 0;
    std::map<store::Mark, std::int64_t> marks;
    std::int64_t nodes = 0;
    std::int64_t engine_faults = 0;

    [[nodiscard]] std::int64_t games_seen() const {
        return games + already_mined + skipped + below_min_elo + without_player + set_aside;
    }
};

struct Progress {
    Summary summary;
    // Compare with summary.games_seen(). An estimate for a large file; unknown for a long pipe.
    std::optional<std::int64_t> total_games;
    double games_per_second = 0;
    std::optional<double> seconds_left;
};

} // namespace tactix::pipeline
