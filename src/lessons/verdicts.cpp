#include "lessons/verdicts.hpp"

#include "judge/standing.hpp"
#include "mine/evaluate.hpp"
#include "puzzle/solution_text.hpp"
#include "store/puzzles.hpp"

namespace tactix::lessons {
namespace {

using judge::Verdict;

judge::MoveSearch search_for_solution(const Question& question) {
    return {question.position(), chess::Move(), 400'000};
}

// A coach's position need hold no tactic. Where it has no win, any move that spoils nothing will
// do.
puzzle::Puzzle solved_by(puzzle::Puzzle asked, const judge::Evaluation& best) {
    const bool is_mate =
        judge::mate_fits(best.score) && std::ssize(best.line) == (2 * best.score.mate_moves()) - 1;
    if (is_mate) {
        asked.goal = puzzle::Goal::mate;
        asked.solution = puzzle::solution_from_line(asked.start(), best.line);
    } else {
        asked.goal = judge::is_winning(best.score) ? puzzle::Goal::win : puzzle::Goal::avoid;
        asked.solution.branches = {
            {.move = best.line.front(), .continuation = {best.line.begin() + 1, best.line.end()}}};
    }
    asked.solution.branches.front().score = best.score;
    return asked;
}

struct Unsettled {
    QuestionId question{};
    solving::Moves move; // one
};
BOOST_DESCRIBE_STRUCT(Unsettled, (), (question, move))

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
        if (searches_.has_engine())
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
    for (const Unsettled& vote : unjudged) {
        const engines::MoveInPuzzle tried{
            asked, {asked.start(), &asked.solution}, vote.move.front()};
        const engines::Ruling ruling = co_await referee_.rule_on_retry(tried);
        // It may be good, and the careful search will say.
        if (ruling.provisional) continue;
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
        const auto known = searches_.cache.find(wanted);
        if (!known || known->nodes < wanted.nodes)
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
            if (question->solution.empty()) search(search_for_solution(*question));
            question = with_solution(*question);
            const puzzle::Puzzle asked = context_.pool.read(
                [&](Database& database) { return asked_in(database, *question); });
            const engines::MoveInPuzzle tried{
                asked, {asked.start(), &asked.solution}, next->move.front()};
            const Verdict verdict = referee_.hear(tried, *engine).verdict().value();
            if (verdict != Verdict::correct)
                search({tried.place.position, tried.move, refutation_nodes});
            store(*question, tried.move, verdict, true);
        } catch (const std::exception&) {
            if (!stop.stop_requested()) throw;
        }
    }
}

// If it lacks one, and the search for that is done. Whoever stores one first decides.
Question Verdicts::with_solution(Question question) {
    const auto best = question.solution.empty()
                          ? searches_.cache.find(search_for_solution(question))
                          : std::nullopt;
    if (!best) return question;
    question.set_puzzle(solved_by(question.as_puzzle(), *best));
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
