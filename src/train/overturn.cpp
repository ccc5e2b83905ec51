#include "train/overturn.hpp"

#include "chess/notation.hpp"
#include "rating/blitz.hpp"
#include "store/notices.hpp"
#include "store/puzzles.hpp"
#include "store/ratings.hpp"
#include "train/accounts.hpp"
#include "train/progress.hpp"
#include "train/runs.hpp"

#include <cmath>

namespace tactix::train {
namespace {

// The appeal's move in SAN, if the attempt played it there and was denied.
std::optional<std::string> denied_move(store::Database& database, const store::Attempt& attempt,
                                       const store::Appeal& appeal) {
    if (std::ranges::count(attempt.moves, appeal.line.back()) == 0) return std::nullopt;
    const puzzle::Puzzle puzzle =
        store::puzzle_at_revision(database, attempt.puzzle, attempt.revision).puzzle;
    for (std::size_t moves = 1; moves <= attempt.moves.size(); ++moves) {
        const Progress progress = replay(puzzle, std::span(attempt.moves).first(moves));
        const chess::Move move = attempt.moves[moves - 1];
        if (progress.latest == nullptr && line_to(progress, move) == appeal.line)
            return chess::to_numbered_san(progress.position, {&move, 1});
    }
    return std::nullopt;
}

// Returns the points that the user gets back, as their rating is shown.
long refund(store::Database& database, const store::Attempt& attempt, std::int64_t now) {
    if (!attempt.moved_rating()) return 0;
    const store::Ending& ending = *attempt.ending;
    const rating::Pairing before =
        rating::before_attempt(ending.user_before, ending.user_after.rd, ending.puzzle);
    store::User user = current_user(database, attempt.user);
    store::RatingPoint current = store::rating_in(database, user, attempt.mode);
    current.rating = rating::without_change(current.rating, before.user, ending.user_after);
    store::set_rating_in(database, user, attempt.mode, current);
    store::save_user(database, user);
    store::mark_refunded(database, attempt.id, current.rating, now);
    if (attempt.moves_puzzle) {
        const puzzle::Puzzle puzzle = store::puzzle_by_number(database, attempt.puzzle).puzzle;
        const rating::Rating restored =
            rating::without_change({.value = puzzle.rating, .rd = puzzle.rd}, before.puzzle,
                                   rating::after_attempt(before, ending.score).puzzle);
        store::set_puzzle_rating(database, attempt.puzzle, restored.value, restored.rd);
    }
    return std::lround(ending.user_before) - std::lround(ending.user_after.value);
}

std::string points_are_back(long points) {
    if (points <= 0) return "";
    return points == 1 ? " Your point is back." : fmt::format(" Your {} points are back.", points);
}

void overturn(store::Database& database, const store::Attempt& failure, const std::string& move,
              puzzle::Verdict verdict, std::int64_t now) {
    const bool solved = verdict == puzzle::Verdict::correct;
    store::Attempt attempt = failure;
    attempt.ending->result = solved ? store::Result::overturned : store::Result::playable;
    attempt.ending->overturned_by = move;
    const long points = refund(database, attempt, now);
    store::User user = current_user(database, attempt.user);
    user.solved += solved ? 1 : 0;
    store::save_user(database, user);
    const ModeRules& rules = rules_of(attempt.mode);
    store::mark_overturned(database, attempt, now);
    if (rules.overturned != nullptr) rules.overturned(database, attempt, now);
    std::string text =
        solved ? fmt::format("You were right: {} is as good.", move)
               : fmt::format("{} was called wrong, but is playable, though there is better.", move);
    text += points_are_back(points);
    if (rules.run != nullptr) {
        text += fmt::format(" Your {} {}{}.", rules.title,
                            solved ? "has the point" : "counts no mistake",
                            mend_run(database, failure) ? ", and you can go on with it" : "");
    }
    store::add_notice(database, attempt.user, {.at = now, .text = text, .attempt = attempt.id});
}

// Says whether the verdict on the appeal's move changed the attempt.
bool put_right(store::Database& database, const store::Attempt& attempt, const store::Appeal& heard,
               puzzle::Verdict verdict, std::int64_t now) {
    const bool called_wrong =
        attempt.ending->result == store::Result::wrong && attempt.moves.back() == heard.line.back();
    if (verdict == puzzle::Verdict::good && !called_wrong) return false;
    const auto move = denied_move(database, attempt, heard);
    if (move) overturn(database, attempt, *move, verdict, now);
    return move.has_value();
}

} // namespace

void overturn_failures(store::Database& database, const store::Appeal& heard,
                       puzzle::Verdict verdict, std::int64_t now) {
    if (verdict == puzzle::Verdict::wrong) return;
    for (const store::Attempt& attempt :
         store::failures_with(database, heard.puzzle, heard.line.back())) {
        put_right(database, attempt, heard, verdict, now);
    }
}

void overturn_if_appealed(store::Database& database, const store::Attempt& attempt,
                          std::int64_t now) {
    const std::vector<store::Appeal> appeals = store::appeals_on(database, attempt.puzzle);
    for (const store::Appeal& appeal : appeals) {
        if (appeal.succeeded() &&
            put_right(database, attempt, appeal, puzzle::Verdict::correct, now))
            return;
    }
    for (const store::Appeal& appeal : appeals) {
        if (appeal.playable && put_right(database, attempt, appeal, puzzle::Verdict::good, now))
            return;
    }
}

void refund_losses(store::Database& database, std::int64_t puzzle, std::int64_t now) {
    for (const store::Attempt& attempt : store::losses_at(database, puzzle)) {
        const std::string text = "A puzzle that cost you points has been retired." +
                                 points_are_back(refund(database, attempt, now));
        store::add_notice(database, attempt.user, {.at = now, .text = text, .attempt = attempt.id});
    }
}

bool awaits_appeal(store::Database& database, const store::Attempt& attempt) {
    return std::ranges::any_of(store::appeals_on(database, attempt.puzzle),
                               [&](const store::Appeal& appeal) {
                                   return appeal.status == store::AppealStatus::queued &&
                                          denied_move(database, attempt, appeal);
                               });
}

} // namespace tactix::train
