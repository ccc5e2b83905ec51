#pragma once

#include "mine/budget.hpp"
#include "mine/searcher.hpp"
#include "puzzle/puzzle.hpp"

#include <map>

namespace tactix::mine {

// The opponent's replies that a solution may use. Positions here have the opponent to move and a
// legal move; scores are the solver's.
class Defences {
public:
    Defences(Searcher& searcher, const Settings& settings, const Budget& budget)
        : searcher_(searcher), settings_(settings), budget_(budget) {}

    // `line` is the solver's, and led here with its first move.
    chess::Move strongest(const chess::Position& position, const uci::Line& line);

    // The other replies to the line's move in `turn` that are nearly as strong, keep the play sharp
    // and do not pad it. Captures come first.
    std::vector<chess::Move> nearly_as_strong(const chess::Position& turn, const uci::Line& line);

    // The replies after which the solver still needs so many moves to mate.
    std::vector<chess::Move> longest(const chess::Position& position, int mate_moves);

    // The best of the other replies, if it allows clearly less than this one. An engine's own
    // line can overlook a defence that a search of the others finds at once.
    std::optional<puzzle::ScoredMove> clearly_stronger(const chess::Position& position,
                                                       const uci::Line& line,
                                                       puzzle::ScoredMove reply);

    // The same by long searches of both, if the reply comes anywhere near its limit. Replies
    // that short searches put at half of the limit have proved to be beyond it. If a search refutes
    // the line, this gives the reply that does, even if it is the same one.
    std::optional<puzzle::ScoredMove> stronger_on_a_closer_look(const chess::Position& position,
                                                                puzzle::ScoredMove reply);

    // Whether a reply that allows so much is nearly as strong as one that allows the least.
    [[nodiscard]] bool is_near(chess::Score allowed, chess::Score least) const;

private:
    const std::vector<uci::Line>& best_replies(const chess::Position& position);
    const std::vector<uci::Line>& unlisted_forcing_replies(const chess::Position& position);
    const std::optional<uci::Line>& best_other(const chess::Position& position, chess::Move reply);

    Searcher& searcher_;
    const Settings& settings_;
    const Budget& budget_;
    std::map<std::string, std::vector<uci::Line>> replies_;
    std::map<std::string, std::vector<uci::Line>> forcing_replies_;
    // By position and reply.
    std::map<std::string, std::optional<uci::Line>> best_others_;
};

} // namespace tactix::mine
