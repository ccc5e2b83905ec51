#include "lessons/race.hpp"

#include "accounts/access.hpp"
#include "classes/levels.hpp"
#include "solving/choice.hpp"
#include "solving/ladder.hpp"
#include "solving/runs.hpp"

namespace tactix::lessons {
namespace {

struct Race {
    RaceId id{};
    LessonId lesson{};
    std::vector<PuzzleNumber> puzzles;
    bool stopped = false;
};
BOOST_DESCRIBE_STRUCT(Race, (), (id, lesson, puzzles, stopped))

struct Racer {
    UserId user{};
    int lane = 0;
    RunId run{};
    int score = 0;
    bool finished = false;
    std::string name;
};
BOOST_DESCRIBE_STRUCT(Racer, (), (user, lane, run, score, finished, name))

Race race_by_id(Database& database, RaceId id) {
    return database.first<Race>("SELECT * FROM races WHERE id = ?", id).value();
}

solving::Mode storm() {
    return solving::Mode::named("storm");
}

// Only what everybody may see.
store::Filter library_filter(Database& database) {
    return accounts::visible_filter(database, {}, UserId{});
}

std::vector<PuzzleNumber> ladder_of(Database& database, const store::Filter& filter,
                                    std::uint64_t seed) {
    const solving::RunRules& rules = *storm()->run;
    return solving::draw_ladder(database, filter, rules.length, rules.one_colour, seed);
}

// Three minutes reach only the lower rungs, which are as easy for one pupil as for another.
std::vector<PuzzleNumber> ladder_at(Database& database, double level, std::uint64_t seed) {
    constexpr double below = 400;
    constexpr double above = 600;
    store::Filter filter = library_filter(database);
    filter.min_rating = level - below;
    filter.max_rating = level + above;
    std::vector<PuzzleNumber> ladder = ladder_of(database, filter, seed);
    return ladder.empty() ? ladder_of(database, library_filter(database), seed) : ladder;
}

} // namespace

RaceId open_race(Database& database, const Attendance& teaching, const RaceRequest& request,
                 std::uint64_t seed) {
    constexpr int most_races = 50;
    if (database.count("races WHERE lesson = ?", teaching.lesson.id) >= most_races)
        throw Refusal(Fault::conflict, "error.too_many.races", {{"most", most_races}});
    solving::require_match(database, library_filter(database));
    Race race{.lesson = teaching.lesson.id};
    if (!request.own_levels) race.puzzles = ladder_of(database, library_filter(database), seed);
    return database.insert<RaceId>("races", race);
}

void stop_race(Database& database, RaceId race, std::int64_t now) {
    if (database.execute("UPDATE races SET stopped = 1 WHERE id = ? AND NOT stopped", race) == 0)
        return;
    for (const RunId run : database.all<RunId>("SELECT run FROM racers WHERE race = ?", race)) {
        const auto user = database.value<UserId>("SELECT user FROM runs WHERE id = ?", run);
        solving::stop_run(database, {user.value(), run}, now);
    }
}

RunId join_race(const Context& context, LessonKey key) {
    const auto race_for = [&](Database& database) {
        const auto [lesson, member] = as_attending(database, key);
        if (member.coaches()) throw Refusal(Fault::forbidden, "error.pupils_only");
        const auto id = live(lesson, context.clock()).race;
        if (!id || race_by_id(database, *id).stopped)
            throw Refusal(Fault::conflict, "error.no_race");
        return race_by_id(database, *id);
    };
    // The draw is made before the write lock is taken, as a whole class joins at once.
    const Race drawn = context.pool.read([&](Database& database) {
        Race race = race_for(database);
        if (!race.puzzles.empty()) return race;
        const rating::Level level =
            level_of(database, as_attending(database, key).member, context.clock());
        race.puzzles = ladder_at(database, level.estimate().value, context.random());
        return race;
    });
    return context.pool.write([&](Database& database) {
        if (race_for(database).id != drawn.id) throw Refusal(Fault::conflict, "error.no_race");
        const auto known = database.value<RunId>(
            "SELECT run FROM racers WHERE race = ? AND user = ?", drawn.id, key.user);
        if (known) return *known;
        const RunId run = solving::begin_run(database, {.user = key.user,
                                                        .mode = storm(),
                                                        .started_at = context.clock(),
                                                        .puzzles = drawn.puzzles})
                              .run;
        database.execute("INSERT INTO racers SELECT ?1, ?2, ifnull(max(lane), 0) + 1, ?3 FROM "
                         "racers WHERE race = ?1",
                         drawn.id, key.user, run);
        return run;
    });
}

RaceView race_view(Database& database, const Lesson& lesson, RaceId id, bool with_names) {
    const Race race = race_by_id(database, id);
    RaceView view{id, race.puzzles.empty(), race.stopped};
    for (const Racer& racer :
         database.all<Racer>("SELECT r.user, lane, run, score, ending NOT NULL AS finished,"
                             " iif(full_name = '', name, full_name) AS name FROM racers AS r"
                             " CROSS JOIN runs ON runs.id = run CROSS JOIN class_members AS seat "
                             "ON seat.user = r.user"
                             " CROSS JOIN users ON users.id = r.user WHERE race = ? AND class = ? "
                             "ORDER BY score DESC, lane",
                             id, lesson.class_)) {
        const auto& before = view.standings;
        const bool is_tie = !before.empty() && before.back().score == racer.score;
        view.standings.push_back(
            {racer.lane, is_tie ? before.back().place : static_cast<int>(before.size()) + 1,
             racer.score, racer.finished, with_names ? std::optional(racer.name) : std::nullopt,
             racer.user, racer.run});
    }
    return view;
}

} // namespace tactix::lessons
