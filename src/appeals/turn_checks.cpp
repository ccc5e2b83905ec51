#include "appeals/turn_checks.hpp"

#include "appeals/appeals.hpp"
#include "appeals/retries.hpp"

namespace tactix::appeals {

using solving::TurnKey;

std::optional<TurnKey> next_turn_to_check(Database& database, std::int64_t now) {
    return database.first<TurnKey>(fmt::format("SELECT * FROM turns WHERE denied != '' AND {}"
                                               " ORDER BY faults, failures DESC LIMIT 1",
                                               retry_is_due_sql),
                                   now);
}

TurnChecks::TurnChecks(const Context& context, engines::SearchQueue& searches,
                       engines::Referee& referee)
    : context_(context), searches_(searches), referee_(referee),
      checks_(context.warn, std::chrono::seconds(2),
              [this](const std::stop_token& stop) { check_all(stop); }) {}

void TurnChecks::check_all(const std::stop_token& stop) {
    std::unique_ptr<uci::Engine> engine;
    while (!stop.stop_requested() && searches_.state() == engines::EngineState::ready) {
        // Appeals come first, and so those that the checks add never fill their queue.
        const auto key = context_.pool.read([&](Database& database) {
            const std::int64_t now = context_.clock();
            return next_appeal(database, now) ? std::nullopt : next_turn_to_check(database, now);
        });
        if (!key) return;
        if (!engine)
            engine =
                searches_.lend(engines::Priority::mining, [stop] { return stop.stop_requested(); });
        try {
            check(*key, *engine);
        } catch (const std::exception&) {
            if (stop.stop_requested()) return;
            context_.pool.write([&](Database& database) {
                database.execute(fmt::format("UPDATE turns SET {} WHERE {}", count_fault_sql,
                                             solving::is_turn_sql),
                                 context_.clock(), key->puzzle, key->revision, key->way,
                                 key->defence);
            });
            throw;
        }
    }
}

void TurnChecks::check(const TurnKey& key, uci::Engine& engine) {
    std::optional<judge::TurnEvidence> evidence;
    const solving::AskedTurn turn = context_.pool.read([&](Database& database) {
        evidence = evidence_on(database, key);
        return load_turn(database, key);
    });
    if (!evidence) evidence = referee_.check(turn.puzzle, turn.place(), engine);
    context_.pool.write([&](Database& database) {
        for (const chess::Move move : record_check(database, key, turn, *evidence)) {
            if (!referee_.is_settled_as_wrong({.puzzle = turn.puzzle,
                                               .place = turn.place(),
                                               .move = move,
                                               .evidence = evidence}))
                queue_appeal(database, key, move, /*denied=*/true);
        }
    });
}

} // namespace tactix::appeals
