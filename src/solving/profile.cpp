#include "solving/profile.hpp"

#include "rating/blitz.hpp"

#include <cmath>

namespace tactix::solving {
namespace {

// The rating that the games alone suggest, held near the user's own while they are few.
double performance(double user_rating, std::span<const rating::Game> games) {
    rating::Rating estimate{.value = user_rating, .rd = 150};
    for (const rating::Game& game : games) estimate = rating::update(estimate, {&game, 1});
    return std::max(estimate.value, rating::lowest_rating);
}

// A puzzle's length, and the size of its win, are nothing to be good or bad at.
bool is_skill(puzzle::Theme theme) {
    using enum puzzle::Theme;
    constexpr std::array others{one_move,       short_line, long_line,
                                very_long_line, advantage,  crushing};
    return std::ranges::count(others, theme) == 0;
}

struct ThemedResult {
    std::uint64_t themes = 0;
    std::uint64_t more_themes = 0;
    double puzzle_rating = 0;
    double puzzle_rd = 0;
    double score = 0;
};
BOOST_DESCRIBE_STRUCT(ThemedResult, (), (themes, more_themes, puzzle_rating, puzzle_rd, score))

// The weakest first. `score` and `counted` are expressions over the user's recent attempts.
std::vector<ThemeStrength> strengths_by(Database& database, UserId user, std::string_view score,
                                        std::string_view counted) {
    constexpr int recent = 2000;
    std::map<puzzle::Theme, std::vector<rating::Game>> games;
    for (const ThemedResult& result : database.all<ThemedResult>(
             fmt::format("SELECT themes, more_themes, puzzle_rating, puzzle_rd, {} AS score"
                         " FROM attempt_log AS a CROSS JOIN puzzles ON number = puzzle"
                         " WHERE user = ?1 AND result != 'lapsed' AND {} AND a.id >= ifnull("
                         "  (SELECT id FROM attempts WHERE user = ?1 ORDER BY id DESC"
                         "   LIMIT 1 OFFSET ?2), 0) ORDER BY a.id DESC",
                         score, counted),
             user, recent - 1)) {
        for (const puzzle::Theme theme : puzzle::ThemeSet{result.themes, result.more_themes}.list())
            games[theme].push_back({{result.puzzle_rating, result.puzzle_rd}, result.score});
    }
    const double own_rating = rating_in(database, user, Mode::main()).rating;
    std::vector<ThemeStrength> strengths;
    for (const auto& [theme, played] : games) {
        if (!is_skill(theme)) continue;
        const auto failed = std::ranges::count(played, 0, &rating::Game::score);
        strengths.push_back({.theme = theme,
                             .attempts = static_cast<int>(played.size()),
                             .solved = static_cast<int>(std::ssize(played) - failed),
                             .performance = performance(own_rating, played)});
    }
    std::ranges::stable_sort(strengths, {}, &ThemeStrength::performance);
    return strengths;
}

} // namespace

HistoryEntry history_entry(const ListedAttempt& attempt) {
    const Ending& ending = *attempt.ending;
    HistoryEntry entry{
        {attempt.fen, attempt.setup}, attempt.id, attempt.puzzle_id, attempt.mode, ending.result};
    entry.skipped = attempt.was_skipped();
    entry.at = ending.finished_at;
    entry.time_ms = attempt.time_ms(ending.finished_at);
    entry.moves = attempt.moves;
    entry.revision = attempt.revision;
    entry.puzzle_rating = ending.puzzle_rating;
    // Between the ratings as they are shown, so that the figures add up.
    if (attempt.moved_rating())
        entry.rating_change = std::lround(ending.rating_after) - std::lround(ending.rating_before);
    return entry;
}

HistoryPage history_of(const Context& context, UserId user, const HistoryRequest& request) {
    HistoryPage page;
    context.pool.read([&](Database& database) {
        for (const auto& attempt :
             attempts_before(database, user, request.before, request.limit + 1))
            page.attempts.push_back(history_entry(attempt));
    });
    if (std::ssize(page.attempts) > request.limit) {
        page.attempts.pop_back();
        page.next = page.attempts.back().attempt;
    }
    return page;
}

std::vector<RatingPoint> chart_of(const Context& context, UserId user,
                                  const ChartRequest& request) {
    return context.pool.read(
        [&](Database& database) { return rating_chart(database, user, request.mode); });
}

Strengths strengths_of(const Context& context, UserId user) {
    return context.pool.read([&](Database& database) { return strengths_of(database, user); });
}

std::vector<ThemeStrength> strengths_at_first_sight(Database& database, UserId user) {
    return strengths_by(database, user, "result IN ('solved', 'overturned') AND hints = 0",
                        "first AND goal != 'avoid' AND result NOT IN ('playable', 'timed_out')");
}

Strengths strengths_of(Database& database, UserId user) {
    constexpr int enough_attempts = 3;
    Strengths strengths{
        strengths_by(database, user, "score",
                     fmt::format("mode = '{}' AND rated AND NOT refunded", Mode::main()->name))};
    const auto weakest = std::ranges::find_if(strengths.themes, [](const ThemeStrength& strength) {
        return puzzle::is_motif(strength.theme) && strength.attempts >= enough_attempts &&
               strength.solved < strength.attempts;
    });
    if (weakest != strengths.themes.end()) strengths.weakest = weakest->theme;
    return strengths;
}

Leaderboard leaderboard(const Context& context) {
    constexpr std::size_t places = 100;
    Leaderboard board{.max_rd = rating::settled_rd};
    context.pool.read([&](Database& database) {
        store::Statement rows =
            database.query("SELECT 0 AS rank, * FROM ratings JOIN users ON id = user"
                           " WHERE mode = ? AND name NOT NULL AND rd <= ? ORDER BY rating DESC, id",
                           Mode::main(), board.max_rd);
        while (board.users.size() < places && rows.next()) {
            auto place = rows.row<LeaderboardPlace>();
            place.rank = board.users.size() + 1;
            place.rd = rows.row<RatingPoint>().as_of(context.clock()).rd;
            if (place.rd <= board.max_rd) board.users.push_back(std::move(place));
        }
    });
    return board;
}

} // namespace tactix::solving
