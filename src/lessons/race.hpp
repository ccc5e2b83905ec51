#pragma once

#include "lessons/log.hpp"

// A Storm for the whole class. Each pupil has a run of their own, which begins when they join.
namespace tactix::lessons {

struct RaceRequest {
    bool own_levels = false;
};
BOOST_DESCRIBE_STRUCT(RaceRequest, (), (own_levels))

// Draws its puzzles, if all get the same.
RaceId open_race(Database& database, const Attendance& teaching, const RaceRequest& request,
                 std::uint64_t seed);
// Ends the runs that are under way. Its standings stay.
void stop_race(Database& database, RaceId race, std::int64_t now);

// The pupil's run in the race that is on. Joining twice gives the same.
RunId join_race(const Context& context, LessonKey key);

struct RacerView {
    int lane = 0;
    int place = 0; // Equal scores share one.
    int score = 0;
    bool finished = false;
    std::optional<std::string> name;
    UserId user{}; // which no answer has
    RunId run{};
};
BOOST_DESCRIBE_STRUCT(RacerView, (), (lane, place, score, finished, name))

struct RaceView {
    RaceId id{};
    bool own_levels = false;
    bool stopped = false;
    std::vector<RacerView> standings; // the best first
};
BOOST_DESCRIBE_STRUCT(RaceView, (), (id, own_levels, stopped, standings))

// Of those who are in the class now.
RaceView race_view(Database& database, const Lesson& lesson, RaceId id, bool with_names);

} // namespace tactix::lessons
