#pragma once

#include "solving/deck_list.hpp"
#include "solving/lead_in.hpp"
#include "solving/run_view.hpp"
#include "solving/solution_view.hpp"
#include "solving/trainer.hpp"
#include "words/message.hpp"

// An attempt as its user is shown it. It has the solution only once it has ended. openapi.json says
// what each field means.
namespace tactix::solving {

struct HintView {
    int level = 1;
    std::string square;
    words::Message text;
    std::optional<chess::Move> move;
};
BOOST_DESCRIBE_STRUCT(HintView, (), (level, square, text, move))

struct DefenceView {
    Moves line;
    Moves after;
    std::optional<std::size_t> number;
    std::optional<std::size_t> count;
    std::optional<std::size_t> mate_in;
};
BOOST_DESCRIBE_STRUCT(DefenceView, (), (line, after, number, count, mate_in))

struct RatingChange {
    double before = 0;
    double after = 0;
    double rd = 0;
    double score = 0;
    double expected = 0;
    double puzzle_rating = 0;
};
BOOST_DESCRIBE_STRUCT(RatingChange, (), (before, after, rd, score, expected, puzzle_rating))

struct OutcomeView {
    Result result = Result::solved;
    std::int64_t time_ms = 0;
    int hints = 0;
    bool starred = false;
    base::Flag skipped;
    base::Flag refunded;
    base::Flag appeal;
    std::optional<chess::Move> wrong_move;
    std::optional<chess::Move> own_solution;
    std::optional<std::vector<Moves>> answered;
    std::optional<std::string> overturned_by;
    std::optional<ReportId> report;
    std::optional<RatingChange> rating;
    std::optional<words::Message> unrated_reason;
    std::optional<std::int64_t> next_review;
    std::optional<Cycle> cycle;
};
BOOST_DESCRIBE_STRUCT(OutcomeView, (),
                      (result, time_ms, hints, starred, skipped, refunded, appeal, wrong_move,
                       own_solution, answered, overturned_by, report, rating, unrated_reason,
                       next_review, cycle))

// What every answer about an attempt ends with.
struct Aftermath {
    bool done = false;
    std::optional<SolutionView> solution;
    std::optional<OutcomeView> outcome;
};
BOOST_DESCRIBE_STRUCT(Aftermath, (), (done, solution, outcome))

// What a solver is told before the first move.
struct Question {
    puzzle::Goal goal{};
    base::Flag goal_hidden;
    std::optional<int> mate_in;
    std::optional<MistakeView> mistake;
    std::optional<AuthorView> author;
    std::optional<LeadIn> lead_in;
};
BOOST_DESCRIBE_STRUCT(Question, (), (goal, goal_hidden, mate_in, mistake, author, lead_in))

struct AttemptView : Diagram, Question, Aftermath {
    AttemptId attempt{};
    std::string puzzle;
    Mode mode;
    bool rated = false;
    std::optional<words::Message> unrated_reason;
    bool resumed = false;
    base::Flag retired;
    std::optional<DefenceView> defence;
    Moves played;
    std::size_t moves_made = 0;
    std::optional<judge::Verdict> last_verdict;
    std::optional<HintView> hint;
    std::int64_t elapsed_ms = 0;
    std::int64_t par_ms = 0;
    std::optional<bool> paused;
};
BOOST_DESCRIBE_STRUCT(AttemptView, (Diagram, Question, Aftermath),
                      (attempt, puzzle, mode, rated, unrated_reason, resumed, retired, defence,
                       played, moves_made, last_verdict, hint, elapsed_ms, par_ms, paused))

// For an attempt in a run: how that stands, and its next attempt if that has opened.
struct InRun {
    std::optional<RunView> run;
    std::optional<AttemptView> next;
};
BOOST_DESCRIBE_STRUCT(InRun, (), (run, next))

// An attempt with all that is needed to judge it and to show it.
struct LoadedAttempt {
    Attempt attempt;
    MetPuzzle met;

    // The user has been told that this move was a mistake, so its verdict leaves no room for hope.
    // If a deep search finds otherwise, they are told then.
    [[nodiscard]] bool is_games_mistake(const Progress& before, chess::Move move) const {
        return met.mistake && met.mistake->move == move && before.played().empty();
    }
};

// With the game and the notes that the attempt may show as it stands.
MetPuzzle meet(Database& database, const Attempt& attempt, store::StoredPuzzle stored);
LoadedAttempt load_attempt(Database& database, Attempt attempt);

// In a run, the length of a mate would give away too much.
bool announces_mates(Mode mode);
// Without its lead-in.
Question question_of(const Attempt& attempt, const MetPuzzle& met);

// The defence that the move from `before` to `after` has led to, if it has.
std::optional<DefenceView> defence_met(const puzzle::Puzzle& puzzle, const Progress& before,
                                       const Progress& after);

Aftermath aftermath_of(Trainer& trainer, Database& database, const LoadedAttempt& loaded);
AttemptView attempt_view(Trainer& trainer, Database& database, const LoadedAttempt& loaded,
                         std::int64_t now);
InRun run_of_attempt(Trainer& trainer, Database& database, const Attempt& attempt,
                     std::int64_t now);

} // namespace tactix::solving
