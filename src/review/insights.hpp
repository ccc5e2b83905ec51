#pragma once

#include "review/facts.hpp"
#include "words/message.hpp"

// Where a player's chances went, over many games.
namespace tactix::review {

// No finding comes from fewer games in all, or from a pattern that fewer show.
inline constexpr int least_games = 10;
inline constexpr int least_games_of_pattern = 3;
// Fewer games in a month, or since some day, give no figure that is worth showing.
inline constexpr int least_games_of_period = 5;

// In points, for the chances given away in one game. However often they came back, a game has only
// one point to lose.
constexpr double cost_in_game(double loss) {
    return std::min(loss / 2, 1.0);
}

// Some games, or some moves of them, and the mistakes made there.
struct Group {
    std::string key;
    words::Message title;
    // For one that is compared with others of its kind: the finding on it, without its numbers.
    words::Message finding;
    // For a motif, the games in which it came up.
    int games = 0;
    // How many of those are in the newer half of all games.
    int recent_games = 0;
    int moves = 0;
    int mistakes = 0;
    // The games that have one of these mistakes, and how many of all games are newer than those.
    int faulty_games = 0;
    int games_since = 0;
    // What the mistakes cost, in points of a game: a win is 1, which is 2 in winning chances.
    double cost = 0;
    std::array<int, 3> outcomes{}; // By Outcome.
    double accuracy_sum = 0;
    // What to practise for it.
    std::optional<puzzle::Theme> theme;
    // The mistakes' puzzles, the newest game first.
    std::vector<PuzzleNumber> puzzles;

    [[nodiscard]] double accuracy() const { return games == 0 ? 0 : accuracy_sum / games; }
};

struct Insights {
    Group all;
    // The costliest first.
    std::vector<Group> allowed;
    std::vector<Group> missed;
    // The most played first, and only the first few.
    std::vector<Group> openings;
    // In their own order. Groups with no game are left out.
    std::vector<Group> phases;
    std::vector<Group> colours;
    std::vector<Group> speeds;
    std::vector<Group> clocks;
    std::vector<Group> months;
    // Finished games in which the player had a won position, and those of them not won.
    int won_positions = 0;
    Group thrown;
};

// `games` has the newest first.
Insights insights_of(std::span<const Facts> games);

} // namespace tactix::review
