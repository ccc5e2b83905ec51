#pragma once

#include "puzzle/goal.hpp"
#include "uci/engine.hpp"

// What the miner asks of an engine, and what it hears. All scores are from the solver's side.
namespace tactix::mine {

struct Question {
    enum class Kind {
        // Is this position of a game worth solving?
        lead,
        // Which of the solver's moves are accepted, and is it fair to ask for them?
        turn,
        // Is `move` nearly the opponent's strongest defence?
        reply,
        // Had the opponent, who is to move, a good way to keep the puzzle from arising?
        start
    };

    Kind kind = Kind::turn;
    // Has a legal move.
    chess::Position position;
    puzzle::Goal goal = puzzle::Goal::win;
    // The solver's moves before this position.
    int played = 0;
    // The reply, or in a lead the game's next move, if it has one.
    chess::Move move;
    // What other searches made of the line that comes here, and of where it goes on to.
    chess::Score before;
    chess::Score after;

    bool operator==(const Question&) const = default;
};

// The searches of one size for a question. Its lines are, for a
//   lead:  the best move, and the best sacrifice if there is one;
//   turn:  the best moves in order, down to the first that is not accepted;
//   reply: the reply, and the best other;
//   start: the opponent's best move.
struct Look {
    // Of its longest search, and of all that had to be made for it.
    std::int64_t nodes = 0;
    std::int64_t spent = 0;
    std::vector<uci::Line> lines;
    // The lines are every mate of their length, by exhaustive search.
    bool proven = false;

    [[nodiscard]] chess::Score score() const { return lines.front().score; }

    bool operator==(const Look&) const = default;
};

inline chess::Score highest_score(std::span<const Look> looks) {
    chess::Score highest = chess::Score::mate_in(0);
    for (const Look& look : looks) {
        for (const uci::Line& line : look.lines) highest = std::max(highest, line.score);
    }
    return highest;
}

} // namespace tactix::mine
