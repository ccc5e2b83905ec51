#pragma once

#include "solving/mode.hpp"
#include "solving/progress.hpp"
#include "store/filter.hpp"

// One user's go at one puzzle. Its parts follow its life: what was asked is fixed when it opens,
// its play grows with each event, and in the end its open state gives way to an ending.
namespace tactix::solving {

// Why an attempt in a rated mode is not rated.
BOOST_DEFINE_ENUM_CLASS(Unrated, named, hinted, exercise, met, disclosed, uploaded, retired, waited)

// The last two replace a failure whose move proved to be correct, or only good.
BOOST_DEFINE_ENUM_CLASS(Result, solved, wrong, not_best, gave_up, timed_out, lapsed, overturned,
                        playable)

constexpr bool is_success(Result result) {
    return result == Result::solved || result == Result::overturned;
}

// The attempt ended by a move that was not accepted, and that verdict stands.
constexpr bool is_failed_move(Result result) {
    return result == Result::wrong || result == Result::not_best;
}

struct Asked {
    AttemptId id{};
    UserId user{};
    PuzzleNumber puzzle{};
    int revision = 0; // of the solution that judges it
    Mode mode;
    bool first = false; // the user had never met the puzzle
    std::int64_t started_at = 0;
    store::Preference drawn_from;
    std::optional<DeckId> deck;
    std::optional<int> cycle; // of a Woodpecker deck
    std::optional<RunId> run;
    Course course;
};
BOOST_DESCRIBE_STRUCT(Asked, (),
                      (id, user, puzzle, revision, mode, first, started_at, drawn_from, deck, cycle,
                       run, course))

struct Play {
    std::vector<chess::Move> moves;     // every move that the user played, correct or not
    int hits = 0;                       // how many of those were correct
    std::vector<std::size_t> own_moves; // the indexes of correct ones that the puzzle lacks
    int hints = 0;
    std::int64_t paused_ms = 0; // since the start, and not counted as solving time
    bool rated = false;
    std::optional<Unrated> unrated;
    bool moves_puzzle = false; // if it is rated, it changes the puzzle's rating too
};
BOOST_DESCRIBE_STRUCT(Play, (),
                      (moves, hits, own_moves, hints, paused_ms, rated, unrated, moves_puzzle))

struct OpenState {
    std::string scope;                         // see ModeRules::scope
    std::int64_t touched_at = 0;               // the start, or the last move
    std::optional<std::int64_t> paused_at;     // since when the clock has stood, if it does
    std::optional<std::int64_t> time_limit_ms; // the attempt ends when its clock shows this
    int turn_hints = 0;                        // the hints since the last correct move
    bool goal_hidden = false;                  // a saving puzzle is put to the solver as a win is
};
BOOST_DESCRIBE_STRUCT(OpenState, (),
                      (scope, touched_at, paused_at, time_limit_ms, turn_hints, goal_hidden))

// As the log keeps it for good.
struct LoggedEnding {
    Result result = Result::lapsed;
    std::int64_t finished_at = 0;
    bool excused = false;     // its failure costs a run nothing: a skip, or a move that may be good
    double score = 0;         // for the rating, from 0 to 1
    double puzzle_rating = 0; // before the attempt
    double puzzle_rd = 0;
    double rating_before = 0; // the user's
    double rating_after = 0;
    double rd_after = 0;
};
BOOST_DESCRIBE_STRUCT(LoggedEnding, (),
                      (result, finished_at, excused, score, puzzle_rating, puzzle_rd, rating_before,
                       rating_after, rd_after))

// As it stands after any appeal.
struct Ending : LoggedEnding {
    std::optional<std::string> overturned_by; // the move that proved to be good, in SAN
    bool refunded = false;                    // its change of rating has been taken back
};
BOOST_DESCRIBE_STRUCT(Ending, (LoggedEnding), (overturned_by, refunded))

struct Attempt : Asked, Play {
    // It has exactly one of these.
    std::optional<OpenState> open;
    std::optional<Ending> ending;

    [[nodiscard]] bool ended_as(Result result) const { return ending && ending->result == result; }
    // A run's allowed skip.
    [[nodiscard]] bool was_skipped() const { return ended_as(Result::gave_up) && ending->excused; }
    // It has ended by a move that was not accepted, or was given up.
    [[nodiscard]] bool was_failed() const {
        return failing_move() || (ended_as(Result::gave_up) && !was_skipped());
    }
    [[nodiscard]] std::optional<chess::Move> failing_move() const {
        return ending && is_failed_move(ending->result) ? std::optional(moves.back())
                                                        : std::nullopt;
    }
    // It has ended with a change of rating, which stands.
    [[nodiscard]] bool moved_rating() const {
        return rated && ending && ending->result != Result::lapsed && !ending->refunded;
    }

    // Where its moves have led, leaving out the last few. That points into it and into the puzzle.
    [[nodiscard]] Progress progress_in(const puzzle::Puzzle& asked,
                                       std::size_t left_out = 0) const {
        return {asked, course, std::span(moves).first(moves.size() - left_out), own_moves};
    }

    // What its clock shows.
    [[nodiscard]] std::int64_t time_ms(std::int64_t now) const {
        const std::int64_t until = ending ? ending->finished_at : open->paused_at.value_or(now);
        return std::max<std::int64_t>(0, until - started_at - paused_ms);
    }
};
BOOST_DESCRIBE_STRUCT(Attempt, (Asked, Play), (open, ending))

} // namespace tactix::solving
