#include "cli/starter_library.hpp"

#include "formats/puzzle_reader.hpp"
#include "sources/documents.hpp"
#include "store/records.hpp"

namespace tactix::cli {
namespace {

std::vector<puzzle::Record> finished_puzzles_in(const std::string& file) {
    std::vector<puzzle::Record> records;
    sources::Documents documents(file, formats::puzzle_extensions());
    while (const auto document = documents.next()) {
        try {
            formats::PuzzleReader reader(document->bytes);
            while (auto entry = reader.next()) {
                if (entry->open) throw base::Error("it holds exercises: use `tactix import`");
                if (!entry->record)
                    throw base::Error("line {}: {}", entry->line,
                                      words::in_english(entry->record.error()));
                records.push_back(*std::move(entry->record));
            }
        } catch (const base::Error& error) {
            throw base::Error("{}: {}", document->name, error.what());
        }
    }
    return records;
}

} // namespace

std::string installed_starter_library() {
    std::error_code error;
    const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", error);
    const std::filesystem::path file = program.parent_path() / TACTIX_STARTER_FROM_PROGRAM;
    return !error && std::filesystem::exists(file, error) ? file.lexically_normal().string() : "";
}

std::size_t fill_new_site(store::Pool& pool, const std::string& file) {
    const auto is_in_use = [](store::Database& database) {
        return database.any("puzzles") || database.any("users");
    };
    if (pool.read(is_in_use)) return 0;
    const std::vector<puzzle::Record> records = finished_puzzles_in(file);
    return pool.write([&](store::Database& database) {
        return store::import_and_tally(database, records, std::nullopt).added;
    });
}

} // namespace tactix::cli
