#pragma once

#include "sources/download_options.hpp"
#include "store/pool.hpp"

// Importing the file of puzzles that Lichess publishes, straight from its server.
namespace tactix::library {

// How far the file has been imported. It is stored with each batch, and any later import goes on
// from there, unless Lichess has published another file since.
struct LichessProgress {
    // The file's rows that are done.
    std::int64_t read = 0;
    // The puzzles that were new, in this file and in those that Lichess published before it.
    std::int64_t imported = 0;
    // The file's rows that were unusable.
    std::int64_t skipped = 0;
    // Of the packed file.
    std::int64_t bytes = 0;
    std::optional<std::int64_t> total_bytes;
};
BOOST_DESCRIBE_STRUCT(LichessProgress, (), (read, imported, skipped, bytes, total_bytes))

BOOST_DEFINE_ENUM_CLASS(LichessFault, unreachable, refused, changed, unreadable, storage)

struct LichessFailure {
    LichessFault fault{};
    // For the operator.
    std::string cause;
};

struct LichessOrder {
    // Only so many rows from the start. The file is in the order of random ids, so those are a fair
    // sample.
    std::optional<std::int64_t> count;
    // The most puzzles of one transaction, for which other writers have to wait.
    std::size_t batch = 0;
    std::function<bool()> stopped;
    // Called when the file has been opened, and after each batch.
    std::function<void(const LichessProgress&)> on_progress = [](const LichessProgress&) {};
    std::function<void(std::int64_t line, std::string_view cause)> on_skipped =
        [](std::int64_t, std::string_view) {};
};

LichessProgress lichess_progress(store::Database& database);

// Imports into the library until the order is done or stopped. What was read before a failure is
// kept. Only the database's errors are thrown.
std::optional<LichessFailure> import_lichess_file(store::Pool& pool,
                                                  const sources::SiteSettings& sites,
                                                  const LichessOrder& order);

} // namespace tactix::library
