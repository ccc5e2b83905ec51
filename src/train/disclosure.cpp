#include "train/disclosure.hpp"

#include "store/disclosures.hpp"
#include "store/puzzles.hpp"
#include "train/ending.hpp"

namespace tactix::train {

Stakes::Stakes(store::Database& database, std::int64_t user, std::int64_t now) {
    for (const store::Attempt& attempt : store::open_attempts_of(database, user)) {
        if (is_at_stake(attempt, now))
            ids_.insert(store::puzzle_by_number(database, attempt.puzzle).puzzle.id);
    }
}

bool Stakes::include(const puzzle::Puzzle& puzzle) const {
    return !ids_.empty() &&
           (ids_.contains(puzzle.id) || ids_.contains(puzzle::id_of(puzzle.start())));
}

void Disclosure::add(const puzzle::Puzzle& puzzle) {
    ids_.insert({puzzle.id, puzzle::id_of(puzzle.start())});
}

void disclose(const Context& context, std::int64_t user, const Disclosure& disclosure) {
    const std::set<std::string>& ids = disclosure.ids();
    const bool all_known = context.pool.read([&](store::Database& database) {
        return std::ranges::all_of(
            ids, [&](const std::string& id) { return store::is_disclosed(database, user, id); });
    });
    if (all_known) return;
    const auto record = [&](store::Database& database) {
        for (const std::string& id : ids) store::add_disclosure(database, user, id);
        for (store::Attempt& attempt : store::open_attempts_of(database, user)) {
            if (!attempt.rated ||
                !ids.contains(store::puzzle_by_number(database, attempt.puzzle).puzzle.id)) {
                continue;
            }
            attempt.rated = false;
            attempt.unrated = store::Unrated::disclosed;
            store::save_progress(database, attempt);
        }
    };
    // The user only wants to read, which must go on even when the disk is full.
    try {
        context.pool.write(record, std::chrono::seconds(2));
    } catch (const base::Error& failure) {
        context.warn(failure.what());
    }
}

} // namespace tactix::train
