#include "jobs/rule_checks.hpp"

#include "appeals/recheck.hpp"
#include "puzzle/themes.hpp"

#include <fmt/format.h>

namespace tactix::jobs {
namespace {

// Finding them reads the whole library, and checking so many takes about half an hour.
constexpr int puzzles_in_round = 100;

std::vector<std::int64_t> configs_of_older_rules(Database& database) {
    std::vector<std::int64_t> configs;
    store::Statement rows = database.query("SELECT id, settings FROM recipes");
    while (rows.next()) {
        if (mine::rules_version_in(rows.get<std::string_view>(1)) < mine::rules_version)
            configs.push_back(rows.get<std::int64_t>(0));
    }
    return configs;
}

void retag(Database& database, PuzzleNumber number) {
    const puzzle::ThemeSet themes =
        puzzle::find_themes(store::puzzle_by_number(database, number).puzzle);
    database.execute("UPDATE puzzles SET themes = ?1, more_themes = ?2"
                     " WHERE number = ?3 AND (themes, more_themes) != (?1, ?2)",
                     themes.bits, themes.more_bits, number);
}

} // namespace

std::vector<PuzzleNumber> puzzles_of_older_rules(Database& database, int most) {
    const std::vector<std::int64_t> configs = configs_of_older_rules(database);
    if (configs.empty()) return {};
    return database.all<PuzzleNumber>(
        "SELECT number FROM puzzles WHERE recipe IN (SELECT value FROM json_each(?)) AND NOT "
        "retired"
        " AND goal != 'avoid' AND NOT EXISTS (SELECT 1 FROM rule_checks WHERE puzzle = number AND "
        "rules >= ?)"
        " ORDER BY (SELECT count(*) FROM attempts WHERE puzzle = number) DESC, number LIMIT ?",
        fmt::format("[{}]", fmt::join(configs, ",")), mine::rules_version, most);
}

RuleChecks::RuleChecks(const Context& context, engines::SearchQueue& searches, std::int64_t nodes)
    : context_(context), searches_(searches), nodes_(std::max(nodes, mine::default_check_nodes)),
      checks_(context.warn, std::chrono::minutes(1),
              [this](const std::stop_token& stop) { check_all(stop); }) {}

void RuleChecks::check_all(const std::stop_token& stop) {
    const auto is_idle = [&] {
        return searches_.has_engine() && !stop.stop_requested() &&
               context_.pool.read(active_jobs).empty();
    };
    for (bool has_checked = true; std::exchange(has_checked, false) && is_idle();) {
        const auto round = context_.pool.read([&](Database& database) {
            const auto newest = database.value<PuzzleNumber>("SELECT max(number) FROM puzzles");
            if (newest == newest_when_done_) return std::vector<PuzzleNumber>();
            auto numbers = puzzles_of_older_rules(database, puzzles_in_round);
            if (numbers.empty()) newest_when_done_ = newest;
            return numbers;
        });
        if (round.empty()) return;
        if (!std::exchange(has_begun_, true))
            context_.warn(
                "checking the puzzles that older rules mined, whenever the engine is idle");
        const auto engine =
            searches_.lend(engines::Priority::idle, [stop] { return stop.stop_requested(); });
        // One puzzle that the engine fails on must not hold up the rest, but two in a row mean that
        // the engine is broken.
        bool has_failed = false;
        for (const PuzzleNumber number : round) {
            if (!is_idle()) return;
            try {
                check(number, *engine);
                has_checked = true;
                has_failed = false;
            } catch (const uci::EngineFault&) {
                if (std::exchange(has_failed, true)) throw;
            }
        }
    }
}

// The puzzle may be erased, repaired or retired at any time before the result is stored.
void RuleChecks::check(PuzzleNumber number, uci::Engine& engine) {
    const auto stored = context_.pool.read([&](Database& database) {
        return database.any("puzzles WHERE number = ? AND NOT retired", number)
                   ? std::optional(store::puzzle_by_number(database, number))
                   : std::nullopt;
    });
    if (!stored) return;
    const mine::Recheck finding = mine::recheck(stored->puzzle, {}, engine, nodes_,
                                                appeals::mined_with(context_.pool, *stored));
    const bool is_applied = context_.pool.write([&](Database& database) {
        if (!database.any("puzzles WHERE number = ? AND id = ?", number, stored->puzzle.id) ||
            !appeals::apply_recheck(database, *stored, finding, context_.clock()))
            return false;
        retag(database, number);
        database.execute("INSERT OR REPLACE INTO rule_checks VALUES (?, ?)", number,
                         mine::rules_version);
        return true;
    });
    if (is_applied && finding.outcome != mine::Recheck::Outcome::upheld)
        context_.warn(fmt::format("puzzle {} of older rules is {}: {}", stored->puzzle.id,
                                  base::word(appeals::status_after(finding)),
                                  words::in_english(finding.reason)));
}

} // namespace tactix::jobs
