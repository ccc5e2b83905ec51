#include "train/attempts.hpp"

#include "chess/notation.hpp"
#include "store/notes.hpp"
#include "store/puzzles.hpp"
#include "train/accounts.hpp"
#include "train/breaks.hpp"
#include "train/ending.hpp"
#include "train/mode.hpp"
#include "train/overturn.hpp"
#include "train/progress.hpp"
#include "train/refusal.hpp"
#include "train/runs.hpp"

namespace tactix::train {
namespace {

using puzzle::Verdict;
using store::Result;

store::Attempt own_attempt(store::Database& database, AttemptKey key, std::int64_t now) {
    auto attempt = store::find_attempt(database, key.attempt, key.user);
    if (!attempt) throw Refusal(Fault::not_found, "you have no such attempt");
    if (rules_of(attempt->mode).waits && is_left(*attempt, now))
        stop_clock(*attempt, attempt->touched_at);
    return std::move(*attempt);
}

// The user has been told that this move was a mistake, so its verdict leaves no room for hope. If a
// deep search finds otherwise, they are told then.
bool is_games_mistake(const AttemptView& view, const Progress& before, chess::Move move) {
    return view.mistake && view.mistake->move == move && before.played.empty();
}

Ruling as_told(Ruling ruling, const AttemptView& view, const Progress& before, chess::Move move) {
    if (is_games_mistake(view, before, move)) ruling.provisional = ruling.appealable = false;
    return ruling;
}

Debrief debrief_of(store::Database& database, const AttemptView& view) {
    const store::Attempt& attempt = view.attempt;
    const auto failed_by = failing_move(attempt);
    Debrief debrief{
        .starred = store::is_starred(database, attempt.user, attempt.puzzle),
        .awaits_appeal = failed_by &&
                         !is_games_mistake(view, replay(view.puzzle, attempt.moves), *failed_by) &&
                         awaits_appeal(database, attempt),
        .report = store::report_by(database, attempt.user, attempt.puzzle, attempt.revision),
        .standing = standing_of(database, attempt.puzzle)};
    for (const store::Appeal& appeal : store::appeals_on(database, attempt.puzzle)) {
        const bool has_merit =
            appeal.succeeded() || appeal.playable || appeal.status == store::AppealStatus::queued;
        if (appeal.line.size() == 1 && has_merit) debrief.cleared.push_back(appeal.line.front());
    }
    if (attempt.cycle) {
        debrief.cycle = cycle_of(database, attempt);
    } else if (attempt.mode == store::Mode::memorize) {
        if (const auto card = store::find_card(database, attempt.user, attempt.puzzle))
            debrief.next_review = card->due_at;
    }
    return debrief;
}

// A position has one puzzle, but each game that reached it has its own mistake.
void add_game(store::Database& database, AttemptView& view) {
    const store::Attempt& attempt = view.attempt;
    const bool is_exercise = view.puzzle.goal == puzzle::Goal::avoid;
    // In a rated attempt, a move that does not work would be a hint.
    const bool replays_mistake =
        is_exercise || (attempt.drawn_from.mark == store::Mark::missed && !attempt.rated);
    if (!replays_mistake && !attempt.ending) return;
    store::Preference preferred = attempt.drawn_from;
    if (is_exercise) preferred.mark = store::Mark::missed;
    for (store::Source& source :
         store::sources_of(database, attempt.puzzle, {.user = attempt.user}, 1, preferred)) {
        if (source.mistake && view.puzzle.solution.find(source.mistake->move) == nullptr)
            view.mistake = source.mistake;
        view.source = std::move(source);
    }
    if (!is_exercise) return;
    if (view.mistake) view.puzzle.mistake = view.mistake;
    view.mistake = view.puzzle.mistake;
}

AttemptView read_view(store::Database& database, AttemptKey key, std::int64_t now) {
    AttemptView view{.attempt = own_attempt(database, key, now)};
    const store::Attempt& attempt = view.attempt;
    store::StoredPuzzle stored =
        store::puzzle_at_revision(database, attempt.puzzle, attempt.revision);
    view.puzzle = std::move(stored.puzzle);
    view.retired = stored.retired;
    view.elapsed_ms = attempt.time_ms(now);
    add_game(database, view);
    // Where it counts, even a title would be a hint. In homework the coach means to give it.
    const bool withholds_notes =
        attempt.goal_hidden || (is_contested(attempt) && attempt.mode != store::Mode::homework);
    if (attempt.ending || !withholds_notes) {
        view.notes = store::notes_of(database, attempt.puzzle, {.user = attempt.user},
                                     attempt.drawn_from.collection);
    }
    if (attempt.ending) view.debrief = debrief_of(database, view);
    return view;
}

tl::expected<chess::Move, chess::MoveError> read_move(const chess::Position& position,
                                                      std::string_view text) {
    return chess::Move::from_uci(text) ? chess::parse_uci(position, text)
                                       : chess::parse_san(position, text);
}

bool repeats_last_move(const AttemptView& view, const MoveRequest& request) {
    const std::string& text = request.text;
    const std::span moves(view.attempt.moves);
    // SAN such as Rxd8 can mean the last move and the next one too. Then it is the next.
    const Progress progress = replay(view.puzzle, moves);
    const bool is_new = request.moves_made ? request.moves_made == std::ssize(moves)
                                           : !view.attempt.ending && progress.latest != nullptr &&
                                                 read_move(progress.position, text);
    if (moves.empty() || is_new) return false;
    const auto move = read_move(replay(view.puzzle, moves.first(moves.size() - 1)).position, text);
    return move && *move == moves.back();
}

chess::Move legal_move(const chess::Position& position, std::string_view text) {
    const auto move = read_move(position, text);
    if (!move) throw Refusal(Fault::bad_input, "{} {}", text, move.error().describe());
    return *move;
}

// How the move ends the attempt, if it does. A correct one outside the tree has no follow-up yet.
std::optional<Result> result_of_move(const Progress& progress, chess::Move move, Verdict verdict) {
    if (verdict == Verdict::wrong) return Result::wrong;
    if (verdict == Verdict::good)
        return progress.misses > 0 ? std::optional(Result::not_best) : std::nullopt;
    const puzzle::Branch* const branch = progress.turn->find(move);
    return branch != nullptr && branch->reply ? std::nullopt : std::optional(Result::solved);
}

// The ruling, less its appeal if the queue has no room for that.
Ruling lodged(store::Database& database, Appeals& appeals, const store::Attempt& attempt,
              std::vector<chess::Move> line, Ruling ruling) {
    ruling.appealable =
        ruling.appealable && appeals.lodge(database,
                                           {.puzzle = attempt.puzzle,
                                            .revision = attempt.revision,
                                            .line = std::move(line),
                                            .denied = ruling.verdict != Verdict::correct},
                                           current_user(database, attempt.user));
    return ruling;
}

// The verdict stands. How sure it is may have changed since.
Ruling repeated_ruling(Judge& judge, const AttemptView& view) {
    const std::span moves(view.attempt.moves);
    const Progress before = replay(view.puzzle, moves.first(moves.size() - 1));
    Ruling ruling = judge.rule(view.puzzle, {before.position, before.turn}, moves.back(),
                               view.retired, view.attempt.user);
    ruling.verdict = last_verdict(view);
    return as_told(ruling, view, before, moves.back());
}

// The mistake of the game was refuted when it was mined.
Refutation refutation_of(Judge& judge, const AttemptView& view, const Progress& progress,
                         chess::Move move) {
    const auto& known = view.mistake;
    if (is_games_mistake(view, progress, move) && known->score)
        return {.found = puzzle::Evaluation{.score = *known->score, .line = known->continuation}};
    return judge.refute(progress.position, move);
}

// For the engine's answers about an attempt, which would serve another at the same puzzle.
AttemptView view_for_engine(const Context& context, AttemptKey key) {
    AttemptView view = view_attempt(context, key);
    if (!view.attempt.ending) return view;
    for (const store::Attempt& open : context.pool.read([&](store::Database& database) {
             return store::open_attempts_of(database, key.user);
         })) {
        if (open.puzzle == view.attempt.puzzle && is_at_stake(open, context.clock())) {
            throw Refusal(Fault::conflict, "finish your {} attempt at this puzzle first",
                          rules_of(open.mode).title);
        }
    }
    return view;
}

[[noreturn]] void refuse_ended() {
    throw Refusal(Fault::conflict, "this attempt is over");
}

// An attempt that is over is left as it is: the answer shows that.
template <typename Change>
AttemptView change_clock(const Context& context, AttemptKey key, Change change) {
    const std::int64_t now = context.clock();
    context.pool.write([&](store::Database& database) {
        store::Attempt attempt = own_attempt(database, key, now);
        if (!allows_breaks(attempt))
            throw Refusal(Fault::forbidden,
                          "the clock stops only in Memorize, Practice and homework");
        if (attempt.ending || is_abandoned(attempt, now)) return;
        change(attempt, now);
        store::save_progress(database, attempt);
    });
    return view_attempt(context, key);
}

// When a move that arrives now was made.
std::int64_t made_at(const Context& context, AttemptKey key,
                     std::optional<std::int64_t> elapsed_ms) {
    const std::int64_t now = context.clock();
    if (!elapsed_ms) return now;
    const store::Attempt attempt = context.pool.read(
        [&](store::Database& database) { return own_attempt(database, key, now); });
    if (!attempt.time_limit_ms) return now;
    const std::int64_t lag =
        std::min({attempt.time_ms(now) - *elapsed_ms, now - attempt.touched_at, max_lag_ms});
    return now - std::max<std::int64_t>(lag, 0);
}

AttemptView view_at(const Context& context, AttemptKey key, std::int64_t now) {
    AttemptView view =
        context.pool.read([&](store::Database& database) { return read_view(database, key, now); });
    if (!is_abandoned(view.attempt, now)) return view;
    return context.pool.write([&](store::Database& database) {
        if (auto attempt = own_attempt(database, key, now); is_abandoned(attempt, now))
            end_abandoned(database, attempt, now);
        return read_view(database, key, now);
    });
}

} // namespace

AttemptView view_attempt(const Context& context, AttemptKey key) {
    return view_at(context, key, context.clock());
}

Played play_move(const Context& context, Judge& judge, Appeals& appeals, AttemptKey key,
                 const MoveRequest& request) {
    const std::int64_t now = made_at(context, key, request.elapsed_ms);
    // The engine may be asked, so the move is judged without the write lock, and then judged again
    // if another request has changed the attempt meanwhile.
    for (;;) {
        AttemptView view = view_at(context, key, now);
        if (repeats_last_move(view, request)) return {view, repeated_ruling(judge, view)};
        if (view.attempt.ending) refuse_ended();
        const Progress progress = replay(view.puzzle, view.attempt.moves);
        const chess::Move move = legal_move(progress.position, request.text);
        Ruling ruling = judge.rule(view.puzzle, {progress.position, progress.turn}, move,
                                   view.retired, key.user);
        const auto result = result_of_move(progress, move, ruling.verdict);
        const bool in_doubt = ruling.provisional || ruling.appealable;

        const bool stored = context.pool.write([&](store::Database& database) {
            store::Attempt attempt = own_attempt(database, key, now);
            if (attempt.ending || attempt.moves != view.attempt.moves) return false;
            attempt.moves.push_back(move);
            restart_clock(attempt, now);
            if (ruling.verdict == Verdict::correct) {
                attempt.turn_hints = 0;
                ++attempt.hits;
            }
            ruling = lodged(database, appeals, attempt, line_to(progress, move), ruling);
            // The search, and the wait for the lock, are not the solver's time.
            const std::int64_t judged_at = context.clock();
            stop_clock(attempt, now);
            if (result) {
                attempt.excused = result == Result::wrong && in_doubt;
                end_attempt(database, attempt, *result, judged_at);
                return true;
            }
            restart_clock(attempt, judged_at);
            if (attempt.time_limit_ms) set_time_limit(database, attempt);
            store::save_progress(database, attempt);
            view.elapsed_ms = attempt.time_ms(judged_at);
            view.attempt = std::move(attempt);
            return true;
        });
        if (!stored) continue;
        ruling = as_told(ruling, view, progress, move);
        return {result ? view_attempt(context, key) : std::move(view), ruling};
    }
}

Retried retry(const Context& context, Judge& judge, Appeals& appeals, AttemptKey key,
              std::span<const std::string> moves) {
    const AttemptView view = view_for_engine(context, key);
    if (!view.attempt.ending) throw Refusal(Fault::conflict, "finish this attempt first");
    std::vector<chess::Move> accepted;
    Progress progress = replay(view.puzzle, accepted);
    for (const std::string& text : moves.first(moves.size() - 1)) {
        accepted.push_back(legal_move(progress.position, text));
        progress = replay(view.puzzle, accepted);
        if (progress.latest == nullptr || !progress.latest->reply)
            throw Refusal(Fault::bad_input, "the puzzle does not go on after {}", text);
    }
    Retried tried{.move = legal_move(progress.position, moves.back())};
    tried.ruling = judge.rule_on_retry(view.puzzle, {progress.position, progress.turn}, tried.move,
                                       view.retired, key.user);
    if (tried.ruling.appealable) {
        tried.ruling = context.pool.write([&](store::Database& database) {
            return lodged(database, appeals, view.attempt, line_to(progress, tried.move),
                          tried.ruling);
        });
    }
    tried.ruling = as_told(tried.ruling, view, progress, tried.move);
    if (const puzzle::Branch* const branch = progress.turn->find(tried.move))
        tried.reply = branch->reply;
    if (tried.ruling.verdict != Verdict::correct && !tried.ruling.provisional)
        tried.refutation = refutation_of(judge, view, progress, tried.move);
    return tried;
}

AttemptView give_up(const Context& context, AttemptKey key) {
    const std::int64_t now = context.clock();
    context.pool.write([&](store::Database& database) {
        store::Attempt attempt = own_attempt(database, key, now);
        if (attempt.ending || is_abandoned(attempt, now)) return;
        // In a run the next puzzle's clock starts here, and not before the wait for the lock.
        stop_clock(attempt, now);
        end_attempt(database, attempt, Result::gave_up, context.clock());
    });
    return view_attempt(context, key);
}

Hint take_hint(const Context& context, AttemptKey key) {
    const std::int64_t now = context.clock();
    return context.pool.write([&](store::Database& database) {
        AttemptView view = read_view(database, key, now);
        store::Attempt& attempt = view.attempt;
        if (!rules_of(attempt.mode).hints)
            throw Refusal(Fault::forbidden, "hints are given only in Practice");
        if (attempt.ending || is_abandoned(attempt, now)) refuse_ended();
        if (attempt.turn_hints < 2) {
            ++attempt.turn_hints;
            ++attempt.hints;
            store::save_progress(database, attempt);
        }
        return *hint_taken(view);
    });
}

std::optional<Hint> hint_taken(const AttemptView& view) {
    const store::Attempt& attempt = view.attempt;
    if (attempt.ending || attempt.turn_hints == 0) return std::nullopt;
    const chess::Move best = replay(view.puzzle, attempt.moves).turn->branches.front().move;
    return Hint{.square = best.from(),
                .move = attempt.turn_hints == 2 ? std::optional(best) : std::nullopt};
}

AttemptView pause(const Context& context, AttemptKey key, std::int64_t idle_ms) {
    return change_clock(context, key, [&](store::Attempt& attempt, std::int64_t now) {
        stop_clock(attempt, now - idle_ms);
    });
}

AttemptView resume(const Context& context, AttemptKey key, bool was_thinking) {
    return change_clock(context, key, [&](store::Attempt& attempt, std::int64_t now) {
        if (was_thinking) attempt.paused_at.reset();
        restart_clock(attempt, now);
    });
}

Refutation refute_attempt(const Context& context, Judge& judge, AttemptKey key) {
    const AttemptView view = view_for_engine(context, key);
    const auto move = failing_move(view.attempt);
    if (!move) throw Refusal(Fault::conflict, "this attempt has not ended with a wrong move");
    return refutation_of(judge, view, replay(view.puzzle, view.attempt.moves), *move);
}

Verdict last_verdict(const AttemptView& view) {
    const auto result =
        view.attempt.ending ? std::optional(view.attempt.ending->result) : std::nullopt;
    if (result == Result::solved || result == Result::overturned ||
        replay(view.puzzle, view.attempt.moves).latest != nullptr) {
        return Verdict::correct;
    }
    return result == Result::wrong ? Verdict::wrong : Verdict::good;
}

std::optional<chess::Move> own_solution(const AttemptView& view) {
    const store::Attempt& attempt = view.attempt;
    const bool solved = attempt.ending && attempt.ending->result == Result::solved;
    return solved && replay(view.puzzle, attempt.moves).latest == nullptr
               ? std::optional(attempt.moves.back())
               : std::nullopt;
}

std::optional<chess::Move> failing_move(const store::Attempt& attempt) {
    if (!attempt.ending) return std::nullopt;
    const Result result = attempt.ending->result;
    return result == Result::wrong || result == Result::not_best
               ? std::optional(attempt.moves.back())
               : std::nullopt;
}

} // namespace tactix::train
