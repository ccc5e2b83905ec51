#pragma once

#include "puzzle/goal.hpp"
#include "uci/engine.hpp"

// What the miner asks of an engine, and what it hears. All scores are from the solver's side.
namespace tactix::mine {

// The solver's best move in a turn, and the size of the sample that proved it.
struct ProvedAnswer {
    chess::Move move;
    std::int64_t nodes = 0;

    bool operator==(const ProvedAnswer&) const = default;
};

struct Question {
    enum class Kind {
        // Is this position of a game worth solving?
        candidate,
        // Which of the solver's moves are accepted, and is it fair to ask for them?
        turn,
        // Is `move` nearly the opponent's strongest defence?
        reply,
        // Was the setup move a real mistake, or had the opponent, who is to move, nothing better?
        setup
    };

    Kind kind = Kind::turn;
    // Has a legal move.
    chess::Position position;
    puzzle::Goal goal = puzzle::Goal::win;
    // How many moves the solver has played before this position.
    int played = 0;
    // For a reply or a setup, that move. For a candidate, the game's next move, if it has one. For
    // a first turn, the move that earlier searches liked best, if any did.
    chess::Move move;
    // The scores that other searches gave the position before this one, and the position after it.
    chess::Score before;
    chess::Score after;
    // For a reply, if `after` is the score of a turn that is proved.
    std::optional<ProvedAnswer> answer;

    bool operator==(const Question&) const = default;
};

// One opinion on a question: its searches of one size. The lines are, for a
//   candidate: the best move, and the best sacrifice if there is one;
//   turn:      the best moves in order, down to the first that is not accepted, its "rival";
//   reply:     the reply, and the best other;
//   setup:     the opponent's best other move.
struct SearchSample {
    // A test looks into one doubt, and is no independent opinion on the whole question.
    enum class Test { none, along_line, of_rivals, of_borderline };

    // The size of its longest search, and the nodes that all its searches really cost.
    std::int64_t nodes = 0;
    std::int64_t spent = 0;
    std::vector<uci::Line> lines;
    // The lines are every mate of their length, by exhaustive search.
    bool proven = false;
    Test test = Test::none;

    [[nodiscard]] chess::Score score() const { return lines.front().score; }

    bool operator==(const SearchSample&) const = default;
};

inline const uci::Line& highest_line(std::span<const SearchSample> samples) {
    const uci::Line* highest = &samples.front().lines.front();
    for (const SearchSample& sample : samples) {
        for (const uci::Line& line : sample.lines) {
            if (line.score > highest->score) highest = &line;
        }
    }
    return *highest;
}

} // namespace tactix::mine
