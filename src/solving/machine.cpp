#include "solving/machine.hpp"

#include "chess/notation.hpp"
#include "rating/blitz.hpp"

namespace tactix::solving {
namespace {

using judge::Verdict;
using std::chrono::milliseconds;

// When the attempt's clock reaches its limit, if it has one.
std::optional<std::int64_t> runs_out_at(const Attempt& attempt) {
    if (!attempt.open->time_limit_ms) return std::nullopt;
    return attempt.started_at + attempt.paused_ms + *attempt.open->time_limit_ms;
}

// The aim is to know a pattern on sight, so the time decides as much as the result.
rating::Grade grade_of_solve(milliseconds time, milliseconds par, int misses) {
    if (misses > 0 || time > 2 * par) return rating::Grade::hard;
    return time <= par / 2 ? rating::Grade::easy : rating::Grade::good;
}

// Applies one event to an attempt that is open.
class Transition {
public:
    Transition(Step& step, const Event& event, const puzzle::Puzzle& puzzle)
        : step_(step), attempt_(step.attempt), event_(event), puzzle_(puzzle) {}

    void let_time_pass() {
        if (!is_idle_or_out_of_time(attempt_, event_.at)) return;
        stop_clock(runs_out_at(attempt_).value_or(attempt_.open->touched_at));
        if (!attempt_.mode->stays_open_when_left)
            end(attempt_.moves.empty() ? Result::lapsed : Result::timed_out);
    }

    void operator()(event::Look /*look*/) {}

    void operator()(const event::Move& played) {
        Progress progress = attempt_.progress_in(puzzle_);
        const int misses = progress.misses();
        progress.play(played.move, played.verdict == Verdict::correct);
        if (progress.fate() == Progress::Fate::own)
            attempt_.own_moves.push_back(attempt_.moves.size());
        attempt_.moves.push_back(played.move);
        // A move ends any break, and the wait for its verdict is not the solver's time.
        run_clock(event_.at);
        stop_clock(event_.at);
        if (played.verdict == Verdict::correct) {
            attempt_.open->turn_hints = 0;
            ++attempt_.hits;
        }
        if (played.verdict == Verdict::wrong) {
            end(Result::wrong, played.in_doubt);
        } else if (played.verdict == Verdict::good && misses >= good_moves_taken_back) {
            end(Result::not_best);
        } else if (progress.is_solved()) {
            solve(misses);
        } else {
            run_clock(event_.recorded_at);
        }
    }

    void operator()(event::GiveUp /*give_up*/) { end(Result::gave_up); }
    void operator()(event::Skip /*skip*/) { end(Result::gave_up, /*excused=*/true); }
    void operator()(event::Withdraw /*withdraw*/) { end(Result::lapsed); }

    void operator()(event::Hint /*hint*/) {
        if (attempt_.open->turn_hints == max_hints_a_turn) return;
        ++attempt_.open->turn_hints;
        ++attempt_.hints;
    }

    void operator()(event::Pause pause) { stop_clock(event_.at - pause.idle_ms); }

    void operator()(event::Resume resume) {
        if (resume.was_thinking) attempt_.open->paused_at.reset();
        run_clock(event_.recorded_at);
    }

    void operator()(event::Wait /*wait*/) {
        if (attempt_.open->paused_at) return;
        stop_clock(event_.at);
        run_clock(event_.recorded_at);
    }

    void operator()(event::Unrate unrate) {
        if (std::exchange(attempt_.rated, false)) attempt_.unrated = unrate.reason;
    }

private:
    // A clock that stands is left alone.
    void stop_clock(std::int64_t since) {
        OpenState& open = *attempt_.open;
        if (!open.paused_at) open.paused_at = std::max(since, open.touched_at);
    }

    // The time for which the clock stood will never count.
    void run_clock(std::int64_t now) {
        OpenState& open = *attempt_.open;
        attempt_.paused_ms += std::max<std::int64_t>(0, now - open.paused_at.value_or(now));
        open.paused_at.reset();
        open.touched_at = now;
    }

    void end(Result result, bool excused = false) {
        stop_clock(event_.at);
        run_clock(event_.recorded_at);
        attempt_.open.reset();
        attempt_.ending = Ending{{.result = result,
                                  .finished_at = event_.recorded_at,
                                  .excused = excused,
                                  .puzzle_rating = puzzle_.rating,
                                  .puzzle_rd = puzzle_.rd}};
        if (result != Result::lapsed && !attempt_.was_skipped()) step_.grade = rating::Grade::again;
    }

    void solve(int misses) {
        end(Result::solved);
        const milliseconds time(attempt_.time_ms(event_.recorded_at));
        const milliseconds par = rating::par_time(moves_to_find(puzzle_, attempt_.course));
        const bool time_counts = !attempt_.mode->rated || attempt_.mode->timed;
        attempt_.ending->score = time_counts ? rating::solve_score(time, par) : 1;
        step_.grade = grade_of_solve(time, par, misses);
    }

    Step& step_;
    Attempt& attempt_;
    const Event& event_;
    const puzzle::Puzzle& puzzle_;
};

std::optional<Objection> objection_of_mode(Mode mode, const Event& event) {
    if (std::holds_alternative<event::Hint>(event.what) && !mode->hints) return Objection::no_hints;
    const bool is_break = std::holds_alternative<event::Pause>(event.what) ||
                          std::holds_alternative<event::Resume>(event.what);
    return is_break && !mode->breaks ? std::optional(Objection::no_breaks) : std::nullopt;
}

} // namespace

Step advance(Attempt attempt, const Event& event, const puzzle::Puzzle& puzzle) {
    Step step{.attempt = std::move(attempt)};
    Transition transition(step, event, puzzle);
    transition.let_time_pass();
    step.objection = objection_of_mode(step.attempt.mode, event);
    if (!step.objection && !step.attempt.open) step.objection = Objection::over;
    if (!step.objection) std::visit(transition, event.what);
    return step;
}

std::optional<Attempt> overturned(Attempt attempt, std::span<const chess::Move> line,
                                  Verdict verdict, const puzzle::Puzzle& puzzle) {
    const bool changes = verdict == Verdict::correct
                             ? attempt.was_failed() || attempt.ended_as(Result::timed_out)
                             : verdict == Verdict::good && attempt.ended_as(Result::wrong) &&
                                   attempt.moves.back() == line.back();
    if (!changes || !was_denied(attempt, line, puzzle)) return std::nullopt;
    chess::Position position = puzzle.start();
    for (const chess::Move move : line.first(line.size() - 1)) position.play(move);
    attempt.ending->result = verdict == Verdict::correct ? Result::overturned : Result::playable;
    attempt.ending->overturned_by = chess::to_numbered_san(position, line.last(1));
    return attempt;
}

bool was_denied(const Attempt& attempt, std::span<const chess::Move> line,
                const puzzle::Puzzle& puzzle) {
    // A move that was taken back in an earlier line has cost nothing.
    const Progress last = attempt.progress_in(puzzle);
    for (std::size_t left_out = 1; left_out <= attempt.moves.size(); ++left_out) {
        const chess::Move move = attempt.moves[attempt.moves.size() - left_out];
        if (move != line.back()) continue;
        const Progress before = attempt.progress_in(puzzle, left_out);
        if (before.answered().size() < last.answered().size()) break;
        if (!before.expects(move) && std::ranges::equal(before.line_to(move), line)) return true;
    }
    return false;
}

Verdict last_verdict(const Attempt& attempt, const puzzle::Puzzle& puzzle) {
    if ((attempt.ending && is_success(attempt.ending->result)) ||
        attempt.progress_in(puzzle).fate() != Progress::Fate::taken_back) {
        return Verdict::correct;
    }
    return attempt.ended_as(Result::wrong) ? Verdict::wrong : Verdict::good;
}

bool is_idle_or_out_of_time(const Attempt& attempt, std::int64_t now) {
    return attempt.open &&
           now >= runs_out_at(attempt).value_or(attempt.open->touched_at + left_after_ms);
}

bool is_abandoned(const Attempt& attempt, std::int64_t now) {
    return is_idle_or_out_of_time(attempt, now) && !attempt.mode->stays_open_when_left;
}

bool is_at_stake(const Attempt& attempt, std::int64_t now) {
    return attempt.open && (attempt.rated || attempt.mode->contested) &&
           !is_idle_or_out_of_time(attempt, now);
}

} // namespace tactix::solving
