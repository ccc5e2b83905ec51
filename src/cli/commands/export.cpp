#include "base/clock.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "base/typed_text.hpp"
#include "cli/output_file.hpp"
#include "cli/progress_display.hpp"
#include "cli/shared_flags.hpp"
#include "formats/anki.hpp"
#include "formats/jsonl.hpp"
#include "formats/lichess_csv.hpp"
#include "formats/pgn.hpp"
#include "formats/text.hpp"
#include "formats/worksheet.hpp"
#include "store/backup.hpp"
#include "store/collections.hpp"
#include "store/records.hpp"
#include "store/reviews.hpp"

namespace tactix::cli {
namespace {

struct ExportOptions {
    std::string database;
    std::optional<std::string> format;
    std::optional<std::string> output;
    std::vector<std::string> themes;
    std::vector<std::string> goals;
    std::optional<std::string> collection;
    std::optional<std::string> mark;
    bool games = false;
    store::Selection selection;
    std::string paper = "a4";
    std::string notation = "figurines";
    LanguageFlags language;
    formats::WorksheetStyle sheet;
};

const std::vector<std::string> export_formats{"jsonl", "csv", "pgn", "pdf", "apkg"};

std::string chosen_format(const ExportOptions& options) {
    if (options.format) return *options.format;
    const std::string name = base::lower_case(options.output.value_or(""));
    for (const std::string& format : export_formats) {
        if (name.ends_with('.' + format)) return format;
    }
    return "jsonl";
}

void check_export_options(const ExportOptions& options) {
    const store::Filter& filter = options.selection.filter;
    if (filter.max_rating && filter.min_rating > filter.max_rating) {
        throw UsageError("--min-rating is above --max-rating");
    }
    if (filter.max_moves && filter.min_moves > filter.max_moves) {
        throw UsageError("--min-moves is above --max-moves");
    }
    if (options.selection.seed && !options.selection.limit)
        throw UsageError("--seed needs --limit");
    if (base::count_characters(options.sheet.title) > formats::max_title_length) {
        throw UsageError("--title is longer than {} characters", formats::max_title_length);
    }
    std::error_code absent;
    if (options.output && std::filesystem::equivalent(*options.output, options.database, absent)) {
        throw UsageError("{} is the database itself: give -o another name", *options.output);
    }
}

void add_wanted_themes(store::Database& database, const std::vector<std::string>& lists,
                       store::Filter& filter) {
    for (const std::string& list : lists) {
        for (const std::string_view word : formats::words(list)) {
            if (const auto theme = puzzle::parse_theme(word)) {
                filter.themes.add(*theme);
            } else if (store::has_other_theme(database, word)) {
                filter.other_themes.emplace_back(word);
            } else {
                std::string known;
                for (int number = 0; number < puzzle::theme_count; ++number) {
                    known += fmt::format(" {}", name(static_cast<puzzle::Theme>(number)));
                }
                throw UsageError("there is no theme \"{}\". The themes are:{}", word, known);
            }
        }
    }
}

// The site's own collection of that name, or else anybody's of that number.
CollectionId wanted_collection(store::Database& database, const std::string& name,
                               const store::Viewer& viewer) {
    if (const auto id = store::find_collection_id(database, std::nullopt, name)) return *id;
    std::string known;
    for (const store::Collection& collection : store::list_collections(database, viewer)) {
        if (fmt::format("{}", collection.id) == name) return collection.id;
        known += fmt::format("\n{:>6}  {}", collection.id, formats::printable(collection.name));
    }
    throw base::Error("there is no collection \"{}\". {}{}", name,
                      known.empty() ? "None is shared" : "Give one of these by its number:", known);
}

// Writes JSON Lines, CSV or PGN as the puzzles are read, and returns how many it wrote.
std::size_t write_puzzle_text(store::Database& database, const store::Selection& selection,
                              std::string_view format, const words::Language& language,
                              OutputFile& output) {
    const auto to_text = [&](const puzzle::Record& record) {
        if (format == "pgn") return formats::to_explained_pgn(record, language);
        return format == "csv" ? formats::to_csv_row(record) : formats::to_json_line(record);
    };
    if (format == "csv") output.write(formats::csv_header);
    std::size_t written = 0;
    std::size_t with_alternatives = 0;
    std::size_t exercises = 0;
    store::for_each_record(database, selection, [&](const puzzle::Record& record) {
        if (base::interrupted()) throw base::Error("interrupted");
        if (format == "csv" && record.puzzle.goal == puzzle::Goal::avoid) {
            ++exercises;
        } else if (format == "csv" && puzzle::has_alternatives(record.puzzle)) {
            ++with_alternatives;
        } else {
            output.write(to_text(record));
            ++written;
        }
    });
    for (const auto& [count, cause] :
         {std::pair(with_alternatives, "alternatives"), {exercises, "the goal avoid"}}) {
        if (count == 0) continue;
        fmt::print(stderr, "Left out {} with {}, which a CSV row cannot hold.\n",
                   counted(count, "puzzle"), cause);
    }
    return written;
}

// Writes a worksheet, or else an Anki deck, and returns how many puzzles it holds.
std::size_t write_whole_file(store::Database& database, store::Selection selection, bool is_sheet,
                             formats::WorksheetStyle style, OutputFile& output) {
    const std::string_view kind = is_sheet ? "worksheet" : "deck";
    const std::size_t most = is_sheet ? formats::max_worksheet_puzzles : formats::max_anki_cards;
    if (output.is_terminal()) {
        throw UsageError("{}", is_sheet ? "a PDF is not for a terminal: add -o FILE.pdf"
                                        : "a deck is not for a terminal: add -o FILE.apkg");
    }
    selection.prefers_interesting = is_sheet;
    style.asked = selection.limit.value_or(0);
    const int too_many = static_cast<int>(most) + 1;
    selection.limit = std::min(selection.limit.value_or(too_many), too_many);
    std::vector<puzzle::Record> records;
    store::for_each_record(database, selection,
                           [&](puzzle::Record record) { records.push_back(std::move(record)); });
    const std::size_t count = records.size();
    if (count == 0) throw base::Error("no puzzle matches, so there is no {}", kind);
    if (count > most)
        throw base::Error("a {} holds at most {} puzzles: choose fewer with --limit", kind, most);
    if (count < style.asked)
        fmt::print(stderr, "Only {} of the {} puzzles asked for match.\n", count, style.asked);
    output.write(is_sheet ? formats::to_worksheet(std::move(records), style)
                          : formats::to_anki_package(records, style.heading(),
                                                     base::system_time_ms(), style.locale));
    return count;
}

void export_games(const ExportOptions& options) {
    if (options.format.value_or("pgn") != "pgn") throw UsageError("--games writes only PGN");
    if (!options.themes.empty() || !options.goals.empty() || options.mark)
        throw UsageError("--theme, --goal and --mark choose puzzles, not --games");
    const store::Viewer& viewer = options.selection.filter.viewer;
    store::Database database = store::open_to_read(options.database);
    store::Whose whose{.everybodys = viewer.sees_everything};
    if (options.collection)
        whose.collection = wanted_collection(database, *options.collection, viewer);
    const auto games = store::annotated_games(database, whose, options.selection.limit.value_or(-1),
                                              *options.sheet.locale.language);
    OutputFile output(options.output);
    for (const std::string& game : games) output.write(game);
    output.commit();
    fmt::print(stderr, "Exported {}.\n", counted(games.size(), "game"));
}

void run_export(ExportOptions& options) {
    check_export_options(options);
    options.sheet.locale = {&options.language.load(), options.notation == "letters"
                                                          ? words::Notation::letters
                                                          : words::Notation::figurines};
    if (options.games) return export_games(options);
    const std::string format = chosen_format(options);
    store::Selection& selection = options.selection;
    selection.filter.goals = goals_named(options.goals);
    if (options.mark) selection.filter.mark = base::parse_word<store::Mark>(*options.mark);
    if (format != "jsonl") selection.most_sources = 1;
    if (options.paper == "letter") options.sheet.paper = formats::Paper::letter;

    store::Database database = store::open_to_read(options.database);
    add_wanted_themes(database, options.themes, selection.filter);
    if (options.collection) {
        selection.filter.collection =
            wanted_collection(database, *options.collection, selection.filter.viewer);
    }
    base::catch_interrupts();
    OutputFile output(options.output);
    const std::size_t written =
        format == "pdf" || format == "apkg"
            ? write_whole_file(database, selection, format == "pdf", options.sheet, output)
            : write_puzzle_text(database, selection, format, *options.sheet.locale.language,
                                output);
    output.commit();
    fmt::print(stderr, "Exported {}.\n", counted(written, "puzzle"));
}

} // namespace

void add_export_command(App& app) {
    const auto options = std::make_shared<ExportOptions>();
    store::Filter& filter = options->selection.filter;
    Command command =
        app.command("export", "Write puzzles as JSON Lines, CSV, PGN, a worksheet or an Anki deck");
    command.option("--format", options->format, "By default that of the output's name, or jsonl")
        .choices(export_formats);
    command.option("-o,--output FILE", options->output,
                   "The file to write, in place of standard output");
    command.option("--theme NAME", options->themes,
                   "Only puzzles with this theme; repeat it to need more");
    add_goal_filter(command, options->goals);
    command.option("--min-rating N", filter.min_rating, "The lowest rating").range(0, 10'000);
    command.option("--max-rating N", filter.max_rating, "The highest rating").range(0, 10'000);
    command.option("--min-moves N", filter.min_moves, "The fewest solver moves").range(1, 100);
    command.option("--max-moves N", filter.max_moves, "The most solver moves").range(1, 100);
    command.option("--collection NAME", options->collection,
                   "Only this collection, by name or number");
    command.option("--mark", options->mark, "Only what the player found, missed or allowed")
        .choices({"found", "missed", "allowed"});
    command.flag("--games", options->games,
                 "Write the games mined for a player instead, newest first, as annotated PGN");
    command.flag("--private", filter.viewer.sees_everything,
                 "Include the collections that users have not shared");
    command.option("--limit N", options->selection.limit, "At most so many puzzles").range(1, 1e9);
    command
        .option("--seed N", options->selection.seed, "Each number makes --limit keep other puzzles")
        .range(0, 1e18);
    command.option("--paper", options->paper, "The worksheet's paper").choices({"a4", "letter"});
    command.option("--title", options->sheet.title,
                   "The worksheet's heading, or the Anki deck's name");
    command.option("--notation", options->notation, "How a worksheet or an Anki deck writes pieces")
        .choices({"figurines", "letters"});
    options->language.add_to(command);
    command.database_option(options->database);
    command.examples({"tactix export -o puzzles.jsonl",
                      "tactix export --format pgn --theme mateIn2 > mates.pgn",
                      "tactix export --theme fork --max-rating 1400 --limit 12 -o forks.pdf"});
    command.action([options] { run_export(*options); });
}

} // namespace tactix::cli
