#include "train/analysis.hpp"

#include "store/puzzles.hpp"
#include "train/ending.hpp"
#include "train/mode.hpp"

#include <bit>

namespace tactix::train {
namespace {

constexpr std::int64_t analysis_nodes = 400'000;

// About three moves apart or less, whoever is to move. With few pieces, any two boards would be.
bool is_near(const chess::Position& one, const chess::Position& other) {
    constexpr int most_squares = 6;
    int differing = 0;
    for (int index = 0; index < 64; ++index) {
        const chess::Square square(index);
        if (one.piece_at(square) != other.piece_at(square)) ++differing;
    }
    return differing <= std::min(most_squares, std::popcount(one.occupied()) + 1);
}

bool passes_near(const chess::Position& position, const puzzle::Turn& turn,
                 const chess::Position& asked) {
    return is_near(position, asked) ||
           std::ranges::any_of(turn.branches, [&](const puzzle::Branch& branch) {
               return branch.reply && passes_near(position.after(branch.move).after(*branch.reply),
                                                  branch.next, asked);
           });
}

void refuse_if_at_stake(store::Database& database, std::int64_t user, const chess::Position& asked,
                        std::int64_t now) {
    for (const store::Attempt& attempt : store::open_attempts_of(database, user)) {
        if (is_left(attempt, now) || !(attempt.rated || attempt.run)) continue;
        const puzzle::Puzzle puzzle =
            store::puzzle_at_revision(database, attempt.puzzle, attempt.revision).puzzle;
        if (passes_near(puzzle.start(), puzzle.solution, asked)) {
            throw Refusal(Fault::conflict,
                          "you have a puzzle like this open in {}: finish that first",
                          rules_of(attempt.mode).title);
        }
    }
}

} // namespace

std::optional<puzzle::Evaluation> Analysis::known(const chess::Position& position) const {
    if (!position.legal_moves().empty()) return analyst_.recall({position});
    const chess::Score over = position.in_check() ? chess::Score::mate_in(0) : chess::Score();
    return puzzle::Evaluation{.score = over, .hope = over};
}

puzzle::Evaluation Analysis::of(const Visitor& visitor, const chess::Position& position) {
    const store::User& user = visitor.identity();
    const std::int64_t now = context_.clock();
    context_.pool.read(
        [&](store::Database& database) { refuse_if_at_stake(database, user.id, position, now); });
    if (auto found = known(position)) return std::move(*found);
    if (!context_.engine) throw Refusal(Fault::busy, "this server has no engine");
    by_user_.take(user.id != 0 ? std::to_string(user.id) : "at " + visitor.address, now);
    if (!user.name) by_address_.take(visitor.address, now);

    // Answers are shared by position, so they must not depend on how it came about.
    const auto asked_at = Analyst::Clock::now();
    const auto answer =
        analyst_.ask({position.without_history(), chess::Move(), analysis_nodes},
                     Analyst::Purpose::analysis, asked_at + (10 * context_.engine_patience));
    auto found = Analyst::await(answer, asked_at + (3 * context_.engine_patience));
    if (!found) throw Refusal(Fault::busy, "the engine has not answered; try again in a moment");
    return std::move(*found);
}

} // namespace tactix::train
