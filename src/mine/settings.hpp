#pragma once

#include "base/fields.hpp"
#include "judge/thresholds.hpp"
#include "puzzle/goal.hpp"

namespace tactix::mine {

// Raise it with every change that can alter a puzzle: games then count as not yet mined, and
// workers of the old version are turned away.
inline constexpr int rules_version = 10;

BOOST_DEFINE_ENUM_CLASS(Effort, quick, normal, deep)

inline std::string_view name(Effort effort) {
    return base::word(effort);
}
inline std::optional<Effort> parse_effort(std::string_view text) {
    return base::parse_word<Effort>(text);
}

// Everything besides the game and the engine that decides which puzzles come out.
struct Settings {
    Effort effort = Effort::normal;
    // Solver moves on the main line. Mates in one are kept unless this is above 2.
    int min_moves = 2;
    // Scan with the engine even where the file has [%eval] comments.
    bool ignore_evals = false;
    judge::PuzzleThresholds thresholds;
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
// The rules version of a text that was stored by any version; 0 if it names none.
int rules_version_in(std::string_view text);
// For a text that was stored by any version. What is missing or malformed keeps its default.
Settings read_stored_settings(std::string_view text);

} // namespace tactix::mine
