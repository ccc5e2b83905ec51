#pragma once

#include "chess/score.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace tactix::puzzle {

struct Puzzle;

// What the solver has to achieve.
enum class Goal : std::uint8_t { mate, win, hold, avoid };
inline constexpr std::array every_goal{Goal::mate, Goal::win, Goal::hold, Goal::avoid};

// Whether its puzzles are also the story of the opponent, whose mistake set them up.
constexpr bool punishes_setup(Goal goal) {
    return goal == Goal::mate || goal == Goal::win;
}

enum class Verdict { correct, good, wrong };

// All that differs between goals, short of mining them. Each has a file in src/puzzle/goals.
struct GoalRules {
    std::string_view name;
    // Otherwise it is never rated, and comes only to those who ask for it.
    bool rated = true;
    // A deep search must give the best move this much, or else the move `falls_short`.
    chess::Score least;
    std::string_view falls_short;
    // The verdict on a move that scores `tried`, where the solution scores `best`.
    Verdict (*verdict)(chess::Score tried, chess::Score best);
    // What follows the side's name above a diagram: "to mate in 2".
    std::string (*task)(const Puzzle& puzzle);
    std::string (*explain)(const Puzzle& puzzle);
};

const GoalRules& rules_of(Goal goal);

std::string_view name(Goal goal);
std::optional<Goal> parse_goal(std::string_view text);

// The goal of a solution that came without one: from its line, or the theme `equality`.
Goal goal_shown_by(const Puzzle& puzzle);

class GoalSet {
public:
    constexpr GoalSet() = default;
    constexpr GoalSet(std::initializer_list<Goal> goals) {
        for (const Goal goal : goals) add(goal);
    }

    static GoalSet all();
    // Those that come unasked.
    static GoalSet rated();
    // Names with commas between, or "all".
    static std::optional<GoalSet> parse(std::string_view text);

    constexpr void add(Goal goal) { bits_ |= bit(goal); }
    constexpr void remove(Goal goal) { bits_ &= ~bit(goal); }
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
