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
    constexpr int recent = 2000;
    constexpr int enough_attempts = 3;
    std::map<puzzle::Theme, std::vector<rating::Game>> games;
    const double own_rating = context.pool.read([&](Database& database) {
        store::Statement rows = database.query(
            "SELECT themes, more_themes, a.* FROM (SELECT * FROM attempt_log WHERE user = ?"
            " ORDER BY id DESC LIMIT ?) AS a JOIN puzzles ON number = puzzle WHERE mode = ? ORDER "
            "BY a.id DESC",
            user, recent, Mode::main());
        while (rows.next()) {
            const auto attempt = rows.row<Attempt>();
            if (!attempt.moved_rating()) continue;
            const Ending& ending = *attempt.ending;
            for (const puzzle::Theme theme :
                 puzzle::ThemeSet{rows.get<std::uint64_t>(0), rows.get<std::uint64_t>(1)}.list())
                games[theme].push_back({{ending.puzzle_rating, ending.puzzle_rd}, ending.score});
        }
        return rating_in(database, user, Mode::main()).rating;
    });
    Strengths strengths;
    for (const auto& [theme, played] : games) {
        const auto failed = std::ranges::count(played, 0, &rating::Game::score);
        strengths.themes.push_back({.theme = theme,
                                    .attempts = static_cast<int>(played.size()),
                                    .solved = static_cast<int>(std::ssize(played) - failed),
                                    .performance = performance(own_rating, played)});
    }
    std::ranges::stable_sort(strengths.themes, {}, &ThemeStrength::performance);
    const auto weakest = std::ranges::find_if(strengths.themes, [](const ThemeStrength& strength) {
        return puzzle::is_motif(strength.theme) && strength.attempts >= enough_attempts;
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
