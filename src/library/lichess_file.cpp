#include "library/lichess_file.hpp"

#include "formats/puzzle_reader.hpp"
#include "sources/documents.hpp"
#include "sources/remote_file.hpp"
#include "store/records.hpp"

namespace tactix::library {
namespace {

// Leaves out the lines after the first, the header, up to and with line number `last`. That is far
// quicker than reading them as puzzles.
class WithoutLines final : public base::ByteStream {
public:
    WithoutLines(base::ByteStream& bytes, std::int64_t last) : bytes_(bytes), last_(last) {}

    std::size_t read(std::span<char> buffer) override {
        while (const std::size_t count = bytes_.read(buffer)) {
            if (line_ > last_) return count;
            std::size_t kept = 0;
            for (const char byte : buffer.first(count)) {
                if (line_ == 1 || line_ > last_) buffer[kept++] = byte;
                if (byte == '\n') ++line_;
            }
            if (kept > 0) return kept;
        }
        return 0;
    }

private:
    base::ByteStream& bytes_;
    std::int64_t last_;
    std::int64_t line_ = 1;
};

LichessFault fault_of(std::optional<sources::RemoteFault> fault) {
    if (!fault) return LichessFault::unreadable;
    return base::parse_word<LichessFault>(base::word(*fault)).value();
}

class LichessFileImport {
public:
    LichessFileImport(store::Pool& pool, const sources::SiteSettings& sites,
                      const LichessOrder& order)
        : pool_(pool), order_(order), url_(sites.puzzles_url), file_(url_, sites, order.stopped) {}

    std::optional<LichessFailure> run() {
        if (!attempt([&] { version_ = file_.version(); })) return failure_;
        load_progress();
        order_.on_progress(progress_);
        bool goes_on = attempt([&] { open(); });
        while (goes_on) {
            if (!attempt([&] { goes_on = read_batch(); })) goes_on = false;
            store_batch();
        }
        return failure_;
    }

private:
    // Runs a step that reads the file, and returns whether it came to its end.
    bool attempt(const auto& step) {
        try {
            step();
            return true;
        } catch (const base::Error& error) {
            if (!order_.stopped())
                failure_ = {fault_of(file_.fault()), fmt::format("{}: {}", url_, error.what())};
            return false;
        }
    }

    void load_progress() {
        pool_.read([&](store::Database& database) {
            const auto line = database.value<std::int64_t>(
                "SELECT line FROM lichess_file WHERE version = ?", version_);
            const LichessProgress stored = lichess_progress(database);
            progress_ = line ? stored : LichessProgress{.imported = stored.imported};
            line_ = line_at_start_ = line.value_or(0);
        });
    }

    void open() {
        documents_.emplace("the file", file_, formats::puzzle_extensions());
        const auto document = documents_->next();
        if (!document) throw base::Error("it is empty");
        reader_.emplace(rest_.emplace(document->bytes, line_at_start_));
    }

    // Returns whether there is more to read.
    bool read_batch() {
        // On a slow line a batch is cut short, so that there is progress to see.
        const auto due = std::chrono::steady_clock::now() + std::chrono::seconds(1);
        for (std::size_t rows = 0; rows < order_.batch && std::chrono::steady_clock::now() < due;
             ++rows) {
            if (order_.count && progress_.read >= *order_.count) return false;
            if (order_.stopped()) return false;
            std::optional<formats::Entry> entry = reader_->next();
            if (!entry && progress_.read == progress_.skipped)
                throw base::Error("it holds no usable puzzle");
            if (!entry) return false;
            // A file without a header has a puzzle in its first line, which is never left out.
            if (entry->line == 1 && line_at_start_ > 0) continue;
            line_ = static_cast<std::int64_t>(entry->line) +
                    std::max<std::int64_t>(line_at_start_ - 1, 0);
            ++progress_.read;
            if (entry->record && !entry->open) {
                batch_.push_back(*std::move(entry->record));
            } else {
                ++progress_.skipped;
                order_.on_skipped(line_, entry->open ? "it is no finished puzzle"
                                                     : in_english(entry->record.error()));
            }
        }
        return true;
    }

    void store_batch() {
        progress_.bytes = static_cast<std::int64_t>(file_.bytes_read());
        progress_.total_bytes = file_.total_bytes();
        pool_.write([&](store::Database& database) {
            progress_.imported += static_cast<std::int64_t>(
                store::import_and_tally(database, batch_, std::nullopt).added);
            database.execute("UPDATE lichess_file SET version = ?, line = ?, read = ?,"
                             " imported = ?, skipped = ?, bytes = ?, total_bytes = ?",
                             version_, line_, progress_.read, progress_.imported, progress_.skipped,
                             progress_.bytes, progress_.total_bytes);
        });
        batch_.clear();
        order_.on_progress(progress_);
    }

    store::Pool& pool_;
    const LichessOrder& order_;
    std::string url_;
    // Each reads from the one before.
    sources::RemoteFile file_;
    std::optional<sources::Documents> documents_;
    std::optional<WithoutLines> rest_;
    std::optional<formats::PuzzleReader> reader_;

    std::string version_;
    // The number of the last line that is done, and the same when this import began.
    std::int64_t line_ = 0;
    std::int64_t line_at_start_ = 0;
    LichessProgress progress_;
    std::vector<puzzle::Record> batch_;
    std::optional<LichessFailure> failure_;
};

} // namespace

LichessProgress lichess_progress(store::Database& database) {
    return database.first<LichessProgress>("SELECT * FROM lichess_file").value();
}

std::optional<LichessFailure> import_lichess_file(store::Pool& pool,
                                                  const sources::SiteSettings& sites,
                                                  const LichessOrder& order) {
    return LichessFileImport(pool, sites, order).run();
}

} // namespace tactix::library
