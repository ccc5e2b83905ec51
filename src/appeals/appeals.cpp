#include "appeals/appeals.hpp"

#include "accounts/users.hpp"
#include "appeals/recheck.hpp"
#include "appeals/retries.hpp"
#include "mine/add_move.hpp"
#include "puzzle/notes.hpp"
#include "solving/record.hpp"

namespace tactix::appeals {

namespace {

// For the line that follows a move which is known to be good.
constexpr std::int64_t follow_up_nodes = 300'000;
// The condition of the index appeals_waiting.
constexpr std::string_view waiting_sql = "appeals WHERE status IN ('queued', 'granted')";

std::optional<puzzle::Place> place_of(const puzzle::Puzzle& puzzle, const Appeal& appeal) {
    return puzzle::place_after(puzzle, std::span(appeal.line).first(appeal.line.size() - 1));
}

void set_status(Database& database, const Appeal& appeal, AppealStatus status) {
    database.execute("UPDATE appeals SET status = ?, faults = 0 WHERE id = ?", status, appeal.id);
    database.execute("DELETE FROM appellants WHERE appeal = ?", appeal.id);
}

bool has_room_for(Database& database, UserId user) {
    const bool is_member = accounts::current_user(database, user).name.has_value();
    return database.count(fmt::format("{} AND status = 'queued'", waiting_sql)) <
               (is_member ? max_queued_appeals : max_queued_appeals_for_guests) &&
           database.count("appellants WHERE user = ?", user) < max_queued_appeals_of_user;
}

} // namespace

void queue_appeal(Database& database, const solving::TurnKey& turn, chess::Move move, bool denied) {
    database.execute(
        "INSERT INTO appeals (puzzle, line, defence, revision, status, denied)"
        " VALUES (?, ?, ?, ?, 'queued', ?) ON CONFLICT DO UPDATE SET status = 'queued',"
        " defence = excluded.defence, revision = excluded.revision,"
        " denied = denied OR excluded.denied"
        " WHERE status IN ('queued', 'dismissed')",
        turn.puzzle, turn.line_to(move), turn.defence, turn.revision, denied);
}

std::optional<Appeal> next_appeal(Database& database, std::int64_t now) {
    return database.first<Appeal>(
        fmt::format("SELECT * FROM {} AND {} ORDER BY faults, status = 'granted', NOT denied,"
                    " (SELECT count(*) FROM appellants WHERE appeal = id) DESC, id LIMIT 1",
                    waiting_sql, retry_is_due_sql),
        now);
}

// It looks every second, as a wake could come before the appeal is committed.
Appeals::Appeals(const Context& context, engines::SearchQueue& searches, engines::Referee& referee,
                 std::int64_t recheck_nodes)
    : context_(context), searches_(searches), referee_(referee), recheck_nodes_(recheck_nodes),
      hearings_(context.warn, std::chrono::seconds(1),
                [this](const std::stop_token& stop) { hear_all(stop); }) {}

bool Appeals::lodge(Database& database, UserId user, const solving::TurnKey& turn, chess::Move move,
                    bool denied) {
    if (!searches_.has_engine()) return false;
    const std::vector<chess::Move> line = turn.line_to(move);
    const bool is_known = database.any(
        "appeals WHERE puzzle = ? AND line = ? AND status != 'dismissed'", turn.puzzle, line);
    if (!is_known && !has_room_for(database, user)) return false;
    queue_appeal(database, turn, move, denied);
    database.execute("INSERT OR IGNORE INTO appellants SELECT id, ? FROM appeals"
                     " WHERE puzzle = ? AND line = ? AND status = 'queued'",
                     user, turn.puzzle, line);
    return true;
}

std::vector<std::vector<chess::Move>> Appeals::queued(Database& database, PuzzleNumber puzzle) {
    return database.all<std::vector<chess::Move>>(
        "SELECT line FROM appeals WHERE puzzle = ? AND status = 'queued'", puzzle);
}

std::optional<ReportId> Appeals::report_on(Database& database, const solving::Asked& attempt) {
    return database.value<ReportId>(
        "SELECT max(id) FROM reports WHERE user = ? AND puzzle = ? AND revision = ?", attempt.user,
        attempt.puzzle, attempt.revision);
}

void Appeals::hear_all(const std::stop_token& stop) {
    std::unique_ptr<uci::Engine> engine;
    while (!stop.stop_requested() && searches_.state() == engines::EngineState::ready) {
        const auto appeal = context_.pool.read(
            [&](Database& database) { return next_appeal(database, context_.clock()); });
        if (!appeal) return;
        if (!engine)
            engine =
                searches_.lend(engines::Priority::review, [stop] { return stop.stop_requested(); });
        try {
            appeal->status == AppealStatus::queued ? decide(*appeal, *engine)
                                                   : mend(*appeal, *engine);
        } catch (const std::exception&) {
            if (stop.stop_requested()) return;
            context_.pool.write([&](Database& database) {
                database.execute(
                    fmt::format("UPDATE appeals SET {} WHERE id = ?2", count_fault_sql),
                    context_.clock(), appeal->id);
            });
            throw;
        }
    }
}

void Appeals::decide(const Appeal& appeal, uci::Engine& engine) {
    const solving::TurnKey key{appeal.puzzle,
                               appeal.revision,
                               {appeal.line.begin(), appeal.line.end() - 1},
                               appeal.defence};
    std::optional<judge::TurnEvidence> evidence;
    const solving::AskedTurn turn = context_.pool.read([&](Database& database) {
        evidence = evidence_on(database, key);
        return load_turn(database, key);
    });
    const engines::MoveInPuzzle tried{.puzzle = turn.puzzle,
                                      .place = turn.place(),
                                      .move = appeal.line.back(),
                                      .evidence = evidence};
    const judge::Verdict verdict = referee_.hear(tried, engine).verdict().value();
    context_.pool.write([&](Database& database) {
        set_status(database, appeal,
                   verdict == judge::Verdict::correct ? AppealStatus::granted
                                                      : AppealStatus::dismissed);
        solving::accept_verdict(database, appeal.puzzle, appeal.line, verdict, context_.clock());
    });
}

void Appeals::mend(const Appeal& appeal, uci::Engine& engine) {
    const auto stored = context_.pool.read(
        [&](Database& database) { return store::puzzle_by_number(database, appeal.puzzle); });
    const std::optional<mine::Recheck> finding = repair_for(stored, appeal, engine);
    context_.pool.write([&](Database& database) {
        if (!finding || apply_recheck(database, stored, *finding, context_.clock()))
            set_status(database, appeal, AppealStatus::mended);
    });
}

// The move joins the tree. If it is better than the solution, or one too many, the puzzle is
// checked as a whole. Nothing if the tree has no place for the move, or is an author's.
std::optional<mine::Recheck> Appeals::repair_for(const store::StoredPuzzle& stored,
                                                 const Appeal& appeal, uci::Engine& engine) {
    const puzzle::Puzzle& puzzle = stored.puzzle;
    const auto place = place_of(puzzle, appeal);
    if (stored.retired || puzzle::is_authored(puzzle) || !place ||
        place->turn->find(appeal.line.back()) != nullptr) {
        return std::nullopt;
    }
    const mine::Settings settings = mined_with(context_.pool, stored);
    if (referee_.hear({puzzle, *place, appeal.line.back()}, engine).solution_stands()) {
        mine::Searcher searcher(engine);
        if (auto solution = mine::with_move_accepted(puzzle, appeal.line, searcher, follow_up_nodes,
                                                     settings)) {
            return mine::Recheck{.outcome = mine::Recheck::Outcome::repaired,
                                 .solution = *std::move(solution),
                                 .goal = puzzle.goal};
        }
    }
    return mine::recheck(puzzle, appeal.line, engine, recheck_nodes_, settings);
}

} // namespace tactix::appeals
