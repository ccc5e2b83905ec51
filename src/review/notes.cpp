#include "review/notes.hpp"

#include "chess/notation.hpp"

#include <cmath>

namespace tactix::review {
namespace {

using chess::Score;
using puzzle::ReasonKind;
using puzzle::ReasonOutcome;

words::Moves played_san(const Review& review, std::size_t ply) {
    const pgn::Game& game = review.game;
    return {chess::to_numbered_san(game.start.after(std::span(game.moves).first(ply)),
                                   game.moves[ply])};
}

explanation::ToldReason told(const puzzle::Reason& reason, const chess::Position& start,
                             const words::Message& sentence) {
    return {.kind = reason.kind,
            .line = reason.line,
            .outcome = reason.outcome,
            .material = reason.material(start),
            .arrows = {reason.line.front()},
            .arrows_at = 1,
            .text = sentence,
            .sentences = {sentence}};
}

// Whether what is wrong with the move is the repetition that ended the game.
bool throws_away_by_repetition(const Review& review, std::size_t ply) {
    const judge::Comparison* const comparison = review.comparison(ply);
    return ply + 2 >= review.game.moves.size() && comparison != nullptr && comparison->severity() &&
           comparison->played.score == Score() &&
           judge::ends_by_repetition(review.game.positions());
}

// Sentences that suit either player.
explanation::ToldReason told_repetition(const Review& review, std::size_t ply,
                                        const chess::Position& start) {
    const std::span rest = std::span(review.game.moves).subspan(ply);
    return told({ReasonKind::allows, ReasonOutcome::draw, {rest.begin(), rest.end()}}, start,
                {rest.size() == 1 ? "review.repeats" : "review.allows_repetition",
                 {{"bad", played_san(review, ply)}}});
}

explanation::ToldReason told_better(const puzzle::Puzzle& exercise) {
    const puzzle::Branch& best = exercise.solution.branches.front();
    const bool mates = best.score && judge::mate_fits(*best.score);
    return told({ReasonKind::achieves, ReasonOutcome::position, whole_line(exercise.solution)},
                exercise.start(),
                {"review.better",
                 {{"best", words::Moves{chess::to_numbered_san(exercise.start(), best.move)}},
                  {"mate", mates ? best.score->mate_moves() : 0}}});
}

// `asked` has the better move as its solution.
Note note_on(const Review& review, std::size_t ply, const puzzle::Puzzle& asked,
             const std::optional<puzzle::Mistake>& mistake) {
    Note note{.better = whole_line(asked.solution)};
    if (!mistake) return note;
    note.refutation = mistake->continuation;
    if (throws_away_by_repetition(review, ply)) {
        note.reasons = {told_repetition(review, ply, asked.start()), told_better(asked)};
    } else if (review.mover(ply) == review.facts.side) {
        note.reasons = explanation::explain(asked, mistake);
    } else {
        note.reasons = {told_better(asked)};
    }
    return note;
}

puzzle::Puzzle exercise_from(const pgn::Game& game, std::size_t ply,
                             const judge::Comparison& comparison) {
    puzzle::Puzzle exercise{.before = ply == 0
                                          ? game.start.after_pass()
                                          : game.start.after(std::span(game.moves).first(ply - 1)),
                            .setup = ply == 0 ? chess::Move() : game.moves[ply - 1],
                            .solution = {.branches = {comparison.other}},
                            .goal = puzzle::Goal::avoid,
                            .mistake = comparison.played};
    exercise.id = puzzle::id_of(exercise.start());
    return exercise;
}

words::Message overall_play(const Review& review) {
    constexpr std::array outcomes{"loss", "draw", "win"};
    const Facts& facts = review.facts;
    int mistakes = 0;
    for (const auto& [ply, comparison] : review.comparisons) {
        if (review.mover(ply) == facts.side && comparison.severity() >= judge::Severity::mistake)
            ++mistakes;
    }
    return {"summary.play",
            {{"outcome",
              facts.outcome ? outcomes.at(static_cast<std::size_t>(*facts.outcome)) : "unknown"},
             {"accuracy", static_cast<int>(std::lround(review.accuracy(facts.side)))},
             {"mistakes", mistakes}}};
}

} // namespace

Notes notes_on(const Review& review, std::span<const Lesson> lessons,
               const std::function<bool(const puzzle::Puzzle&)>& may_show) {
    Notes notes;
    for (const Lesson& lesson : lessons) {
        if (may_show && !may_show(lesson.puzzle)) continue;
        const auto ply = static_cast<std::size_t>(lesson.ply);
        notes[ply] = note_on(review, ply, lesson.puzzle, lesson.mistake);
        notes[ply].puzzle = lesson.puzzle.id;
    }
    for (const auto& [ply, comparison] : review.comparisons) {
        if (!comparison.severity() && !comparison.misses_mate()) continue;
        const auto of_lesson = notes.find(ply);
        if (of_lesson != notes.end() && !of_lesson->second.reasons.empty()) continue;
        const puzzle::Puzzle exercise = exercise_from(review.game, ply, comparison);
        if (may_show && !may_show(exercise)) continue;
        Note note = note_on(review, ply, exercise, exercise.mistake);
        note.puzzle = notes[ply].puzzle;
        notes[ply] = std::move(note);
    }
    return notes;
}

std::optional<words::Message> praise_for(const Review& review, std::size_t ply) {
    const judge::Comparison* const comparison = review.comparison(ply);
    if (comparison == nullptr || !comparison->is_only_move() ||
        review.mover(ply) != review.facts.side) {
        return std::nullopt;
    }
    const Score score = *comparison->played.score;
    const char* merit = judge::is_winning(*comparison->other.score) ? "keeps" : "wins";
    if (!judge::is_winning(score)) merit = "holds";
    if (judge::mate_fits(score)) merit = "mates";
    return words::Message("review.only_move",
                          {{"move", played_san(review, ply)}, {"merit", merit}});
}

words::Message summary_of(const Review& review) {
    std::vector<words::Message> sentences{overall_play(review)};
    if (const auto ply = review.turning_point()) {
        sentences.push_back(
            {throws_away_by_repetition(review, *ply) ? "summary.repetition" : "summary.turn",
             {{"move", played_san(review, *ply)},
              {"by", review.mover(*ply) == review.facts.side ? "you" : "opponent"}}});
    }
    std::vector<std::size_t> missed_mates;
    std::vector<std::size_t> only_moves;
    for (const auto& [ply, comparison] : review.comparisons) {
        if (review.mover(ply) != review.facts.side) continue;
        if (comparison.misses_mate()) missed_mates.push_back(ply);
        if (comparison.is_only_move()) only_moves.push_back(ply);
    }
    for (const auto& [key, plies] :
         {std::pair("summary.missed_mates", missed_mates), {"summary.only_moves", only_moves}}) {
        if (plies.empty()) continue;
        sentences.push_back({key,
                             {{"count", static_cast<int>(plies.size())},
                              {"move", played_san(review, plies.front())}}});
    }
    return words::sentences(std::move(sentences));
}

} // namespace tactix::review
