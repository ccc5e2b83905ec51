#include "classes/weeks.hpp"

#include "classes/levels.hpp"

#include <cmath>
#include <map>

namespace tactix::classes {
namespace {

constexpr int weeks_shown = 6;
// Fewer tries say too little for a level, unless the coach has given one to start from.
constexpr std::size_t least_tries_for_level = 5;

// The weeks on show, from Monday to Sunday where the coach is.
class Weeks {
public:
    Weeks(const WeeksRequest& request, std::int64_t now) {
        constexpr std::int64_t a_monday = 4 * day_ms; // since 1970
        const std::int64_t origin = a_monday - (request.utc_offset * minute_ms);
        first_ =
            now - ((now - origin) % week_ms) - ((request.weeks_ago + weeks_shown - 1) * week_ms);
        until_ = std::min(now, start(weeks_shown) - 1);
    }

    [[nodiscard]] std::int64_t start(int week) const { return first_ + (week * week_ms); }
    [[nodiscard]] std::int64_t until() const { return until_; }

    [[nodiscard]] std::vector<std::int64_t> starts() const {
        std::vector<std::int64_t> all(weeks_shown);
        for (int week = 0; week < weeks_shown; ++week) all[week] = start(week);
        return all;
    }

    // That in which it is due, or else was set. What is due later than now counts in the last.
    [[nodiscard]] std::optional<int> of(const Assignment& assignment) const {
        const std::int64_t time = assignment.due_at.value_or(assignment.set_at);
        const bool is_current = until_ < start(weeks_shown) - 1;
        if (time < first_ || assignment.set_at > until_ || (time > until_ && !is_current))
            return std::nullopt;
        return static_cast<int>((std::min(time, until_) - first_) / week_ms);
    }

private:
    std::int64_t first_;
    std::int64_t until_;
};

struct DayOfPractice {
    int day = 0; // from the first week's start
    int puzzles = 0;
    std::int64_t last_at = 0;
};
BOOST_DESCRIBE_STRUCT(DayOfPractice, (), (day, puzzles, last_at))

// The motif that is failed most beyond what the level expects, if that is more than chance would do
// to one among several.
std::optional<WeakestMotif> weakest_motif(std::span<const Evidence> evidence,
                                          rating::Rating level) {
    constexpr std::size_t recent = 100;
    constexpr int least_failures = 3;
    constexpr double least_surprise = 1.5; // in standard deviations
    struct Sum {
        WeakestMotif counts;
        double shortfall = 0;
        double variance = 0;
    };
    std::map<puzzle::Theme, Sum> sums;
    for (const Evidence& tried : evidence.last(std::min(evidence.size(), recent))) {
        const double expected = rating::expected_score(level, {tried.rating, tried.rd});
        for (const puzzle::Theme theme : puzzle::ThemeSet{tried.themes, tried.more_themes}.list()) {
            if (!puzzle::is_motif(theme)) continue;
            Sum& sum = sums[theme];
            sum.counts = {theme, sum.counts.tried + 1, sum.counts.solved + (tried.solved ? 1 : 0)};
            sum.shortfall += expected - (tried.solved ? 1 : 0);
            sum.variance += expected * (1 - expected);
        }
    }
    std::optional<WeakestMotif> weakest;
    double worst = least_surprise;
    for (const auto& [theme, sum] : sums) {
        const double surprise = sum.shortfall / std::sqrt(sum.variance);
        if (sum.counts.tried - sum.counts.solved < least_failures || surprise < worst) continue;
        worst = surprise;
        weakest = sum.counts;
    }
    return weakest;
}

// Of the tries since the earlier level, whether more or fewer were solved than that level explains.
std::optional<LevelTrend> trend_since(rating::Rating earlier, std::span<const Evidence> since) {
    constexpr std::size_t least_tries = 10;
    constexpr double least_surprise = 2;
    if (since.size() < least_tries) return std::nullopt;
    rating::Level later = rating::Level::from_guess({earlier.value, rating::max_rd});
    for (const Evidence& tried : since) later.learn({tried.rating, tried.rd}, tried.solved);
    const rating::Rating now = later.estimate();
    const double surprise = (now.value - earlier.value) / std::hypot(now.rd, earlier.rd);
    if (std::abs(surprise) < least_surprise) return LevelTrend::steady;
    return surprise > 0 ? LevelTrend::rising : LevelTrend::falling;
}

bool is_struggling(std::span<const Evidence> evidence, std::int64_t until) {
    constexpr std::size_t latest = 10;
    constexpr int most_solved = 1;
    return evidence.size() >= latest && evidence.back().at > until - (2 * week_ms) &&
           std::ranges::count_if(evidence.last(latest), &Evidence::solved) <= most_solved;
}

class WeeksOfPupil {
public:
    WeeksOfPupil(Database& database, const Weeks& weeks, const Member& pupil,
                 std::span<const Assignment> assignments)
        : view{person_of(pupil), std::vector<PupilsWeek>(weeks_shown)}, database_(database),
          weeks_(weeks), pupil_(pupil) {
        note(Concern::never_logged_in, pupil.made_here && pupil.password_unused);
        add_homework(assignments);
        add_level();
        add_practice();
    }

    PupilsWeeks view;
    std::vector<HomeworkView> last_weeks_homework;

private:
    void note(Concern concern, bool holds) {
        if (holds) view.concerns.push_back(concern);
    }

    void add_homework(std::span<const Assignment> assignments) {
        bool is_overdue = false;
        for (const Assignment& assignment : assignments) {
            const auto week = weeks_.of(assignment);
            if (!week || !is_owed(assignment.due_at, pupil_)) continue;
            HomeworkView homework = homework_view(database_, assignment, pupil_);
            view.weeks[*week].homework_done += *homework.done;
            view.weeks[*week].homework_total += homework.total;
            is_overdue = is_overdue || (homework.done < homework.total && homework.due &&
                                        *homework.due < weeks_.until() &&
                                        *homework.due > weeks_.until() - (2 * week_ms));
            if (week == weeks_shown - 1) last_weeks_homework.push_back(std::move(homework));
        }
        note(Concern::homework_overdue, is_overdue);
    }

    void add_level() {
        constexpr int weeks_of_trend = 4;
        LevelHistory history(database_, pupil_, weeks_.until());
        const std::span evidence(history.evidence());
        std::optional<LevelTrend> trend;
        rating::Rating level;
        for (int week = 0; week < weeks_shown; ++week) {
            level = history.at(weeks_.start(week + 1) - 1).estimate();
            if (history.used() < least_tries_for_level) continue;
            view.weeks[week].level = static_cast<int>(std::lround(level.value / 10) * 10);
            if (!trend && week >= weeks_shown - 1 - weeks_of_trend)
                trend = trend_since(level, evidence.subspan(history.used()));
        }
        if (evidence.size() >= least_tries_for_level || pupil_.starting_level) {
            const double value = evidence.empty() ? *pupil_.starting_level : level.value;
            view.level = {static_cast<int>(std::lround(value / 10) * 10),
                          static_cast<int>(std::lround(2 * level.rd / 10) * 10), evidence.size(),
                          trend};
        }
        view.weakest = weakest_motif(evidence, level);
        note(Concern::struggling, is_struggling(evidence, weeks_.until()));
    }

    // Only since they joined.
    void add_practice() {
        constexpr int days_a_week = 7;
        std::int64_t last_at = pupil_.joined_at;
        for (const DayOfPractice& day : database_.all<DayOfPractice>(
                 "SELECT (finished_at - ?1) / ?2 AS day, count(*) AS puzzles, max(finished_at) AS "
                 "last_at FROM ("
                 " SELECT finished_at FROM attempts INDEXED BY attempts_by_time WHERE user = ?3"
                 "  AND finished_at BETWEEN ?4 AND ?5 AND result NOT IN ('lapsed', 'timed_out')"
                 " UNION ALL SELECT finished_at FROM drills WHERE user = ?3"
                 "  AND finished_at BETWEEN ?4 AND ?5) GROUP BY day",
                 weeks_.start(0), day_ms, pupil_.user, std::max(weeks_.start(0), pupil_.joined_at),
                 weeks_.until())) {
            PupilsWeek& week = view.weeks[day.day / days_a_week];
            week.puzzles += day.puzzles;
            ++week.days;
            last_at = std::max(last_at, day.last_at);
        }
        note(Concern::not_practising,
             last_at < weeks_.until() - week_ms && !pupil_.password_unused);
    }

    Database& database_;
    const Weeks& weeks_;
    const Member& pupil_;
};

std::vector<solving::Diagram> missed_in(Database& database, const Member& pupil,
                                        const std::vector<HomeworkView>& homework) {
    constexpr std::size_t most = 6;
    std::vector<solving::Diagram> missed;
    for (const HomeworkView& set : homework) {
        const Assignment assignment = visible_assignment(database, {pupil.user, set.id});
        for (const Exercise& exercise : exercises_of(database, assignment, pupil.user)) {
            if (exercise.is_failed() && missed.size() < most)
                missed.push_back(
                    solving::diagram_of(store::puzzle_by_number(database, exercise.puzzle).puzzle));
        }
    }
    return missed;
}

} // namespace

ClassWeeks class_weeks(const Context& context, ClassKey key, const WeeksRequest& request) {
    const Weeks weeks(request, context.clock());
    ClassWeeks table{weeks.starts()};
    context.pool.read([&](Database& database) {
        as_coach(database, key);
        const std::vector<Assignment> assignments = assignments_of(database, key.class_id);
        for (const Member& pupil : pupils_of(database, key.class_id))
            table.pupils.push_back(WeeksOfPupil(database, weeks, pupil, assignments).view);
    });
    std::ranges::stable_sort(table.pupils, {}, [](const PupilsWeeks& pupil) {
        return pupil.concerns.empty()
                   ? std::pair(std::ptrdiff_t{0}, Concern{})
                   : std::pair(-std::ssize(pupil.concerns), pupil.concerns.front());
    });
    return table;
}

WeeklyReport weekly_report(const Context& context, ClassKey key, UserId pupil,
                           const WeeksRequest& request) {
    const Weeks weeks(request, context.clock());
    return context.pool.read([&](Database& database) {
        const Member member = coached_pupil(database, key, pupil);
        WeeksOfPupil own(database, weeks, member, assignments_of(database, key.class_id));
        WeeklyReport report{class_by_id(database, key.class_id).name, weeks.starts(),
                            std::move(own.view), std::move(own.last_weeks_homework)};
        for (const int correct : database.all<int>(
                 "SELECT verdict = 'correct' FROM lesson_answers AS a"
                 " CROSS JOIN lesson_questions AS q ON q.id = a.question"
                 " CROSS JOIN lessons ON lessons.id = lesson"
                 " CROSS JOIN lesson_verdicts AS v ON (v.question, v.move) = (a.question, a.move)"
                 " WHERE class = ? AND user = ? AND asked_at BETWEEN ? AND ? AND verdict NOT NULL",
                 key.class_id, pupil, weeks.start(weeks_shown - 1), weeks.until())) {
            ++report.lesson_answers;
            report.lesson_answers_correct += correct;
        }
        report.missed = missed_in(database, member, report.homework);
        return report;
    });
}

} // namespace tactix::classes
