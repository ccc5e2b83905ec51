#pragma once

#include "solving/course.hpp"

#include <memory>

namespace tactix::solving {

// Where a solver's moves have led in a puzzle and in the defences of its course. It points into
// both of those.
class Progress {
public:
    // Of a move. The author does not have the solver's `own`, but it is as good, and ends its line.
    enum class Fate { taken_back, expected, own };

    // A line that has been played to its end.
    struct Answered {
        Moves line;           // from the puzzle's start
        std::size_t from = 0; // the index of the defence that it answers, or 0
    };

    // The defence that is being played.
    struct Branching {
        const puzzle::Defence* defence = nullptr;
        std::size_t index = 0; // of the opponent's move
        Moves hits_before;     // the `hits` until then
    };

    // After `moves`, of which those at the indexes `own_moves` were correct though not expected.
    Progress(const puzzle::Puzzle& puzzle, const Course& course,
             std::span<const chess::Move> moves = {}, std::span<const std::size_t> own_moves = {});

    // An expected move is correct whatever `is_correct` says. The reply follows; at the end of a
    // line, so does the way back to the next defence.
    void play(chess::Move move, bool is_correct);

    // What is being asked: the puzzle, or what is left of a defence.
    [[nodiscard]] const puzzle::Puzzle& asked() const { return rest_ ? *rest_ : *puzzle_; }
    [[nodiscard]] const puzzle::Place& place() const { return place_; }
    [[nodiscard]] bool expects(chess::Move move) const {
        return place_.turn->find(move) != nullptr;
    }

    // The correct moves and the replies on the way to `place`: from the puzzle's start, and from
    // that of `asked`.
    [[nodiscard]] const Moves& played() const { return played_; }
    [[nodiscard]] std::span<const chess::Move> played_in_asked() const;
    // `played`, and a move that is played now.
    [[nodiscard]] Moves line_to(chess::Move move) const;

    // Of the last move.
    [[nodiscard]] Fate fate() const { return fate_; }
    [[nodiscard]] std::optional<chess::Move> reply() const { return reply_; }
    // The moves that were taken back in this line.
    [[nodiscard]] int misses() const { return misses_; }

    [[nodiscard]] const std::optional<Branching>& branching() const { return branching_; }
    [[nodiscard]] const std::vector<Answered>& answered() const { return answered_; }
    [[nodiscard]] bool is_solved() const { return is_solved_; }
    // The solver's correct moves, in all lines.
    [[nodiscard]] const Moves& hits() const { return hits_; }
    // The end that a solver comes to who plays as the author does from here on.
    [[nodiscard]] Progress played_out() const;

private:
    [[nodiscard]] std::optional<Branching> next_defence() const;
    [[nodiscard]] bool meets_first_defence(const Moves& line, const puzzle::Branch& branch) const;
    void enter(Branching branching);
    void end_line(Moves line);

    const puzzle::Puzzle* puzzle_;
    const Course* course_;
    std::shared_ptr<const puzzle::Puzzle> rest_; // Copies share it, as their places point into it.
    puzzle::Place place_;
    Moves played_;
    Moves hits_;
    Fate fate_ = Fate::taken_back;
    std::optional<chess::Move> reply_;
    int misses_ = 0;
    std::optional<Branching> branching_;
    std::vector<Answered> answered_;
    bool is_solved_ = false;
};

// How many moves a solver has to find who plays as the author does.
int moves_to_find(const puzzle::Puzzle& puzzle, const Course& course);

} // namespace tactix::solving
