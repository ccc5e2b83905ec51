#pragma once

#include "judge/play_on.hpp"
#include "words/message.hpp"

// What can be played out against the engine: the endings of the course, and a user's own games.
namespace tactix::drills {

BOOST_DEFINE_ENUM_CLASS(Chapter, own_games, mates, pawns, queens, rooks, minor_pieces)

struct Kind {
    // Databases and programs know it by this, so it never changes.
    std::string_view id;
    Chapter chapter{};
    judge::PlayOnGoal goal{};

    [[nodiscard]] bool is_of_own_games() const { return chapter == Chapter::own_games; }
    [[nodiscard]] words::Message title() const;
    [[nodiscard]] words::Message method() const;
};

// A win that the user threw away, and a game that they could have held.
inline constexpr Kind converting{"convert", Chapter::own_games, judge::PlayOnGoal::win};
inline constexpr Kind saving{"save", Chapter::own_games, judge::PlayOnGoal::hold};

// Those two, and then the endings.
std::span<const Kind> all_kinds();
// In the order in which they are best learnt.
std::span<const Kind> endings();

// It refuses an id that none has.
const Kind& kind_named(std::string_view id);

} // namespace tactix::drills
