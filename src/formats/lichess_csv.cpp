#include "formats/lichess_csv.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/csv.hpp"
#include "formats/description.hpp"
#include "formats/pgn_exercise.hpp"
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

bool starts_with_move(std::string_view cell) {
    std::string_view word;
    while (word.empty() && !cell.empty()) {
        word = base::take_until(cell, " ,.");
        if (word.find_first_not_of("0123456789") == std::string_view::npos) word = {};
    }
    return word.starts_with('{') || pgn::looks_like_move(word);
}

bool seems_to_have_setup(std::span<const std::string_view> line) {
    return !line.empty() && line.size() % 2 == 0 && chess::Move::from_uci(line.front());
}

// Whether the side that moves first comes out ahead in a row that was taken for Lichess's kind.
bool favours_setup_move(const puzzle::Puzzle& puzzle) {
    if (puzzle.setup.is_null()) return false;
    std::vector<chess::Move> line = puzzle::main_line(puzzle.solution);
    line.insert(line.begin(), puzzle.setup);
    const judge::LineFacts facts = judge::facts_of(puzzle.before, line);
    return !facts.mates && facts.gain > 0 && facts.lead > 0;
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
    names.insert(names.end(), {"title", "comment"});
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
            if (key == "name") key = names[title];
            if (key == "theme") key = names[themes];
            if (key == "position" || key == "board") key = names[fen];
            if (key == "solution" || key == "answer" || key == "bestmove") {
                key = names[moves];
                layout.first_move_ = FirstMove::solver;
            }
            const auto name = std::ranges::find(names, key);
            if (name != names.end()) layout.places_[name - names.begin()] = place;
        }
        if (layout.places_[rd] || layout.places_[plays]) layout.first_move_ = FirstMove::setup;
        if (!layout.places_[fen]) continue;
        if (layout.places_[moves]) return layout;
        // A table of positions, unless a column that is not known may hold their solutions.
        const auto known =
            std::ranges::count_if(layout.places_, [](auto at) { return at.has_value(); });
        layout.first_move_ = FirstMove::solver;
        if (known > 1 && std::cmp_equal(known, layout.width_)) return layout;
    }
    return std::nullopt;
}

std::optional<CsvLayout> CsvLayout::of_row(std::string_view line) {
    std::vector<std::string> cells;
    for (const char separator : separators) {
        split_cells(line, separator, cells);
        CsvLayout layout;
        layout.separator_ = separator;
        layout.width_ = most_columns;
        if (cells.size() > 1 && holds_board(cells[0]) &&
            cells[0].find_first_of(separators) == std::string::npos) {
            layout.places_[fen] = 0;
            // Lucas Chess puts a title between the position and its moves.
            const bool titled = !cells[1].empty() && !starts_with_move(cells[1]);
            if (titled) layout.places_[title] = 1;
            layout.places_[moves] = titled ? 2 : 1;
            return layout;
        }
        if (cells.size() <= moves || !holds_board(cells[fen])) continue;
        layout.first_move_ = FirstMove::setup;
        for (std::size_t place = 0; place <= openings; ++place) layout.places_[place] = place;
        return layout;
    }
    return std::nullopt;
}

// The rows vote: one whose moves are in UCI and even in number seems to start with a setup move.
void CsvLayout::learn_from(std::string_view rows) {
    if (first_move_ != FirstMove::unknown) return;
    int lead = 0;
    std::vector<std::string> cells;
    while (!rows.empty()) {
        const std::string_view row = base::take_until(rows, "\r\n");
        if (!holds_board(row) || !split_cells(row, separator_, cells)) continue;
        const std::vector<std::string_view> line = words(cell(cells, moves));
        if (line.empty()) continue;
        lead += seems_to_have_setup(line) ? -1 : 1;
    }
    first_move_ = lead >= 0 ? FirstMove::mostly_solver : FirstMove::mostly_setup;
}

std::string_view CsvLayout::cell(const std::vector<std::string>& cells, Column column) const {
    const auto place = places_[column];
    return place && *place < cells.size() ? cell_text(cells[*place]) : std::string_view();
}

Draft CsvLayout::read_plain(const std::vector<std::string>& cells) const {
    const chess::Position start = read_fen(cell(cells, fen));
    pgn::Annotated game = pgn::read_annotated(start, std::string(cell(cells, moves)));
    const std::string_view name = cell(cells, places_[title] ? title : id);
    game.game.tags.emplace_back("Title", without_commands(name, {"<br", "<a ", "</a"}, '>'));
    Draft draft = read_exercise(std::move(game));
    if (!draft.exercise) return draft;
    draft.exercise->remark = one_line(cell(cells, comment));
    if (first_move_ == FirstMove::solver) draft.exercise->named.push_back(start.turn());
    return draft;
}

// Nothing if the row is a plain one after all.
std::optional<Draft> CsvLayout::read_with_setup(const std::vector<std::string>& cells) const {
    const std::vector<std::string_view> line = words(cell(cells, moves));
    const bool is_certain =
        first_move_ == FirstMove::setup || (!line.empty() && line.front() == chess::Move().uci());
    if (!is_certain && (first_move_ != FirstMove::mostly_setup || !seems_to_have_setup(line)))
        return std::nullopt;
    if (line.empty()) {
        read_fen(cell(cells, fen));
        throw base::Problem("error.bad_row.no_moves");
    }
    Draft draft;
    puzzle::Puzzle& puzzle = draft.record.puzzle;
    read_start(puzzle, cell(cells, fen), line.front());
    puzzle.solution = read_line(puzzle.start(), std::span(line).subspan(1));
    if (!is_certain && favours_setup_move(puzzle)) return std::nullopt;
    return draft;
}

// A short row may have been cut off inside its moves, and a long one has shifted cells.
void CsvLayout::check_width(const std::vector<std::string>& cells) const {
    const bool is_plain = first_move_ == FirstMove::solver ||
                          first_move_ == FirstMove::mostly_solver ||
                          (!places_[id] && width_ == most_columns);
    const std::size_t needed =
        is_plain
            ? *places_[fen] + 1
            : std::max({std::min(width_, fewest_columns), *places_[fen] + 1, *places_[moves] + 1});
    if (cells.size() < needed) {
        throw base::Problem("error.bad_row.short", {{"columns", cells.size()}, {"least", needed}});
    }
    for (std::size_t place = width_; place < cells.size(); ++place) {
        if (!cells[place].empty()) {
            throw base::Problem("error.bad_row.long",
                                {{"columns", cells.size()}, {"most", width_}});
        }
    }
}

Draft CsvLayout::read(const std::vector<std::string>& cells) const {
    check_width(cells);
    const auto text = [&](Column column) { return cell(cells, column); };
    const auto number_in = [&](Column column, std::string_view name, Range range) {
        return read_number_or_blank(name, text(column), range);
    };
    std::optional<Draft> listed = read_with_setup(cells);
    const bool is_plain = !listed;
    Draft draft = listed ? *std::move(listed) : read_plain(cells);

    draft.rating = number_in(rating, "Rating", rating_range);
    draft.rd = number_in(rd, "RatingDeviation", rd_range);
    for (const std::string_view theme : words(text(themes))) draft.add_theme(theme);
    if (is_plain) return draft;
    draft.stated_id = text(id);
    draft.record.listing = {
        .id = std::string(text(id)),
        .popularity =
            static_cast<int>(number_in(popularity, "Popularity", popularity_range).value_or(0)),
        .plays = static_cast<int>(number_in(plays, "NbPlays", count_range).value_or(0)),
        .game_url = std::string(text(game_url)),
        .openings = std::string(text(openings))};
    return draft;
}

} // namespace tactix::formats
