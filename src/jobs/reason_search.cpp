#include "jobs/reason_search.hpp"

#include "mine/reasons.hpp"
#include "store/links.hpp"
#include "store/puzzles.hpp"

namespace tactix::jobs {
namespace {

struct Unexplained {
    store::StoredPuzzle stored;
    std::vector<puzzle::Mistake> mistakes;
    puzzle::Reasons reasons;
};

// A few at a time, as each write waits for the disk.
std::vector<Unexplained> next_unexplained(Database& database) {
    if (!active_jobs(database).empty()) return {};
    auto numbers =
        database.all<PuzzleNumber>("SELECT DISTINCT number FROM open_attempts CROSS JOIN puzzles "
                                   "ON number = puzzle WHERE reasons = '' LIMIT 20");
    if (numbers.empty())
        numbers = database.all<PuzzleNumber>(
            "SELECT number FROM puzzles WHERE reasons = '' ORDER BY in_library, number LIMIT 20");
    std::vector<Unexplained> batch;
    for (const PuzzleNumber number : numbers) {
        Unexplained& next = batch.emplace_back(Unexplained{
            store::puzzle_by_number(database, number), store::mistakes_in(database, number)});
        if (next.stored.puzzle.mistake) next.mistakes.push_back(*next.stored.puzzle.mistake);
    }
    return batch;
}

} // namespace

void search_for_reasons(const JobContext& context, const std::stop_token& stop) try {
    std::unique_ptr<uci::Engine> engine;
    while (context.searches.has_engine() && !stop.stop_requested()) {
        std::vector<Unexplained> batch = context.pool.read(next_unexplained);
        if (batch.empty()) return;
        if (!engine)
            engine = context.searches.lend(engines::Priority::idle,
                                           [stop] { return stop.stop_requested(); });
        for (Unexplained& next : batch) {
            mine::Searcher searcher(*engine);
            next.reasons = find_reasons(next.stored.puzzle, next.mistakes, searcher);
        }
        context.pool.write([&](Database& database) {
            for (const auto& [stored, mistakes, reasons] : batch) {
                // It may have been repaired or erased meanwhile.
                if (!database.any("puzzles WHERE number = ? AND id = ? AND revision = ?",
                                  stored.number, stored.puzzle.id, stored.revision))
                    continue;
                add_reasons(database, store::puzzle_by_number(database, stored.number), reasons);
                store::weigh_mistakes(database, stored.number);
            }
        });
    }
} catch (const uci::SearchCancelled&) {
    return; // The server is stopping.
}

} // namespace tactix::jobs
