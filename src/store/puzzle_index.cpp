#include "store/puzzle_index.hpp"

#include "base/lists.hpp"
#include "base/scope.hpp"
#include "puzzle/puzzle.hpp"
#include "store/connection.hpp"

#include <sqlite3.h>

#include <set>

namespace tactix::store {
namespace {

// In a puzzle's FEN the opponent is to move.
constexpr std::string_view traits_sql =
    "SELECT number, rating, themes, more_themes, moves, goal, instr(fen, ' b '), interest,"
    " in_library, recipe NOT NULL FROM puzzles WHERE number BETWEEN ? AND ? AND NOT retired";

// A damaged goal is reported when its puzzle is read.
Traits read_traits(const Statement& row) {
    return {.number = row.get<PuzzleNumber>(0),
            .rating = row.get<double>(1),
            .themes = {row.get<std::uint64_t>(2), row.get<std::uint64_t>(3)},
            .moves = row.get<int>(4),
            .goal = puzzle::parse_goal(row.get<std::string_view>(5)).value_or(puzzle::Goal::win),
            .solver = row.get<bool>(6) ? chess::Color::white : chess::Color::black,
            .interest = row.get<std::optional<int>>(7).value_or(puzzle::ordinary_interest),
            .in_library = row.get<bool>(8),
            .mined = row.get<bool>(9)};
}

bool is_writing(Database& database) {
    return sqlite3_txn_state(database.connection().sqlite().getHandle(), "main") ==
           SQLITE_TXN_WRITE;
}

} // namespace

PuzzleIndex& PuzzleIndex::of(Database& database) {
    std::shared_ptr<PuzzleIndex>& index = database.connection().puzzle_index;
    if (!index) index = std::make_shared<PuzzleIndex>();
    return *index;
}

void PuzzleIndex::catch_up(Database& database) {
    const std::scoped_lock lock(mutex_);
    follow(database);
}

void PuzzleIndex::follow(Database& database) {
    // While this runs, the queries below see the same moment.
    Statement latest = database.query(
        "SELECT (SELECT max(stamp) FROM puzzle_changes), (SELECT max(number) FROM puzzles)");
    latest.next();
    const Moment now{latest.get<std::int64_t>(0), latest.get<std::int64_t>(1)};
    if (now < seen_) return;

    std::vector<std::int64_t> changed;
    if (now.stamp > seen_.stamp && seen_.highest_number > 0) {
        changed = database.all<std::int64_t>(
            "SELECT puzzle FROM puzzle_changes WHERE stamp > ? AND +puzzle <= ? ORDER BY stamp",
            seen_.stamp, seen_.highest_number);
    }
    // Reading a puzzle by itself takes about ten times as long as with all the others.
    if (seen_.highest_number == 0 || std::ssize(changed) > seen_.highest_number / 10) {
        bands_.clear();
        places_.clear();
        changed.clear();
        unsure_.clear();
        seen_ = {};
    }
    for (const std::int64_t number : unsure_) read_again(database, number, number);
    unsure_ = std::move(changed);
    for (const std::int64_t number : unsure_) read_again(database, number, number);
    const std::int64_t highest = std::max(now.highest_number, std::ssize(places_) - 1);
    if (highest > seen_.highest_number) read_again(database, seen_.highest_number + 1, highest);
    places_.resize(now.highest_number + 1);
    if (is_writing(database)) return;
    unsure_.clear();
    seen_ = now;
}

void PuzzleIndex::forget(std::int64_t number) {
    if (const auto place = std::exchange(places_[number], std::nullopt))
        bands_.at(place->band).remove(place->slot);
}

void PuzzleIndex::read_again(Database& database, std::int64_t first, std::int64_t last) {
    if (last >= std::ssize(places_)) places_.resize(last + 1);
    for (std::int64_t number = first; number <= last; ++number) forget(number);
    for (Statement rows = database.query(traits_sql, first, last); rows.next();) {
        const Traits traits = read_traits(rows);
        const int band = band_of(traits.rating);
        places_[format_as(traits.number)] = {band, bands_[band].add(traits)};
    }
    std::set<Band*> linked;
    const base::AtScopeEnd sort([&] { std::ranges::for_each(linked, &Band::sort_links); });
    Statement links =
        database.query("SELECT puzzle, collection, mark, owner IS NULL FROM links CROSS JOIN"
                       " collections ON id = collection WHERE puzzle BETWEEN ? AND ?",
                       first, last);
    while (links.next()) {
        const std::optional<Place>& place = places_[links.get<std::int64_t>(0)];
        if (!place) continue;
        Band& band = bands_.at(place->band);
        linked.insert(&band);
        band.add_link(place->slot, links.get<CollectionId>(1), links.get<std::optional<Mark>>(2),
                      links.get<bool>(3));
    }
}

std::vector<std::int64_t> PuzzleIndex::count(Database& database, const std::vector<Sieve>& sieves) {
    const std::scoped_lock lock(mutex_);
    follow(database);
    return base::transformed(sieves, [&](const Sieve& sieve) {
        std::size_t total = 0;
        for (const auto& [number, band] : bands_) total += band.matching(sieve, number).size();
        return static_cast<std::int64_t>(total);
    });
}

ThemeCounts PuzzleIndex::count_by_theme(Database& database, const Sieve& sieve) {
    const std::scoped_lock lock(mutex_);
    follow(database);
    ThemeCounts counts{};
    for (const auto& [number, band] : bands_) {
        const SlotSet counted = band.matching(sieve, number);
        for (int theme = 0; theme < puzzle::theme_count; ++theme) {
            SlotSet slots = band.with(static_cast<puzzle::Theme>(theme));
            counts.at(theme) += static_cast<std::int64_t>((slots &= counted).size());
        }
    }
    return counts;
}

std::vector<int> PuzzleIndex::bands() const {
    const std::scoped_lock lock(mutex_);
    std::vector<int> numbers;
    for (const auto& [number, band] : bands_) {
        if (!band.empty()) numbers.push_back(number);
    }
    return numbers;
}

SlotSet PuzzleIndex::matching(const Sieve& sieve, int band) const {
    const std::scoped_lock lock(mutex_);
    return bands_.contains(band) ? bands_.at(band).matching(sieve, band) : SlotSet();
}

Band::Entry PuzzleIndex::at(Place place) const {
    const std::scoped_lock lock(mutex_);
    return bands_.contains(place.band) ? bands_.at(place.band).at(place.slot) : Band::Entry();
}

std::optional<PuzzleIndex::Place> PuzzleIndex::place_of(PuzzleNumber number) const {
    const std::scoped_lock lock(mutex_);
    return format_as(number) < std::ssize(places_) ? places_[format_as(number)] : std::nullopt;
}

} // namespace tactix::store
