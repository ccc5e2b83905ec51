#include "mine/miner.hpp"

#include "explanation/purposes.hpp"
#include "mine/candidate_log.hpp"
#include "mine/interest.hpp"
#include "mine/missed_mates.hpp"
#include "mine/reasons.hpp"
#include "mine/scrutineer.hpp"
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
        : game_(game), positions_(game.positions()), settings_(settings), searcher_(engine) {}

    GameResult mine(std::vector<CandidateLog>* logs) {
        if (!game_.moves.empty()) scan_and_mine();
        for (MinedPuzzle& found : result_.puzzles) give_reasons(found);
        result_.nodes = searcher_.nodes();
        if (logs != nullptr) *logs = std::move(logs_);
        return std::move(result_);
    }

private:
    [[nodiscard]] bool wants(Goal goal) const { return settings_.goals.contains(goal); }

    void scan_and_mine() {
        const Budget budget = budget_for(settings_.effort);
        std::vector<uci::Line> scan =
            wants(Goal::avoid)
                ? scan_for_mistakes(game_, mistake_budget(settings_.effort).scan_nodes, searcher_)
                : scan_for_tactics(game_, budget.scan_nodes, searcher_);
        if (wants(Goal::mate) || wants(Goal::win) || wants(Goal::hold)) {
            for (Candidate& candidate : candidates_in(game_, scan, settings_, budget)) {
                correct_score_before(candidate);
                mine_tactic_or_save(candidate);
            }
        }
        if (!wants(Goal::avoid)) return;
        if (wants(Goal::mate)) mine_missed_mates();
        mine_mistakes(std::move(scan));
    }

    // In a game that is mined for nobody in particular, both sides count as the player.
    [[nodiscard]] bool is_players_turn(const chess::Position& position) const {
        return game_.seat.value_or(position.turn()) == position.turn();
    }

    // A scan that overlooks the only defence sees the win a move too early, and so takes the real
    // mistake for a move in a lost game. The searches of the solver's turn before know better.
    void correct_score_before(Candidate& candidate) const {
        if (const auto earlier = turn_scores_.find(candidate.ply - 2);
            earlier != turn_scores_.end())
            candidate.question.before = std::min(candidate.question.before, earlier->second);
    }

    void note_turn_score(const Candidate& candidate, std::span<const SettledQuestion> questions) {
        for (const SettledQuestion& settled : questions) {
            if (settled.question.kind == Question::Kind::turn && settled.question.played == 0)
                turn_scores_[candidate.ply] = settled.score();
        }
    }

    void mine_tactic_or_save(const Candidate& candidate) {
        if ((wants(Goal::mate) || wants(Goal::win)) && mine_for_goal(candidate, Goal::win)) return;
        if (wants(Goal::hold) && is_players_turn(candidate.question.position))
            mine_for_goal(candidate, Goal::hold);
    }

    // Mines the candidate for one goal. Returns whether the position has a solution, even if that
    // is of a goal that is not wanted.
    bool mine_for_goal(const Candidate& candidate, Goal goal) {
        const Budget budget = budget_for(settings_.effort, goal, wants(Goal::avoid));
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
        note_turn_score(candidate, context.record());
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

    void give_reasons(MinedPuzzle& found) {
        puzzle::Puzzle& puzzle = found.puzzle;
        if (puzzle.goal == Goal::avoid)
            explanation::prefer_natural_move(puzzle.start(), puzzle.solution);
        puzzle.reasons = find_reasons(
            puzzle, found.mistake ? std::vector{*found.mistake} : std::vector<puzzle::Mistake>(),
            searcher_);
    }

    void record_outcome(CandidateLog log, const tl::expected<puzzle::Turn, Rejection>& solution) {
        ++result_.candidates;
        if (!solution) ++result_.rejected[solution.error()];
        log.outcome = solution.map(puzzle::main_line);
        logs_.push_back(std::move(log));
    }

    // The position of the game's move as a puzzle with no solution yet, if it is the player's. A
    // first position with an en passant capture is left out, because a null setup move loses that
    // right.
    [[nodiscard]] std::optional<puzzle::Puzzle> players_position(std::size_t at, Goal goal) const {
        puzzle::Puzzle blank{.id = puzzle::id_of(positions_[at]),
                             .before = at == 0 ? game_.start.after_pass() : positions_[at - 1],
                             .setup = at == 0 ? chess::Move() : game_.moves[at - 1],
                             .goal = goal};
        if (!is_players_turn(positions_[at]) || blank.start() != positions_[at])
            return std::nullopt;
        return blank;
    }

    // Where the puzzle that asks for the game's move stands, or would stand.
    std::vector<MinedPuzzle>::iterator place_of(std::size_t at) {
        return std::ranges::lower_bound(result_.puzzles, static_cast<int>(at) - 1, {},
                                        &MinedPuzzle::ply);
    }

    void mine_missed_mates() {
        for (std::size_t at = 0; at < game_.moves.size(); ++at) {
            const int ply = static_cast<int>(at) - 1;
            const auto place = place_of(at);
            auto mate = players_position(at, Goal::mate);
            if (!mate || (place != result_.puzzles.end() && place->ply == ply)) continue;
            auto solution = missed_mate(positions_[at], game_.moves[at], settings_, searcher_);
            if (!solution) continue;
            mate->solution = *std::move(solution);
            record_outcome({.before = mate->before,
                            .setup = mate->setup,
                            .position = positions_[at],
                            .goal = Goal::mate},
                           mate->solution);
            mate->interest = interest_of(*mate, searcher_);
            result_.puzzles.insert(place, {ply, *std::move(mate)});
        }
    }

    // A position that is a puzzle already gets no second one, and only has the mistake noted.
    void mine_mistakes(std::vector<uci::Line> scan) {
        PuzzlesByPly puzzles;
        for (const MinedPuzzle& found : result_.puzzles)
            puzzles.emplace(found.ply + 1, found.puzzle);
        Scrutineer scrutineer(game_, std::move(scan), std::move(puzzles), searcher_,
                              mistake_budget(settings_.effort));
        const auto earlier_logs = std::ssize(logs_);
        for (std::size_t at = game_.moves.size(); at-- > 0;) {
            // Drops the earlier searches, so that the log holds only this move's.
            searcher_.take_log();
            const auto blank = players_position(at, Goal::avoid);
            const Examined examined = scrutineer.examine(at, blank.has_value());
            if (examined.failure) place_of(at)->mistake = examined.failure;
            if (blank && examined.exercise) add_exercise(at, *blank, *examined.exercise);
        }
        std::reverse(logs_.begin() + earlier_logs, logs_.end());
        result_.scrutiny = scrutineer.result();
    }

    void add_exercise(std::size_t at, puzzle::Puzzle exercise,
                      const tl::expected<AvoidExercise, Rejection>& avoid) {
        record_outcome({.before = exercise.before,
                        .setup = exercise.setup,
                        .position = positions_[at],
                        .goal = Goal::avoid,
                        .played = game_.moves[at],
                        .searches = searcher_.take_log()},
                       avoid.map([](const AvoidExercise& kept) { return kept.solution; }));
        if (!avoid) return;
        exercise.solution = avoid->solution;
        exercise.mistake = avoid->mistake;
        result_.puzzles.insert(place_of(at),
                               {static_cast<int>(at) - 1, std::move(exercise), avoid->mistake});
    }

    const pgn::Game& game_;
    std::vector<chess::Position> positions_;
    const Settings& settings_;
    Searcher searcher_;
    GameResult result_;
    std::vector<CandidateLog> logs_;
    // The positions of every turn in the game's puzzles so far.
    std::set<std::string> asked_;
    // By ply, the last score of each candidate that was searched as a turn.
    std::map<int, chess::Score> turn_scores_;
};

} // namespace

GameResult mine_game(const pgn::Game& game, const Settings& settings, uci::Engine& engine,
                     std::vector<CandidateLog>* logs) {
    return GameMiner(game, settings, engine).mine(logs);
}

} // namespace tactix::mine
