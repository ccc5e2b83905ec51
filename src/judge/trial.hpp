#pragma once

#include "judge/evaluation.hpp"
#include "judge/verdict.hpp"

// Judging a move that a puzzle's tree does not hold.
namespace tactix::judge {

// A search of up to so many nodes is a glance: it is over before a piece has landed.
inline constexpr std::int64_t longest_glance = 16'000;
// A search of so many nodes can show that a move is correct.
inline constexpr std::int64_t sure_nodes = 200'000;

// What deep searches have shown about all the moves of a turn.
struct TurnEvidence {
    chess::Score solution;
    // The best of the moves that are not accepted, best first: none left out scores above the last.
    std::vector<puzzle::ScoredMove> others;
};

// Whether every move that the evidence leaves out is wrong, even if a search was a little out.
bool leaves_no_doubt(puzzle::Goal goal, const TurnEvidence& evidence);

// A request to search one move. mine::evaluate carries it out.
struct MoveSearch {
    chess::Position position;
    chess::Move move;
    std::int64_t nodes = 0;
    // Where the move is the solution's own: the main line, which starts with it.
    std::vector<chess::Move> solution;
};

// What to believe of a move that scores `score`, when a search further down its solution gave
// `later`. No stored reply is a mistake, so a rise as great as one was there all along.
chess::Score optimistic_score(chess::Score score, chess::Score later);

// Weighs a move against the solution's, and says which searches would make the verdict surer. It
// runs none of them, so that its caller decides how long to wait, and can answer from a cache.
class Trial {
public:
    // `deep_nodes` is the size of the last search, which only an appeal makes.
    Trial(const puzzle::Puzzle& puzzle, const puzzle::Place& place, chess::Move move,
          std::int64_t deep_nodes);

    // The moves whose evaluations count. None if the verdict needs no engine.
    [[nodiscard]] std::vector<chess::Move> moves() const;
    void learn(chess::Move move, const Evaluation& evaluation);
    void learn(const TurnEvidence& evidence);

    // By what has been learnt so far, if that is enough for any.
    [[nodiscard]] std::optional<Verdict> verdict() const;
    // Whether a deeper search is unlikely to change whether the move is correct.
    [[nodiscard]] bool is_settled() const;
    // Whether the move is so bad, by a glance or by the miner's score for the best other move, that
    // the solver can be told at once. That settles nothing: its turn is still to be checked deeply.
    [[nodiscard]] bool is_plain_mistake() const;
    // Whether it is so far from correct that not even an appeal need search deeper.
    [[nodiscard]] bool is_plainly_not_correct() const;
    // Whether the solution's own move is as good as the one tried.
    [[nodiscard]] bool solution_stands() const;

    // The next searches to make while a solver waits: glances, and for a move that is no plain
    // mistake then the careful ones.
    [[nodiscard]] std::vector<MoveSearch> quick_searches() const;
    // The next that could settle the verdict. None once it is settled, or is too close for any but
    // the deep searches.
    [[nodiscard]] std::vector<MoveSearch> careful_searches() const;
    // The searches that an appeal still has to make.
    [[nodiscard]] std::vector<MoveSearch> deep_searches() const;

private:
    [[nodiscard]] bool is_deep() const;
    [[nodiscard]] bool is_wrong_even_at(chess::Score score) const;
    [[nodiscard]] bool may_be_correct(int error) const;
    [[nodiscard]] std::vector<MoveSearch> missing_searches(std::int64_t move_nodes,
                                                           std::int64_t solution_nodes) const;

    puzzle::Goal goal_;
    chess::Position position_;
    chess::Move move_;
    std::vector<chess::Move> line_;
    std::int64_t deep_nodes_;
    bool is_mistake_; // the move that the exercise is about
    std::optional<Verdict> proven_;
    bool is_ruled_out_ = false;            // by deep evidence about the turn
    std::optional<chess::Score> ceiling_;  // the miner's score for the best other move
    std::optional<chess::Score> presumed_; // the least that a solution without a score is worth
    Evaluation tried_;
    Evaluation solution_;
};

} // namespace tactix::judge
