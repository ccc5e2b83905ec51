#include "solving/record.hpp"

#include "accounts/notices.hpp"
#include "accounts/users.hpp"
#include "solving/decks.hpp"
#include "solving/log.hpp"
#include "solving/ratings.hpp"
#include "solving/trained_motifs.hpp"

namespace tactix::solving {
namespace {

words::Message points_are_back(long points) {
    return points <= 0 ? words::Message()
                       : words::Message("notice.points_back", {{"points", points}});
}

// Only the solver's device can vouch for the time that it has waited for the server. So that no
// rating can be built on such claims, they are believed only up to a few minutes a day.
bool has_waited_beyond_belief(Database& database, const Attempt& solved) {
    constexpr std::int64_t slight_wait_ms = 1000;
    constexpr std::int64_t believed_a_day_ms = 5 * minute_ms;
    if (!solved.mode->timed || solved.paused_ms < slight_wait_ms) return false;
    const auto earlier = database.value<std::int64_t>(
        "SELECT sum(paused_ms) FROM (SELECT * FROM attempts WHERE user = ? ORDER BY id DESC"
        " LIMIT 2000) WHERE mode = ? AND rated AND result = 'solved' AND finished_at > ?",
        solved.user, solved.mode, solved.ending->finished_at - day_ms);
    return earlier.value_or(0) + solved.paused_ms > believed_a_day_ms;
}

// Why an attempt that has just ended cannot be rated after all.
std::optional<Unrated> why_ending_is_unrated(Database& database, const Attempt& attempt,
                                             bool retired) {
    if (!attempt.rated) return std::nullopt;
    if (retired) return Unrated::retired;
    if (attempt.ended_as(Result::solved) && has_waited_beyond_belief(database, attempt))
        return Unrated::waited;
    return std::nullopt;
}

// For an attempt that has just ended, solved or failed.
void count_result(Database& database, const Attempt& attempt, rating::Grade grade) {
    const bool solved = attempt.ended_as(Result::solved);
    accounts::count_attempts(database, attempt.user, 1, solved ? 1 : 0);
    if (attempt.mode->keeps_failures && !solved) keep_as_failed(database, attempt);
    if (attempt.mode->ended != nullptr) attempt.mode->ended(database, attempt, grade);
    if (solved) return;
    for (const ClearedMove& cleared : cleared_moves(database, attempt.puzzle)) {
        if (put_right(database, attempt, cleared, attempt.ending->finished_at)) return;
    }
}

} // namespace

Step record(Database& database, const Attempt& attempt, const Event& event) {
    const store::StoredPuzzle stored = puzzle_of(database, attempt);
    Step step = advance(attempt, event, stored.puzzle);
    if (attempt.ending) return step;
    Attempt& changed = step.attempt;
    if (changed.ending) {
        if (const auto reason = why_ending_is_unrated(database, changed, stored.retired)) {
            changed.rated = false;
            changed.unrated = reason;
        }
        rate(database, changed, step.grade.has_value());
    }
    save_attempt(database, changed);
    if (step.grade) count_result(database, changed, *step.grade);
    if (step.grade && changed.mode->in_plan)
        note_trained_motifs(database, changed, stored.puzzle.themes);
    const bool has_advanced = changed.ending || changed.moves.size() > attempt.moves.size();
    if (has_advanced && changed.mode->advanced != nullptr)
        changed.mode->advanced(database, changed);
    return step;
}

void end_abandoned_attempts(const Context& context) {
    const std::int64_t now = context.clock();
    const auto left = context.pool.read([&](Database& database) {
        return database.all<Attempt>("SELECT * FROM open_attempts WHERE touched_at <= ?",
                                     now - left_after_ms);
    });
    for (const Attempt& attempt : left) {
        if (!is_abandoned(attempt, now)) continue;
        // One at a time, as a move may be waiting for the lock.
        context.pool.write([&](Database& database) {
            for (const Attempt& still_open :
                 database.all<Attempt>("SELECT * FROM open_attempts WHERE id = ?", attempt.id))
                record(database, still_open, {event::Look{}, now});
        });
    }
}

void withdraw_attempts(Database& database, std::string_view scope, std::optional<UserId> user,
                       std::int64_t now) {
    for (const Attempt& attempt : database.all<Attempt>(
             "SELECT * FROM open_attempts WHERE scope = ? AND ifnull(user = ?, 1)", scope, user))
        record(database, attempt, {event::Withdraw{}, now});
}

std::vector<ClearedMove> cleared_moves(Database& database, PuzzleNumber puzzle) {
    return database.all<ClearedMove>(
        "SELECT * FROM cleared_moves WHERE puzzle = ? ORDER BY correct DESC", puzzle);
}

Moves cleared_first_moves(Database& database, PuzzleNumber puzzle) {
    Moves first_moves;
    for (const ClearedMove& cleared : cleared_moves(database, puzzle)) {
        if (cleared.line.size() == 1) first_moves.push_back(cleared.line.front());
    }
    return first_moves;
}

words::Message news_of_cleared(const std::string& san, bool correct) {
    return {correct ? "notice.as_good" : "notice.playable", {{"move", words::Moves{san}}}};
}

bool put_right(Database& database, const Attempt& failure, const ClearedMove& cleared,
               std::int64_t now) {
    const auto attempt = overturned(
        failure, cleared.line, cleared.correct ? judge::Verdict::correct : judge::Verdict::good,
        puzzle_of(database, failure).puzzle);
    if (!attempt) return false;
    const std::string& move = *attempt->ending->overturned_by;
    database.execute("INSERT INTO overturns (attempt, at, move, new_result) VALUES (?, ?, ?, ?)",
                     attempt->id, now, move, attempt->ending->result);
    if (cleared.correct) accounts::count_attempts(database, attempt->user, 0, 1);
    std::vector<words::Message> news{news_of_cleared(move, cleared.correct),
                                     points_are_back(refund(database, *attempt, now))};
    if (attempt->mode->keeps_failures) forget_failure(database, *attempt);
    if (attempt->mode->overturned != nullptr)
        attempt->mode->overturned(database, *attempt, now, news);
    accounts::add_notice(database, attempt->user,
                         {.at = now, .text = words::sentences(news), .attempt = attempt->id});
    return true;
}

void accept_verdict(Database& database, PuzzleNumber puzzle, const std::vector<chess::Move>& line,
                    judge::Verdict verdict, std::int64_t now) {
    database.execute("DELETE FROM cleared_moves WHERE puzzle = ? AND line = ?", puzzle, line);
    if (verdict == judge::Verdict::wrong) return;
    const ClearedMove cleared{line, verdict == judge::Verdict::correct};
    database.execute("INSERT INTO cleared_moves (puzzle, line, correct) VALUES (?, ?, ?)", puzzle,
                     line, cleared.correct);
    for (const Attempt& attempt : database.all<Attempt>(
             "SELECT * FROM attempt_log WHERE puzzle = ? AND instr(moves, ?) ORDER BY id", puzzle,
             line.back().uci()))
        put_right(database, attempt, cleared, now);
}

void forgive_time_outs(Database& database, UserId user, std::int64_t since, std::int64_t now) {
    for (const Attempt& attempt : database.all<Attempt>(
             "SELECT * FROM (SELECT * FROM attempt_log WHERE user = ? ORDER BY id DESC LIMIT 2000)"
             " WHERE result = 'timed_out' AND rated AND NOT refunded AND finished_at >= ?",
             user, since)) {
        const words::Message news =
            words::sentences({words::Message("notice.timed_out_while_cut"),
                              points_are_back(refund(database, attempt, now))});
        accounts::add_notice(database, user, {.at = now, .text = news, .attempt = attempt.id});
    }
}

void refund_losses(Database& database, PuzzleNumber puzzle, std::int64_t now) {
    for (const Attempt& attempt :
         database.all<Attempt>("SELECT * FROM attempt_log WHERE puzzle = ? AND rated"
                               " AND rating_after < rating_before AND NOT refunded ORDER BY id",
                               puzzle)) {
        const words::Message news =
            words::sentences({words::Message("notice.costly_puzzle_retired"),
                              points_are_back(refund(database, attempt, now))});
        accounts::add_notice(database, attempt.user,
                             {.at = now, .text = news, .attempt = attempt.id});
    }
}

} // namespace tactix::solving
