#pragma once

#include "mine/rejection.hpp"
#include "mine/searcher.hpp"
#include "mine/settings.hpp"
#include "pgn/game.hpp"
#include "puzzle/puzzle.hpp"

// Finding the moves that a player should have avoided.
namespace tactix::mine {

// Where an effort spends its nodes on them.
struct MistakeBudget {
    // For each position of the game.
    std::int64_t scan_nodes;
    // For the move played and again for the best other, where the scan suspects a mistake.
    std::int64_t glance_nodes;
    // For the best move and the one played, where a suspect is left.
    std::int64_t best_nodes;
    std::int64_t played_nodes;
    // To rank the next best few, and for each good one on its own.
    std::int64_t other_nodes;
};

MistakeBudget mistake_budget(Effort effort);
// For a deep check with searches of about this size. It has nothing for a scan.
MistakeBudget exhaustive_mistake_budget(std::int64_t nodes);

// An exercise's two halves.
struct Lesson {
    puzzle::Turn solution;
    puzzle::Mistake mistake;
};

class MistakeFinder {
public:
    MistakeFinder(Searcher& searcher, const MistakeBudget& budget)
        : searcher_(searcher), budget_(budget) {}

    // A rough score for each position of the game, the first too, for the side to move.
    std::vector<chess::Score> scan(const pgn::Game& game);

    // What the game's move at this ply seems to give away, if that is worth a closer look.
    static std::optional<double> suspected_loss(std::span<const chess::Score> scan,
                                                std::size_t ply);

    // The solution depends on the position alone.
    tl::expected<Lesson, Rejection> lesson(const chess::Position& position, chess::Move played,
                                           std::optional<double> suspected = {});

    // The move's score and its refutation.
    puzzle::Mistake describe(const chess::Position& position, chess::Move played);

private:
    std::optional<Rejection> excuse_at_a_glance(const chess::Position& position,
                                                chess::Move played);
    puzzle::Turn good_moves(const chess::Position& position, const uci::Line& best);

    Searcher& searcher_;
    MistakeBudget budget_;
};

} // namespace tactix::mine
