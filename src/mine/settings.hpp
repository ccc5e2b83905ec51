#pragma once

#include "puzzle/goal.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace tactix::mine {

// Raise it with every change that can alter a puzzle: games then count as not yet mined, and
// workers of the old version are turned away.
inline constexpr int rules_version = 5;

enum class Effort { quick, normal, deep };

std::string_view name(Effort effort);
std::optional<Effort> parse_effort(std::string_view text);

// Everything besides the game and the engine that decides which puzzles come out.
struct Settings {
    Effort effort = Effort::normal;
    // Solver moves on the main line. Mates in one are kept unless this is above 2.
    int min_moves = 2;
    // Scan with the engine even where the file has [%eval] comments.
    bool ignore_evals = false;

    // In pawns: the least that the solver has after the mistake, and the most before it.
    double min_advantage = 1.3;
    double max_before = 2.5;
    double max_before_mate = 4.8;
    // In winning chances: the least that the mistake gives away, and the most that a defence may.
    double min_swing = 0.15;
    double max_defence_loss = 0.12;
    // The most moves that a turn may accept, unless they mate at once.
    int max_accepted = 3;
    puzzle::GoalSet goals{puzzle::Goal::mate, puzzle::Goal::win};

    bool operator==(const Settings&) const = default;
};

// The defaults for a player's own games: every mistake, and a piece left hanging too.
inline constexpr Settings player_settings{
    .min_moves = 1,
    .goals = {puzzle::Goal::mate, puzzle::Goal::win, puzzle::Goal::hold, puzzle::Goal::avoid}};

// One line that holds every setting and the rules version, and reads back exactly.
std::string to_text(const Settings& settings);
// Nothing if the text is malformed or from another rules version.
std::optional<Settings> parse_settings(std::string_view text);
// For a text that was stored by any version. What is missing or malformed keeps its default.
Settings read_stored_settings(std::string_view text);

} // namespace tactix::mine
