#pragma once

#include "drills/kinds.hpp"
#include "store/context.hpp"

// The drills that are on offer to a user, and how they stand in each.
namespace tactix::drills {

// Nothing is known of a kind that is `untried`. The others go by its card, or by the least of its
// games' cards.
BOOST_DEFINE_ENUM_CLASS(Mastery, untried, due, learning, mastered)

struct KindView {
    std::string_view kind;
    Chapter chapter{};
    judge::PlayOnGoal goal{};
    words::Message title;
    words::Message method;
    std::string fen;           // of the next drill
    std::size_t positions = 0; // or games
    int tries = 0;
    int passed = 0;
    Mastery mastery = Mastery::untried;
};
BOOST_DESCRIBE_STRUCT(KindView, (),
                      (kind, chapter, goal, title, method, fen, positions, tries, passed, mastery))

// Those of the user's games first, if any game gives them.
std::vector<KindView> list_kinds(const Context& context, UserId user);

struct TodaysDrill {
    std::string_view kind;
    std::optional<ReviewId> game;
    words::Message title;
    words::Message why;
    std::string fen;
};
BOOST_DESCRIBE_STRUCT(TodaysDrill, (), (kind, game, title, why, fen))

inline constexpr int minutes_a_drill = 4;

// Nothing once the user has passed or failed one within the training day.
std::optional<TodaysDrill> drill_for_today(Database& database, UserId user, std::int64_t now,
                                           bool has_engine);

struct Mastered {
    int total = 0;
    int begun = 0;
    int mastered = 0;
};
BOOST_DESCRIBE_STRUCT(Mastered, (), (total, begun, mastered))

Mastered count_endings(Database& database, UserId user);

// When the user first played out a win that they had thrown away.
std::optional<std::int64_t> converting_since(Database& database, UserId user);

} // namespace tactix::drills
