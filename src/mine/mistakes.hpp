#pragma once

#include "mine/rejection.hpp"
#include "mine/searcher.hpp"
#include "mine/settings.hpp"
#include "pgn/game.hpp"
#include "puzzle/puzzle.hpp"

// Finding the moves that a player should have avoided.
namespace tactix::mine {

// The size in nodes of each search for mistakes.
struct MistakeBudget {
    // For each position of the game.
    std::int64_t scan_nodes;
    // For a quick check of a move that the scan suspects: once for it, and once for the best other.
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

class MistakeFinder {
public:
    MistakeFinder(Searcher& searcher, const MistakeBudget& budget)
        : searcher_(searcher), budget_(budget) {}

    // A rough score for each position of the game, the first too, for the side to move.
    std::vector<chess::Score> scan(const pgn::Game& game);

    // What the game's move at this ply gives away by the scan, if that is enough to search it
    // again.
    static std::optional<double> suspected_loss(std::span<const chess::Score> scan,
                                                std::size_t ply);

    // The exercise for a move, or why it is no mistake. `suspected` is its loss by the scan. The
    // exercise's solution depends on the position alone.
    tl::expected<AvoidExercise, Rejection> exercise_for(const chess::Position& position,
                                                        chess::Move played,
                                                        std::optional<double> suspected = {});

    // The move's score and its refutation.
    puzzle::Mistake describe(const chess::Position& position, chess::Move played);

private:
    std::optional<Rejection> quick_check(const chess::Position& position, chess::Move played);
    puzzle::Turn good_moves(const chess::Position& position, const uci::Line& best);

    Searcher& searcher_;
    MistakeBudget budget_;
};

} // namespace tactix::mine
