#include "classes/levels.hpp"

#include "classes/assignments.hpp"
#include "solving/ratings.hpp"

#include <cmath>

namespace tactix::classes {
namespace {

// A move that was only good says nothing either way, and an exercise's rating means little.
constexpr std::string_view evidence_sql = R"(
    SELECT * FROM (
        SELECT finished_at AS at, puzzle_rating AS rating, puzzle_rd AS rd,
            result IN ('solved', 'overturned') AS solved, p.themes, p.more_themes
        FROM assignments AS task
        CROSS JOIN runs ON runs.mode = ?4 AND subject = task.id AND round = 1 AND runs.user = ?2
        CROSS JOIN attempt_log ON run = runs.id CROSS JOIN puzzles AS p ON number = puzzle
        WHERE task.class = ?1 AND first AND goal != 'avoid' AND result NOT IN ('lapsed', 'playable')
        UNION ALL
        SELECT asked_at, q.rating, q.rd, verdict = 'correct', ifnull(themes, 0), ifnull(more_themes, 0)
        FROM lesson_answers AS a CROSS JOIN lesson_questions AS q ON q.id = a.question
        CROSS JOIN lessons ON lessons.id = lesson
        CROSS JOIN lesson_verdicts AS v ON (v.question, v.move) = (a.question, a.move)
        LEFT JOIN puzzles AS p ON p.number = puzzle
        WHERE class = ?1 AND user = ?2 AND q.rating NOT NULL AND verdict != 'good' AND stage != 'open')
    WHERE at <= ?3 ORDER BY at DESC LIMIT 200)";

std::optional<solving::RatingPoint> played_for_rating(Database& database, UserId user) {
    constexpr double most_rd = 200;
    const solving::RatingPoint blitz = solving::rating_in(database, user, solving::Mode::main());
    return blitz.rd <= most_rd ? std::optional(blitz) : std::nullopt;
}

rating::Level first_guess(Database& database, const Seat& pupil) {
    constexpr double usual_error = 150;
    if (pupil.starting_level)
        return rating::Level::from_guess({static_cast<double>(*pupil.starting_level), usual_error});
    const auto blitz = played_for_rating(database, pupil.user);
    if (!blitz) return rating::Level::unknown();
    return rating::Level::from_guess({blitz->rating, std::hypot(blitz->rd, usual_error)});
}

} // namespace

LevelHistory::LevelHistory(Database& database, const Seat& pupil, std::int64_t until)
    : evidence_(
          database.all<Evidence>(evidence_sql, pupil.class_, pupil.user, until, homework_mode)),
      level_(first_guess(database, pupil)) {
    std::ranges::reverse(evidence_);
}

const rating::Level& LevelHistory::at(std::int64_t time) {
    for (; used_ < evidence_.size() && evidence_[used_].at <= time; ++used_) {
        const Evidence& next = evidence_[used_];
        if (used_ > 0)
            level_.let_days_pass(static_cast<double>(next.at - evidence_[used_ - 1].at) / day_ms);
        level_.learn({next.rating, next.rd}, next.solved);
    }
    return level_;
}

rating::Level level_of(Database& database, const Seat& pupil, std::int64_t now) {
    return LevelHistory(database, pupil, now).at(now);
}

std::optional<double> level_to_train_at(const Context& context, UserId user) {
    return context.pool.read([&](Database& database) -> std::optional<double> {
        if (played_for_rating(database, user)) return std::nullopt;
        for (const Member& seat : memberships_of(database, user)) {
            if (!seat.coaches()) return level_of(database, seat, context.clock()).estimate().value;
        }
        return std::nullopt;
    });
}

} // namespace tactix::classes
