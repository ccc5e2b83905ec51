#pragma once

#include "train/analysis.hpp"

// The verdict on a move, as docs/verdicts.md has it.
namespace tactix::train {

struct Ruling {
    puzzle::Verdict verdict = puzzle::Verdict::wrong;
    // Time ran out, or the engine failed, before the searches were through.
    bool provisional = false;
    // It is to be searched deeply: it may be unjust, or the puzzle lacks a good move.
    bool appealable = false;
    // The server has no engine, and only the stored solution spoke.
    bool unsearched = false;
};

struct Refutation {
    std::optional<puzzle::Evaluation> found;
    // Asking again will find it.
    bool pending = false;
};

class Judge {
public:
    Judge(const Context& context, std::int64_t deep_nodes);

    // On a legal move. Waits for the engine for the context's patience at most.
    Ruling rule(const puzzle::Puzzle& puzzle, const puzzle::Place& place, chess::Move move,
                bool retired, std::int64_t solver);

    // The same for another try at an attempt that is over, which never holds up a real one.
    Ruling rule_on_retry(const puzzle::Puzzle& puzzle, const puzzle::Place& place, chess::Move move,
                         bool retired, std::int64_t solver);

    // The same with all the time that it needs, on an engine of the caller's. Unless the move is
    // plainly not correct, the searches are the deep ones.
    mine::Trial hear(const puzzle::Puzzle& puzzle, const puzzle::Place& place, chess::Move move,
                     uci::Engine& engine);

    // What becomes of a move.
    Refutation refute(const chess::Position& position, chess::Move move);

    // It shares the judge's engines, and comes after it.
    Analysis& analysis() { return analysis_; }

private:
    mine::Trial open_trial(const puzzle::Puzzle& puzzle, const puzzle::Place& place,
                           chess::Move move) const;
    Ruling rule_for(Analyst::Purpose purpose, const puzzle::Puzzle& puzzle,
                    const puzzle::Place& place, chess::Move move, bool retired);
    bool inquire(mine::Trial& trial, Analyst::Purpose purpose, Analyst::Clock::time_point deadline);

    const Context& context_;
    std::int64_t deep_nodes_;
    RateLimit retries_{60, minute_ms, "moves tried again"};
    std::mutex waiting_mutex_;
    std::multiset<std::int64_t> waiting_solvers_;
    Analyst analyst_{context_};
    Analysis analysis_{context_, analyst_};
};

} // namespace tactix::train
