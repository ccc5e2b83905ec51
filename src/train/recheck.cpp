#include "train/recheck.hpp"

#include "puzzle/themes.hpp"

#include <atomic>
#include <future>

namespace tactix::train {
namespace {

RecheckResult recheck_one(store::Pool& pool, const store::StoredPuzzle& stored, uci::Engine& engine,
                          const RecheckOptions& options) {
    try {
        mine::Recheck finding = mine::recheck(stored.puzzle, {}, engine, options.nodes);
        const auto apply = [&](store::Database& database) {
            return apply_recheck(database, stored, finding);
        };
        if (!options.dry_run && !pool.write(apply))
            return tl::unexpected<std::string>("it was changed during the search");
        return finding;
    } catch (const uci::EngineFault& fault) {
        return tl::unexpected<std::string>(fault.what());
    }
}

} // namespace

store::ReportStatus status_after(const mine::Recheck& finding) {
    if (finding.outcome == mine::Recheck::Outcome::upheld) return store::ReportStatus::upheld;
    return finding.outcome == mine::Recheck::Outcome::repaired ? store::ReportStatus::repaired
                                                               : store::ReportStatus::retired;
}

bool apply_recheck(store::Database& database, const store::StoredPuzzle& checked,
                   const mine::Recheck& finding) {
    const store::StoredPuzzle stored = store::puzzle_by_number(database, checked.number);
    if (stored.revision != checked.revision || stored.retired != checked.retired) return false;
    if (finding.outcome == mine::Recheck::Outcome::retired)
        store::set_retired(database, stored.number, true);
    if (finding.outcome == mine::Recheck::Outcome::repaired) {
        puzzle::Puzzle repaired = stored.puzzle;
        repaired.solution = finding.solution;
        repaired.themes = puzzle::find_themes(repaired);
        store::repair_puzzle(database, stored.number, repaired, std::nullopt);
    }
    return true;
}

std::size_t
recheck_puzzles(store::Pool& pool, std::span<const std::int64_t> numbers,
                const RecheckOptions& options,
                const std::function<void(const puzzle::Puzzle&, const RecheckResult&)>& report) {
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> failed = false;
    std::mutex reporting;
    const auto stopping = [&] {
        return failed || (options.engine.cancelled && options.engine.cancelled());
    };
    uci::EngineOptions engine_options = options.engine;
    engine_options.cancelled = stopping;

    // Returns the place of the first puzzle that it took and left undone.
    const auto work = [&] {
        std::size_t place = next++;
        try {
            uci::ProcessEngine engine(engine_options);
            for (; place < numbers.size() && !stopping(); place = next++) {
                const auto stored = pool.read([&](store::Database& database) {
                    return store::puzzle_by_number(database, numbers[place]);
                });
                const RecheckResult result = recheck_one(pool, stored, engine, options);
                const std::scoped_lock lock(reporting);
                report(stored.puzzle, result);
            }
        } catch (const uci::SearchCancelled&) {
            return place;
        } catch (...) {
            failed = true;
            throw;
        }
        return place;
    };
    std::vector<std::future<std::size_t>> workers(
        std::min<std::size_t>(options.jobs, numbers.size()));
    for (auto& worker : workers) worker = std::async(std::launch::async, work);
    std::size_t done = numbers.size();
    for (auto& worker : workers) done = std::min(done, worker.get());
    return done;
}

} // namespace tactix::train
