#pragma once

#include "mine/budget.hpp"
#include "mine/rejection.hpp"
#include "mine/searcher.hpp"

#include <map>

namespace tactix::mine {

// What is known about one turn of the solver.
struct Assessment {
    // Why the turn cannot be asked.
    std::optional<Rejection> fault;
    // Best first; never empty.
    std::vector<uci::Line> accepted;
    // The best of the other moves, if there is one and it was searched.
    std::optional<uci::Line> rival;

    [[nodiscard]] chess::Score score() const { return accepted.front().score; }
};

// A glance only rules turns out. Whatever it lets through must still be verified.
enum class Rigour { glance, verify };

// Finds a turn's accepted moves and decides whether it is fair, searching longer only while that
// is in doubt. It remembers its searches, so verifying a turn goes on from the glance at it.
class TurnJudge {
public:
    TurnJudge(Searcher& searcher, const Settings& settings, const Budget& budget)
        : searcher_(searcher), settings_(settings), budget_(budget) {}

    // The position must have a legal move.
    Assessment assess(const chess::Position& position, int moves_left, Rigour rigour);
    // Drops what was concluded about a position, after later turns have shown it to be wrong.
    void forget(const chess::Position& position);

private:
    struct Progress {
        Assessment found;
        std::size_t stages_done = 0;
        double clearance = 0;
        bool promising = false;
        bool settled = false;
    };

    void advance(const chess::Position& position, int moves_left, Progress& progress);
    bool settle_by_proof(const chess::Position& position, int moves, Progress& progress) const;
    void find_rivals(const chess::Position& position, int moves_left, std::int64_t nodes,
                     Assessment& found);

    Searcher& searcher_;
    const Settings& settings_;
    const Budget& budget_;
    // By position, then by the moves that are left.
    std::map<std::string, std::map<int, Progress>> progress_;
};

} // namespace tactix::mine
