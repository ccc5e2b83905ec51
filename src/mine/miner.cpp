#include "mine/miner.hpp"

#include "mine/candidate_log.hpp"
#include "mine/interest.hpp"
#include "mine/mistakes.hpp"
#include "mine/tactics.hpp"

#include <set>

namespace tactix::mine {
namespace {

using puzzle::Goal;

void add_asked_positions(const chess::Position& position, const puzzle::Turn& turn,
                         std::set<std::string>& asked) {
    asked.insert(position.epd());
    for (const puzzle::Branch& branch : turn.branches) {
        if (branch.reply)
            add_asked_positions(position.after(branch.move).after(*branch.reply), branch.next,
                                asked);
    }
}

class GameMiner {
public:
    GameMiner(const pgn::Game& game, const Settings& settings, uci::Engine& engine)
        : game_(game), settings_(settings), searcher_(engine) {}

    GameResult mine(std::vector<CandidateLog>* logs) {
        if (wants(Goal::mate) || wants(Goal::win) || wants(Goal::hold)) {
            const Budget budget = budget_for(settings_.effort);
            for (const Candidate& candidate : scan_game(game_, settings_, budget, searcher_))
                mine_tactic_or_save(candidate);
        }
        if (wants(Goal::avoid) && !game_.moves.empty()) mine_mistakes();
        result_.nodes = searcher_.nodes();
        if (logs != nullptr) *logs = std::move(logs_);
        return std::move(result_);
    }

private:
    [[nodiscard]] bool wants(Goal goal) const { return settings_.goals.contains(goal); }

    // In a game that is mined for nobody in particular, both sides count as the player.
    [[nodiscard]] bool is_players_turn(const chess::Position& position) const {
        return game_.seat.value_or(position.turn()) == position.turn();
    }

    void mine_tactic_or_save(const Candidate& candidate) {
        if ((wants(Goal::mate) || wants(Goal::win)) && mine_for_goal(candidate, Goal::win)) return;
        if (wants(Goal::hold) && is_players_turn(candidate.question.position))
            mine_for_goal(candidate, Goal::hold);
    }

    // Mines the candidate for one goal. Returns whether the position has a solution, even if that
    // is of a goal that is not wanted.
    bool mine_for_goal(const Candidate& candidate, Goal goal) {
        const Budget budget = budget_for(settings_.effort, goal);
        SearchContext context(searcher_, settings_, budget);
        const chess::Position& position = candidate.question.position;
        CandidateLog log{candidate.before, candidate.setup, position};
        const std::optional<Question> first_turn = goal == Goal::hold
                                                       ? suspect_danger(candidate, context)
                                                       : suspect_tactic(candidate, context);
        if (!first_turn) {
            log.is_pursued = false;
            log.questions = context.record();
            if (!log.questions.empty()) logs_.push_back(std::move(log));
            return false;
        }
        auto found = asked_.contains(position.epd())
                         ? tl::unexpected(Rejection::part_of_another)
                         : mine_candidate(candidate, *first_turn, context);
        if (found) add_asked_positions(position, found->solution, asked_);
        if (found && !wants(found->goal)) return true;
        log.goal = found ? found->goal : first_turn->goal;
        log.questions = context.record();
        record_outcome(std::move(log), found.map([](const auto& kept) { return kept.solution; }));
        if (!found) return found.error() == Rejection::part_of_another;
        found->interest = interest_of(*found, searcher_);
        result_.puzzles.push_back({candidate.ply, *std::move(found)});
        return true;
    }

    void record_outcome(CandidateLog log, const tl::expected<puzzle::Turn, Rejection>& solution) {
        ++result_.candidates;
        if (!solution) ++result_.rejected[solution.error()];
        log.outcome = solution.map(puzzle::main_line);
        logs_.push_back(std::move(log));
    }

    void mine_mistakes() {
        MistakeFinder finder(searcher_, mistake_budget(settings_.effort));
        result_.scores = finder.scan(game_);
        puzzle::Puzzle exercise{.before = game_.start.after_pass(), .goal = Goal::avoid};
        chess::Position position = game_.start;
        for (std::size_t at = 0; at < game_.moves.size(); ++at) {
            // A first position with an en passant capture is left out, because a null setup move
            // loses that right.
            if (is_players_turn(position) && exercise.start() == position)
                check_move(at, exercise, finder);
            exercise.before = position;
            position.play(exercise.setup = game_.moves[at]);
        }
    }

    // Makes an exercise of the game's move, if it is a mistake. A position that is a puzzle already
    // gets no second one, and only has the mistake noted.
    void check_move(std::size_t at, puzzle::Puzzle exercise, MistakeFinder& finder) {
        const chess::Position position = exercise.start();
        const chess::Move played = game_.moves[at];
        const int ply = static_cast<int>(at) - 1;
        const auto place = std::ranges::lower_bound(result_.puzzles, ply, {}, &MinedPuzzle::ply);
        if (place != result_.puzzles.end() && place->ply == ply) {
            if (place->puzzle.solution.find(played) == nullptr)
                place->mistake = finder.describe(position, played);
            return;
        }
        const auto suspected = MistakeFinder::suspected_loss(result_.scores, at);
        if (!suspected) return;
        // Drops the earlier searches, so that the log holds only this move's.
        searcher_.take_log();
        const auto avoid = finder.exercise_for(position, played, suspected);
        record_outcome({.before = exercise.before,
                        .setup = exercise.setup,
                        .position = position,
                        .goal = Goal::avoid,
                        .played = played,
                        .searches = searcher_.take_log()},
                       avoid.map([](const AvoidExercise& kept) { return kept.solution; }));
        if (!avoid) return;
        exercise.id = puzzle::id_of(position);
        exercise.solution = avoid->solution;
        exercise.mistake = avoid->mistake;
        result_.puzzles.insert(place, {ply, std::move(exercise), avoid->mistake});
    }

    const pgn::Game& game_;
    const Settings& settings_;
    Searcher searcher_;
    GameResult result_;
    std::vector<CandidateLog> logs_;
    // The positions of every turn in the game's puzzles so far.
    std::set<std::string> asked_;
};

} // namespace

GameResult mine_game(const pgn::Game& game, const Settings& settings, uci::Engine& engine,
                     std::vector<CandidateLog>* logs) {
    return GameMiner(game, settings, engine).mine(logs);
}

} // namespace tactix::mine
