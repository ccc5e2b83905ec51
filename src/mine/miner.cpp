#include "mine/miner.hpp"

#include "mine/mistakes.hpp"
#include "mine/rules.hpp"
#include "mine/scan.hpp"
#include "mine/solver.hpp"

#include <set>

namespace tactix::mine {
namespace {

// In centipawns: how far a short search of the position before the mistake is often out.
constexpr int rough_error = 65;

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

chess::Score best_score(const puzzle::Turn& turn) {
    return *std::ranges::max_element(turn.branches, {}, &puzzle::Branch::score)->score;
}

void add_turns(const chess::Position& position, const puzzle::Turn& turn,
               std::set<std::string>& asked) {
    asked.insert(position.epd());
    for (const puzzle::Branch& branch : turn.branches) {
        if (branch.reply)
            add_turns(position.after(branch.move).after(*branch.reply), branch.next, asked);
    }
}

class CandidateMiner {
public:
    CandidateMiner(Searcher& searcher, const Settings& settings)
        : searcher_(searcher), settings_(settings), budget_(budget_for(settings.effort)) {}

    tl::expected<puzzle::Puzzle, Rejection> mine(const Candidate& candidate, chess::Move setup) {
        const chess::Position start = candidate.before.after(setup);
        if (asked_.contains(start.epd())) return tl::unexpected(Rejection::part_of_another);
        if (const auto fault = early_fault(candidate, start)) return tl::unexpected(*fault);

        searcher_.clear();
        Solver solver(searcher_, settings_, budget_);
        const Solved sketch = solver.solve(start, Rigour::glance, candidate.score_after);
        if (!sketch) return tl::unexpected(sketch.error());

        Solved solution = solver.solve(start, Rigour::verify, candidate.score_after);
        if (!solution) return tl::unexpected(solution.error());

        // Last, so that the solution does not depend on the game, and so that the engine already
        // knows the tactic, in case it was there whatever the opponent played.
        const chess::Score after = best_score(*solution);
        const chess::Score before = score_before(candidate, after);
        if (const auto fault = fault_in_start(before, after, settings_)) {
            return tl::unexpected(*fault);
        }
        if (mate_fits(after, max_solver_moves)) add_best_slower_move(start, *solution);
        add_turns(start, *solution, asked_);
        puzzle::Puzzle found{.id = puzzle::id_of(start),
                             .before = candidate.before,
                             .setup = setup,
                             .score_before = before,
                             .solution = *std::move(solution)};
        found.goal = puzzle::is_mate(found) ? puzzle::Goal::mate : puzzle::Goal::win;
        return found;
    }

private:
    // Where the solver stood well already, the mistake is looked into before the long searches.
    // That leaves the game in the engine's hash table, so the sketch made here is thrown away.
    std::optional<Rejection> early_fault(const Candidate& candidate, const chess::Position& start) {
        if (candidate.score_before < pawns(settings_.max_before / 2)) return std::nullopt;
        searcher_.clear();
        const Solved sketch = Solver(searcher_, settings_, budget_)
                                  .solve(start, Rigour::glance, candidate.score_after);
        if (!sketch) return sketch.error();
        const chess::Score after = std::max(best_score(*sketch), candidate.score_after);
        return fault_in_start(score_before(candidate, after), after, settings_);
    }

    // Searched again, longer, for as long as an error of the last search could make a puzzle of no
    // mistake.
    chess::Score score_before(const Candidate& candidate, chess::Score after) {
        const auto search = [&](std::int64_t nodes) {
            return -searcher_.score(candidate.before, nodes);
        };
        const auto fault_if_more = [&](chess::Score before, int error) {
            return fault_in_start(chess::Score::centipawns(before.value() + error), after,
                                  settings_);
        };
        const chess::Score first = search(budget_.before_nodes / 3);
        if (!fault_if_more(std::max(first, candidate.score_before), 4 * half_pawn)) return first;
        const chess::Score rough = search(budget_.before_nodes);
        if (fault_if_more(rough, 0) || !fault_if_more(rough, rough_error)) return rough;
        // Either a fresh engine or one that knows the tactic may see more, and the higher score
        // counts.
        searcher_.clear();
        return std::max(rough, search(5 * budget_.before_nodes));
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
    // The positions of every turn in the game's puzzles so far.
    std::set<std::string> asked_;
};

void add_tactics(const pgn::Game& game, const Settings& settings, Searcher& searcher,
                 GameResult& result) {
    CandidateMiner miner(searcher, settings);
    for (const Candidate& candidate :
         scan_game(game, settings, budget_for(settings.effort), searcher)) {
        auto found = miner.mine(candidate, game.moves[static_cast<std::size_t>(candidate.ply)]);
        if (found && !settings.goals.contains(found->goal)) continue;
        ++result.candidates;
        if (found) {
            result.findings.push_back({candidate.ply, *std::move(found)});
        } else {
            ++result.rejected[found.error()];
        }
    }
}

// A position that is a tactic already gains only its mistake.
void add_mistakes(const pgn::Game& game, const Settings& settings, Searcher& searcher,
                  GameResult& result) {
    MistakeFinder finder(searcher, mistake_budget(settings.effort));
    const std::vector<chess::Score> scores = finder.scan(game);
    result.scores = scores;
    puzzle::Puzzle seen{.before = game.start.after_pass(), .goal = puzzle::Goal::avoid};
    const auto look_at = [&](int ply, chess::Move played, std::optional<double> suspected) {
        const chess::Position position = seen.start();
        const auto place = std::ranges::lower_bound(result.findings, ply, {}, &Finding::ply);
        if (place != result.findings.end() && place->ply == ply) {
            if (place->puzzle.solution.find(played) != nullptr) return;
            place->mistake = finder.describe(position, played);
            return;
        }
        if (!suspected) return;
        ++result.candidates;
        const auto lesson = finder.lesson(position, played, suspected);
        if (!lesson) {
            ++result.rejected[lesson.error()];
            return;
        }
        Finding& found = *result.findings.insert(place, {ply, seen, lesson->mistake});
        found.puzzle.id = puzzle::id_of(position);
        found.puzzle.solution = lesson->solution;
        found.puzzle.mistake = lesson->mistake;
    };
    chess::Position position = game.start;
    for (std::size_t at = 0; at < game.moves.size(); ++at) {
        // The null move cannot carry a game's opening right to take en passant.
        if (game.seat.value_or(position.turn()) == position.turn() && seen.start() == position) {
            look_at(static_cast<int>(at) - 1, game.moves[at],
                    MistakeFinder::suspected_loss(scores, at));
        }
        seen.before = position;
        position.play(seen.setup = game.moves[at]);
    }
}

} // namespace

GameResult mine_game(const pgn::Game& game, const Settings& settings, uci::Engine& engine) {
    Searcher searcher(engine);
    GameResult result;
    if (settings.goals.contains(puzzle::Goal::mate) || settings.goals.contains(puzzle::Goal::win))
        add_tactics(game, settings, searcher, result);
    if (settings.goals.contains(puzzle::Goal::avoid) && !game.moves.empty())
        add_mistakes(game, settings, searcher, result);
    result.nodes = searcher.nodes();
    return result;
}

} // namespace tactix::mine
