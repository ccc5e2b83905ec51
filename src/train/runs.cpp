#include "train/runs.hpp"

#include "store/selection.hpp"
#include "train/access.hpp"
#include "train/choice.hpp"
#include "train/decks.hpp"
#include "train/ending.hpp"
#include "train/ladder.hpp"
#include "train/refusal.hpp"

namespace tactix::train {
namespace {

using store::RunEnding;

store::Run own_run(store::Database& database, RunKey key) {
    auto run = store::find_run(database, key.run, key.user);
    if (!run) throw Refusal(Fault::not_found, "you have no such run");
    return std::move(*run);
}

store::Run run_with(store::Database& database, const store::Attempt& attempt) {
    return own_run(database, {.user = attempt.user, .run = attempt.run.value()});
}

std::string scope_of_run_id(std::int64_t run) {
    return fmt::format("run {}", run);
}

std::optional<store::Attempt> open_attempt_in(store::Database& database, RunKey key) {
    for (store::Attempt& attempt : store::open_attempts_of(database, key.user)) {
        if (attempt.run == key.run) return std::move(attempt);
    }
    return std::nullopt;
}

Tally tally_of(store::Database& database, store::Mode mode, std::int64_t run,
               const store::Step& under_way = {}) {
    std::vector<store::Step> steps = store::steps_of(database, run);
    steps.push_back(under_way);
    return rules_of(mode).run->tally(steps);
}

// Passes over the puzzles that have been retired or hidden since, and those open elsewhere.
bool serve_next(store::Database& database, store::Run& run, store::Attempt& attempt) {
    const auto open = store::open_attempts_of(database, run.user);
    while (run.served < std::ssize(run.puzzles)) {
        attempt.puzzle = run.puzzles[run.served++];
        if (std::ranges::any_of(open, [&](const store::Attempt& other) {
                return other.puzzle == attempt.puzzle && is_at_stake(other, attempt.started_at);
            })) {
            continue;
        }
        if (!store::matches(database, attempt.puzzle, {.viewer = {run.user}})) continue;
        attempt.run = run.id;
        attempt.drawn_from = run.drawn_from;
        set_time_limit(database, attempt);
        return true;
    }
    return false;
}

// The run's open attempt, unless its time is up. Then that has ended, and the run with it.
std::optional<store::Attempt> live_attempt(store::Database& database, RunKey key,
                                           std::int64_t now) {
    auto attempt = open_attempt_in(database, key);
    if (!attempt || !is_abandoned(*attempt, now)) return attempt;
    end_abandoned(database, *attempt, now);
    return std::nullopt;
}

void stop(store::Database& database, RunKey key, std::int64_t now) {
    auto attempt = live_attempt(database, key, now);
    store::Run run = own_run(database, key);
    if (run.ending) return;
    run.ending = RunEnding::stopped;
    store::save_run(database, run);
    if (attempt) end_attempt(database, *attempt, store::Result::lapsed, now);
}

// None if the run's attempt has run out, and has to be ended first.
std::optional<RunView> read_run_view(store::Database& database, RunKey key, std::int64_t now) {
    RunView view{.run = own_run(database, key)};
    store::Step under_way;
    if (const auto attempt = open_attempt_in(database, key)) {
        if (is_abandoned(*attempt, now)) return std::nullopt;
        view.open_attempt = attempt->id;
        under_way = {.hits = attempt->hits, .time_ms = attempt->time_ms(now)};
    }
    view.tally = tally_of(database, view.run.mode, key.run, under_way);
    if (view.run.ending) {
        view.attempts = store::attempts_in_run(database, key.run);
        view.best_before = store::best_score_before(database, view.run);
    }
    return view;
}

} // namespace

RunKey start_run(const Context& context, std::int64_t user, store::Mode mode,
                 const store::Filter& filter, std::string filter_json) {
    const RunRules& rules = *rules_of(mode).run;
    store::Run run{.user = user,
                   .mode = mode,
                   .started_at = context.clock(),
                   .drawn_from = {filter.collection, filter.mark},
                   .filter = std::move(filter_json)};
    context.pool.read([&](store::Database& database) {
        const store::Filter visible = visible_filter(database, filter, user);
        run.puzzles =
            draw_ladder(database, visible, rules.length, rules.one_colour, context.random());
        if (run.puzzles.empty()) require_match(database, visible);
    });
    return context.pool.write([&](store::Database& database) {
        if (const auto last = store::latest_run(database, user, mode))
            stop(database, {.user = user, .run = last->id}, run.started_at);
        return RunKey{.user = user, .run = store::add_run(database, run)};
    });
}

RunView view_run(const Context& context, RunKey key) {
    const std::int64_t now = context.clock();
    auto view = context.pool.read(
        [&](store::Database& database) { return read_run_view(database, key, now); });
    if (view) return std::move(*view);
    return context.pool.write([&](store::Database& database) {
        live_attempt(database, key, now);
        return read_run_view(database, key, now).value();
    });
}

void stop_run(const Context& context, RunKey key) {
    context.pool.write([&](store::Database& database) {
        own_run(database, key);
        stop(database, key, context.clock());
    });
}

void skip_puzzle(const Context& context, RunKey key) {
    context.pool.write([&](store::Database& database) {
        const std::int64_t now = context.clock();
        const store::Run run = own_run(database, key);
        if (tally_of(database, run.mode, run.id).skips_left == 0)
            throw Refusal(Fault::conflict, "you have no skip left");
        auto attempt = live_attempt(database, key, now);
        if (!attempt) throw Refusal(Fault::conflict, "this run has no puzzle open");
        attempt->excused = true;
        end_attempt(database, *attempt, store::Result::gave_up, now);
    });
}

void memorize_failures(const Context& context, RunKey key) {
    if (!view_run(context, key).run.ending) throw Refusal(Fault::conflict, "finish this run first");
    context.pool.write([&](store::Database& database) {
        for (const store::LoggedAttempt& logged : store::attempts_in_run(database, key.run)) {
            if (logged.attempt.was_failed()) keep_as_failed(database, logged.attempt);
        }
    });
}

Records records_in(const Context& context, std::int64_t user, store::Mode mode,
                   std::int64_t utc_offset_ms) {
    Records records;
    const auto last = context.pool.read([&](store::Database& database) {
        records.days = store::days_of_runs(database, user, mode, utc_offset_ms);
        return store::latest_run(database, user, mode);
    });
    if (last && !view_run(context, {.user = user, .run = last->id}).run.ending)
        records.under_way = last->id;
    const std::int64_t today = (context.clock() + utc_offset_ms) / day_ms;
    for (const store::DayOfRuns& day : records.days) {
        records.best = std::max(records.best, day.best);
        if (day.day == today) records.best_today = day.best;
    }
    return records;
}

std::string scope_of_run(const AttemptRequest& request) {
    if (!request.run) throw Refusal(Fault::bad_input, "run is missing: start one first");
    return scope_of_run_id(*request.run);
}

void take_from_run(const Opening& opening) {
    store::Run run =
        own_run(opening.database, {.user = opening.user.id, .run = *opening.request.run});
    if (run.mode != opening.request.mode)
        throw Refusal(Fault::bad_input, "this run is a {}", rules_of(run.mode).title);
    if (run.ending || !serve_next(opening.database, run, opening.attempt))
        throw OutOfPuzzles("finished", "this run is over");
    store::save_run(opening.database, run);
}

void set_time_limit(store::Database& database, store::Attempt& attempt) {
    attempt.time_limit_ms =
        tally_of(database, attempt.mode, *attempt.run, {.hits = attempt.hits}).clock_ms;
}

void advance_run(store::Database& database, const store::Attempt& ended) {
    store::Run run = run_with(database, ended);
    const Tally tally = tally_of(database, run.mode, run.id);
    const auto [result, now] = std::pair(ended.ending->result, ended.ending->at);
    run.score = tally.score;
    if (!run.ending) run.ending = tally.ending;
    if (!run.ending && (result == store::Result::lapsed || result == store::Result::timed_out))
        run.ending = RunEnding::left;
    store::Attempt next{.user = run.user,
                        .mode = run.mode,
                        .started_at = now,
                        .scope = scope_of_run_id(run.id),
                        .touched_at = now};
    if (!run.ending && !serve_next(database, run, next)) run.ending = RunEnding::no_more_puzzles;
    if (!run.ending) open_chosen(database, next);
    store::save_run(database, run);
}

bool mend_run(store::Database& database, const store::Attempt& overturned) {
    store::Run run = run_with(database, overturned);
    const Tally tally = tally_of(database, run.mode, run.id);
    const bool had_cost =
        is_mistake({.result = overturned.ending->result, .excused = overturned.excused});
    const bool was_cut_short = run.ending == RunEnding::time || run.ending == RunEnding::mistake;
    run.score = tally.score;
    const bool mended = had_cost && was_cut_short && !tally.ending;
    if (mended) run.ending.reset();
    if (mended && run.served == std::ssize(run.puzzles)) run.ending = RunEnding::no_more_puzzles;
    store::save_run(database, run);
    if (auto open = open_attempt_in(database, {.user = run.user, .run = run.id})) {
        set_time_limit(database, *open);
        store::save_progress(database, *open);
    }
    return mended && !run.ending;
}

} // namespace tactix::train
