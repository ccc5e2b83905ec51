#pragma once

#include "chess/position.hpp"
#include "chess/score.hpp"
#include "puzzle/goal.hpp"
#include "puzzle/reason.hpp"
#include "puzzle/theme.hpp"

#include <string>
#include <vector>

namespace tactix::puzzle {

// Every score in a puzzle is from the solver's side. Imported puzzles have none.
struct ScoredMove {
    chess::Move move;
    chess::Score score;

    bool operator==(const ScoredMove&) const = default;
};

struct Branch;

// One turn of the solver.
struct Turn {
    // The accepted moves; the first is the main line.
    std::vector<Branch> branches;
    // The best of the other moves, best first: no move left out scores above the last. Empty where
    // that is unknown or, as in the later turns of a mate, does not matter.
    std::vector<ScoredMove> rejected;

    [[nodiscard]] const Branch* find(chess::Move move) const;
    [[nodiscard]] std::vector<chess::Move> accepted_moves() const;

    bool operator==(const Turn&) const;
};

// An accepted move and what follows it: a reply and the next turn, or the end of the puzzle.
struct Branch {
    chess::Move move;
    std::optional<chess::Score> score;
    std::optional<chess::Move> reply;
    // Has branches exactly when there is a reply.
    Turn next;
    // After the end: a few more moves of the engine's line, the opponent's first.
    std::vector<chess::Move> continuation;

    bool operator==(const Branch&) const = default;
};

// A bad move that was really played: the move, its score, and its refutation as the continuation.
using Mistake = Branch;

inline constexpr int ordinary_interest = 50;
inline constexpr int most_interest = 100;

struct Puzzle {
    std::string id;
    // The position before the opponent's move, `setup`, and its score. Where no move led to the
    // puzzle, `setup` is the null move, and `before` has the opponent to move all the same.
    chess::Position before;
    chess::Move setup;
    std::optional<chess::Score> score_before;
    Turn solution;
    ThemeSet themes;
    double rating = 1500;
    double rd = 350;
    Goal goal = Goal::win;
    // The move to avoid, where that is the goal.
    std::optional<Mistake> mistake;
    // How much it is worth solving, from 0 to `most_interest`. Unknown counts as ordinary.
    std::optional<int> interest;
    // What searches have proved about it. Where they have not, the explanation goes by its lines.
    Reasons reasons;

    // The position in which the solver moves first.
    [[nodiscard]] chess::Position start() const {
        return setup.is_null() ? before.after_pass() : before.after(setup);
    }
    [[nodiscard]] chess::Color solver() const { return ~before.turn(); }

    bool operator==(const Puzzle&) const = default;
};

// Twelve letters and digits that depend on the solver's position alone.
std::string id_of(const chess::Position& start);

// Reads the FEN of `before` where the setup is the null move. The solver may be in check in it,
// which no other FEN allows of the side that is not to move.
tl::expected<chess::Position, words::Message> read_before_null_move(std::string_view fen);

// A turn of a puzzle's tree, into which it points.
struct Place {
    chess::Position position;
    const Turn* turn = nullptr;
};

// Where accepted moves and their replies lead; nothing if the tree does not go that way.
std::optional<Place> place_after(const Puzzle& puzzle, std::span<const chess::Move> played);

// From this turn on, by the first accepted move each time. Ends on a solver move.
std::vector<chess::Move> main_line(const Turn& turn);
// The accepted moves of each turn of the main line.
std::vector<std::vector<chess::Move>> accepted_on_main_line(const Turn& turn);
// The last branch of the main line, which holds its continuation.
const Branch& main_line_end(const Turn& turn);
// The main line and its continuation.
std::vector<chess::Move> whole_line(const Turn& turn);
// Solver moves on the main line.
int solver_moves(const Turn& turn);
// Whether the main line ends in mate.
bool is_mate(const Puzzle& puzzle);
// Whether any turn accepts several moves, not counting several final mates.
bool has_alternatives(const Puzzle& puzzle);

// The tree of a single legal line that ends on a solver move. If that move mates, every mate in
// one is accepted with it.
Turn solution_from_line(const chess::Position& start, std::span<const chess::Move> line);

// What is wrong with a puzzle from outside: an illegal move or a misshapen tree.
std::optional<std::string> find_fault(const Puzzle& puzzle);
std::optional<std::string> find_fault(const Puzzle& puzzle, const Mistake& mistake);

} // namespace tactix::puzzle
