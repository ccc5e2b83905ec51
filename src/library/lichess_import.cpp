#include "library/lichess_import.hpp"

namespace tactix::library {
namespace {

// Few enough that a solver's move hardly waits for them.
constexpr std::size_t puzzles_in_servers_batch = 500;

LichessImportView lichess_import_view(Database& database) {
    return database.first<LichessImportView>("SELECT * FROM lichess_import, lichess_file").value();
}

} // namespace

LichessImport::LichessImport(const Context& context, sources::SiteSettings sites)
    : context_(context), sites_(std::move(sites)),
      importer_(context.warn, std::chrono::minutes(1),
                [this](const std::stop_token& stop) { import(stop); }) {}

LichessImportView LichessImport::view() const {
    return context_.pool.read(lichess_import_view);
}

LichessImportView LichessImport::start(const LichessImportRequest& request) {
    const LichessImportView started = context_.pool.write([&](Database& database) {
        database.execute("UPDATE lichess_import SET state = 'running', count = ?, fault = NULL",
                         request.count);
        ++requests_;
        return lichess_import_view(database);
    });
    importer_.wake();
    return started;
}

LichessImportView LichessImport::stop() {
    return context_.pool.write([&](Database& database) {
        database.execute("UPDATE lichess_import SET state = 'stopped' WHERE state = 'running'");
        ++requests_;
        return lichess_import_view(database);
    });
}

void LichessImport::import(const std::stop_token& stop) {
    if (view().state != LichessImportState::running) return;
    const auto [asked, request] = context_.pool.write([&](Database& database) {
        return std::pair(lichess_import_view(database), requests_.load());
    });
    if (asked.state != LichessImportState::running) return;
    const auto stopped = [&, mine = request] { return stop.stop_requested() || requests_ != mine; };
    std::optional<LichessFailure> failure;
    try {
        failure = import_lichess_file(
            context_.pool, sites_,
            {.count = asked.count, .batch = puzzles_in_servers_batch, .stopped = stopped});
    } catch (const base::Error& error) {
        failure = {LichessFault::storage, error.what()};
    }
    if (failure) context_.warn(failure->cause);
    context_.pool.write([&](Database& database) {
        if (stopped()) return;
        database.execute("UPDATE lichess_import SET state = ?, fault = ?",
                         failure ? LichessImportState::failed : LichessImportState::done,
                         failure ? std::optional(failure->fault) : std::nullopt);
    });
}

} // namespace tactix::library
