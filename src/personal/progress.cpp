#include "personal/progress.hpp"

#include "solving/own_mistakes.hpp"
#include "solving/trained_motifs.hpp"
#include "store/reviews.hpp"

#include <cmath>

namespace tactix::personal {
namespace {

constexpr int weeks_shown = 12;

// Both take the user, and the first and the last moment. An attempt that was left is no training.
constexpr std::string_view attempts_between =
    "attempts INDEXED BY attempts_by_time WHERE user = ?1 AND finished_at BETWEEN ?2 AND ?3"
    " AND result NOT IN ('lapsed', 'timed_out')";
constexpr std::string_view drills_between =
    "drills INDEXED BY drills_by_time WHERE user = ?1 AND finished_at BETWEEN ?2 AND ?3"
    " AND result != 'unsound'";

Period day_from(Database& database, UserId user, std::int64_t start) {
    return *database.first<Period>(
        fmt::format("SELECT ?2 AS start, count(*) AS attempts, (SELECT count(*) FROM {}) AS drills,"
                    " count(*) FILTER (WHERE (SELECT result IN ('solved', 'overturned')"
                    "  FROM attempt_log WHERE id = attempts.id)) AS solved FROM {}",
                    drills_between, attempts_between),
        user, start, start + day_ms - 1);
}

// Today does not break the row before it is over.
int count_days_in_a_row(Database& database, UserId user, std::int64_t today) {
    const auto has_trained = [&](std::int64_t start) {
        return database.any(attempts_between, user, start, start + day_ms - 1) ||
               database.any(drills_between, user, start, start + day_ms - 1);
    };
    int days = has_trained(today) ? 1 : 0;
    for (std::int64_t start = today - day_ms; has_trained(start); start -= day_ms) ++days;
    return days;
}

void fill_calendar(ProgressView& view, Database& database, UserId user, std::int64_t now,
                   std::int64_t offset) {
    const std::int64_t day_number = (now + offset) / day_ms;
    const std::int64_t today = (day_number * day_ms) - offset;
    const std::int64_t since_monday = (day_number + 3) % 7; // 1970 began on a Thursday.
    const std::int64_t first =
        today - ((since_monday + (std::int64_t{7} * (weeks_shown - 1))) * day_ms);
    for (std::int64_t start = first; start <= today; start += day_ms) {
        if (view.days.size() % 7 == 0) view.weeks.push_back({start});
        const Period& day = view.days.emplace_back(day_from(database, user, start));
        view.weeks.back().attempts += day.attempts;
        view.weeks.back().solved += day.solved;
        view.weeks.back().drills += day.drills;
    }
    view.days_in_a_row = count_days_in_a_row(database, user, today);
}

drills::Mastered count_mistakes(Database& database, UserId user) {
    drills::Mastered counted;
    for (const solving::OwnMistake& mistake : solving::own_mistakes(database, user)) {
        ++counted.total;
        counted.begun += mistake.due_at ? 1 : 0;
        counted.mastered += mistake.mastered ? 1 : 0;
    }
    return counted;
}

RateView rate_view(const review::Incidence& counted) {
    return {counted.games, counted.times, std::round(100 * counted.rate()) / 100};
}

WeaknessView weakness_view(const review::Trend& trend) {
    using enum review::Change;
    const bool has_rate_since = trend.change != untrained && trend.change != too_early;
    return {trend.weakness.key(),
            trend.weakness.title(),
            trend.weakness.motif,
            trend.began_at,
            rate_view(trend.before),
            has_rate_since ? std::optional(rate_view(trend.since)) : std::nullopt,
            trend.change};
}

} // namespace

ProgressView view_progress(const Context& context, UserId user, const ProgressRequest& request) {
    return context.pool.read([&](Database& database) {
        ProgressView view{.mistakes = count_mistakes(database, user),
                          .endings = drills::count_endings(database, user)};
        fill_calendar(view, database, user, context.clock(), request.utc_offset * minute_ms);
        const std::vector<review::Facts> games = store::facts_of(database, {.user = user});
        view.games = static_cast<int>(std::ranges::count_if(games, &review::Facts::is_dated));
        const auto trained_since = [&](const review::Weakness& weakness) {
            return weakness.motif ? solving::trained_since(database, user, *weakness.motif)
                                  : drills::converting_since(database, user);
        };
        view.weaknesses = base::transformed(trends_of(games, trained_since), weakness_view);
        return view;
    });
}

} // namespace tactix::personal
