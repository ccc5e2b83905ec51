// The input is a file for `tactix import`: CSV, EPD, PGN or JSON Lines.
#include "base/error.hpp"
#include "exercises/interpret.hpp"
#include "formats/jsonl.hpp"
#include "target.hpp"

namespace tactix::fuzz {
namespace {

std::optional<formats::Entry> next_entry(formats::PuzzleReader& reader) {
    try {
        std::optional<formats::Entry> entry = reader.next();
        if (entry) exercises::settle(*entry, nullptr);
        return entry;
    } catch (const base::Error&) {
        return std::nullopt; // A file of another kind.
    }
}

puzzle::Record read_back(std::string text) {
    base::StringStream bytes(std::move(text));
    formats::PuzzleReader reader(bytes);
    const auto entry = next_entry(reader);
    require(entry && entry->record, "an exported puzzle can be imported");
    return *entry->record;
}

void check_record(const puzzle::Record& record) {
    const puzzle::Puzzle& puzzle = record.puzzle;
    require(!puzzle::find_fault(puzzle), "an imported puzzle replays");
    require_storable(puzzle.start());
    require(read_back(formats::to_json_line(record)) == record, "JSON Lines loses nothing");
    const puzzle::Puzzle from_csv = read_back(formats::to_csv_row(record)).puzzle;
    require(from_csv.start() == puzzle.start() &&
                puzzle::main_line(from_csv.solution) == puzzle::main_line(puzzle.solution),
            "CSV keeps the position and the main line");
}

} // namespace

void check(std::string_view input) {
    base::StringStream bytes{std::string(input)};
    formats::PuzzleReader reader(bytes);
    while (const auto entry = next_entry(reader)) {
        if (entry->record) {
            check_record(*entry->record);
        } else {
            require(!entry->record.error().empty(), "a refusal has a cause");
        }
    }
}

} // namespace tactix::fuzz
