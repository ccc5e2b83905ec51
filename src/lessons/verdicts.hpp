#pragma once

#include "base/background.hpp"
#include "engines/referee.hpp"
#include "lessons/log.hpp"

namespace tactix::lessons {

// Judges the moves that a class answers with. They are searched carefully while it still thinks, so
// that most verdicts are there when they are revealed. Those that are not get a quick one first.
class Verdicts {
public:
    // `on_change` is called from any thread, after each verdict has been stored.
    Verdicts(const Context& context, engines::SearchQueue& searches, engines::Referee& referee,
             std::function<void(LessonId)> on_change);

    // Inside the transaction that stores an answer. Call `wake` after that.
    static void await_verdict(Database& database, const Question& question, chess::Move move);
    void wake() { settling_.wake(); }

    // Gives the question a solution and each of its moves a verdict, as far as they are lacking.
    base::Task<void> judge_now(QuestionId id);

private:
    void settle_all(const std::stop_token& stop);
    bool adopt(Question question, chess::Move move);
    Question with_solution(Question question);
    void store(const Question& question, chess::Move move, judge::Verdict verdict, bool settled);

    const Context& context_;
    engines::SearchQueue& searches_;
    engines::Referee& referee_;
    std::function<void(LessonId)> on_change_;
    base::Background settling_;
};

// With the reasons and the game's mistake that its puzzle has, on its first turn.
puzzle::Puzzle asked_in(Database& database, const Question& question);

} // namespace tactix::lessons
