#pragma once

#include "pgn/game.hpp"
#include "puzzle/puzzle.hpp"

#include <array>

// One game from one player's seat. Databases store these enums as numbers: add to their ends.
namespace tactix::review {

enum class Judgement : std::uint8_t { inaccuracy, mistake, blunder };
enum class Phase : std::uint8_t { opening, middlegame, endgame };
enum class TimeLeft : std::uint8_t { seconds, little, plenty };
enum class Speed : std::uint8_t { bullet, blitz, rapid, classical, correspondence };
enum class Outcome : std::uint8_t { loss, draw, win };

std::string_view name(Judgement judgement);

// A puzzle that arose in the game, for either side.
struct Lesson {
    // The index of the move that was played in its solver's seat.
    int ply = 0;
    std::int64_t number = 0;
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
    std::optional<std::int64_t> puzzle;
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
};

struct Review {
    pgn::Game game;
    // Of each position, the first too, for the side to move.
    std::vector<chess::Score> scores;
    Facts facts;

    [[nodiscard]] chess::Color mover(std::size_t ply) const {
        return ply % 2 == 0 ? game.start.turn() : ~game.start.turn();
    }
    // Of the position after so many plies.
    [[nodiscard]] chess::Score white_score(std::size_t plies) const {
        return mover(plies) == chess::Color::white ? scores[plies] : -scores[plies];
    }
    // What a move gave away, in winning chances.
    [[nodiscard]] double loss(std::size_t ply) const;
    [[nodiscard]] std::optional<Judgement> judgement(std::size_t ply) const;
    [[nodiscard]] double accuracy(chess::Color side) const;
    // The loser's costliest mistake; if nobody lost, either side's.
    [[nodiscard]] std::optional<std::size_t> turning_point() const;
};

// `scan` is as Review::scores. The lessons' deeper searches correct it.
Review review_game(pgn::Game game, chess::Color side, std::vector<chess::Score> scan,
                   std::span<const Lesson> lessons);

} // namespace tactix::review
