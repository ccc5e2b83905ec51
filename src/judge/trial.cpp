#include "judge/trial.hpp"

#include "chess/exchange.hpp"
#include "judge/mate_prover.hpp"
#include "puzzle/notes.hpp"

#include <limits>

namespace tactix::judge {
namespace {

using chess::Score;

// The sizes of the searches of the move and of the solution, and by how many centipawns the gap
// between their scores may then be wrong, in a level position.
struct Stage {
    std::int64_t move_nodes;
    std::int64_t solution_nodes;
    int error;
};

// The first stage is enough for most of the wrong moves that get so far.
constexpr std::array<Stage, 3> stages{
    {{sure_nodes, longest_glance, 250}, {sure_nodes, sure_nodes, 80}, {500'000, 500'000, 45}}};
// What a stored score counts for, as the search that gave it is not known.
constexpr std::int64_t stored_nodes = longest_glance;

// By how many centipawns a glance of this size may underrate a move. It seldom does so to a quiet
// one, but a check or a capture may be a sacrifice whose point lies deeper.
struct Glance {
    std::int64_t nodes;
    int quiet_error;
    int forcing_error;
};

constexpr std::array<Glance, 3> glances{
    {{1'000, 350, 600}, {4'000, 120, 250}, {longest_glance, 70, 140}}};
// The same for the best of all other moves: by the miner, and by a deep check.
constexpr int mined_ceiling_error = 250;
constexpr int deep_ceiling_error = 50;

Score raised(Score score, int centipawns) {
    return score.is_mate() ? score : Score::centipawns(score.value() + centipawns);
}

// An engine may see that a move wins long before it sees the mate.
bool is_wrong(puzzle::Goal goal, Score tried, Score best) {
    return verdict_for(goal == puzzle::Goal::mate ? puzzle::Goal::win : goal, tried, best) ==
           Verdict::wrong;
}

int error_of(const Glance& glance, const chess::Position& position, chess::Move move) {
    const bool is_forcing =
        position.is_capture(move) || move.is_promotion() || position.gives_check(move);
    return is_forcing ? glance.forcing_error : glance.quiet_error;
}

// Whether an exercise's mistake is wrong without any search. A slight one was found by short
// searches, and may be none. One without scores is an author's, whose word stands.
bool is_beyond_doubt(const puzzle::Puzzle& exercise) {
    const auto best = exercise.solution.branches.front().score;
    const auto played = exercise.mistake->score;
    return !best || !played || is_blunder(*best, *played);
}

// What a solution scores at least, before any search. An author's win may be only a good plan, and
// of a line that ends a piece down nothing is taken for granted.
std::optional<Score> presumed_score(const puzzle::Puzzle& puzzle, const chess::Position& start,
                                    std::span<const chess::Move> line) {
    if (chess::material_lead(start.after(line), start.turn()) <= -3) return std::nullopt;
    const bool wins = puzzle.goal == puzzle::Goal::win && !puzzle::is_authored(puzzle);
    return Score::centipawns(wins ? surely_winning : held);
}

} // namespace

bool leaves_no_doubt(puzzle::Goal goal, const TurnEvidence& evidence) {
    return evidence.others.empty() ||
           is_wrong(goal, raised(evidence.others.back().score, deep_ceiling_error),
                    evidence.solution);
}

Score optimistic_score(Score score, Score later) {
    return is_mistake(later, score) ? later : score;
}

Trial::Trial(const puzzle::Puzzle& puzzle, const puzzle::Place& place, chess::Move move,
             std::int64_t deep_nodes)
    : goal_(puzzle.goal), position_(place.position), move_(move),
      line_(puzzle::main_line(*place.turn)), deep_nodes_(deep_nodes),
      is_mistake_(puzzle.goal == puzzle::Goal::avoid && puzzle.mistake &&
                  move == puzzle.mistake->move) {
    const int moves_left = puzzle::solver_moves(*place.turn);
    if (place.turn->find(move) != nullptr || mates_within(position_, move, 1)) {
        proven_ = Verdict::correct;
    } else if (is_mistake_ && is_beyond_doubt(puzzle)) {
        proven_ = Verdict::wrong;
    } else if (puzzle.goal == puzzle::Goal::mate) {
        const Score mate = Score::mate_in(moves_left);
        solution_ = {std::numeric_limits<std::int64_t>::max(), mate, mate};
        if (moves_left <= longest_proven_mate)
            proven_ = mates_within(position_, move, moves_left) ? Verdict::correct : Verdict::wrong;
    } else if (const auto score = place.turn->branches.front().score) {
        solution_ = {stored_nodes, *score, *score};
    } else {
        presumed_ = presumed_score(puzzle, position_, line_);
    }
    for (const puzzle::ScoredMove& other : place.turn->rejected) {
        if (other.move == move) tried_ = {stored_nodes, other.score, other.score};
    }
    if (tried_.nodes == 0 && !place.turn->rejected.empty())
        ceiling_ = place.turn->rejected.back().score;
}

std::vector<chess::Move> Trial::moves() const {
    if (proven_) return {};
    return {move_, line_.front()};
}

void Trial::learn(chess::Move move, const Evaluation& evaluation) {
    Evaluation& known = move == move_ ? tried_ : solution_;
    if (evaluation.nodes > known.nodes) known = evaluation;
}

void Trial::learn(const TurnEvidence& evidence) {
    ceiling_.reset();
    learn(line_.front(), {sure_nodes, evidence.solution, evidence.solution});
    const auto scored = std::ranges::find(evidence.others, move_, &puzzle::ScoredMove::move);
    const bool is_scored = scored != evidence.others.end();
    if (is_scored) learn(move_, {sure_nodes, scored->score, scored->score});
    is_ruled_out_ = !is_scored && leaves_no_doubt(goal_, evidence);
}

std::optional<Verdict> Trial::verdict() const {
    if (proven_) return proven_;
    // A careful search of the move itself counts for more than anything about its turn.
    if (tried_.nodes < sure_nodes && (is_ruled_out_ || is_plain_mistake())) return Verdict::wrong;
    if (tried_.nodes == 0 || solution_.nodes == 0) return std::nullopt;
    // Only short searches lean on the solution's later turns, whose stored replies may be weak.
    const Verdict verdict = verdict_for(goal_, raised(tried_.score, benefit_of_doubt),
                                        is_deep() ? solution_.score : solution_.optimistic_score);
    if (verdict == Verdict::correct) return verdict;
    if (is_mistake_) return Verdict::wrong;
    // In a narrow win little lies between correct and wrong, so a move that a longer search might
    // call correct is called good, and the solver tries again.
    const Stage& last = tried_.nodes < stages.back().move_nodes ? stages[1] : stages.back();
    const bool is_near = !solution_.score.gives_mate() && may_be_correct(last.error);
    return is_near ? Verdict::good : verdict;
}

bool Trial::is_settled() const {
    if (proven_ || is_deep() || (is_ruled_out_ && tried_.nodes < sure_nodes)) return true;
    if (verdict() == Verdict::correct) {
        // A move is not correct for matching a solution whose point the engine has yet to see.
        return std::min(tried_.nodes, solution_.nodes) >= sure_nodes &&
               solution_.score >= least_score(goal_);
    }
    return std::ranges::any_of(stages, [&](const Stage& stage) {
        return tried_.nodes >= stage.move_nodes && solution_.nodes >= stage.solution_nodes &&
               !may_be_correct(stage.error);
    });
}

bool Trial::is_plain_mistake() const {
    if (proven_ || tried_.nodes >= sure_nodes) return false;
    if (ceiling_ && is_wrong_even_at(raised(*ceiling_, mined_ceiling_error))) return true;
    return std::ranges::any_of(glances, [&](const Glance& glance) {
        return tried_.nodes >= glance.nodes &&
               is_wrong_even_at(raised(tried_.score, error_of(glance, position_, move_)));
    });
}

bool Trial::is_plainly_not_correct() const {
    if (proven_) return proven_ != Verdict::correct;
    return tried_.nodes >= sure_nodes && solution_.nodes > 0 && !may_be_correct(stages[0].error);
}

bool Trial::solution_stands() const {
    if (is_mistake_) return false;
    return proven_ || (solution_.score >= least_score(goal_) &&
                       given_away(solution_.score, tried_.score) < inaccuracy_loss);
}

std::vector<MoveSearch> Trial::quick_searches() const {
    if (is_settled() || is_plain_mistake()) return {};
    for (const Glance& glance : glances) {
        // The move comes first, as it may be bad enough for the solution's score not to matter.
        const bool is_solution_presumed = presumed_ > Score();
        auto missing = missing_searches(glance.nodes, is_solution_presumed ? 0 : glance.nodes);
        if (!missing.empty()) return {std::move(missing.front())};
    }
    return careful_searches();
}

std::vector<MoveSearch> Trial::careful_searches() const {
    if (is_settled()) return {};
    for (const Stage& stage : stages) {
        auto missing = missing_searches(stage.move_nodes, stage.solution_nodes);
        if (!missing.empty()) return missing;
    }
    return {};
}

std::vector<MoveSearch> Trial::deep_searches() const {
    return proven_ ? std::vector<MoveSearch>() : missing_searches(deep_nodes_, deep_nodes_);
}

bool Trial::is_deep() const {
    return std::min(tried_.nodes, solution_.nodes) >= deep_nodes_;
}

bool Trial::is_wrong_even_at(Score score) const {
    const auto best = solution_.nodes > 0 ? solution_.optimistic_score : presumed_;
    return best && is_wrong(goal_, score, *best);
}

// Whether the move would be correct if its score were `error` too low. Scores drift more far from
// level, so the error grows with the score.
bool Trial::may_be_correct(int error) const {
    if (solution_.score.gives_mate()) return tried_.score.value() >= nearly_mating;
    const int size = std::min(std::abs(solution_.score.value()), 1000);
    return verdict_for(goal_, raised(tried_.score, error + (error * size / 500)),
                       solution_.score) == Verdict::correct;
}

std::vector<MoveSearch> Trial::missing_searches(std::int64_t move_nodes,
                                                std::int64_t solution_nodes) const {
    std::vector<MoveSearch> missing;
    if (tried_.nodes < move_nodes) missing.push_back({position_, move_, move_nodes});
    if (solution_.nodes < solution_nodes)
        missing.push_back({position_, line_.front(), solution_nodes, line_});
    return missing;
}

} // namespace tactix::judge
