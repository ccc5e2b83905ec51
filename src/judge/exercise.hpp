#pragma once

#include "puzzle/puzzle.hpp"

#include <functional>

// Whose an author's line is, and what it achieves. Scores are for the side that moves first.
namespace tactix::judge {

// What a line shows without a search.
struct LineFacts {
    std::size_t plies = 0;
    // In pawns, for the side that moves first, once the last move has been answered.
    int gain = 0;
    int lead = 0;
    bool mates = false; // with the last move, whoever plays it
    // Of the side that is to move at the end.
    bool mates_soon = false;
    bool may_promote = false;
    bool dead_draw = false;
    bool repeats = false;

    [[nodiscard]] bool ends_with_reply() const { return plies % 2 == 0; }
    // Whether the first side ends the line with enough won to decide the game.
    [[nodiscard]] bool is_plain_win() const;
};

// The line is legal, and not empty.
LineFacts facts_of(const chess::Position& start, std::span<const chess::Move> line);

// The searches that a decision may ask for.
struct LineSearches {
    std::function<chess::Score()> end;
    std::function<chess::Score()> first_move;
    // The best of the other first moves.
    std::function<chess::Score()> rival;
    // The best of all, by a longer search.
    std::function<chess::Score()> best;
};

// The side that moves first in a line, or the one that answers.
enum class Side { first, second };

// The solver, if the line agrees so well with the side that the file names that no search is
// needed.
std::optional<Side> evident_solver(const LineFacts& line, std::optional<Side> named, bool drawn);
Side solver_by_search(const LineFacts& line, std::optional<Side> named, bool drawn,
                      const LineSearches& searches);
Side solver_without_engine(const LineFacts& line, std::optional<Side> named, bool drawn);

// What a file says that its solver achieves. A game's result, or a word of a title, only hints.
enum class Claim { none, win, hinted_draw, draw };

// Whether a line that does not mate saves the game, and does not win it. Nothing if only a search
// can tell.
std::optional<bool> evidently_holds(const LineFacts& line, Claim claim);
bool holds_by_search(const LineFacts& line, Claim claim, const LineSearches& searches);
bool holds_without_engine(const LineFacts& line, Claim claim);

} // namespace tactix::judge
