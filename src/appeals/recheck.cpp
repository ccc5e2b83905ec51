#include "appeals/recheck.hpp"

#include "appeals/decisions.hpp"
#include "base/clock.hpp"
#include "mine/authors.hpp"
#include "puzzle/themes.hpp"
#include "solving/record.hpp"
#include "store/ledger.hpp"
#include "uci/parallel.hpp"

#include <atomic>

namespace tactix::appeals {
namespace {

RecheckResult recheck_one(store::Pool& pool, const store::StoredPuzzle& stored, uci::Engine& engine,
                          const RecheckOptions& options) {
    try {
        mine::Recheck finding = mine::recheck_or_advise(stored.puzzle, {}, engine, options.nodes,
                                                        mined_with(pool, stored));
        const auto apply = [&](Database& database) {
            return apply_recheck(database, stored, finding, base::system_time_ms());
        };
        if (!options.dry_run && !pool.write(apply))
            return tl::unexpected<std::string>("it was changed during the search");
        return finding;
    } catch (const uci::EngineFault& fault) {
        return tl::unexpected<std::string>(fault.what());
    }
}

// Calls `visit` with the line to each move that `now` accepts at a turn where `before` did not.
void for_each_new_move(const puzzle::Turn& before, const puzzle::Turn& now,
                       const std::vector<chess::Move>& played,
                       const std::function<void(const std::vector<chess::Move>&)>& visit) {
    for (const puzzle::Branch& branch : now.branches) {
        std::vector<chess::Move> line = played;
        line.push_back(branch.move);
        const puzzle::Branch* const earlier = before.find(branch.move);
        if (earlier == nullptr) {
            visit(line);
        } else if (branch.reply && branch.reply == earlier->reply) {
            line.push_back(*branch.reply);
            for_each_new_move(earlier->next, branch.next, line, visit);
        }
    }
}

} // namespace

ReportStatus status_after(const mine::Recheck& finding) {
    if (finding.outcome == mine::Recheck::Outcome::upheld) return ReportStatus::upheld;
    return finding.outcome == mine::Recheck::Outcome::repaired ? ReportStatus::repaired
                                                               : ReportStatus::retired;
}

mine::Settings mined_with(store::Pool& pool, const store::StoredPuzzle& stored) {
    if (!stored.config) return {};
    return pool.read([&](Database& database) {
        return mine::read_stored_settings(store::config_by_id(database, *stored.config).settings);
    });
}

bool apply_recheck(Database& database, const store::StoredPuzzle& checked,
                   const mine::Recheck& finding, std::int64_t now) {
    const store::StoredPuzzle stored = store::puzzle_by_number(database, checked.number);
    if (stored.revision != checked.revision || stored.retired != checked.retired) return false;
    if (finding.outcome == mine::Recheck::Outcome::retired && !stored.retired)
        retire_puzzle(database, stored.number, finding.reason, now);
    if (finding.outcome == mine::Recheck::Outcome::repaired) {
        puzzle::Puzzle repaired = stored.puzzle;
        repaired.solution = finding.solution;
        repaired.goal = finding.goal;
        // An imported puzzle's own themes stay true for as long as its line does.
        const bool same_idea = repaired.goal == stored.puzzle.goal &&
                               main_line(repaired.solution) == main_line(stored.puzzle.solution);
        if (!same_idea) repaired.themes = puzzle::find_themes(repaired);
        store::repair_puzzle(database, stored.number, repaired);
        for_each_new_move(stored.puzzle.solution, repaired.solution, {}, [&](const auto& line) {
            solving::accept_verdict(database, stored.number, line, judge::Verdict::correct, now);
        });
    }
    return true;
}

std::size_t
recheck_puzzles(store::Pool& pool, std::span<const PuzzleNumber> numbers,
                const RecheckOptions& options,
                const std::function<void(const puzzle::Puzzle&, const RecheckResult&)>& report) {
    std::atomic<std::size_t> next = 0;
    std::mutex reporting;
    std::vector<bool> done(numbers.size());
    const auto jobs = static_cast<int>(std::min<std::size_t>(options.jobs, numbers.size()));
    uci::repeat_on_engines(options.engine, jobs, [&](uci::Engine& engine) {
        const std::size_t place = next++;
        if (place >= numbers.size()) return false;
        const auto stored = pool.read(
            [&](Database& database) { return store::puzzle_by_number(database, numbers[place]); });
        const RecheckResult result = recheck_one(pool, stored, engine, options);
        const std::scoped_lock lock(reporting);
        report(stored.puzzle, result);
        done[place] = true;
        return true;
    });
    return static_cast<std::size_t>(std::find(done.begin(), done.end(), false) - done.begin());
}

} // namespace tactix::appeals
