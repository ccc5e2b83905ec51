#pragma once

#include "engines/search_queue.hpp"

// Gets the searches that a judge::Trial asks for, and so a verdict, as docs/verdicts.md has it.
namespace tactix::engines {

// A legal move at one of a puzzle's turns. It points into the puzzle.
struct MoveInPuzzle {
    const puzzle::Puzzle& puzzle;
    puzzle::Place place;
    chess::Move move;
    bool retired = false;
    std::optional<judge::TurnEvidence> evidence; // if the turn has been checked deeply
};

struct Ruling {
    judge::Verdict verdict = judge::Verdict::wrong;
    // Time ran out, or the engine failed, before the searches were through.
    bool provisional = false;
    // It is to be searched deeply: it may be unjust, or the puzzle lacks a good move.
    bool appealable = false;
    // It was called wrong by searches that can miss a deep point, and so its turn is to be checked
    // when there is time.
    bool awaits_check = false;
    // The server has no engine, and only the stored solution spoke.
    bool unsearched = false;
};

struct Refutation {
    bool available = false;
    base::Flag pending; // Asking again will find it.
    std::optional<std::vector<chess::Move>> line;
    std::optional<chess::Score> score;
    base::Flag slower_win; // The move fails only by being slower than the solution.
};
BOOST_DESCRIBE_STRUCT(Refutation, (), (available, pending, line, score, slower_win))

class Referee {
public:
    // A request waits for `patience` at most. An appeal's searches have `deep_nodes`.
    Referee(SearchQueue& searches, std::chrono::milliseconds patience, std::int64_t deep_nodes);

    // Only one move of each solver at a time has the highest priority.
    base::Task<Ruling> rule(const MoveInPuzzle& tried, UserId solver);
    // For another try at an attempt that is over, which never holds up a real one.
    base::Task<Ruling> rule_on_retry(const MoveInPuzzle& tried);

    // The same with all the time that it needs, on an engine of the caller's. Unless the move is
    // plainly not correct, the searches are the deep ones.
    judge::Trial hear(const MoveInPuzzle& tried, uci::Engine& engine);

    // What the opponent does about a move. In a crowd, it is found by a glance.
    base::Task<Refutation> refute(const chess::Position& position, chess::Move move);

    // Searches a turn deeply, on an engine of the caller's.
    judge::TurnEvidence check(const puzzle::Puzzle& puzzle, const puzzle::Place& place,
                              uci::Engine& engine) const;
    // Whether the verdict on the move needs no more search than there has been.
    [[nodiscard]] bool is_settled_as_wrong(const MoveInPuzzle& tried) const;

    [[nodiscard]] std::chrono::milliseconds patience() const { return patience_; }

private:
    base::Task<Ruling> rule_with(const MoveInPuzzle& tried, Priority priority);
    [[nodiscard]] judge::Trial trial_of(const MoveInPuzzle& tried) const;
    bool count_refutation_in_crowd();
    void learn_from_cache(judge::Trial& trial, const MoveInPuzzle& tried) const;

    SearchQueue& searches_;
    std::chrono::milliseconds patience_;
    std::int64_t deep_nodes_;
    std::mutex mutex_;
    std::multiset<UserId> waiting_solvers_;
    std::deque<base::Deadline> latest_refutations_; // when each stops counting as part of a crowd
};

} // namespace tactix::engines
