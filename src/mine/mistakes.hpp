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
    // For the best move and again for the one played, where the scan suspects a mistake.
    std::int64_t confirm_nodes;
    // To rank the best few moves together, and for any one move on its own.
    std::int64_t ranking_nodes;
    std::int64_t move_nodes;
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

    // Whether a move is worth a closer look, by rough scores from its player's side.
    static bool is_suspect(chess::Score before, chess::Score after);

    // Why a suspect is no mistake, if short searches can tell.
    std::optional<Rejection> clear_suspect(const chess::Position& position, chess::Move played);

    // The solution depends on the position alone.
    tl::expected<Lesson, Rejection> lesson(const chess::Position& position, chess::Move played);

    // The move's score and its refutation.
    puzzle::Mistake describe(const chess::Position& position, chess::Move played);

private:
    puzzle::Turn good_moves(const chess::Position& position);

    Searcher& searcher_;
    MistakeBudget budget_;
};

} // namespace tactix::mine
