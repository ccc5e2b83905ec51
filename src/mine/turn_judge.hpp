#pragma once

#include "mine/budget.hpp"
#include "mine/rejection.hpp"
#include "mine/rules.hpp"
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

// How much the puzzle loses without a turn, and so how many nodes the turn is worth.
enum class Stake {
    // Not worth the longest searches.
    little,
    usual,
    // The point of a real blow, which the first stage alone may not call unclear.
    whole_puzzle
};

// A turn to be judged.
struct Question {
    // Has a legal move.
    chess::Position position;
    // Solver moves before this one.
    int played = 0;
    // What an earlier search made of the position. A search that falls short of it may have missed
    // the point, and is not trusted to refuse the turn. It changes no search, only when they stop.
    chess::Score expected;
    Stake stake = Stake::usual;

    [[nodiscard]] int moves_left() const { return max_solver_moves - played; }
};

// A glance only rules turns out. Whatever it lets through must still be verified.
enum class Rigour { glance, verify };

// Finds a turn's accepted moves and decides whether it is fair, searching longer only while that
// is in doubt. It remembers its searches, so verifying a turn goes on from the glance at it.
class TurnJudge {
public:
    TurnJudge(Searcher& searcher, const Settings& settings, const Budget& budget)
        : searcher_(searcher), settings_(settings), budget_(budget) {}

    Assessment assess(const Question& question, Rigour rigour);
    // Whether one move is clearly best even to the shortest search.
    bool has_plain_answer(const chess::Position& position);
    // Later turns have shown the conclusion to be wrong: the long searches are to be done again.
    void reopen(const Question& question);

private:
    struct Progress {
        Assessment found;
        std::size_t stages_done = 0;
        double clearance = 0;
        bool promising = false;
        bool settled = false;
        std::optional<uci::Line> second_opinion;
    };

    void advance(const Question& question, Progress& progress);
    std::optional<Rejection> search_stage(const Question& question, Progress& progress);
    std::vector<uci::Line> rescore_accepted(const Question& question, std::size_t stage,
                                            Progress& progress);
    uci::Line search_best(const Question& question, std::size_t stage, Progress& progress);
    std::optional<chess::Score> score_against_refutation(const chess::Position& position,
                                                         const uci::Line& line);
    void deepen_best(const Question& question, std::int64_t nodes, Progress& progress);
    std::optional<Rejection> sweep_rivals(const Question& question, Assessment& found);
    std::optional<Rejection> compare_apart(const Question& question, Assessment& found);
    [[nodiscard]] bool needs_long_search(const Progress& progress) const;
    [[nodiscard]] double least_advantage(const Question& question) const;
    [[nodiscard]] chess::Score enough_at(std::size_t stage, const Question& question) const;
    [[nodiscard]] bool is_within_reach(chess::Score score, const Question& question) const;
    bool settle_by_proof(const chess::Position& position, int moves, Progress& progress) const;
    void find_rivals(const Question& question, std::int64_t nodes, int most_accepted,
                     Assessment& found);

    Searcher& searcher_;
    const Settings& settings_;
    const Budget& budget_;
    // By position, then by the moves played.
    std::map<std::string, std::map<int, Progress>> progress_;
    std::map<std::string, bool> plain_answers_;
};

} // namespace tactix::mine
