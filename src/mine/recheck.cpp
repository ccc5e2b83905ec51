#include "mine/recheck.hpp"

#include "chess/notation.hpp"
#include "mine/solver.hpp"
#include "mine/soundness.hpp"

namespace tactix::mine {
namespace {

constexpr std::int64_t refutation_nodes = 250'000;
constexpr std::size_t refutation_plies = 6;

// The solver's move with which a claimed line leaves the solution.
struct Departure {
    chess::Position position;
    const puzzle::Turn* turn;
    chess::Move move;
};

std::optional<Departure> find_departure(const chess::Position& position, const puzzle::Turn& turn,
                                        std::span<const chess::Move> claim) {
    if (claim.empty()) return std::nullopt;
    const puzzle::Branch* const branch = turn.find(claim[0]);
    if (branch == nullptr) return Departure{position, &turn, claim[0]};
    if (claim.size() < 3 || branch->reply != claim[1]) return std::nullopt;
    return find_departure(position.after(claim[0]).after(claim[1]), branch->next, claim.subspan(2));
}

std::optional<Flaw> examine(const puzzle::Puzzle& puzzle, std::span<const chess::Move> claim,
                            Searcher& searcher, std::int64_t nodes) {
    if (const auto left = find_departure(puzzle.start(), puzzle.solution, claim)) {
        auto flaw =
            find_flaw_in_rejecting(left->move, left->position, *left->turn, searcher, nodes);
        if (flaw) return flaw;
    }
    return find_flaw(puzzle, searcher, nodes);
}

std::string why_upheld(const puzzle::Puzzle& puzzle, std::span<const chess::Move> claim,
                       Searcher& searcher, std::int64_t nodes) {
    std::string reason = "A deeper search confirms the solution.";
    const auto left = find_departure(puzzle.start(), puzzle.solution, claim);
    if (!left)
        return claim.empty() ? reason
                             : reason + " It accepts your moves as far as it asks for them.";
    const auto describe = [&](chess::Move move) {
        searcher.clear();
        const uci::Line line = searcher.best(left->position, nodes, {move});
        const std::span shown(line.moves.data(), std::min(line.moves.size(), refutation_plies));
        return fmt::format("{} gives {}", chess::to_numbered_san(left->position, shown),
                           line.score.text());
    };
    const std::string claimed = describe(left->move);
    return fmt::format("{} {}, while {}.", reason, claimed,
                       describe(left->turn->branches.front().move));
}

} // namespace

Recheck recheck(const puzzle::Puzzle& puzzle, std::span<const chess::Move> claim,
                uci::Engine& engine, std::int64_t nodes) {
    Searcher searcher(engine);
    const auto flaw = examine(puzzle, claim, searcher, nodes);
    if (!flaw) return {Recheck::Outcome::upheld, why_upheld(puzzle, claim, searcher, nodes)};

    const Settings settings{.min_moves = std::min(2, puzzle::solver_moves(puzzle.solution))};
    const Budget budget = exhaustive_budget(nodes);
    searcher.clear();
    const Solved solution =
        Solver(searcher, settings, budget).solve(puzzle.start(), Rigour::verify);
    if (solution) {
        puzzle::Puzzle repaired = puzzle;
        repaired.solution = *solution;
        if (!examine(repaired, claim, searcher, nodes)) {
            const std::string line =
                chess::to_numbered_san(puzzle.start(), puzzle::main_line(*solution));
            return {
                Recheck::Outcome::repaired,
                fmt::format("{} The solution was worked out again: {}.", flaw->description, line),
                *solution};
        }
    }
    return {Recheck::Outcome::retired,
            flaw->description + " No fair puzzle is left in the position."};
}

Refutation refute(const chess::Position& position, chess::Move move, uci::Engine& engine) {
    if (position.after(move).is_checkmate()) return {chess::Score::mate_in(1)};
    if (position.after(move).is_stalemate()) return {};
    Searcher searcher(engine);
    searcher.clear();
    const uci::Line line = searcher.best(position, refutation_nodes, {move});
    const std::size_t shown = std::min(line.moves.size(), 1 + refutation_plies);
    return {line.score, {line.moves.begin() + 1, line.moves.begin() + shown}};
}

} // namespace tactix::mine
