#pragma once

#include "mine/defences.hpp"
#include "mine/turn_judge.hpp"
#include "puzzle/puzzle.hpp"

namespace tactix::mine {

using Solved = tl::expected<puzzle::Turn, Rejection>;

// Grows the solution tree of one position. Start it on a cleared engine, and the tree depends on
// the position alone.
class Solver {
public:
    Solver(Searcher& searcher, const Settings& settings, const Budget& budget)
        : settings_(settings), judge_(searcher, settings, budget),
          defences_(searcher, settings, budget) {}

    // With Rigour::glance, a cheap sketch that goes only as deep as a puzzle must. `expected` may
    // decide whether there is a solution, but never which.
    Solved solve(const chess::Position& start, Rigour rigour, chess::Score expected = {});

private:
    // A turn, and how the line came to it.
    struct Node : Question {
        const Node* parent = nullptr;
    };

    // Why a reply leaves no turn to ask.
    struct Failure {
        Rejection reason;
        // Set if the reply is too weak.
        std::optional<puzzle::ScoredMove> stronger;
        // The solver's move was found not to win, whichever reply is chosen.
        bool refutes = false;
    };

    Solved grow_turn(const Node& node, const Assessment& assessment);
    Solved grow_mate(const Node& node, const Assessment& assessment);
    // False if the line's move turns out not to win.
    bool extend(const Node& node, const uci::Line& line, puzzle::Branch& branch);
    // What to try when the strongest defence leaves nothing to ask.
    std::vector<chess::Move> other_replies(const Node& node, const uci::Line& line);
    [[nodiscard]] Stake stake_after(const Node& node, chess::Move move) const;
    // Nothing if the reply was added to the branch.
    std::optional<Failure> try_reply(const Node& node, const uci::Line& line, chess::Move reply,
                                     bool strongest, puzzle::Branch& branch);

    const Settings& settings_;
    TurnJudge judge_;
    Defences defences_;
    Rigour rigour_ = Rigour::glance;
    int turns_grown_ = 0;
    bool mate_overlooked_ = false;
};

} // namespace tactix::mine
