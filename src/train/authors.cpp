#include "train/authors.hpp"

#include "chess/notation.hpp"
#include "mine/soundness.hpp"
#include "puzzle/notes.hpp"

#include <fmt/core.h>

namespace tactix::train {
namespace {

// Whether the solution's move is as good as the rival with which the line ends.
bool holds_against(const puzzle::Puzzle& puzzle, std::span<const chess::Move> line,
                   mine::Searcher& searcher, std::int64_t nodes) {
    const puzzle::Place place = puzzle::place_after(puzzle, line.first(line.size() - 1)).value();
    const auto score = [&](chess::Move move) {
        searcher.clear();
        return searcher.best(place.position, nodes, {move}).score;
    };
    const chess::Score own = score(place.turn->branches.front().move);
    return puzzle::rules_of(puzzle.goal).verdict(own, score(line.back())) ==
           puzzle::Verdict::correct;
}

} // namespace

std::optional<std::string> check_solution(const puzzle::Puzzle& puzzle, uci::Engine& engine,
                                          std::int64_t nodes) {
    using Kind = mine::Flaw::Kind;
    mine::Searcher searcher(engine);
    const auto flaw = mine::find_flaw(puzzle, searcher, nodes);
    if (!flaw) return std::nullopt;
    if (flaw->kind == Kind::weak_defence) return "has a better defence. " + flaw->description;
    if (flaw->kind == Kind::no_mistake) return "has no move to avoid. " + flaw->description;
    if (flaw->kind != Kind::good_move_rejected)
        return "has a move that does not work. " + flaw->description;
    return fmt::format("has a {} solution, {}. {}",
                       holds_against(puzzle, flaw->line, searcher, nodes) ? "second" : "better",
                       chess::to_numbered_san(puzzle.start(), flaw->line), flaw->description);
}

void improve_on(puzzle::Puzzle& exercise, std::span<const chess::Move> avoided,
                uci::Engine& engine) {
    constexpr std::int64_t nodes = 200'000;
    constexpr std::ptrdiff_t plies_shown = 4;
    const auto branch_of = [](const uci::Line& line) {
        const auto rest = line.moves.begin() + 1;
        return puzzle::Branch{
            .move = line.move(),
            .score = line.score,
            .continuation = {rest, rest + std::min(+plies_shown, line.moves.end() - rest)}};
    };
    mine::Searcher searcher(engine);
    searcher.clear();
    const chess::Position start = exercise.start();
    exercise.solution.branches = {
        branch_of(searcher.best(start, nodes, mine::other_moves(start, avoided)))};
    exercise.mistake = branch_of(searcher.best(start, nodes / 2, {avoided.front()}));
}

mine::Recheck recheck_or_advise(const puzzle::Puzzle& puzzle, std::span<const chess::Move> claim,
                                uci::Engine& engine, std::int64_t nodes,
                                const mine::Settings& mined_with) {
    if (!puzzle::is_authored(puzzle))
        return mine::recheck(puzzle, claim, engine, nodes, mined_with);
    mine::Searcher searcher(engine);
    std::optional<mine::Flaw> flaw;
    if (const auto line = mine::departure_of(puzzle, claim); !line.empty())
        flaw = mine::find_flaw_in_rejecting(puzzle, line, searcher, nodes);
    if (!flaw) flaw = mine::find_flaw(puzzle, searcher, nodes);
    return {.reason = flaw ? flaw->description + " Only the puzzle's author can change its "
                                                 "solution. A move as good counts as correct."
                           : "A deeper search agrees with the author's solution."};
}

} // namespace tactix::train
