#pragma once

#include "mine/mistakes.hpp"
#include "pgn/game.hpp"

namespace tactix::mine {

// A game's puzzles, each by the place of the move that was played in its position.
using PuzzlesByPly = std::map<std::size_t, puzzle::Puzzle>;

// What one of the player's moves comes to, besides its mark.
struct Examined {
    // The move, if it fails a puzzle that the game has already.
    std::optional<puzzle::Mistake> failure;
    // Otherwise, if it was suspected: its exercise, or why it gets none.
    std::optional<tl::expected<AvoidExercise, Rejection>> exercise;
};

// Compares each suspect move of a game with the best other move of its position. The player's
// moves get the longer searches that an exercise needs.
class Scrutineer {
public:
    Scrutineer(const pgn::Game& game, std::vector<uci::Line> scan, PuzzlesByPly puzzles,
               Searcher& searcher, const MistakeBudget& budget);

    // Call it for every move, the last first, so that what a later one shows counts for the
    // earlier.
    Examined examine(std::size_t ply, bool is_players);

    [[nodiscard]] judge::Scrutiny result() const;

private:
    void follow_solution(std::size_t ply, const puzzle::Turn& solution);
    void prove_mates(std::size_t ply);
    [[nodiscard]] std::optional<double> suspected_loss(std::size_t ply) const;
    [[nodiscard]] std::optional<puzzle::Branch> known_refutation(std::size_t ply) const;
    puzzle::Branch search_played(std::size_t ply, std::int64_t nodes);
    judge::Comparison compare_briefly(std::size_t ply, double suspected, bool is_players);
    judge::Comparison with_other_move_tested(std::size_t ply, judge::Comparison comparison);
    Examined examine_suspect(std::size_t ply, double suspected, bool is_players);
    Examined examine_move(std::size_t ply, bool is_players);
    void examine_answer(std::size_t ply);
    [[nodiscard]] bool is_mistake(std::size_t ply) const;
    void note(std::size_t ply, judge::Comparison comparison);

    const pgn::Game& game_;
    std::vector<chess::Position> positions_;
    std::vector<uci::Line> scan_;
    PuzzlesByPly puzzles_;
    Searcher& searcher_;
    MistakeBudget budget_;
    bool ends_by_repetition_;
    // The best line of each position where it is beyond doubt: a short mate, or a claim of a draw.
    std::vector<std::optional<puzzle::Branch>> proven_;
    // The moves that a puzzle's solution accepts.
    std::vector<bool> is_accepted_;
    judge::Scrutiny found_;
};

// For a game that has its puzzles already. The player is `game.seat`.
judge::Scrutiny scrutinise(const pgn::Game& game, PuzzlesByPly puzzles, uci::Engine& engine);

} // namespace tactix::mine
