#include "mine/trial.hpp"

#include "mine/mate_prover.hpp"
#include "mine/rules.hpp"
#include "mine/searcher.hpp"

#include <limits>

namespace tactix::mine {
namespace {

using chess::Score;
using puzzle::Verdict;

// Searches of the move and of the solution, and how many centipawns the gap between their scores
// may then be out in a level position.
struct Stage {
    std::int64_t move_nodes;
    std::int64_t solution_nodes;
    int error;
};

// The first is over in a moment, so that everybody in a crowd has some answer when time is up,
// but it settles nothing. The second is enough for most wrong moves.
constexpr std::int64_t rough_nodes = 15'000;
constexpr std::int64_t sure_nodes = 200'000;
constexpr std::array<Stage, 4> stages{{{rough_nodes, rough_nodes, 0},
                                       {sure_nodes, rough_nodes, 250},
                                       {sure_nodes, sure_nodes, 80},
                                       {500'000, 500'000, 45}}};

// In centipawns. No two searches agree exactly, and the doubt goes to the solver.
constexpr int benefit_of_doubt = 15;
// In chances: a stored reply gives away less, so a greater rise was there all along.
constexpr double unseen_rise = 0.15;

Score raised(Score score, int centipawns) {
    return score.is_mate() ? score : Score::centipawns(score.value() + centipawns);
}

Score hope_of(Score score, Score later) {
    return puzzle::given_away(score, later) > unseen_rise ? later : score;
}

// A slight mistake was found by short searches, and may be none. One without scores is an author's.
bool is_beyond_doubt(const puzzle::Puzzle& exercise) {
    constexpr double gross = 0.3;
    const auto best = exercise.solution.branches.front().score;
    const auto played = exercise.mistake->score;
    return !best || !played || puzzle::given_away(*played, *best) >= gross;
}

bool mates_within(const chess::Position& position, chess::Move move, int moves) {
    const chess::Position moved = position.after(move);
    const chess::MoveList replies = moved.legal_moves();
    if (replies.empty()) return moved.in_check();
    return moves > 1 && std::ranges::all_of(replies, [&](chess::Move reply) {
               return forces_mate(moved.after(reply), moves - 1);
           });
}

} // namespace

puzzle::Evaluation evaluate(const Inquiry& inquiry, uci::Engine& engine) {
    const chess::Position moved = inquiry.position.after(inquiry.move);
    if (moved.legal_moves().empty()) {
        const Score over = moved.in_check() ? Score::mate_in(1) : Score();
        return {inquiry.nodes, over, over};
    }
    Searcher searcher(engine);
    searcher.clear();
    // The next two turns come first, so that the engine knows the point of a sacrifice.
    Score later = Score::mate_in(0);
    for (const std::size_t plies : {4, 2}) {
        if (plies >= inquiry.solution.size()) continue;
        chess::Position turn = inquiry.position;
        for (const chess::Move move : std::span(inquiry.solution).first(plies)) turn.play(move);
        later = std::max(later, searcher.score(turn, inquiry.nodes / 4));
    }
    puzzle::Branch found =
        last_move_of(searcher.best(inquiry.position, inquiry.nodes, {inquiry.move}));
    return {inquiry.nodes, *found.score, hope_of(*found.score, later),
            std::move(found.continuation)};
}

Trial::Trial(const puzzle::Puzzle& puzzle, const puzzle::Place& place, chess::Move move,
             std::int64_t deep_nodes)
    : rules_(puzzle::rules_of(puzzle.goal)), position_(place.position), move_(move),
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
        solution_ = {rough_nodes, *score, *score};
    }
    for (const puzzle::ScoredMove& other : place.turn->rejected) {
        if (other.move == move) tried_ = {rough_nodes, other.score, other.score};
    }
}

std::vector<chess::Move> Trial::moves() const {
    if (proven_) return {};
    return {move_, line_.front()};
}

void Trial::learn(chess::Move move, const puzzle::Evaluation& evaluation) {
    puzzle::Evaluation& known = move == move_ ? tried_ : solution_;
    if (evaluation.nodes > known.nodes) known = evaluation;
}

std::optional<Verdict> Trial::verdict() const {
    if (proven_ || tried_.nodes == 0 || solution_.nodes == 0) return proven_;
    // A deep search is believed over a line, whose replies may be weak.
    const Verdict verdict = rules_.verdict(raised(tried_.score, benefit_of_doubt),
                                           is_deep() ? solution_.score : solution_.hope);
    if (verdict == Verdict::correct) return verdict;
    if (is_mistake_) return Verdict::wrong;
    // In a narrow win, little lies between correct and wrong. A near thing gets another try.
    const Stage& last = tried_.nodes < stages.back().move_nodes ? stages[2] : stages.back();
    const bool is_near = !solution_.score.gives_mate() && may_be_correct(last.error);
    return is_near ? Verdict::good : verdict;
}

bool Trial::is_settled() const {
    if (proven_ || is_deep()) return true;
    if (verdict() == Verdict::correct) {
        // A move is not correct for matching a solution whose point the engine has yet to see.
        return std::min(tried_.nodes, solution_.nodes) >= sure_nodes &&
               solution_.score >= rules_.least;
    }
    return std::ranges::any_of(std::span(stages).subspan(1), [&](const Stage& stage) {
        return tried_.nodes >= stage.move_nodes && solution_.nodes >= stage.solution_nodes &&
               !may_be_correct(stage.error);
    });
}

bool Trial::is_plainly_not_correct() const {
    if (proven_) return proven_ != Verdict::correct;
    return tried_.nodes >= sure_nodes && solution_.nodes > 0 && !may_be_correct(stages[1].error);
}

bool Trial::solution_stands() const {
    if (is_mistake_) return false;
    return proven_ || (solution_.score >= rules_.least &&
                       puzzle::given_away(solution_.score, tried_.score) < puzzle::harmless);
}

std::vector<Inquiry> Trial::quick_inquiries() const {
    if (is_settled()) return {};
    for (const Stage& stage : stages) {
        auto missing = inquiries(stage.move_nodes, stage.solution_nodes);
        if (!missing.empty()) return missing;
    }
    return {};
}

std::vector<Inquiry> Trial::deep_inquiries() const {
    return proven_ ? std::vector<Inquiry>() : inquiries(deep_nodes_, deep_nodes_);
}

bool Trial::is_deep() const {
    return std::min(tried_.nodes, solution_.nodes) >= deep_nodes_;
}

// Scores drift the more, the further they are from level. A huge one may well be a mate.
bool Trial::may_be_correct(int error) const {
    if (solution_.score.gives_mate()) return tried_.score.value() >= highest_meaningful;
    const int size = std::min(std::abs(solution_.score.value()), 1000);
    return rules_.verdict(raised(tried_.score, error + (error * size / 500)), solution_.score) ==
           Verdict::correct;
}

std::vector<Inquiry> Trial::inquiries(std::int64_t move_nodes, std::int64_t solution_nodes) const {
    std::vector<Inquiry> missing;
    if (tried_.nodes < move_nodes) missing.push_back({position_, move_, move_nodes});
    if (solution_.nodes < solution_nodes)
        missing.push_back({position_, line_.front(), solution_nodes, line_});
    return missing;
}

} // namespace tactix::mine
