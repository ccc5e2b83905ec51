#include "solving/attempt_view.hpp"

#include "base/lists.hpp"
#include "explanation/hint.hpp"
#include "judge/prompt.hpp"
#include "rating/blitz.hpp"
#include "solving/cards.hpp"
#include "solving/log.hpp"
#include "solving/record.hpp"
#include "store/notes.hpp"

namespace tactix::solving {
namespace {

words::Message in_words(Unrated reason) {
    return words::Message("unrated." + std::string(base::word(reason)));
}

void add_game(Database& database, const Attempt& attempt, MetPuzzle& met) {
    const bool is_exercise = met.puzzle.goal == puzzle::Goal::avoid;
    // In a rated attempt, a move that does not work would be a hint.
    const bool replays_mistake =
        is_exercise || (attempt.drawn_from.mark == store::Mark::missed && !attempt.rated);
    if (!replays_mistake && !attempt.ending) return;
    store::Preference preferred = attempt.drawn_from;
    if (is_exercise) preferred.mark = store::Mark::missed;
    for (store::Source& source :
         store::sources_of(database, attempt.puzzle, {attempt.user}, 1, preferred)) {
        if (source.mistake && met.puzzle.solution.find(source.mistake->move) == nullptr)
            met.mistake = source.mistake;
        met.source = std::move(source);
    }
    if (!is_exercise) return;
    if (met.mistake) met.puzzle.mistake = met.mistake;
    met.mistake = met.puzzle.mistake;
}

OutcomeView outcome_of(Database& database, const Attempt& attempt, const Progress& progress) {
    const Ending& ending = *attempt.ending;
    OutcomeView view{.result = ending.result,
                     .time_ms = attempt.time_ms(ending.finished_at),
                     .hints = attempt.hints,
                     .starred = is_starred(database, attempt.user, attempt.puzzle),
                     .skipped = attempt.was_skipped(),
                     .refunded = ending.refunded,
                     .wrong_move = attempt.failing_move(),
                     .overturned_by = ending.overturned_by};
    if (ending.result == Result::solved && progress.fate() != Progress::Fate::expected)
        view.own_solution = attempt.moves.back();
    if (!attempt.course.later_defences.empty())
        view.answered = base::transformed(progress.answered(), &Progress::Answered::line);
    if (attempt.moved_rating()) {
        view.rating = {.before = ending.rating_before,
                       .after = ending.rating_after,
                       .rd = ending.rd_after,
                       .score = ending.score,
                       .expected = rating::expected_score({ending.rating_before},
                                                          {ending.puzzle_rating, ending.puzzle_rd}),
                       .puzzle_rating = ending.puzzle_rating};
    }
    if (attempt.unrated == Unrated::waited) view.unrated_reason = in_words(Unrated::waited);
    if (attempt.cycle) {
        view.cycle = cycle_of(database, attempt);
    } else if (const auto card =
                   attempt.mode->reviews ? find_card(database, attempt) : std::nullopt) {
        view.next_review = card->due_at;
    }
    return view;
}

// The defence that is being played, if one is.
std::optional<DefenceView> defence_view(const puzzle::Puzzle& puzzle, const Progress& progress) {
    if (!progress.branching()) return std::nullopt;
    const auto& [defence, index, hits_before] = *progress.branching();
    const auto way_there = std::span(*defence).first(index + 1);
    DefenceView view{.line = {way_there.begin(), way_there.end()}, .after = hits_before};
    if (const std::size_t lines_before =
            progress.answered().size() - (progress.is_solved() ? 1 : 0)) {
        view.number = lines_before;
        view.count = progress.played_out().answered().size() - 1;
    }
    if (judge::announced_mate(puzzle) && progress.asked().goal == puzzle::Goal::mate)
        view.mate_in = (defence->size() + 1) / 2;
    return view;
}

} // namespace

MetPuzzle meet(Database& database, const Attempt& attempt, store::StoredPuzzle stored) {
    MetPuzzle met{std::move(stored)};
    add_game(database, attempt, met);
    // Where a rating or a score is at stake, even a title would be a hint.
    if (attempt.ending ||
        (!attempt.rated && attempt.mode->run == nullptr && !attempt.open->goal_hidden))
        met.notes = store::notes_of(database, attempt.puzzle, {attempt.user},
                                    attempt.drawn_from.collection);
    return met;
}

LoadedAttempt load_attempt(Database& database, Attempt attempt) {
    MetPuzzle met = meet(database, attempt, puzzle_of(database, attempt));
    return {std::move(attempt), std::move(met)};
}

bool announces_mates(Mode mode) {
    return mode->run == nullptr;
}

Question question_of(const Attempt& attempt, const MetPuzzle& met) {
    const bool goal_hidden = attempt.open && attempt.open->goal_hidden;
    Question question{.goal_hidden = goal_hidden};
    if (announces_mates(attempt.mode)) question.mate_in = judge::announced_mate(met.puzzle);
    question.goal =
        question.mate_in ? puzzle::Goal::mate : judge::unannounced_goal(met.puzzle, goal_hidden);
    if (met.mistake) question.mistake = mistake_view(met);
    if (met.notes) question.author = {met.notes->title, met.notes->intro};
    return question;
}

std::optional<DefenceView> defence_met(const puzzle::Puzzle& puzzle, const Progress& before,
                                       const Progress& after) {
    const bool is_new =
        after.branching() && after.branching()->hits_before.size() > before.hits().size();
    return is_new ? defence_view(puzzle, after) : std::nullopt;
}

Aftermath aftermath_of(Trainer& trainer, Database& database, const LoadedAttempt& loaded) {
    const auto& [attempt, met] = loaded;
    if (!attempt.ending) return {};
    const Progress progress = attempt.progress_in(met.puzzle);
    OutcomeView outcome = outcome_of(database, attempt, progress);
    outcome.report = trainer.appeals.report_on(database, attempt);
    const bool may_hope =
        outcome.wrong_move && !loaded.is_games_mistake(progress, *outcome.wrong_move);
    Moves maybe_good = cleared_first_moves(database, attempt.puzzle);
    if (outcome.own_solution) maybe_good.push_back(*outcome.own_solution);
    for (const Moves& line : trainer.appeals.queued(database, attempt.puzzle)) {
        if (may_hope && was_denied(attempt, line, met.puzzle)) outcome.appeal = true;
        if (line.size() == 1) maybe_good.push_back(line.front());
    }
    return {true, solution_view(database, met, maybe_good), std::move(outcome)};
}

AttemptView attempt_view(Trainer& trainer, Database& database, const LoadedAttempt& loaded,
                         std::int64_t now) {
    const auto& [attempt, met] = loaded;
    const puzzle::Puzzle& puzzle = met.puzzle;
    const OpenState open = attempt.open.value_or(OpenState{});
    const Progress progress = attempt.progress_in(puzzle);
    AttemptView view{diagram_of(puzzle),
                     question_of(attempt, met),
                     aftermath_of(trainer, database, loaded),
                     attempt.id,
                     puzzle.id,
                     attempt.mode};
    view.rated = attempt.rated && (attempt.ending || !met.retired);
    if (attempt.mode->rated && !view.rated)
        view.unrated_reason =
            in_words(attempt.unrated.value_or(attempt.rated ? Unrated::retired : Unrated::met));
    view.retired = met.retired;
    view.defence = defence_view(puzzle, progress);
    view.played = progress.played();
    view.moves_made = attempt.moves.size();
    if (!attempt.moves.empty()) view.last_verdict = last_verdict(attempt, puzzle);
    if (open.turn_hints > 0) {
        const chess::Move best = progress.place().turn->branches.front().move;
        const explanation::Pointer pointer =
            explanation::first_hint(progress.asked(), progress.played_in_asked());
        view.hint = {open.turn_hints, (open.turn_hints == 1 ? pointer.square : best.from()).name(),
                     pointer.text};
        if (open.turn_hints == max_hints_a_turn) view.hint->move = best;
    }
    view.elapsed_ms = attempt.time_ms(now);
    view.par_ms = rating::par_time(moves_to_find(puzzle, attempt.course)).count();
    if (attempt.mode->breaks) view.paused = open.paused_at.has_value();
    return view;
}

InRun run_of_attempt(Trainer& trainer, Database& database, const Attempt& attempt,
                     std::int64_t now) {
    if (attempt.mode->run == nullptr) return {};
    const RunKey key{attempt.user, *attempt.run};
    InRun shown{run_view(database, key, now)};
    if (const auto next = attempt.ending ? open_attempt_in(database, key) : std::nullopt)
        shown.next = attempt_view(trainer, database, load_attempt(database, *next), now);
    return shown;
}

} // namespace tactix::solving
