#pragma once

#include "chess/move.hpp"
#include "puzzle/theme.hpp"
#include "rating/glicko.hpp"
#include "store/columns.hpp"
#include "store/database.hpp"
#include "store/filter.hpp"

// Attempts under way, and the append-only log of those that have ended.
namespace tactix::store {

enum class Mode { blitz, memorize, practice, standard, storm, streak, homework };
template <>
inline constexpr std::array<std::string_view, 7> words<Mode>{
    "blitz", "memorize", "practice", "standard", "storm", "streak", "homework"};

// The last two replace a failure whose move proved to be correct, or only good.
enum class Result { solved, wrong, not_best, gave_up, timed_out, lapsed, overturned, playable };
template <>
inline constexpr std::array<std::string_view, 8> words<Result>{
    "solved", "wrong", "not_best", "gave_up", "timed_out", "lapsed", "overturned", "playable"};

// Why an attempt in a rated mode is not rated.
enum class Unrated { named, hinted, exercise, met, disclosed, uploaded, retired };
template <>
inline constexpr std::array<std::string_view, 7> words<Unrated>{
    "named", "hinted", "exercise", "met", "disclosed", "uploaded", "retired"};

struct Ending {
    Result result = Result::lapsed;
    std::int64_t at = 0;
    double score = 0;
    rating::Rating puzzle; // before the attempt
    double user_before = 0;
    rating::Rating user_after;
    bool refunded = false;     // its change of rating has been taken back
    std::string overturned_by; // the move that proved to be good, in SAN
};

struct Attempt {
    std::int64_t id = 0;
    std::int64_t user = 0;
    std::int64_t puzzle = 0; // its number
    int revision = 0;
    Mode mode = Mode::blitz;
    bool first = false; // the user had never met the puzzle
    bool rated = false;
    std::optional<Unrated> unrated;
    bool moves_puzzle = false; // if rated, it changes the puzzle's rating too
    std::optional<std::int64_t> deck;
    std::optional<int> cycle;
    std::int64_t started_at = 0;
    std::vector<chess::Move> moves; // every move that the user played, correct or not
    int hints = 0;
    std::int64_t paused_ms = 0; // since the start, and not counted as solving time
    Preference drawn_from;
    std::optional<std::int64_t> run;
    int hits = 0;         // how many of the moves were correct
    bool excused = false; // its failure costs the run nothing

    // These are kept only while the attempt is open.
    bool goal_hidden = false; // a saving puzzle is put to the solver as a win is
    int turn_hints = 0;
    std::string scope;
    std::int64_t touched_at = 0;
    std::optional<std::int64_t> paused_at; // since when the clock has stood, if it does
    std::optional<std::int64_t> time_limit_ms;

    std::optional<Ending> ending;

    // It has ended with a change of rating, which stands.
    [[nodiscard]] bool moved_rating() const {
        return rated && ending && ending->result != Result::lapsed && !ending->refunded;
    }

    // A Streak's allowed skip.
    [[nodiscard]] bool was_skipped() const {
        return ending && ending->result == Result::gave_up && excused;
    }

    // It has ended by a move that is not the solution's, or was given up.
    [[nodiscard]] bool was_failed() const {
        return ending && !was_skipped() &&
               (ending->result == Result::wrong || ending->result == Result::not_best ||
                ending->result == Result::gave_up);
    }

    // What its clock shows.
    [[nodiscard]] std::int64_t time_ms(std::int64_t now) const {
        const std::int64_t until = ending ? ending->at : paused_at.value_or(now);
        return std::max<std::int64_t>(0, until - started_at - paused_ms);
    }
};

// Returns the new id.
std::int64_t open_attempt(Database& database, const Attempt& attempt);

// Stores the moves, hints and clock of an open attempt.
void save_progress(Database& database, const Attempt& attempt);

// Moves an attempt that has its ending to the log.
void close_attempt(Database& database, const Attempt& attempt);

// Open or ended. Another user's is not found.
std::optional<Attempt> find_attempt(Database& database, std::int64_t id, std::int64_t user);

// Oldest first.
std::vector<Attempt> open_attempts_of(Database& database, std::int64_t user);
std::vector<Attempt> attempts_untouched_since(Database& database, std::int64_t time);
std::vector<Attempt> open_attempts_with_scope(Database& database, std::string_view scope);

// The revision of the user's latest ended attempt at the puzzle, if there is one.
std::optional<int> revision_attempted(Database& database, std::int64_t user, std::int64_t puzzle);

// Every user's failures at a puzzle in which the move was played, at whichever turn.
std::vector<Attempt> failures_with(Database& database, std::int64_t puzzle, chess::Move move);

// Whether the user has an ended attempt at the puzzle, in that mode, that still counts as a
// failure.
bool has_failed(Database& database, std::int64_t user, std::int64_t puzzle, Mode mode);

// Replaces the logged result by the one that the attempt has now, with the move that overturned it.
void mark_overturned(Database& database, const Attempt& attempt, std::int64_t now);

// Every user's rated attempts at the puzzle that cost them points, and have not been refunded.
std::vector<Attempt> losses_at(Database& database, std::int64_t puzzle);
// `rating` is its user's, afterwards.
void mark_refunded(Database& database, std::int64_t attempt, rating::Rating rating,
                   std::int64_t now);

struct LoggedAttempt {
    Attempt attempt;
    std::string puzzle_id;
    std::string fen;
    std::string setup;
    puzzle::ThemeSet themes;
};

// Ended attempts with an id below `before`, newest first.
std::vector<LoggedAttempt> attempt_log(Database& database, std::int64_t user, std::int64_t before,
                                       int limit);

// Those that have ended, in order.
std::vector<LoggedAttempt> attempts_in_run(Database& database, std::int64_t run);

struct RatingPoint {
    std::int64_t at = 0;
    rating::Rating rating;
};

// The rating after each rated attempt and each refund, oldest first.
std::vector<RatingPoint> rating_history(Database& database, std::int64_t user, Mode mode);

} // namespace tactix::store
