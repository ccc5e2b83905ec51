#include "formats/lichess_csv.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/csv.hpp"
#include "formats/description.hpp"
#include "formats/text.hpp"

#include <cmath>

namespace tactix::formats {
namespace {

constexpr std::string_view separators = ",;\t|";
// Lichess has published 9, 10 and 11 columns. A spreadsheet drops the ninth if it is all blank.
constexpr std::size_t fewest_columns = 8;
constexpr std::size_t most_columns = 11;

// "Puzzle ID" and "puzzle_id" are "puzzleid".
std::string column_key(std::string_view name) {
    std::string key = base::lower_case(name);
    std::erase_if(key, [](char symbol) { return symbol < 'a' || symbol > 'z'; });
    return key;
}

std::optional<double> number_in(std::string_view cell, std::string_view name, Range range) {
    if (cell.empty()) return std::nullopt;
    return read_number(name, cell, range);
}

} // namespace

std::string to_csv_row(const puzzle::Record& record) {
    puzzle::Puzzle puzzle = record.puzzle;
    // A row has no column for the goal, and this theme stands for it.
    if (puzzle.goal == puzzle::Goal::hold) puzzle.themes.add(puzzle::Theme::equality);
    const puzzle::Listing listing = record.listing.value_or(puzzle::Listing{});
    return fmt::format("{},{},{} {},{},{},{},{},{},{},{}\n", puzzle.id, puzzle.before.fen(),
                       puzzle.setup.uci(), chess::to_uci(puzzle::main_line(puzzle.solution)),
                       std::lround(puzzle.rating), std::lround(puzzle.rd), listing.popularity,
                       listing.plays, text_cell(theme_names(puzzle, " ", record.other_themes)),
                       text_cell(printable(game_url(record))),
                       text_cell(printable(listing.openings)));
}

bool holds_board(std::string_view text) {
    int slashes = 0;
    for (const char symbol : text) {
        if (symbol == '/' && ++slashes == 7) return true;
        if (symbol == ' ' || separators.find(symbol) != std::string_view::npos) slashes = 0;
    }
    return false;
}

std::optional<CsvLayout> CsvLayout::of_header(std::string_view line) {
    std::vector<std::string> names;
    split_cells(trimmed(csv_header), ',', names);
    std::ranges::transform(names, names.begin(), column_key);

    std::vector<std::string> cells;
    for (const char separator : separators) {
        if (!split_cells(line, separator, cells)) continue;
        CsvLayout layout;
        layout.separator_ = separator;
        for (std::size_t place = 0; place < cells.size(); ++place) {
            if (!cells[place].empty()) layout.width_ = place + 1;
            std::string key = column_key(cells[place]);
            if (key == "openingfamily") key = names[openings];
            const auto name = std::ranges::find(names, key);
            if (name != names.end()) layout.places_[name - names.begin()] = place;
        }
        if (layout.places_[fen] && layout.places_[moves]) return layout;
    }
    return std::nullopt;
}

std::optional<CsvLayout> CsvLayout::of_row(std::string_view line) {
    std::vector<std::string> cells;
    for (const char separator : separators) {
        split_cells(line, separator, cells);
        if (cells.size() <= moves || !holds_board(cells[fen])) continue;
        CsvLayout layout;
        layout.separator_ = separator;
        layout.width_ = most_columns;
        for (std::size_t place = 0; place < count; ++place) layout.places_[place] = place;
        return layout;
    }
    return std::nullopt;
}

// A short row may have been cut off inside its moves, and a long one has shifted cells.
void CsvLayout::check_width(const std::vector<std::string>& cells) const {
    const std::size_t needed =
        std::max({std::min(width_, fewest_columns), *places_[fen] + 1, *places_[moves] + 1});
    if (cells.size() < needed) {
        throw base::Error("the row has {} of at least {} columns", cells.size(), needed);
    }
    for (std::size_t place = width_; place < cells.size(); ++place) {
        if (!cells[place].empty()) {
            throw base::Error("the row has {} columns, more than {}", cells.size(), width_);
        }
    }
}

Draft CsvLayout::read(const std::vector<std::string>& cells) const {
    check_width(cells);
    const auto cell = [&](Column column) {
        const auto place = places_[column];
        return place && *place < cells.size() ? cell_text(cells[*place]) : std::string_view();
    };
    Draft draft;
    puzzle::Puzzle& puzzle = draft.record.puzzle;
    const std::vector<std::string_view> line = words(cell(moves));
    if (line.empty()) {
        read_fen(cell(fen));
        throw base::Error("the row has no moves");
    }
    read_start(puzzle, cell(fen), line.front());
    puzzle.solution = read_line(puzzle.start(), std::span(line).subspan(1));

    draft.rating = number_in(cell(rating), "Rating", rating_range);
    draft.rd = number_in(cell(rd), "RatingDeviation", rd_range);
    for (const std::string_view theme : words(cell(themes))) draft.add_theme(theme);
    draft.record.listing = {
        .id = std::string(cell(id)),
        .popularity = static_cast<int>(
            number_in(cell(popularity), "Popularity", popularity_range).value_or(0)),
        .plays = static_cast<int>(number_in(cell(plays), "NbPlays", count_range).value_or(0)),
        .game_url = std::string(cell(game_url)),
        .openings = std::string(cell(openings))};
    return draft;
}

} // namespace tactix::formats
