#include "store/records.hpp"

#include "base/lists.hpp"
#include "puzzle/solution_text.hpp"
#include "store/draw.hpp"
#include "store/links.hpp"
#include "store/notes.hpp"

#include <fmt/format.h>

namespace tactix::puzzle {
BOOST_DESCRIBE_STRUCT(Listing, (), (id, popularity, plays, game_url, openings))
}

namespace tactix::store {
namespace {

std::optional<puzzle::Provenance> provenance_of(Database& database,
                                                std::optional<MiningConfigId> config) {
    if (!config) return std::nullopt;
    auto [engine, settings, player] = config_by_id(database, *config);
    return puzzle::Provenance{std::move(engine), std::move(settings), std::move(player)};
}

std::optional<MiningConfigId> config_of(Database& database,
                                        const std::optional<puzzle::Provenance>& made) {
    if (!made) return std::nullopt;
    return ensure_config(database, {made->engine, made->settings, made->player});
}

std::set<std::string> other_themes_of(Database& database, PuzzleNumber number) {
    std::set<std::string> names;
    Statement rows = database.query("SELECT name FROM other_themes WHERE puzzle = ?", number);
    while (rows.next()) names.insert(rows.get<std::string>(0));
    return names;
}

std::optional<PuzzleNumber> insert_record(Database& database, const puzzle::Record& record,
                                          bool in_library) {
    const auto number =
        insert_puzzle(database, record.puzzle, config_of(database, record.mined_with), in_library);
    if (!number) return std::nullopt;
    if (record.revision != 1) {
        database.execute("UPDATE puzzles SET revision = ? WHERE number = ?", record.revision,
                         number);
    }
    for (const std::string& name : record.other_themes)
        database.execute("INSERT OR IGNORE INTO other_themes VALUES (?, ?)", number, name);
    if (const auto& listing = record.listing) {
        database.execute("INSERT INTO listings VALUES (?, ?, ?, ?, ?, ?)", number, listing->id,
                         listing->popularity, listing->plays, listing->game_url, listing->openings);
    }
    return number;
}

// Whether the stored puzzle has these accepted moves, or had them before a repair.
bool had_solution(Database& database, PuzzleNumber number, const puzzle::Turn& solution) {
    Statement rows = database.query("SELECT solution FROM puzzles WHERE number = ?1 UNION ALL"
                                    " SELECT solution FROM puzzle_revisions WHERE puzzle = ?1",
                                    number);
    while (rows.next()) {
        const auto stored = puzzle::decode_solution(rows.get<std::string_view>(0));
        if (stored && puzzle::outline(*stored) == puzzle::outline(solution)) return true;
    }
    return false;
}

// Returns its number.
PuzzleNumber import_record(Database& database, const puzzle::Record& record,
                           std::optional<CollectionId> collection, ImportTally& tally) {
    const auto inserted = insert_record(database, record, !collection);
    const PuzzleNumber number =
        inserted
            ? *inserted
            : database
                  .value<PuzzleNumber>("SELECT number FROM puzzles WHERE id = ?", record.puzzle.id)
                  .value();
    if (inserted) {
        ++tally.added;
    } else if (record.notes && !puzzle::is_authored(record.puzzle) &&
               !had_solution(database, number, record.puzzle.solution)) {
        puzzle::Record own = record;
        own.puzzle.id = puzzle::authored_id(own.puzzle);
        return import_record(database, own, collection, tally);
    } else if (!record.notes &&
               !replace_exercise(database, number, record.puzzle,
                                 config_of(database, record.mined_with)) &&
               main_line(puzzle_by_number(database, number).puzzle.solution) !=
                   main_line(record.puzzle.solution)) {
        ++tally.differing;
    }
    tally.ids.push_back(record.puzzle.id);
    if (record.notes) save_notes(database, number, record.puzzle, *record.notes, collection);
    if (record.sources.empty() && (collection || !inserted)) {
        place_puzzle(database, number, collection);
    }
    for (const puzzle::Source& source : record.sources) {
        link_source(database, number,
                    {.game = {.tags = source.tags, .start = source.start, .moves = source.moves},
                     .ply = source.ply,
                     .mark = base::parse_word<Mark>(source.mark.value_or("")),
                     .config = config_of(database, source.mined_with),
                     .collection = collection,
                     .mistake = source.mistake});
    }
    return number;
}

// As a JSON array, unless it is as quick to look for the selection among all puzzles.
std::optional<std::string> chosen_numbers(Database& database, const Selection& selection) {
    constexpr int few_puzzles = 2000;
    const Filter& filter = selection.filter;
    std::vector<PuzzleNumber> numbers;
    if (selection.seed && selection.limit) {
        numbers =
            Draw(database, filter,
                 {.seed = *selection.seed, .prefers_interesting = selection.prefers_interesting})
                .any(*selection.limit);
    } else if (filter.collection && !database.any("links WHERE collection = ? LIMIT 1 OFFSET ?",
                                                  filter.collection, few_puzzles)) {
        numbers = puzzles_of_collection(database, *filter.collection);
    } else {
        return std::nullopt;
    }
    return fmt::format("[{}]", fmt::join(base::transformed(numbers, format_as<PuzzleNumber>), ","));
}

} // namespace

puzzle::Record load_record(Database& database, StoredPuzzle stored, const Viewer& viewer,
                           int most_sources, std::optional<CollectionId> collection) {
    puzzle::Record record{.puzzle = std::move(stored.puzzle),
                          .revision = stored.revision,
                          .mined_with = provenance_of(database, stored.config),
                          .listing = database.first<puzzle::Listing>(
                              "SELECT * FROM listings WHERE puzzle = ?", stored.number),
                          .other_themes = other_themes_of(database, stored.number),
                          .notes = notes_of(database, stored.number, viewer, collection)};
    if (!record.notes && puzzle::is_authored(record.puzzle)) record.notes.emplace();
    for (Source& link :
         sources_of(database, stored.number, viewer, most_sources, {.collection = collection})) {
        puzzle::Source source{.tags = std::move(link.game.tags),
                              .start = link.game.start,
                              .moves = std::move(link.game.moves),
                              .ply = link.ply,
                              .mined_with = provenance_of(database, link.config),
                              .mistake = std::move(link.mistake)};
        if (link.mark) source.mark = base::word(*link.mark);
        // A game that is in several collections has a link for each.
        if (record.sources.empty() || record.sources.back() != source) {
            record.sources.push_back(std::move(source));
        }
    }
    return record;
}

void for_each_record(Database& database, const Selection& selection,
                     const std::function<void(puzzle::Record)>& visit) {
    const std::optional<std::string> chosen = chosen_numbers(database, selection);
    Statement rows = database.query(
        fmt::format("SELECT {} FROM puzzles AS p WHERE {} {} ORDER BY p.id LIMIT :most",
                    puzzle_columns, filter_sql(selection.filter),
                    chosen ? "AND p.number IN (SELECT value FROM json_each(:chosen))" : ""));
    bind_filter(rows.bind(":most", selection.limit.value_or(-1)), selection.filter);
    if (chosen) rows.bind(":chosen", chosen);
    while (rows.next()) {
        visit(load_record(database, read_puzzle(database, rows), selection.filter.viewer,
                          selection.most_sources, selection.filter.collection));
    }
}

std::vector<PuzzleNumber> puzzles_of_collection(Database& database, CollectionId collection) {
    return database.all<PuzzleNumber>(
        "SELECT puzzle FROM links WHERE collection = ? GROUP BY puzzle ORDER BY min(rowid)",
        collection);
}

bool has_other_theme(Database& database, std::string_view name) {
    return database.query("SELECT 1 FROM other_themes WHERE name = ? LIMIT 1", name).next();
}

PuzzleNumber import_one(Database& database, const puzzle::Record& record,
                        std::optional<CollectionId> collection) {
    ImportTally unused;
    return import_record(database, record, collection, unused);
}

ImportTally import_and_tally(Database& database, std::span<const puzzle::Record> records,
                             std::optional<CollectionId> collection) {
    // Ids are random, so a batch touches most pages of both indexes: 64 MB keeps those in memory.
    database.execute_script("PRAGMA cache_size = -64000");
    Transaction transaction(database);
    ImportTally tally;
    std::set<PuzzleNumber> with_notes;
    for (const puzzle::Record& record : records) {
        const PuzzleNumber number = import_record(database, record, collection, tally);
        if (record.notes) with_notes.insert(number);
    }
    // An author who brings an exercise again, with another solution, has corrected it.
    for (const PuzzleNumber number : with_notes) {
        for (const PuzzleNumber earlier : namesakes_of(database, number, collection)) {
            if (with_notes.contains(earlier)) continue;
            withdraw_puzzle(database, earlier, collection);
            ++tally.replaced;
        }
    }
    transaction.commit();
    return tally;
}

} // namespace tactix::store
