#pragma once

#include "chess/score.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace tactix::puzzle {

// What the solver has to achieve.
enum class Goal : std::uint8_t { mate, win, hold, avoid };
inline constexpr std::array every_goal{Goal::mate, Goal::win, Goal::hold, Goal::avoid};

// Whether puzzles of this goal start with a mistake of the opponent's, which the solver punishes.
constexpr bool punishes_setup(Goal goal) {
    return goal == Goal::mate || goal == Goal::win;
}

// An exercise in avoiding a mistake is never rated, and comes only to those who ask for it.
constexpr bool is_rated(Goal goal) {
    return goal != Goal::avoid;
}

std::string_view name(Goal goal);
std::optional<Goal> parse_goal(std::string_view text);

class GoalSet {
public:
    constexpr GoalSet() = default;
    constexpr GoalSet(std::initializer_list<Goal> goals) {
        for (const Goal goal : goals) add(goal);
    }

    static GoalSet all() { return {Goal::mate, Goal::win, Goal::hold, Goal::avoid}; }
    // The goals for which is_rated holds.
    static GoalSet rated();
    // Names with commas between, or "all".
    static std::optional<GoalSet> parse(std::string_view text);

    constexpr void add(Goal goal) { bits_ |= bit(goal); }
    [[nodiscard]] constexpr bool contains(Goal goal) const { return (bits_ & bit(goal)) != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] std::vector<Goal> list() const;
    // "mate,win".
    [[nodiscard]] std::string text() const;

    bool operator==(const GoalSet&) const = default;

private:
    static constexpr unsigned bit(Goal goal) { return 1U << static_cast<unsigned>(goal); }

    unsigned bits_ = 0;
};

} // namespace tactix::puzzle
