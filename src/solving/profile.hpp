#pragma once

#include "solving/log.hpp"
#include "solving/ratings.hpp"
#include "solving/solution_view.hpp"

// What users' attempts say about them.
namespace tactix::solving {

struct HistoryEntry : Diagram {
    AttemptId attempt{};
    std::string puzzle;
    Mode mode;
    Result result = Result::solved;
    base::Flag skipped;
    std::int64_t at = 0;
    std::int64_t time_ms = 0;
    Moves moves;
    int revision = 0;
    double puzzle_rating = 0;
    std::optional<long> rating_change;
};
BOOST_DESCRIBE_STRUCT(HistoryEntry, (Diagram),
                      (attempt, puzzle, mode, result, skipped, at, time_ms, moves, revision,
                       puzzle_rating, rating_change))

HistoryEntry history_entry(const ListedAttempt& attempt);

struct HistoryRequest {
    std::optional<AttemptId> before;
    int limit = 20;
};
BOOST_DESCRIBE_STRUCT(HistoryRequest, (), (before, limit))

struct HistoryPage {
    std::vector<HistoryEntry> attempts; // newest first
    std::optional<AttemptId> next;
};
BOOST_DESCRIBE_STRUCT(HistoryPage, (), (attempts, next))

HistoryPage history_of(const Context& context, UserId user, const HistoryRequest& request);

struct ChartRequest {
    Mode mode = Mode::main();
};
BOOST_DESCRIBE_STRUCT(ChartRequest, (), (mode))

std::vector<RatingPoint> chart_of(const Context& context, UserId user, const ChartRequest& request);

struct ThemeStrength {
    puzzle::Theme theme{};
    int attempts = 0;
    int solved = 0;
    double performance = 0;
};
BOOST_DESCRIBE_STRUCT(ThemeStrength, (), (theme, attempts, solved, performance))

struct Strengths {
    std::vector<ThemeStrength> themes;    // the weakest first
    std::optional<puzzle::Theme> weakest; // of the motifs that were failed, and met often enough
};
BOOST_DESCRIBE_STRUCT(Strengths, (), (themes, weakest))

// From the user's recent attempts for the main rating.
Strengths strengths_of(const Context& context, UserId user);
Strengths strengths_of(Database& database, UserId user);

// From their recent first attempts in any mode. One with a hint counts as failed.
std::vector<ThemeStrength> strengths_at_first_sight(Database& database, UserId user);

struct LeaderboardPlace {
    std::size_t rank = 0;
    std::string name;
    double rating = 0;
    double rd = 0;
    int attempts = 0;
};
BOOST_DESCRIBE_STRUCT(LeaderboardPlace, (), (rank, name, rating, rd, attempts))

struct Leaderboard {
    double max_rd = 0;
    std::vector<LeaderboardPlace> users;
};
BOOST_DESCRIBE_STRUCT(Leaderboard, (), (max_rd, users))

// The best members whose main ratings are settled, with their RD as it is now.
Leaderboard leaderboard(const Context& context);

} // namespace tactix::solving
