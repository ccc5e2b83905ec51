#include "solving/play.hpp"

#include "chess/notation.hpp"
#include "solving/log.hpp"
#include "solving/record.hpp"
#include "solving/start.hpp"

namespace tactix::solving {
namespace {

using engines::Ruling;
using judge::Verdict;

[[noreturn]] void refuse(Objection objection) {
    if (objection == Objection::over) throw Refusal(Fault::conflict, "error.attempt_over");
    if (objection == Objection::no_hints)
        throw Refusal(Fault::forbidden, "error.no_hints",
                      {{"modes", Mode::titles_with(&ModeRules::hints)}});
    throw Refusal(Fault::forbidden, "error.no_breaks",
                  {{"modes", Mode::titles_with(&ModeRules::breaks)}});
}

// Time alone may have ended the attempt or, for one that is over, the next one of its run.
std::optional<Attempt> abandoned_one(Database& database, const Attempt& attempt, std::int64_t now) {
    const auto open = attempt.ending && attempt.mode->run != nullptr
                          ? open_attempt_in(database, {attempt.user, *attempt.run})
                          : attempt;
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

tl::expected<chess::Move, chess::MoveError> read_move(const chess::Position& position,
                                                      std::string_view text) {
    return chess::Move::from_uci(text) ? chess::parse_uci(position, text)
                                       : chess::parse_san(position, text);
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
std::int64_t made_at(Trainer& trainer, AttemptKey key, std::optional<std::int64_t> elapsed_ms) {
    const std::int64_t now = trainer.context.clock();
    if (!elapsed_ms) return now;
    const Attempt attempt = trainer.context.pool.read(
        [&](Database& database) { return own_attempt(database, key.user, key.attempt); });
    if (!attempt.open || !attempt.open->time_limit_ms) return now;
    const std::int64_t lag =
        std::min({attempt.time_ms(now) - *elapsed_ms, now - attempt.open->touched_at, max_lag_ms});
    return now - std::max<std::int64_t>(lag, 0);
}

// One move at one turn of an attempt's puzzle, and the ruling on it. It points into the attempt.
struct TriedMove {
    const LoadedAttempt& loaded;
    Progress before;
    chess::Move move;
    Ruling ruling{};

    [[nodiscard]] TurnKey turn() const {
        const auto& branching = before.branching();
        return {loaded.attempt.puzzle, loaded.attempt.revision, before.played(),
                branching ? *branching->defence : puzzle::Defence{}};
    }

    [[nodiscard]] engines::MoveInPuzzle for_referee(const Context& context) const {
        engines::MoveInPuzzle question{before.asked(), before.place(), move, loaded.met.retired};
        if (!before.expects(move)) {
            question.evidence = context.pool.read(
                [&](Database& database) { return evidence_on(database, turn()); });
        }
        return question;
    }

    // The ruling loses its appeal if the queue has no room for that.
    void lodge_appeal(Trainer& trainer, Database& database) {
        ruling.appealable =
            ruling.appealable && trainer.appeals.lodge(database, loaded.attempt.user, turn(), move,
                                                       ruling.verdict != Verdict::correct);
    }

    [[nodiscard]] MoveAnswer answer() const {
        const bool may_hope = !loaded.is_games_mistake(before, move);
        MoveAnswer told{.verdict = ruling.verdict,
                        .move = move,
                        .provisional = may_hope && ruling.provisional,
                        .appeal =
                            may_hope && ruling.appealable && ruling.verdict != Verdict::correct,
                        .unsearched = ruling.unsearched};
        Progress after = before;
        after.play(move, ruling.verdict == Verdict::correct);
        told.done = after.is_solved();
        told.reply = after.reply();
        if (after.branching() && after.branching()->hits_before.size() > before.hits().size())
            told.defence = defence_view(loaded.met.puzzle, after);
        return told;
    }
};

// False if another request has changed the attempt while the move was being judged.
bool store_move(Trainer& trainer, Database& database, TriedMove& tried, std::int64_t at) {
    const Attempt& judged = tried.loaded.attempt;
    const Ruling& ruling = tried.ruling;
    const event::Move played{tried.move, ruling.verdict, ruling.provisional || ruling.appealable};
    const Attempt attempt = own_attempt(database, judged.user, judged.id);
    if (attempt.ending || attempt.moves != judged.moves) return false;
    tried.lodge_appeal(trainer, database);
    if (ruling.awaits_check) await_check(database, tried.turn(), tried.move);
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
    Start start(trainer.context, user, request);
    const auto resumed =
        trainer.context.pool.read([&](Database& database) { return start.choose(database); });
    if (resumed) {
        AttemptAnswer answer = view_attempt(trainer, {user.id, resumed->attempt});
        answer.resumed = true;
        co_return answer;
    }
    const auto open = [&](Database& database) {
        const Started started = start.open(database);
        const std::int64_t now = trainer.context.clock();
        AttemptAnswer answer = answer_on(
            trainer, database, brought_up_to(database, {user.id, started.attempt}, now), now);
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
    const std::int64_t at = made_at(trainer, key, request.elapsed_ms);
    // The engine may be asked, so the move is judged without the write lock.
    for (;;) {
        const LoadedAttempt loaded = load_at(trainer, key, at);
        const bool is_repeat = repeats_last_move(loaded, request);
        if (!is_repeat && loaded.attempt.ending) refuse(Objection::over);
        const Progress before =
            is_repeat ? before_last_move(loaded) : loaded.attempt.progress_in(loaded.met.puzzle);
        TriedMove tried{loaded, before, legal_move(before.place().position, request.move)};
        const engines::MoveInPuzzle question = tried.for_referee(trainer.context);
        tried.ruling = co_await trainer.referee.rule(question, key.user);
        // The verdict on a repeated move stands, though how sure it is may have changed since.
        if (is_repeat) tried.ruling.verdict = last_verdict(loaded.attempt, loaded.met.puzzle);
        const auto store = [&](Database& database) {
            return store_move(trainer, database, tried, at);
        };
        if (!is_repeat) {
            if (!co_await trainer.writes.write(store)) continue;
        }

        const std::int64_t now = trainer.context.clock();
        co_return look_at(trainer, key, now, [&](Database& database, const LoadedAttempt& after) {
            MoveAnswer answer = tried.answer();
            static_cast<Aftermath&>(answer) = aftermath_of(trainer, database, after);
            static_cast<InRun&>(answer) = run_of_attempt(trainer, database, after.attempt, now);
            if (answer.done) answer.defence.reset();
            answer.moves_made = after.attempt.moves.size();
            // Only a move outside the tree can have stopped the clock.
            if (!before.expects(tried.move)) answer.elapsed_ms = after.attempt.time_ms(now);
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
    const engines::MoveInPuzzle question = tried.for_referee(trainer.context);
    tried.ruling = co_await trainer.referee.rule_on_retry(question);
    if (tried.ruling.appealable)
        trainer.context.pool.write(
            [&](Database& database) { tried.lodge_appeal(trainer, database); });
    MoveAnswer answer = tried.answer();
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

chess::Move legal_move(const chess::Position& position, std::string_view text) {
    const auto move = read_move(position, text);
    if (!move) throw Refusal(Fault::bad_input, move.error().describe(text));
    return *move;
}

} // namespace tactix::solving
