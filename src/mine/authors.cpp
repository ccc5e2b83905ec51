#include "mine/authors.hpp"

#include "chess/notation.hpp"
#include "mine/rules.hpp"
#include "mine/soundness.hpp"
#include "puzzle/notes.hpp"

#include <fmt/core.h>

namespace tactix::mine {
namespace {

// Whether the solution's move is as good as the rival with which the line ends.
bool holds_against(const puzzle::Puzzle& puzzle, std::span<const chess::Move> line,
                   Searcher& searcher, std::int64_t nodes) {
    const puzzle::Place place = puzzle::place_after(puzzle, line.first(line.size() - 1)).value();
    const auto score = [&](chess::Move move) {
        searcher.clear();
        return searcher.best(place.position, nodes, {move}).score;
    };
    const chess::Score own = score(place.turn->branches.front().move);
    return judge::verdict_for(puzzle.goal, own, score(line.back())) == judge::Verdict::correct;
}

} // namespace

std::optional<words::Message> check_solution(const puzzle::Puzzle& puzzle,
                                             const words::Message& name, uci::Engine& engine,
                                             std::int64_t nodes) {
    using Kind = Flaw::Kind;
    Searcher searcher(engine);
    const auto flaw = find_flaw(puzzle, searcher, nodes);
    if (!flaw) return std::nullopt;
    words::Message verdict("check.does_not_work", {{"puzzle", name}});
    if (flaw->kind == Kind::weak_defence) verdict.key = "check.better_defence";
    if (flaw->kind == Kind::no_mistake) verdict.key = "check.no_mistake";
    if (flaw->kind == Kind::good_move_rejected) {
        verdict.key = holds_against(puzzle, flaw->line, searcher, nodes) ? "check.second_solution"
                                                                         : "check.better_solution";
        verdict.set("line", words::Moves{chess::to_numbered_san(puzzle.start(), flaw->line)});
    }
    return words::sentences({verdict, flaw->description});
}

void improve_on(puzzle::Puzzle& exercise, std::span<const chess::Move> avoided,
                uci::Engine& engine) {
    constexpr std::int64_t nodes = 200'000;
    constexpr std::size_t plies_shown = 4;
    Searcher searcher(engine);
    searcher.clear();
    const chess::Position start = exercise.start();
    exercise.solution.branches = {
        last_move_of(searcher.best(start, nodes, other_moves(start, avoided)), plies_shown)};
    exercise.mistake =
        last_move_of(searcher.best(start, nodes / 2, {avoided.front()}), plies_shown);
}

Recheck recheck_or_advise(const puzzle::Puzzle& puzzle, std::span<const chess::Move> claim,
                          uci::Engine& engine, std::int64_t nodes, const Settings& mined_with) {
    if (!puzzle::is_authored(puzzle)) return recheck(puzzle, claim, engine, nodes, mined_with);
    Searcher searcher(engine);
    std::optional<Flaw> flaw;
    if (const auto line = departure_of(puzzle, claim); !line.empty())
        flaw = find_flaw_in_rejecting(puzzle, line, searcher, nodes);
    if (!flaw) flaw = find_flaw(puzzle, searcher, nodes);
    return {.reason = flaw ? words::sentences(
                                 {flaw->description, words::Message("recheck.authors_to_change")})
                           : words::Message("recheck.author_confirmed")};
}

} // namespace tactix::mine
