#pragma once

#include "rating/fsrs.hpp"
#include "train/start.hpp"

// All that differs between modes. Each has a file in src/train/modes.
namespace tactix::train {

struct RunRules;

// An attempt that is about to open.
struct Opening {
    const Context& context;
    store::Database& database;
    const store::User& user;
    const AttemptRequest& request;
    store::Attempt& attempt;
};

struct RatingRules {
    // The attempt's time counts, as well as its result.
    bool timed = false;
    bool moves_puzzles = false;
};

// Only `title` and `scope` are needed, and one of `choose` and `take`.
struct ModeRules {
    std::string_view title;
    // The user may stop the clock.
    bool breaks = false;
    // An attempt that is left stays open, with its clock stopped.
    bool waits = false;
    bool hints = false;
    // A request may name its puzzle. Then `scope`, `choose`, `take` and `opened` are left out.
    bool named_puzzles = false;
    // Users have a rating in this mode.
    std::optional<RatingRules> rating;
    // Its attempts make up runs that have a score.
    const RunRules* run = nullptr;

    // A request with the same scope resumes the attempt.
    std::string (*scope)(const AttemptRequest& request) = nullptr;
    // Whether an open attempt in this mode serves for the wanted one, though their scopes differ.
    bool (*resumes)(const store::Attempt& wanted, const store::Attempt& open) = nullptr;

    // These set the attempt's puzzle, or throw OutOfPuzzles. `choose` only reads, and may take
    // long. `take` is in the transaction that opens the attempt, and so is `opened`.
    void (*choose)(const Opening& opening) = nullptr;
    void (*take)(const Opening& opening) = nullptr;
    void (*opened)(const Opening& opening) = nullptr;

    // What an ending changes, unless the attempt lapsed. It is in the log by now.
    void (*ended)(store::Database& database, const store::Attempt& attempt,
                  rating::Grade grade) = nullptr;
    // Undoes that, for a failure by a move that has proved to be good. It has its new result.
    void (*overturned)(store::Database& database, const store::Attempt& attempt,
                       std::int64_t now) = nullptr;
};

const ModeRules& rules_of(store::Mode mode);

// Something is at stake, so nothing may show its solution while it is open.
bool is_contested(const store::Attempt& attempt);

} // namespace tactix::train
