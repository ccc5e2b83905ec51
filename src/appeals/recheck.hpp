#pragma once

#include "appeals/decisions.hpp"
#include "mine/recheck.hpp"
#include "store/pool.hpp"
#include "store/puzzles.hpp"
#include "uci/process_engine.hpp"

// Searching stored puzzles again, and acting on what is found.
namespace tactix::appeals {

ReportStatus status_after(const mine::Recheck& finding);

// What a repair keeps to. The defaults, for a puzzle that was not mined.
mine::Settings mined_with(store::Pool& pool, const store::StoredPuzzle& stored);

// Repairs or retires the puzzle, and puts right the attempts that its fault has cost. False, with
// nothing changed, if somebody else did either while `checked` was being searched.
bool apply_recheck(Database& database, const store::StoredPuzzle& checked,
                   const mine::Recheck& finding, std::int64_t now);

struct RecheckOptions {
    std::int64_t nodes = mine::default_check_nodes;
    int jobs = 1;
    bool dry_run = false;
    uci::EngineOptions engine;
};

// A finding, or the fault that kept the engine from one.
using RecheckResult = tl::expected<mine::Recheck, std::string>;

// Takes the puzzles in order, and calls `report` for each, from one thread at a time. Returns how
// many from the start are done: fewer than all, if it was cancelled.
std::size_t
recheck_puzzles(store::Pool& pool, std::span<const PuzzleNumber> numbers,
                const RecheckOptions& options,
                const std::function<void(const puzzle::Puzzle&, const RecheckResult&)>& report);

} // namespace tactix::appeals
