#pragma once

#include "base/ids.hpp"
#include "puzzle/puzzle.hpp"

#include <array>

// What one game shows of one player. Databases store these enums as numbers: add to their ends.
namespace tactix::review {

enum class Phase : std::uint8_t { opening, middlegame, endgame };
enum class TimeLeft : std::uint8_t { seconds, little, plenty };
enum class Speed : std::uint8_t { bullet, blitz, rapid, classical, correspondence };
enum class Outcome : std::uint8_t { loss, draw, win };

// A puzzle that was mined from the game, for either side, with the mistake that was played in it.
struct Lesson {
    // The index in the game's moves of the move that was played in the puzzle's position.
    int ply = 0;
    // The puzzle's number in the database.
    PuzzleNumber number{};
    puzzle::Puzzle puzzle;
    std::optional<puzzle::Mistake> mistake;
};

// A mistake or a blunder of the player's.
struct Slip {
    int ply = 0;
    double loss = 0; // In winning chances.
    Phase phase = Phase::middlegame;
    std::optional<TimeLeft> time_left;
    // The tactic that it allowed the opponent, or else that it missed.
    std::optional<puzzle::Theme> motif;
    bool allowed = false;
    bool while_winning = false;
    // The number of the puzzle in which it can be tried again.
    std::optional<PuzzleNumber> puzzle;
};

// All that insights need of a game.
struct Facts {
    chess::Color side = chess::Color::white;
    // "2025.03.08 19:02:11", with zeros for what is unknown, so that it sorts.
    std::string played_at;
    std::optional<Outcome> outcome;
    std::string opening; // Empty for a game from a set position.
    std::optional<Speed> speed;
    double accuracy = 0; // From 0 to 100.
    bool had_win = false;
    // The player's moves, by Phase and by TimeLeft.
    std::array<int, 3> moves_by_phase{};
    std::array<int, 3> moves_by_time{};
    std::vector<Slip> slips;

    [[nodiscard]] int moves() const {
        return moves_by_phase[0] + moves_by_phase[1] + moves_by_phase[2];
    }
    [[nodiscard]] bool is_dated() const { return !played_at.starts_with("0000"); }
    [[nodiscard]] bool throws_win() const { return had_win && outcome && outcome != Outcome::win; }
};

} // namespace tactix::review
