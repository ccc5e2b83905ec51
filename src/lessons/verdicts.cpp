#include "lessons/verdicts.hpp"

#include "base/lists.hpp"
#include "judge/three_men.hpp"
#include "lessons/own_position.hpp"
#include "mine/evaluate.hpp"
#include "puzzle/solution_text.hpp"
#include "store/puzzles.hpp"

namespace tactix::lessons {
namespace {

using judge::Verdict;

judge::MoveSearch search_for_solution(const Question& question) {
    return {question.position(), chess::Move(), 400'000};
}

struct Unsettled {
    QuestionId question{};
    solving::Moves move; // one
};
BOOST_DESCRIBE_STRUCT(Unsettled, (), (question, move))

bool needs_search(const Question& question) {
    return question.solution.empty() && !judge::has_exact_score(question.position());
}

} // namespace

puzzle::Puzzle asked_in(Database& database, const Question& question) {
    if (!question.puzzle || question.turn > 1) return question.as_puzzle();
    return store::puzzle_at_revision(database, *question.puzzle, question.revision).puzzle;
}

Verdicts::Verdicts(const Context& context, engines::SearchQueue& searches,
                   engines::Referee& referee, std::function<void(LessonId)> on_change)
    : context_(context), searches_(searches), referee_(referee), on_change_(std::move(on_change)),
      settling_(context.warn, std::chrono::seconds(30),
                [this](const std::stop_token& stop) { settle_all(stop); }) {}

void Verdicts::await_verdict(Database& database, const Question& question, chess::Move move) {
    const bool is_accepted = question.as_puzzle().solution.find(move) != nullptr;
    database.execute(
        "INSERT OR IGNORE INTO lesson_verdicts VALUES (?1, ?2, iif(?3, 'correct', NULL), NULL, ?3)",
        question.id, move.uci(), is_accepted);
}

base::Task<void> Verdicts::judge_now(QuestionId id) {
    auto question =
        context_.pool.read([&](Database& database) { return find_question(database, id); });
    if (!question) co_return;
    if (question->solution.empty()) {
        const std::vector needed{search_for_solution(*question)};
        if (searches_.has_engine() && needs_search(*question))
            co_await searches_.submit(needed, engines::Priority::refutation,
                                      base::deadline_after(referee_.patience()));
        question = with_solution(*question);
        if (question->solution.empty()) co_return;
    }
    puzzle::Puzzle asked;
    const auto unjudged = context_.pool.read([&](Database& database) {
        asked = asked_in(database, *question);
        return database.all<Unsettled>(
            "SELECT * FROM lesson_verdicts WHERE question = ? AND verdict IS NULL", id);
    });
    // No miner has shown that nothing else works in a coach's position, and its point may be deep.
    const bool needs_care = question->is_set_up() && searches_.has_engine();
    const auto careful_search = [&](const Unsettled& vote) {
        return judge::MoveSearch{asked.start(), vote.move.front(), judge::sure_nodes};
    };
    if (needs_care && !unjudged.empty())
        co_await searches_.submit(base::transformed(unjudged, careful_search),
                                  engines::Priority::refutation,
                                  base::deadline_after(referee_.patience()));
    for (const Unsettled& vote : unjudged) {
        if (needs_care && !searches_.cache.has(careful_search(vote))) continue;
        const engines::MoveInPuzzle tried{
            asked, {asked.start(), &asked.solution}, vote.move.front()};
        const engines::Ruling ruling = co_await referee_.rule_on_retry(tried);
        // It may be good, and the careful search will say.
        if (ruling.provisional) continue;
        if (needs_care && ruling.appealable && ruling.verdict != Verdict::correct) continue;
        if (ruling.verdict != Verdict::correct)
            co_await referee_.refute(tried.place.position, tried.move);
        store(*question, tried.move, ruling.verdict, false);
    }
}

// The newest question first, as its class is waiting.
void Verdicts::settle_all(const std::stop_token& stop) {
    constexpr std::int64_t refutation_nodes = 100'000;
    std::unique_ptr<uci::Engine> engine;
    const auto search = [&](const judge::MoveSearch& wanted) {
        if (!searches_.cache.has(wanted))
            searches_.cache.add(wanted, mine::evaluate(wanted, *engine));
    };
    while (!stop.stop_requested() && searches_.has_engine()) {
        std::optional<Question> question;
        const auto next = context_.pool.read([&](Database& database) {
            auto found =
                database.first<Unsettled>("SELECT * FROM lesson_verdicts WHERE NOT settled ORDER "
                                          "BY verdict IS NULL DESC, question DESC");
            if (found) question = find_question(database, found->question);
            return found;
        });
        if (!next) return;
        if (!engine)
            engine =
                searches_.lend(engines::Priority::review, [stop] { return stop.stop_requested(); });
        try {
            if (needs_search(*question)) search(search_for_solution(*question));
            question = with_solution(*question);
            const puzzle::Puzzle asked = context_.pool.read(
                [&](Database& database) { return asked_in(database, *question); });
            const engines::MoveInPuzzle tried{
                asked, {asked.start(), &asked.solution}, next->move.front()};
            const judge::Trial trial = referee_.hear(tried, *engine);
            if (question->is_set_up() && !trial.solution_stands() && adopt(*question, tried.move))
                continue;
            const Verdict verdict = trial.verdict().value();
            if (verdict != Verdict::correct)
                search({tried.place.position, tried.move, refutation_nodes});
            store(*question, tried.move, verdict, true);
        } catch (const std::exception&) {
            if (!stop.stop_requested()) throw;
        }
    }
}

// A pupil has found a better move than the engine did, so all are judged anew against that. The
// solution's score only ever rises, which ends it.
bool Verdicts::adopt(Question question, chess::Move move) {
    const puzzle::Puzzle asked = question.as_puzzle();
    auto found = searches_.cache.find({asked.start(), move});
    if (!found || found->score <= asked.solution.branches.front().score) return false;
    found->line.insert(found->line.begin(), move);
    question.set_puzzle(solved_by(asked, found->score, found->line));
    context_.pool.write([&](Database& database) {
        database.execute("UPDATE lesson_questions SET goal = ?, solution = ? WHERE id = ?",
                         question.goal, question.solution, question.id);
        database.execute("UPDATE lesson_verdicts SET verdict = iif(move = ?2, 'correct', NULL),"
                         " refutation = NULL, settled = move = ?2 WHERE question = ?1",
                         question.id, move.uci());
    });
    on_change_(question.lesson);
    return true;
}

// If it lacks one, and the search for that is done. Whoever stores one first decides.
Question Verdicts::with_solution(Question question) {
    if (!question.solution.empty()) return question;
    auto solved = solved_exactly(question.as_puzzle());
    if (const auto best = searches_.cache.find(search_for_solution(question)); best && !solved)
        solved = solved_by(question.as_puzzle(), best->score, best->line);
    if (!solved) return question;
    question.set_puzzle(*solved);
    question = context_.pool.write([&](Database& database) {
        database.execute(
            "UPDATE lesson_questions SET goal = ?, solution = ? WHERE id = ? AND solution = ''",
            question.goal, question.solution, question.id);
        return find_question(database, question.id).value_or(question);
    });
    on_change_(question.lesson);
    return question;
}

void Verdicts::store(const Question& question, chess::Move move, Verdict verdict, bool settled) {
    std::optional<puzzle::Mistake> refutation;
    if (const auto found = searches_.cache.find({question.position(), move});
        found && verdict != Verdict::correct)
        refutation = {.move = move, .score = found->score, .continuation = found->line};
    context_.pool.write([&](Database& database) {
        database.execute("UPDATE lesson_verdicts SET verdict = ?, refutation = ?, settled = ?"
                         " WHERE question = ? AND move = ? AND NOT settled",
                         name(verdict), puzzle::encode_mistake(refutation), settled, question.id,
                         move.uci());
    });
    on_change_(question.lesson);
}

} // namespace tactix::lessons
