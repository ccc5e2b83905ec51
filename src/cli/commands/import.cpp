#include "base/interrupt.hpp"
#include "base/json.hpp"
#include "cli/progress_display.hpp"
#include "cli/puzzle_inputs.hpp"
#include "cli/shared_flags.hpp"
#include "library/lichess_file.hpp"
#include "mine/authors.hpp"
#include "store/collections.hpp"
#include "store/records.hpp"
#include "uci/parallel.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <atomic>
#include <chrono>

namespace tactix::cli {
namespace {

struct ImportOptions {
    std::string database;
    std::vector<std::string> inputs;
    std::optional<std::string> collection;
    std::string encoding;
    std::optional<std::int64_t> limit;
    bool check = false;
    EngineFlags engine;
    std::int64_t nodes = mine::author_check_nodes;
    bool json = false;
};

nlohmann::ordered_json totals_json(std::int64_t added, std::int64_t known, std::int64_t skipped) {
    return {{"imported", added}, {"known", known}, {"skipped", skipped}};
}

std::string totals_text(std::int64_t added, std::int64_t known, std::int64_t skipped) {
    return fmt::format("Imported {} ({} already known, {} skipped).", counted(added, "puzzle"),
                       with_commas(known), counted(skipped, "line"));
}

// Reads puzzles into batches, and stores each in one transaction. The file is locked only while
// a batch is written, so a server can go on using it.
class Import {
public:
    explicit Import(const ImportOptions& options)
        : options_(options),
          inputs_(options.inputs, options.encoding, {engine_options_, options.engine.jobs}),
          database_(options.database) {
        engine_options_.cancelled = base::interrupted;
        if (options.check) engine_options_.program = uci::locate_engine(engine_options_.program);
    }

    void run() {
        base::catch_interrupts();
        for (std::int64_t taken = 0; taken != options_.limit; ++taken) {
            auto entry = inputs_.next();
            if (!entry) break;
            take(*std::move(entry));
        }
        store_batch();
        if (!inputs_.unknown_themes().empty()) {
            fmt::print(stderr, "Dropped themes that are too long, or too many for one puzzle: {}\n",
                       fmt::join(inputs_.unknown_themes(), " "));
        }
        print_totals();
        if (base::interrupted()) throw base::Error("interrupted: the same command adds the rest");
        if (read_ == 0) throw base::Error("no input held a usable puzzle");
    }

private:
    using Stopwatch = std::chrono::steady_clock;

    // Larger batches rewrite the indexes less often; these keep memory under 200 MB.
    static constexpr std::size_t batch_puzzles = 50'000;
    static constexpr std::size_t batch_bytes = std::size_t{12} * 1024 * 1024;
    static constexpr std::chrono::seconds report_interval{5};

    void take(formats::Entry&& entry) {
        if (options_.check) places_.push_back({inputs_.name(), entry.line, entry.label()});
        batch_.push_back(*std::move(entry.record));
        bytes_ += entry.bytes;
        if (batch_.size() == batch_puzzles || bytes_ >= batch_bytes) store_batch();
        // The first exercise comes late, after the wait for those that were read with it.
        if (batch_.size() == 1 && read_ == 0) reported_ = Stopwatch::now();
        if (Stopwatch::now() - reported_ >= report_interval) {
            store_batch();
            fmt::print(stderr, "{}: at line {}\n", inputs_.name(), entry.line);
            reported_ = Stopwatch::now();
        }
    }

    void store_batch() {
        if (batch_.empty()) return;
        std::optional<CollectionId> collection;
        if (options_.collection) {
            collection = store::ensure_collection(database_, std::nullopt, *options_.collection);
        }
        const store::ImportTally tally = store::import_and_tally(database_, batch_, collection);
        added_ += tally.added;
        replaced_ += tally.replaced;
        differing_ += tally.differing;
        if (options_.check) check_batch(tally.ids);
        read_ += batch_.size();
        batch_.clear();
        bytes_ = 0;
    }

    void check_batch(const std::vector<std::string>& ids) {
        std::vector<std::optional<std::string>> found(batch_.size());
        std::atomic<std::size_t> next = 0;
        const int jobs = std::min(options_.engine.jobs, static_cast<int>(batch_.size()));
        uci::repeat_on_engines(engine_options_, jobs, [&](uci::Engine& engine) {
            const std::size_t at = next++;
            if (at >= batch_.size()) return false;
            try {
                if (const auto finding = mine::check_solution(batch_[at].puzzle, places_[at].label,
                                                              engine, options_.nodes))
                    found[at] = in_english(*finding);
            } catch (const uci::EngineFault& fault) {
                found[at] = fmt::format("{} was not checked: {}", in_english(places_[at].label),
                                        fault.what());
            }
            return true;
        });
        for (std::size_t at = 0; at < found.size(); ++at) {
            if (!found[at]) continue;
            const auto& [file, line, label] = places_[at];
            const std::string& text = *found[at];
            findings_.push_back({{"id", ids[at]}, {"line", line}, {"description", text}});
            if (!options_.json) fmt::print("{}:{}: {}\n", file, line, text);
        }
        places_.clear();
    }

    void print_totals() const {
        if (differing_ > 0) {
            fmt::print(stderr,
                       "The stored solution stays for {} that the input solves otherwise.\n",
                       counted(differing_, "known position"));
        }
        if (replaced_ > 0) {
            fmt::print(stderr, "Replaced {} of the same position and title.\n",
                       counted(replaced_, "earlier puzzle"));
        }
        if (options_.json) {
            nlohmann::ordered_json totals =
                totals_json(added_, read_ - added_, inputs_.lines_skipped());
            for (const exercises::Assumed& assumed : inputs_.assumed())
                totals["assumed"].push_back(nlohmann::ordered_json(base::to_json(assumed)));
            if (options_.check) totals["findings"] = findings_;
            fmt::print("{}\n", totals.dump());
            return;
        }
        fmt::print("{}\n", totals_text(added_, read_ - added_, inputs_.lines_skipped()));
        for (const exercises::Assumed& assumed : inputs_.assumed())
            fmt::print("{}\n", in_english(assumed.text));
        if (options_.check && !base::interrupted()) {
            fmt::print("Checked {}: {} to look at. No solution was changed.\n",
                       counted(read_, "puzzle"), findings_.size());
        }
    }

    struct Place {
        std::string file;
        std::size_t line = 0;
        words::Message label;
    };

    const ImportOptions& options_;
    uci::EngineOptions engine_options_ = options_.engine.options();
    PuzzleInputs inputs_;
    store::Database database_;
    std::vector<puzzle::Record> batch_;
    std::size_t bytes_ = 0;
    std::size_t read_ = 0;
    std::size_t added_ = 0;
    std::size_t replaced_ = 0;
    std::size_t differing_ = 0;
    std::vector<Place> places_; // Of the batch, if it is to be checked.
    std::vector<nlohmann::ordered_json> findings_;
    Stopwatch::time_point reported_ = Stopwatch::now();
};

// A file or folder of that name goes first.
bool names_lichess(const std::string& input) {
    return input == "lichess" && !std::filesystem::exists(input);
}

std::string progress_line(const library::LichessProgress& progress) {
    constexpr double megabyte = 1e6;
    std::string line = fmt::format("{} read, {:.0f}", counted(progress.read, "puzzle"),
                                   static_cast<double>(progress.bytes) / megabyte);
    if (progress.total_bytes)
        line += fmt::format(" of {:.0f}", static_cast<double>(*progress.total_bytes) / megabyte);
    return line + " MB";
}

void import_from_lichess(const ImportOptions& options) {
    constexpr std::size_t batch_puzzles = 20'000;
    if (options.inputs.size() > 1 || options.collection || options.check)
        throw UsageError("lichess takes no other input, no --collection and no --check");
    const auto sites = sources::SiteSettings::from_environment();
    store::Pool pool(options.database);
    base::catch_interrupts();
    ProgressDisplay display;
    display.say(fmt::format("Fetching {} (CC0)", sites.puzzles_url));
    std::optional<library::LichessProgress> first;
    library::LichessProgress last;
    const auto show = [&](const library::LichessProgress& progress) {
        if (!first && progress.read > 0)
            display.say(fmt::format("Going on after {}", counted(progress.read, "puzzle")));
        first = first.value_or(progress);
        last = progress;
        if (progress.read > first->read && display.due()) display.show({progress_line(progress)});
    };
    const auto name_skipped = [&](std::int64_t line, std::string_view cause) {
        display.say(fmt::format("lichess:{}: skipped: {}", line, cause));
    };
    const auto failure = library::import_lichess_file(pool, sites,
                                                      {.count = options.limit,
                                                       .batch = batch_puzzles,
                                                       .stopped = base::interrupted,
                                                       .on_progress = show,
                                                       .on_skipped = name_skipped});
    display.erase();
    if (first) {
        const std::int64_t added = last.imported - first->imported;
        const std::int64_t skipped = last.skipped - first->skipped;
        const std::int64_t known = last.read - last.skipped - added;
        fmt::print("{}\n", options.json ? totals_json(added, known, skipped).dump()
                                        : totals_text(added, known, skipped));
    }
    if (failure && last.read == last.skipped) throw base::Error(failure->cause);
    if (failure) throw base::Error("{}. The same command adds the rest", failure->cause);
    if (base::interrupted()) throw base::Error("interrupted: the same command adds the rest");
}

void import_inputs(const ImportOptions& options) {
    if (std::ranges::any_of(options.inputs, names_lichess)) {
        import_from_lichess(options);
    } else {
        Import(options).run();
    }
}

} // namespace

void add_import_command(App& app) {
    const auto options = std::make_shared<ImportOptions>();
    Command command = app.command("import", "Add puzzles from PGN, EPD, CSV or Tactix JSON Lines");
    command
        .option("INPUT FILE", options->inputs,
                "Files (plain, .zst, .gz, .bz2, .xz, .zip or .7z), folders, - for a pipe, or "
                "lichess to download its puzzles")
        .required();
    command.option("--limit N", options->limit, "Take only the first N puzzles").range(1, 1e9);
    command.option("--collection NAME", options->collection, "Put them in this shared collection")
        .checked_by(store::check_collection_name);
    command.flag("--check", options->check, "Report second solutions and moves that do not work");
    command.option("--nodes N", options->nodes, "Nodes for each search of --check")
        .range(1000, 1e9);
    options->engine.add_to(command, 1);
    add_encoding_flag(command, options->encoding);
    command.flag("--json", options->json, "Print the totals as JSON");
    command.database_option(options->database);
    command.examples({"tactix import lichess --limit 100000", "tactix import tuesday.pgn --check",
                      "tactix import club.jsonl --collection 'Club 2025'"});
    command.action([options] { import_inputs(*options); });
}

} // namespace tactix::cli
