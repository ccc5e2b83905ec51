#include "mine/recheck.hpp"

#include "chess/notation.hpp"
#include "mine/add_move.hpp"
#include "mine/mistakes.hpp"
#include "mine/soundness.hpp"
#include "mine/tree.hpp"

namespace tactix::mine {
namespace {

constexpr std::size_t refutation_plies = 6;

// Beyond this many missing moves, a position is not worth asking.
constexpr int most_added_moves = 2;

class Rechecker {
public:
    Rechecker(std::span<const chess::Move> claim, uci::Engine& engine, std::int64_t nodes,
              const Settings& mined_with)
        : claim_(claim), searcher_(engine), nodes_(nodes), mined_with_(mined_with) {}

    Recheck recheck(const puzzle::Puzzle& puzzle) {
        const auto flaw = examine(puzzle);
        if (!flaw) return {Recheck::Outcome::upheld, why_upheld(puzzle)};
        if (const auto saving = as_saving_puzzle(puzzle, *flaw)) {
            return {Recheck::Outcome::repaired,
                    words::sentences({flaw->description, words::Message("recheck.now_a_save")}),
                    saving->solution, saving->goal};
        }
        const auto repaired = repair(puzzle, *flaw);
        if (!repaired) {
            return {Recheck::Outcome::retired,
                    words::sentences({flaw->description, words::Message("recheck.nothing_fair")})};
        }
        const std::string line =
            chess::to_numbered_san(puzzle.start(), puzzle::main_line(repaired->solution));
        return {Recheck::Outcome::repaired,
                words::sentences(
                    {flaw->description, {"recheck.solved_again", {{"line", words::Moves{line}}}}}),
                repaired->solution, repaired->goal};
    }

private:
    std::optional<Flaw> examine(const puzzle::Puzzle& puzzle) {
        const auto left = departure_of(puzzle, claim_);
        const bool claims_mistake =
            left.size() == 1 && puzzle.mistake && puzzle.mistake->move == left[0];
        if (!left.empty() && !claims_mistake) {
            if (auto flaw = find_flaw_in_rejecting(puzzle, left, searcher_, nodes_)) return flaw;
        }
        return find_flaw(puzzle, searcher_, nodes_, mined_with_);
    }

    // An imported line has no scores, so its goal `win` was only a guess, and it may be a sound
    // save.
    std::optional<puzzle::Puzzle> as_saving_puzzle(puzzle::Puzzle puzzle, const Flaw& flaw) {
        if (puzzle.goal != puzzle::Goal::win || flaw.kind != Flaw::Kind::no_advantage ||
            puzzle.solution.branches.front().score) {
            return std::nullopt;
        }
        puzzle.goal = puzzle::Goal::hold;
        return examine(puzzle) ? std::nullopt : std::optional(puzzle);
    }

    // An exercise is repaired by adding the good moves that it lacks. Any other puzzle is first
    // solved afresh.
    std::optional<puzzle::Puzzle> repair(const puzzle::Puzzle& flawed, const Flaw& flaw) {
        if (flawed.goal == puzzle::Goal::avoid)
            return flaw.line.empty() ? mined_again(flawed) : with_missing_moves(flawed, flaw);
        auto solved = solved_again(flawed);
        return solved ? solved : with_missing_moves(flawed, flaw);
    }

    std::optional<puzzle::Puzzle> solved_again(puzzle::Puzzle puzzle) {
        Settings settings = mined_with_;
        settings.min_moves = std::min(settings.min_moves, puzzle::solver_moves(puzzle.solution));
        const Budget budget = exhaustive_budget(nodes_);
        SearchContext context(searcher_, settings, budget);
        const auto goal = puzzle.goal == puzzle::Goal::hold ? puzzle.goal : puzzle::Goal::win;
        Solved solution = prove_tree({.position = puzzle.start(), .goal = goal}, context);
        if (!solution) return std::nullopt;
        puzzle.solution = *std::move(solution);
        puzzle.goal = puzzle::is_mate(puzzle) ? puzzle::Goal::mate : goal;
        return examine(puzzle) ? std::nullopt : std::optional(puzzle);
    }

    std::optional<puzzle::Puzzle> with_missing_moves(puzzle::Puzzle puzzle,
                                                     std::optional<Flaw> flaw) {
        for (int added = 0; flaw; ++added, flaw = examine(puzzle)) {
            if (flaw->line.empty() || added == most_added_moves)
                return puzzle.goal == puzzle::Goal::avoid ? mined_again(puzzle) : std::nullopt;
            auto solution = with_move_accepted(puzzle, flaw->line, searcher_, nodes_, mined_with_);
            if (!solution) return std::nullopt;
            puzzle.solution = *std::move(solution);
        }
        return puzzle;
    }

    std::optional<puzzle::Puzzle> mined_again(puzzle::Puzzle exercise) {
        if (!exercise.mistake) return std::nullopt;
        auto avoid = MistakeFinder(searcher_, exhaustive_mistake_budget(nodes_))
                         .look_at(exercise.start(), exercise.mistake->move)
                         .exercise;
        if (!avoid) return std::nullopt;
        exercise.solution = std::move(avoid->solution);
        return exercise;
    }

    words::Message why_upheld(const puzzle::Puzzle& puzzle) {
        const words::Message confirmed("recheck.confirmed");
        const auto left = departure_of(puzzle, claim_);
        if (left.empty())
            return words::sentences({confirmed, claim_.empty()
                                                    ? words::Message()
                                                    : words::Message("recheck.claim_accepted")});
        const puzzle::Place place =
            puzzle::place_after(puzzle, left.first(left.size() - 1)).value();
        words::Message comparison("recheck.comparison");
        const auto describe = [&](const std::string& name, chess::Move move) {
            const uci::Line& line = searcher_.fresh_best(place.position, nodes_, {move});
            const std::span shown(line.moves.data(), std::min(line.moves.size(), refutation_plies));
            comparison.set(name, words::Moves{chess::to_numbered_san(place.position, shown)})
                .set(name + "_score", score_in_words(line.score));
        };
        describe("claim", left.back());
        describe("solution", place.turn->branches.front().move);
        return words::sentences({confirmed, comparison});
    }

    std::span<const chess::Move> claim_;
    Searcher searcher_;
    std::int64_t nodes_;
    Settings mined_with_;
};

} // namespace

Recheck recheck(const puzzle::Puzzle& puzzle, std::span<const chess::Move> claim,
                uci::Engine& engine, std::int64_t nodes, const Settings& mined_with) {
    return Rechecker(claim, engine, nodes, mined_with).recheck(puzzle);
}

std::span<const chess::Move> departure_of(const puzzle::Puzzle& puzzle,
                                          std::span<const chess::Move> claim) {
    for (std::size_t ply = 0; ply < claim.size(); ply += 2) {
        const auto place = puzzle::place_after(puzzle, claim.first(ply));
        if (!place) break;
        if (place->turn->find(claim[ply]) == nullptr) return claim.first(ply + 1);
    }
    return {};
}

} // namespace tactix::mine
