#include "train/appeals.hpp"

#include "mine/graft.hpp"
#include "puzzle/notes.hpp"
#include "train/overturn.hpp"
#include "train/recheck.hpp"

namespace tactix::train {
namespace {

using store::AppealStatus;

// For the line that follows a move which is known to be good.
constexpr std::int64_t graft_nodes = 300'000;

std::optional<puzzle::Place> place_of(const puzzle::Puzzle& puzzle, const store::Appeal& appeal) {
    return puzzle::place_after(puzzle, std::span(appeal.line).first(appeal.line.size() - 1));
}

} // namespace

// It looks every second, as a wake could come before the appeal is committed.
Appeals::Appeals(const Context& context, Judge& judge, std::int64_t recheck_nodes)
    : context_(context), judge_(judge), recheck_nodes_(recheck_nodes),
      hearings_(context, std::chrono::seconds(1),
                [this](const std::stop_token& stop) { hear_all(stop); }) {}

bool Appeals::lodge(store::Database& database, const store::Appeal& appeal,
                    const store::User& user) {
    if (!context_.engine) return false;
    const bool is_queued = std::ranges::any_of(
        store::appeals_on(database, appeal.puzzle), [&](const store::Appeal& other) {
            return other.line == appeal.line && other.status != AppealStatus::dismissed;
        });
    const int room = user.name ? max_queued_appeals : max_queued_appeals_for_guests;
    if (!is_queued &&
        (store::count_queued_appeals(database) >= room ||
         store::count_queued_appeals_of(database, user.id) >= max_queued_appeals_of_user)) {
        return false;
    }
    store::queue_appeal(database, appeal, user.id);
    return true;
}

void Appeals::hear_all(const std::stop_token& stop) {
    std::unique_ptr<uci::Engine> engine;
    while (!stop.stop_requested() && context_.engines->health() == EngineHealth::ready) {
        const auto appeal = context_.pool.read([&](store::Database& database) {
            return store::next_appeal(database, context_.clock());
        });
        if (!appeal) return;
        if (!engine)
            engine =
                context_.engines->lend(Urgency::review, [stop] { return stop.stop_requested(); });
        try {
            appeal->status == AppealStatus::queued ? decide(*appeal, *engine)
                                                   : mend(*appeal, *engine);
        } catch (const std::exception&) {
            if (stop.stop_requested()) return;
            context_.pool.write([&](store::Database& database) {
                store::count_appeal_fault(database, appeal->id, context_.clock());
            });
            throw;
        }
    }
}

void Appeals::decide(const store::Appeal& appeal, uci::Engine& engine) {
    const puzzle::Puzzle puzzle = context_.pool.read([&](store::Database& database) {
        return store::puzzle_at_revision(database, appeal.puzzle, appeal.revision).puzzle;
    });
    const puzzle::Verdict verdict =
        judge_.hear(puzzle, place_of(puzzle, appeal).value(), appeal.line.back(), engine)
            .verdict()
            .value();
    context_.pool.write([&](store::Database& database) {
        verdict == puzzle::Verdict::correct
            ? store::set_appeal_status(database, appeal.id, AppealStatus::granted)
            : store::dismiss_appeal(database, appeal.id, verdict == puzzle::Verdict::good);
        overturn_failures(database, appeal, verdict, context_.clock());
    });
}

void Appeals::mend(const store::Appeal& appeal, uci::Engine& engine) {
    const auto stored = context_.pool.read([&](store::Database& database) {
        return store::puzzle_by_number(database, appeal.puzzle);
    });
    const std::optional<mine::Recheck> finding = repair_for(stored, appeal, engine);
    context_.pool.write([&](store::Database& database) {
        if (!finding || apply_recheck(database, stored, *finding, context_.clock()))
            store::set_appeal_status(database, appeal.id, AppealStatus::mended);
    });
}

// The move joins the tree. If it is better than the solution, or one too many, the puzzle is
// checked as a whole. Nothing if the tree has no place for the move, or is an author's.
std::optional<mine::Recheck> Appeals::repair_for(const store::StoredPuzzle& stored,
                                                 const store::Appeal& appeal, uci::Engine& engine) {
    const puzzle::Puzzle& puzzle = stored.puzzle;
    const auto place = place_of(puzzle, appeal);
    if (stored.retired || puzzle::is_authored(puzzle) || !place ||
        place->turn->find(appeal.line.back()) != nullptr) {
        return std::nullopt;
    }
    const mine::Settings settings = mined_with(context_.pool, stored);
    if (judge_.hear(puzzle, *place, appeal.line.back(), engine).solution_stands()) {
        mine::Searcher searcher(engine);
        if (auto solution =
                mine::with_move_accepted(puzzle, appeal.line, searcher, graft_nodes, settings)) {
            return mine::Recheck{.outcome = mine::Recheck::Outcome::repaired,
                                 .solution = *std::move(solution),
                                 .goal = puzzle.goal};
        }
    }
    return mine::recheck(puzzle, appeal.line, engine, recheck_nodes_, settings);
}

} // namespace tactix::train
