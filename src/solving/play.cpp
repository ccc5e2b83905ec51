#include "solving/play.hpp"

#include "solving/log.hpp"
#include "solving/record.hpp"
#include "solving/start.hpp"

namespace tactix::solving {
namespace {

using judge::Verdict;

[[noreturn]] void refuse(Objection objection) {
    if (objection == Objection::over) throw Refusal(Fault::conflict, "error.attempt_over");
    if (objection == Objection::no_hints)
        throw Refusal(Fault::forbidden, "error.no_hints",
                      {{"modes", Mode::titles_with(&ModeRules::hints)}});
    throw Refusal(Fault::forbidden, "error.no_breaks",
                  {{"modes", Mode::titles_with(&ModeRules::breaks)}});
}

// The attempt or, for one that is over, the next one of its run.
std::optional<Attempt> open_one(Database& database, const Attempt& attempt) {
    if (attempt.open) return attempt;
    if (attempt.mode->run == nullptr) return std::nullopt;
    return open_attempt_in(database, {attempt.user, *attempt.run});
}

// That one, if time alone has ended it.
std::optional<Attempt> abandoned_one(Database& database, const Attempt& attempt, std::int64_t now) {
    const auto open = open_one(database, attempt);
    return open && is_abandoned(*open, now) ? open : std::nullopt;
}

LoadedAttempt as_of(Database& database, const Attempt& attempt, std::int64_t now) {
    LoadedAttempt loaded = load_attempt(database, attempt);
    loaded.attempt = advance(attempt, {event::Look{}, now}, loaded.met.puzzle).attempt;
    return loaded;
}

// The attempt as it stands at that time, with what time alone has done to it stored.
LoadedAttempt brought_up_to(Database& database, AttemptKey key, std::int64_t now) {
    Attempt attempt = own_attempt(database, key.user, key.attempt);
    if (const auto left = abandoned_one(database, attempt, now)) {
        record(database, *left, {event::Look{}, now});
        attempt = own_attempt(database, key.user, key.attempt);
    }
    return as_of(database, attempt, now);
}

// Calls `use(database, loaded)` with that in one snapshot, and writes only if it has to.
template <typename Use>
auto look_at(Trainer& trainer, AttemptKey key, std::int64_t now, const Use& use) {
    auto seen = trainer.context.pool.read([&](Database& database) {
        const Attempt attempt = own_attempt(database, key.user, key.attempt);
        return abandoned_one(database, attempt, now)
                   ? std::nullopt
                   : std::optional(use(database, as_of(database, attempt, now)));
    });
    if (seen) return *std::move(seen);
    return trainer.context.pool.write(
        [&](Database& database) { return use(database, brought_up_to(database, key, now)); });
}

AttemptAnswer answer_on(Trainer& trainer, Database& database, const LoadedAttempt& loaded,
                        std::int64_t now) {
    return {attempt_view(trainer, database, loaded, now),
            run_of_attempt(trainer, database, loaded.attempt, now)};
}

LoadedAttempt load_at(Trainer& trainer, AttemptKey key, std::int64_t now) {
    return look_at(trainer, key, now, [](Database&, LoadedAttempt loaded) { return loaded; });
}

// For the engine's answers about an attempt that is over, which would serve another at its puzzle.
LoadedAttempt load_for_engine(Trainer& trainer, AttemptKey key) {
    const std::int64_t now = trainer.context.clock();
    return look_at(trainer, key, now, [&](Database& database, LoadedAttempt loaded) {
        if (loaded.attempt.ending) refuse_if_at_stake(database, key.user, loaded.met, now);
        return loaded;
    });
}

Progress before_last_move(const LoadedAttempt& loaded) {
    return loaded.attempt.progress_in(loaded.met.puzzle, 1);
}

bool repeats_last_move(const LoadedAttempt& loaded, const MoveRequest& request) {
    const Attempt& attempt = loaded.attempt;
    // SAN such as Rxd8 can mean the last move and the next one too. Then it is the next.
    const Progress progress = attempt.progress_in(loaded.met.puzzle);
    const bool is_new = request.moves_made
                            ? request.moves_made == std::ssize(attempt.moves)
                            : attempt.open && progress.fate() != Progress::Fate::taken_back &&
                                  read_move(progress.place().position, request.move);
    return !attempt.moves.empty() && !is_new &&
           read_move(before_last_move(loaded).place().position, request.move) ==
               attempt.moves.back();
}

// When a move that arrives now was made.
std::int64_t made_at(Trainer& trainer, AttemptKey key, const MoveRequest& request) {
    const std::int64_t now = trainer.context.clock();
    if (!request.elapsed_ms && request.waited_ms == 0) return now;
    const Attempt attempt = trainer.context.pool.read(
        [&](Database& database) { return own_attempt(database, key.user, key.attempt); });
    if (!attempt.open) return now - request.waited_ms;
    std::int64_t lag = request.waited_ms;
    if (request.elapsed_ms && attempt.open->time_limit_ms)
        lag = std::min(attempt.time_ms(now) - *request.elapsed_ms, lag + max_lag_ms);
    return now - std::max<std::int64_t>(std::min(lag, now - attempt.open->touched_at), 0);
}

// The answer that told of an attempt has been lost, and its clock has run since. For one that is
// over, that is the clock of the next in its run.
void give_back_wait(Trainer& trainer, AttemptKey key, std::int64_t waited_ms) {
    if (waited_ms == 0) return;
    trainer.context.pool.write([&](Database& database) {
        const std::int64_t now = trainer.context.clock();
        if (const auto open = open_one(database, own_attempt(database, key.user, key.attempt)))
            record(database, *open, {event::Wait{}, now - waited_ms, now});
    });
}

// An attempt times out only after an hour, and most waits are over long before that.
void forgive_long_wait(Trainer& trainer, UserId user, std::int64_t waited_ms) {
    if (waited_ms < left_after_ms / 2) return;
    trainer.context.pool.write([&](Database& database) {
        const std::int64_t now = trainer.context.clock();
        forgive_time_outs(database, user, now - waited_ms, now);
    });
}

MoveAnswer answer_to(const TriedMove& tried) {
    const auto& [loaded, before, move, ruling] = tried;
    const bool may_hope = !loaded.is_games_mistake(before, move);
    MoveAnswer told{.verdict = ruling.verdict,
                    .move = move,
                    .provisional = may_hope && ruling.provisional,
                    .appeal = may_hope && ruling.appealable && ruling.verdict != Verdict::correct,
                    .unsearched = ruling.unsearched};
    Progress after = before;
    after.play(move, ruling.verdict == Verdict::correct);
    told.done = after.is_solved();
    told.reply = after.reply();
    told.defence = defence_met(loaded.met.puzzle, before, after);
    return told;
}

// False if another request has changed the attempt while the move was being judged.
bool store_move(Trainer& trainer, Database& database, TriedMove& tried, std::int64_t at) {
    const Attempt& judged = tried.loaded.attempt;
    const event::Move played = tried.as_event();
    const Attempt attempt = own_attempt(database, judged.user, judged.id);
    if (attempt.ending || attempt.moves != judged.moves) return false;
    tried.ask_for_checks(trainer, database);
    record(database, attempt, {played, at, trainer.context.clock()});
    return true;
}

base::Task<RefutationView> refutation_of(Trainer& trainer, const TriedMove& tried) {
    const MetPuzzle& met = tried.loaded.met;
    engines::Refutation refutation;
    // The mistake of the game was refuted when it was mined.
    if (tried.loaded.is_games_mistake(tried.before, tried.move) && met.mistake->score) {
        refutation = {
            .available = true, .line = met.mistake->continuation, .score = met.mistake->score};
    } else {
        refutation = co_await trainer.referee.refute(tried.before.place().position, tried.move);
    }
    refutation.slower_win =
        refutation.score && judge::is_slower_win(tried.before.asked().goal, *refutation.score);
    RefutationView view{refutation};
    // A move that wins more slowly is not told to be a mistake.
    if (refutation.available && !refutation.slower_win) {
        view.reasons = explanation::explain_try(
            tried.before.place().position,
            {.move = tried.move, .score = refutation.score, .continuation = *refutation.line});
    }
    co_return view;
}

} // namespace

base::Task<AttemptAnswer> begin_attempt(Trainer& trainer, accounts::User user,
                                        AttemptRequest request) {
    const auto tell = [&](Database& database, const LoadedAttempt& loaded, std::int64_t now) {
        AttemptAnswer answer = answer_on(trainer, database, loaded, now);
        answer.lead_in = lead_in_for(database, loaded.attempt, settings_of(user));
        return answer;
    };
    forgive_long_wait(trainer, user.id, request.waited_ms);
    Start start(trainer.context, user, request);
    const auto resumed =
        trainer.context.pool.read([&](Database& database) { return start.choose(database); });
    if (resumed) {
        const AttemptKey key{user.id, resumed->attempt};
        give_back_wait(trainer, key, request.waited_ms);
        const std::int64_t now = trainer.context.clock();
        AttemptAnswer answer =
            look_at(trainer, key, now, [&](Database& database, const LoadedAttempt& loaded) {
                return tell(database, loaded, now);
            });
        answer.resumed = true;
        co_return answer;
    }
    const auto open = [&](Database& database) {
        const Started started = start.open(database);
        const std::int64_t now = trainer.context.clock();
        AttemptAnswer answer =
            tell(database, brought_up_to(database, {user.id, started.attempt}, now), now);
        answer.resumed = started.resumed;
        return answer;
    };
    co_return co_await trainer.writes.write(open);
}

AttemptAnswer view_attempt(Trainer& trainer, AttemptKey key) {
    const std::int64_t now = trainer.context.clock();
    return look_at(trainer, key, now, [&](Database& database, const LoadedAttempt& loaded) {
        return answer_on(trainer, database, loaded, now);
    });
}

AttemptAnswer apply_event(Trainer& trainer, AttemptKey key, decltype(Event::what) what) {
    const std::int64_t at = trainer.context.clock();
    const auto objection = trainer.context.pool.write([&](Database& database) {
        const Attempt attempt = own_attempt(database, key.user, key.attempt);
        return record(database, attempt, {what, at, trainer.context.clock()}).objection;
    });
    if (objection && objection != Objection::over) refuse(*objection);
    return view_attempt(trainer, key);
}

HintView take_hint(Trainer& trainer, AttemptKey key) {
    const auto hint = apply_event(trainer, key, event::Hint{}).hint;
    if (!hint) refuse(Objection::over);
    return *hint;
}

base::Task<MoveAnswer> play_move(Trainer& trainer, AttemptKey key, MoveRequest request) {
    forgive_long_wait(trainer, key.user, request.waited_ms);
    const std::int64_t at = made_at(trainer, key, request);
    // The engine may be asked, so the move is judged without the write lock.
    for (;;) {
        const LoadedAttempt loaded = load_at(trainer, key, at);
        const bool is_repeat = repeats_last_move(loaded, request);
        if (!is_repeat && loaded.attempt.ending) refuse(Objection::over);
        // A copy of an earlier move can arrive after later ones.
        if (!is_repeat && request.moves_made &&
            request.moves_made < std::ssize(loaded.attempt.moves))
            throw Refusal(Fault::conflict, "error.move_overtaken");
        const Progress before =
            is_repeat ? before_last_move(loaded) : loaded.attempt.progress_in(loaded.met.puzzle);
        TriedMove tried{loaded, before, legal_move(before.place().position, request.move)};
        co_await tried.rule(trainer, key.user);
        const auto store = [&](Database& database) {
            return store_move(trainer, database, tried, at);
        };
        if (is_repeat) {
            // Its verdict stands, though how sure that is may have changed since.
            tried.ruling.verdict = last_verdict(loaded.attempt, loaded.met.puzzle);
            give_back_wait(trainer, key, request.waited_ms);
        } else {
            if (!co_await trainer.writes.write(store)) continue;
        }

        const std::int64_t now = trainer.context.clock();
        co_return look_at(trainer, key, now, [&](Database& database, const LoadedAttempt& after) {
            MoveAnswer answer = answer_to(tried);
            static_cast<Aftermath&>(answer) = aftermath_of(trainer, database, after);
            static_cast<InRun&>(answer) = run_of_attempt(trainer, database, after.attempt, now);
            if (answer.done) answer.defence.reset();
            answer.moves_made = after.attempt.moves.size();
            // Nothing else can have stopped the clock.
            if (!before.expects(tried.move) || request.waited_ms > 0)
                answer.elapsed_ms = after.attempt.time_ms(now);
            return answer;
        });
    }
}

base::Task<MoveAnswer> retry(Trainer& trainer, AttemptKey key, RetryRequest request) {
    const LoadedAttempt loaded = load_for_engine(trainer, key);
    if (!loaded.attempt.ending) throw Refusal(Fault::conflict, "error.open_attempt.this");
    Progress progress(loaded.met.puzzle, loaded.attempt.course);
    for (const std::string& text : std::span(request.moves).first(request.moves.size() - 1)) {
        // Nothing is at stake, so a move of the solver's own that ended a line is not judged again.
        progress.play(legal_move(progress.place().position, text), true);
        if (progress.is_solved())
            throw Refusal(Fault::bad_input, "error.past_solution", {{"move", text}});
    }
    TriedMove tried{loaded, progress, legal_move(progress.place().position, request.moves.back())};
    if (!progress.expects(tried.move)) trainer.retries.take(key.user, trainer.context.clock());
    co_await tried.rule(trainer, std::nullopt);
    if (tried.ruling.appealable)
        trainer.context.pool.write(
            [&](Database& database) { tried.lodge_appeal(trainer, database); });
    MoveAnswer answer = answer_to(tried);
    if (answer.verdict != Verdict::correct && !answer.provisional)
        answer.refutation = co_await refutation_of(trainer, tried);
    co_return answer;
}

base::Task<RefutationView> refute_attempt(Trainer& trainer, AttemptKey key) {
    const LoadedAttempt loaded = load_for_engine(trainer, key);
    const auto move = loaded.attempt.failing_move();
    if (!move) throw Refusal(Fault::conflict, "error.no_wrong_move");
    const TriedMove tried{loaded, before_last_move(loaded), *move};
    co_return co_await refutation_of(trainer, tried);
}

} // namespace tactix::solving
