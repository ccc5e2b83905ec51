#include "mine/miner.hpp"

#include "mine/rules.hpp"
#include "mine/scan.hpp"
#include "mine/solver.hpp"

#include <set>

namespace tactix::mine {
namespace {

// Why a position that was worth `before`, and then `after`, does not start a puzzle.
std::optional<Rejection> fault_in_start(chess::Score before, chess::Score after,
                                        const Settings& settings) {
    const bool mate_follows = mate_fits(after, max_solver_moves);
    if (before > pawns(mate_follows ? settings.max_before_mate : settings.max_before)) {
        return Rejection::already_winning;
    }
    if (after.chances() - before.chances() < settings.min_swing) return Rejection::small_mistake;
    return std::nullopt;
}

class CandidateMiner {
public:
    CandidateMiner(Searcher& searcher, const Settings& settings)
        : searcher_(searcher), settings_(settings), budget_(budget_for(settings.effort)) {}

    tl::expected<puzzle::Puzzle, Rejection> mine(const Candidate& candidate, chess::Move setup) {
        const chess::Position start = candidate.before.after(setup);
        if (was_surely_winning(candidate)) return tl::unexpected(Rejection::already_winning);

        searcher_.clear();
        Solver solver(searcher_, settings_, budget_);
        const Solved sketch = solver.solve(start, Rigour::glance);
        if (!sketch) return tl::unexpected(sketch.error());
        Solved solution = solver.solve(start, Rigour::verify);
        if (!solution) return tl::unexpected(solution.error());

        // Last, so that the solution does not depend on the game, and so that the engine already
        // knows the tactic, in case it was there whatever the opponent played.
        const chess::Score after =
            *std::ranges::max(solution->branches, {}, &puzzle::Branch::score).score;
        const chess::Score before = -searcher_.score(candidate.before, budget_.before_nodes);
        if (const auto fault = fault_in_start(before, after, settings_)) {
            return tl::unexpected(*fault);
        }
        if (mate_fits(after, max_solver_moves)) add_best_slower_move(start, *solution);
        return puzzle::Puzzle{.id = puzzle::id_of(start),
                              .before = candidate.before,
                              .setup = setup,
                              .score_before = before,
                              .solution = *std::move(solution)};
    }

private:
    // Where the scan left that in doubt, a short search now can save solving the position.
    bool was_surely_winning(const Candidate& candidate) {
        const bool mate_possible = candidate.score_after > pawns(8);
        const double most = mate_possible ? settings_.max_before_mate : settings_.max_before;
        if (candidate.score_before < pawns(most - 0.5)) return false;
        searcher_.clear();
        return -searcher_.score(candidate.before, budget_.before_nodes / 3) > pawns(most + 0.2);
    }

    // The solver is told to look for a mate only if something slower would win too.
    void add_best_slower_move(const chess::Position& start, puzzle::Turn& turn) {
        searcher_.clear();
        const auto other = searcher_.best_other(start, budget_.second_look_nodes,
                                                puzzle::accepted_on_main_line(turn).front());
        if (other) turn.rejected = {{other->move(), other->score}};
    }

    Searcher& searcher_;
    const Settings& settings_;
    const Budget& budget_;
};

void collect_turns(const chess::Position& position, const puzzle::Turn& turn,
                   std::set<std::string>& positions) {
    positions.insert(position.epd());
    for (const puzzle::Branch& branch : turn.branches) {
        if (branch.reply) {
            collect_turns(position.after(branch.move).after(*branch.reply), branch.next, positions);
        }
    }
}

} // namespace

GameResult mine_game(const pgn::Game& game, const Settings& settings, uci::Engine& engine) {
    Searcher searcher(engine);
    CandidateMiner miner(searcher, settings);
    GameResult result;
    std::set<std::string> asked;
    for (const Candidate& candidate :
         scan_game(game, settings, budget_for(settings.effort), searcher)) {
        ++result.candidates;
        const chess::Move setup = game.moves[static_cast<std::size_t>(candidate.ply)];
        if (asked.contains(candidate.before.after(setup).epd())) {
            ++result.rejected[Rejection::part_of_another];
        } else if (auto found = miner.mine(candidate, setup)) {
            collect_turns(found->start(), found->solution, asked);
            result.findings.push_back({candidate.ply, *std::move(found)});
        } else {
            ++result.rejected[found.error()];
        }
    }
    result.nodes = searcher.nodes();
    return result;
}

} // namespace tactix::mine
