#pragma once

#include "classes/homework_view.hpp"
#include "solving/solution_view.hpp"

// A class, or one of its pupils, week by week, for a coach. openapi.json says what each field
// means.
namespace tactix::classes {

struct WeeksRequest {
    int utc_offset = 0; // in minutes
    int weeks_ago = 0;  // of the last week
};
BOOST_DESCRIBE_STRUCT(WeeksRequest, (), (utc_offset, weeks_ago))

struct PupilsWeek {
    int puzzles = 0;
    int days = 0;
    std::int64_t homework_done = 0;
    std::int64_t homework_total = 0;
    std::optional<int> level;
};
BOOST_DESCRIBE_STRUCT(PupilsWeek, (), (puzzles, days, homework_done, homework_total, level))

// The most pressing first.
BOOST_DEFINE_ENUM_CLASS(Concern, never_logged_in, homework_overdue, struggling, not_practising)
BOOST_DEFINE_ENUM_CLASS(LevelTrend, rising, steady, falling)

struct LevelView {
    int value = 0;
    int margin = 0;
    std::size_t puzzles = 0;
    std::optional<LevelTrend> trend;
};
BOOST_DESCRIBE_STRUCT(LevelView, (), (value, margin, puzzles, trend))

struct WeakestMotif {
    puzzle::Theme theme{};
    int tried = 0;
    int solved = 0;
};
BOOST_DESCRIBE_STRUCT(WeakestMotif, (), (theme, tried, solved))

struct PupilsWeeks : Person {
    std::vector<PupilsWeek> weeks;
    std::optional<LevelView> level;
    std::optional<WeakestMotif> weakest;
    std::vector<Concern> concerns;
};
BOOST_DESCRIBE_STRUCT(PupilsWeeks, (Person), (weeks, level, weakest, concerns))

struct ClassWeeks {
    std::vector<std::int64_t> weeks; // when each begins
    std::vector<PupilsWeeks> pupils; // those who need attention first
};
BOOST_DESCRIBE_STRUCT(ClassWeeks, (), (weeks, pupils))

ClassWeeks class_weeks(const Context& context, ClassKey key, const WeeksRequest& request);

struct WeeklyReport {
    std::string class_name;
    std::vector<std::int64_t> weeks;
    PupilsWeeks pupil;
    // The rest are of the last week.
    std::vector<HomeworkView> homework;
    int lesson_answers = 0;
    int lesson_answers_correct = 0;
    std::vector<solving::Diagram> missed;
};
BOOST_DESCRIBE_STRUCT(WeeklyReport, (),
                      (class_name, weeks, pupil, homework, lesson_answers, lesson_answers_correct,
                       missed))

WeeklyReport weekly_report(const Context& context, ClassKey key, UserId pupil,
                           const WeeksRequest& request);

} // namespace tactix::classes
