#pragma once

#include "judge/scrutiny.hpp"
#include "mine/rejection.hpp"
#include "mine/searcher.hpp"
#include "mine/settings.hpp"
#include "puzzle/puzzle.hpp"

// Finding the moves that a player should have avoided.
namespace tactix::mine {

// The size in nodes of each search for mistakes.
struct MistakeBudget {
    // For each position of the game.
    std::int64_t scan_nodes;
    // For a move that the scan suspects: once for it, and once for the best other. The opponent's
    // moves get a glance first, which settles the plain cases.
    std::int64_t glance_nodes;
    std::int64_t quick_check_nodes;
    // For the best move and for the move played, where the quick check still suspects a mistake.
    std::int64_t best_nodes;
    std::int64_t played_nodes;
    // To rank the next best few, and for each good one on its own.
    std::int64_t other_nodes;
};

MistakeBudget mistake_budget(Effort effort);
// For a deep check with searches of about this size. It leaves the scan and the quick check empty.
MistakeBudget exhaustive_mistake_budget(std::int64_t nodes);

// An exercise with the goal `avoid`: the good moves, and the move to avoid.
struct AvoidExercise {
    puzzle::Turn solution;
    puzzle::Mistake mistake;
};

// What the longest searches make of a move.
struct CloserLook {
    judge::Comparison comparison;
    // Or why the move is no mistake. Its solution depends on the position alone.
    tl::expected<AvoidExercise, Rejection> exercise;
};

// Why a move with these scores around it gives no exercise, if it gives none.
std::optional<Rejection> reason_to_drop(chess::Score before, chess::Score after,
                                        const judge::MistakeThresholds& thresholds);

// Of two lines for one move, the one that refutes it better.
puzzle::Branch worse_of(const puzzle::Branch& searched, const std::optional<puzzle::Branch>& known);

class MistakeFinder {
public:
    MistakeFinder(Searcher& searcher, const MistakeBudget& budget)
        : searcher_(searcher), budget_(budget) {}

    // `suspected` is the move's loss by the scan, and `refutation` a line that is known to follow
    // it.
    CloserLook look_at(const chess::Position& position, chess::Move played,
                       std::optional<double> suspected = {},
                       const std::optional<puzzle::Branch>& refutation = {});

private:
    puzzle::Turn good_moves(const chess::Position& position, const uci::Line& best);

    Searcher& searcher_;
    MistakeBudget budget_;
};

} // namespace tactix::mine
