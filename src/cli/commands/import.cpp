#include "base/interrupt.hpp"
#include "cli/app.hpp"
#include "cli/encoding_flag.hpp"
#include "cli/progress_display.hpp"
#include "cli/puzzle_inputs.hpp"
#include "store/collections.hpp"
#include "store/records.hpp"

#include <chrono>

namespace tactix::cli {
namespace {

struct ImportOptions {
    std::string database;
    std::vector<std::string> inputs;
    std::optional<std::string> collection;
    EncodingFlag encoding;
    bool json = false;
};

// Reads puzzles into batches, and stores each in one transaction. The file is locked only while
// a batch is written, so a server can go on using it.
class Import {
public:
    explicit Import(const ImportOptions& options)
        : options_(options), inputs_(options.inputs, options.encoding.checked()),
          database_(options.database) {}

    int run() {
        while (auto entry = inputs_.next()) take(*std::move(entry));
        store_batch();
        if (!inputs_.unknown_themes().empty()) {
            std::string names;
            for (const std::string& name : inputs_.unknown_themes()) names += ' ' + name;
            fmt::print(stderr, "Dropped themes that are too long, or too many for one puzzle:{}\n",
                       names);
        }
        if (options_.json) {
            fmt::print("{{\"imported\":{},\"known\":{},\"skipped\":{}}}\n", added_, read_ - added_,
                       inputs_.lines_skipped());
        } else {
            fmt::print("Imported {} ({} already known, {} skipped).\n", counted(added_, "puzzle"),
                       read_ - added_, counted(inputs_.lines_skipped(), "line"));
        }
        if (base::interrupted()) throw base::Error("interrupted: the same command adds the rest");
        if (read_ == 0) throw base::Error("no input held a usable puzzle");
        return exit_success;
    }

private:
    using Stopwatch = std::chrono::steady_clock;

    // Larger batches rewrite the indexes less often; these keep memory under 200 MB.
    static constexpr std::size_t batch_puzzles = 50'000;
    static constexpr std::size_t batch_bytes = std::size_t{12} * 1024 * 1024;
    static constexpr std::chrono::seconds report_interval{5};

    void take(formats::Entry&& entry) {
        batch_.push_back(*std::move(entry.record));
        bytes_ += entry.bytes;
        if (batch_.size() == batch_puzzles || bytes_ >= batch_bytes) store_batch();
        if (Stopwatch::now() - reported_ >= report_interval) {
            store_batch();
            fmt::print(stderr, "{}: at line {}\n", inputs_.name(), entry.line);
            reported_ = Stopwatch::now();
        }
    }

    void store_batch() {
        if (batch_.empty()) return;
        std::optional<std::int64_t> collection;
        if (options_.collection) {
            collection = store::ensure_collection(database_, std::nullopt, *options_.collection);
        }
        added_ += store::import_records(database_, batch_, collection);
        read_ += batch_.size();
        batch_.clear();
        bytes_ = 0;
    }

    const ImportOptions& options_;
    PuzzleInputs inputs_;
    store::Database database_;
    std::vector<puzzle::Record> batch_;
    std::size_t bytes_ = 0;
    std::size_t read_ = 0;
    std::size_t added_ = 0;
    Stopwatch::time_point reported_ = Stopwatch::now();
};

int run_import(const ImportOptions& options) {
    if (options.collection) {
        if (const auto problem = store::collection_name_problem(*options.collection)) {
            throw UsageError("--collection: {}", *problem);
        }
    }
    Import work(options);
    base::catch_interrupts();
    return work.run();
}

} // namespace

void add_import_command(App& app) {
    const auto options = std::make_shared<ImportOptions>();
    Command command = app.command("import", "Add puzzles from Tactix JSON Lines or Lichess CSV");
    command.option("INPUT", options->inputs, "Files, compressed or not, folders, or - for a pipe")
        .required()
        .value_name("FILE");
    command.option("--collection", options->collection, "Put them in this shared collection")
        .value_name("NAME");
    options->encoding.add_to(command);
    command.flag("--json", options->json, "Print the totals as JSON");
    command.database_option(options->database);
    command.examples({"tactix import lichess_db_puzzle.csv.zst",
                      "tactix import club.jsonl --collection 'Club 2025'"});
    command.action([options] { return run_import(*options); });
}

} // namespace tactix::cli
