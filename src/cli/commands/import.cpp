#include "base/interrupt.hpp"
#include "cli/app.hpp"
#include "formats/puzzle_reader.hpp"
#include "formats/text.hpp"
#include "sources/documents.hpp"
#include "store/collections.hpp"
#include "store/records.hpp"

#include <chrono>

namespace tactix::cli {
namespace {

struct ImportOptions {
    std::string database;
    std::vector<std::string> inputs;
    std::optional<std::string> collection;
    bool json = false;
};

// Reads puzzles into batches, and stores each in one transaction. The file is locked only while
// a batch is written, so a server can go on using it.
class Import {
public:
    explicit Import(const ImportOptions& options)
        : options_(options), database_(options.database) {}

    void read_input(const std::string& input) {
        sources::Documents documents(input, {".csv", ".tsv", ".jsonl", ".ndjson"});
        while (!base::interrupted()) {
            const auto document = attempt("", [&] { return documents.next(); });
            if (!document) continue;
            if (!*document) break;
            read_document(**document);
        }
    }

    int finish() {
        store_batch();
        if (!unknown_themes_.empty()) {
            std::string names;
            for (const std::string& name : unknown_themes_) names += ' ' + name;
            fmt::print(stderr, "Dropped themes that Tactix does not have:{}\n", names);
        }
        if (options_.json) {
            fmt::print("{{\"imported\":{},\"known\":{},\"skipped\":{}}}\n", added_, read_ - added_,
                       skipped_);
        } else {
            fmt::print("Imported {} ({} already known, {} skipped).\n",
                       formats::counted(added_, "puzzle"), read_ - added_,
                       formats::counted(skipped_, "line"));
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

    // A broken input is reported and the others are read, while a broken database ends the run.
    template <typename Read>
    static auto attempt(const std::string& prefix, const Read& read)
        -> std::optional<decltype(read())> {
        try {
            return read();
        } catch (const base::Error& error) {
            fmt::print(stderr, "{}{}\n", prefix, error.what());
            return std::nullopt;
        }
    }

    void read_document(const sources::Document& document) {
        const std::string name = formats::printable(document.name);
        const std::string prefix = name + ": ";
        formats::PuzzleReader reader(document.bytes);
        while (!base::interrupted()) {
            auto entry = attempt(prefix, [&] { return reader.next(); });
            if (!entry || !*entry) break;
            take(name, std::move(**entry));
        }
        unknown_themes_.insert(reader.unknown_themes().begin(), reader.unknown_themes().end());
    }

    void take(const std::string& name, formats::Entry&& entry) {
        if (!entry.record) {
            fmt::print(stderr, "{}:{}: skipped: {}\n", name, entry.line, entry.record.error());
            ++skipped_;
            return;
        }
        batch_.push_back(*std::move(entry.record));
        bytes_ += entry.bytes;
        if (batch_.size() == batch_puzzles || bytes_ >= batch_bytes) store_batch();
        if (Stopwatch::now() - reported_ >= report_interval) {
            store_batch();
            fmt::print(stderr, "{}: at line {}\n", name, entry.line);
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
    store::Database database_;
    std::vector<puzzle::Record> batch_;
    std::size_t bytes_ = 0;
    std::size_t read_ = 0;
    std::size_t added_ = 0;
    std::size_t skipped_ = 0;
    std::set<std::string> unknown_themes_;
    Stopwatch::time_point reported_ = Stopwatch::now();
};

int run_import(const ImportOptions& options) {
    if (options.collection) {
        if (const auto problem = store::collection_name_problem(*options.collection)) {
            throw UsageError("--collection: {}", *problem);
        }
    }
    Import run(options);
    base::catch_interrupts();
    for (const std::string& input : options.inputs) run.read_input(input);
    return run.finish();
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
    command.flag("--json", options->json, "Print the totals as JSON");
    command.database_option(options->database);
    command.examples({"tactix import lichess_db_puzzle.csv.zst",
                      "tactix import club.jsonl --collection 'Club 2025'"});
    command.action([options] { return run_import(*options); });
}

} // namespace tactix::cli
