#include "solving/runs.hpp"

#include "accounts/access.hpp"
#include "solving/choice.hpp"
#include "solving/decks.hpp"
#include "solving/ladder.hpp"
#include "solving/log.hpp"
#include "solving/record.hpp"
#include "solving/start.hpp"
#include "store/selection.hpp"

namespace tactix::solving {
namespace {

void save_run(Database& database, const Run& run) {
    database.execute("UPDATE runs SET served = ?, score = ?, ending = ? WHERE id = ?", run.served,
                     run.score, run.ending, run.id);
}

std::string scope_of_run(RunId run) {
    return fmt::format("run {}", run);
}

// An open attempt has all the time that its run has left.
void set_time_limit(Database& database, const Run& run, Attempt& attempt) {
    attempt.open->time_limit_ms = tally_of(database, run, {.hits = attempt.hits}).clock_ms;
}

// Passes over the puzzles that have been retired or hidden since, and those at stake elsewhere.
bool serve_next(Database& database, Run& run, Attempt& attempt) {
    const auto open = open_attempts_of(database, run.user);
    const auto is_taken = [&](const Attempt& other) {
        return other.puzzle == attempt.puzzle && is_at_stake(other, attempt.started_at);
    };
    while (run.served < std::ssize(run.puzzles)) {
        attempt.puzzle = run.puzzles[run.served++];
        if (std::ranges::any_of(open, is_taken) ||
            !store::matches(database, attempt.puzzle, {.viewer = {run.user}})) {
            continue;
        }
        attempt.run = run.id;
        attempt.drawn_from = {run.filter.collection, run.filter.mark};
        set_time_limit(database, run, attempt);
        return true;
    }
    return false;
}

std::string scope_of_requested_run(const AttemptRequest& request) {
    if (!request.run) throw Refusal(Fault::bad_input, "error.missing_field.run");
    return scope_of_run(*request.run);
}

void take_from_run(const NewAttempt& opening) {
    Run run = own_run(opening.database, {opening.user.id, *opening.request.run});
    if (run.mode != opening.request.mode)
        throw Refusal(Fault::bad_input, "error.other_kind_of_run", {{"mode", run.mode.title()}});
    if (run.ending || !serve_next(opening.database, run, opening.attempt))
        out_of_puzzles("error.finished.run");
    save_run(opening.database, run);
}

// A move may have earned time. After an ending, the run ends too, or its next attempt opens.
void advance_run(Database& database, Attempt& attempt) {
    if (attempt.open && !attempt.open->time_limit_ms) return;
    Run run = own_run(database, {attempt.user, *attempt.run});
    if (attempt.open) {
        set_time_limit(database, run, attempt);
        save_attempt(database, attempt);
        return;
    }
    const Tally tally = tally_of(database, run);
    run.score = tally.score;
    if (!run.ending) run.ending = tally.ending;
    if (!run.ending && (attempt.ended_as(Result::lapsed) || attempt.ended_as(Result::timed_out)))
        run.ending = RunEnding::left;
    Attempt next =
        new_attempt(run.user, run.mode, scope_of_run(run.id), attempt.ending->finished_at);
    if (!run.ending && !serve_next(database, run, next)) run.ending = RunEnding::no_more_puzzles;
    if (!run.ending) open_chosen(database, next);
    save_run(database, run);
}

// A run that the overturned failure cut short goes on.
void mend_run(Database& database, const Attempt& attempt, std::int64_t /*now*/,
              std::vector<words::Message>& news) {
    forget_failure(database, attempt);
    Run run = own_run(database, {attempt.user, *attempt.run});
    const Tally tally = tally_of(database, run);
    const bool had_cost =
        database.first<RunEntry>("SELECT *, 0 AS time_ms FROM attempts WHERE id = ?", attempt.id)
            ->is_mistake();
    const bool was_cut_short = run.ending == RunEnding::time || run.ending == RunEnding::mistake;
    const bool mended = had_cost && was_cut_short && !tally.ending;
    run.score = tally.score;
    if (mended) run.ending.reset();
    if (mended && run.served == std::ssize(run.puzzles)) run.ending = RunEnding::no_more_puzzles;
    save_run(database, run);
    if (auto open = open_attempt_in(database, {run.user, run.id})) advance_run(database, *open);
    news.push_back(
        {attempt.ended_as(Result::overturned) ? "notice.run_has_point" : "notice.run_no_mistake",
         {{"mode", run.mode.title()}, {"goes_on", mended && !run.ending ? "yes" : "no"}}});
}

} // namespace

ModeRules mode_of_runs(std::string_view name, const RunRules& rules) {
    return {.name = name,

            .contested = true,
            .run = &rules,
            .scope = scope_of_requested_run,
            .take = take_from_run,
            .advanced = advance_run,
            .overturned = mend_run};
}

Run own_run(Database& database, RunKey key) {
    return found_or_refuse(
        database.first<Run>("SELECT * FROM runs WHERE subject IS NULL AND id = ? AND user = ?",
                            key.run, key.user),
        "error.no_such_run");
}

std::optional<Run> latest_run(Database& database, UserId user, Mode mode) {
    return database.first<Run>("SELECT * FROM runs WHERE user = ? AND mode = ? ORDER BY id DESC",
                               user, mode);
}

std::optional<Attempt> open_attempt_in(Database& database, RunKey key) {
    return database.first<Attempt>("SELECT * FROM open_attempts WHERE user = ? AND run = ?",
                                   key.user, key.run);
}

Tally tally_of(Database& database, const Run& run, const RunEntry& under_way) {
    auto entries = database.all<RunEntry>(
        "SELECT result, hits, excused, time_ms FROM attempt_log WHERE run = ? ORDER BY id", run.id);
    entries.push_back(under_way);
    return run.mode->run->tally(entries);
}

RunKey start_run(const Context& context, UserId user, const RunRequest& request) {
    const RunRules& rules = *request.kind->run;
    Run run{.user = user,
            .mode = request.kind,
            .started_at = context.clock(),
            .filter = request.filter};
    context.pool.read([&](Database& database) {
        const store::Filter visible = accounts::visible_filter(database, run.filter, user);
        run.puzzles =
            draw_ladder(database, visible, rules.length, rules.one_colour, context.random());
        if (run.puzzles.empty()) require_match(database, visible);
    });
    return context.pool.write([&](Database& database) { return begin_run(database, run); });
}

RunKey begin_run(Database& database, const Run& run) {
    if (const auto last = latest_run(database, run.user, run.mode))
        stop_run(database, {run.user, last->id}, run.started_at);
    return {run.user, database.insert<RunId>("runs", run)};
}

void stop_run(Database& database, RunKey key, std::int64_t now) {
    const auto attempt = live_attempt(database, key, now);
    Run run = own_run(database, key);
    if (run.ending) return;
    run.ending = RunEnding::stopped;
    save_run(database, run);
    if (attempt) record(database, *attempt, {event::Withdraw{}, now});
}

void stop_run(const Context& context, RunKey key) {
    context.pool.write([&](Database& database) { stop_run(database, key, context.clock()); });
}

void skip_puzzle(const Context& context, RunKey key) {
    context.pool.write([&](Database& database) {
        if (tally_of(database, own_run(database, key)).skips_left == 0)
            throw Refusal(Fault::conflict, "error.no_skip_left");
        const auto attempt = live_attempt(database, key, context.clock());
        if (!attempt) throw Refusal(Fault::conflict, "error.no_open_puzzle");
        record(database, *attempt, {event::Skip{}, context.clock()});
    });
}

void keep_failures(const Context& context, RunKey key) {
    context.pool.write([&](Database& database) {
        live_attempt(database, key, context.clock());
        if (!own_run(database, key).ending) throw Refusal(Fault::conflict, "error.run_under_way");
        for (const Attempt& attempt : attempts_in_run(database, key.run)) {
            if (attempt.was_failed()) keep_as_failed(database, attempt);
        }
    });
}

std::optional<Attempt> live_attempt(Database& database, RunKey key, std::int64_t now) {
    auto attempt = open_attempt_in(database, key);
    if (!attempt || !is_abandoned(*attempt, now)) return attempt;
    record(database, *attempt, {event::Look{}, now});
    return std::nullopt;
}

} // namespace tactix::solving
