#include "exercises/mending.hpp"

#include "formats/author_moves.hpp"
#include "puzzle/draws.hpp"

namespace tactix::exercises {
namespace {

// A right to take en passant gives a setup move to a position that came with none.
bool has_given_setup(const puzzle::Puzzle& puzzle) {
    return !puzzle.setup.is_null() && !puzzle.start().en_passant();
}

} // namespace

bool may_be_misread(const puzzle::Puzzle& puzzle) {
    const bool was_searched = puzzle.solution.branches.front().score.has_value();
    if (was_searched || puzzle.goal == puzzle::Goal::mate || puzzle.goal == puzzle::Goal::avoid)
        return false;
    if (puzzle::is_authored(puzzle)) return true;
    return puzzle.goal == puzzle::Goal::hold &&
           puzzle::ends_in_repeated_position(puzzle.start(), puzzle::main_line(puzzle.solution));
}

std::optional<Reading> read_again(const puzzle::Record& record, uci::Engine* engine) {
    formats::Draft draft = formats::as_exercise(record);
    draft.exercise->mover_solves = has_given_setup(record.puzzle);
    Reading reading = interpret(std::move(draft), engine);
    const puzzle::Puzzle& read = reading.record.puzzle;
    // A guess is no ground for a change, as the file may have said more than was stored.
    const bool is_guess = std::ranges::count(reading.assumed, Assumption::unverified) > 0 &&
                          !formats::solver_is_mated(record.puzzle);
    if (is_guess || (read.solver() == record.puzzle.solver() && read.goal == record.puzzle.goal))
        return std::nullopt;
    return reading;
}

std::optional<words::Message> why_not_turned(const puzzle::Puzzle& puzzle) {
    if (!puzzle::is_authored(puzzle) || puzzle.goal == puzzle::Goal::avoid)
        return words::Message("error.cannot_turn.not_authored");
    if (puzzle::is_mate(puzzle)) return words::Message("error.cannot_turn.mate");
    return std::nullopt;
}

Reading turned_round(const puzzle::Record& record, uci::Engine* engine) {
    const puzzle::Puzzle& puzzle = record.puzzle;
    if (const auto cause = why_not_turned(puzzle)) throw base::Problem(*cause);
    formats::Draft draft = formats::as_exercise(record, has_given_setup(puzzle));
    if (!has_given_setup(puzzle)) formats::start_after(draft, 1);
    draft.exercise->nodes.front().comments = {record.notes.value_or(puzzle::Notes()).intro};
    draft.exercise->mover_solves = true;
    return interpret(std::move(draft), engine);
}

} // namespace tactix::exercises
