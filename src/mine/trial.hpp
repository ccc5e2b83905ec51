#pragma once

#include "puzzle/evaluation.hpp"
#include "puzzle/puzzle.hpp"
#include "uci/engine.hpp"

// Judging a move that a puzzle's tree does not hold.
namespace tactix::mine {

// A search of one move.
struct Inquiry {
    chess::Position position;
    chess::Move move;
    std::int64_t nodes = 0;
    // For the solution's own move: its main line, of which that is the first.
    std::vector<chess::Move> solution;
};

// Depends on the inquiry alone.
puzzle::Evaluation evaluate(const Inquiry& inquiry, uci::Engine& engine);

// Weighs a move against the solution's, and says which searches would make that surer. It runs
// none, so that its caller decides how long to wait, and may know some from earlier.
class Trial {
public:
    // `deep_nodes` is the size of the last search, which only an appeal makes.
    Trial(const puzzle::Puzzle& puzzle, const puzzle::Place& place, chess::Move move,
          std::int64_t deep_nodes);

    // The moves whose evaluations count. None if the verdict needs no engine.
    [[nodiscard]] std::vector<chess::Move> moves() const;
    void learn(chess::Move move, const puzzle::Evaluation& evaluation);

    // By what is known so far, if anything is.
    [[nodiscard]] std::optional<puzzle::Verdict> verdict() const;
    // Whether a deeper search is unlikely to change whether the move is correct.
    [[nodiscard]] bool is_settled() const;
    // Whether it is so far from correct that not even an appeal need search deeper.
    [[nodiscard]] bool is_plainly_not_correct() const;
    // Whether the solution's own move is as good as the one tried.
    [[nodiscard]] bool solution_stands() const;

    // The next searches, short of the deep ones. None once it is settled, or a near thing.
    [[nodiscard]] std::vector<Inquiry> quick_inquiries() const;
    [[nodiscard]] std::vector<Inquiry> deep_inquiries() const;

private:
    [[nodiscard]] bool is_deep() const;
    [[nodiscard]] bool may_be_correct(int error) const;
    [[nodiscard]] std::vector<Inquiry> inquiries(std::int64_t move_nodes,
                                                 std::int64_t solution_nodes) const;

    const puzzle::GoalRules& rules_;
    chess::Position position_;
    chess::Move move_;
    std::vector<chess::Move> line_;
    std::int64_t deep_nodes_;
    bool is_mistake_; // the move that the exercise is about
    std::optional<puzzle::Verdict> proven_;
    puzzle::Evaluation tried_;
    puzzle::Evaluation solution_;
};

} // namespace tactix::mine
