#include "store/migrate.hpp"

#include "base/error.hpp"
#include "base/login_names.hpp"
#include "embedded/migrations.hpp"
#include "puzzle/draws.hpp"
#include "puzzle/solution_text.hpp"
#include "store/connection.hpp"

#include <sqlite3.h>

namespace tactix::store {
namespace {

constexpr int application_id = 0x54435458; // "TCTX"

int version_of(const embedded::File& migration) {
    return std::stoi(std::string(migration.name));
}

// goal_of_line(fen, setup, solution, has the theme `equality`), for what SQL cannot work out. A
// damaged row stays as it is, and is reported when it is read.
void goal_of_line(sqlite3_context* call, int /*count*/, sqlite3_value** values) {
    const auto text = [&](int at) {
        return reinterpret_cast<const char*>(sqlite3_value_text(values[at]));
    };
    const auto before = chess::Position::from_fen(text(0));
    const auto setup = chess::Move::from_uci(text(1));
    const auto solution = puzzle::decode_solution(text(2));
    puzzle::Goal goal = puzzle::Goal::win;
    if (before && setup && solution) {
        puzzle::Puzzle stored{.before = *before, .setup = *setup, .solution = *solution};
        if (sqlite3_value_int(values[3]) != 0) stored.themes.add(puzzle::Theme::equality);
        if (!puzzle::find_fault(stored)) goal = puzzle::goal_shown_by(stored);
    }
    sqlite3_result_text(call, name(goal).data(), static_cast<int>(name(goal).size()), nullptr);
}

// theme_names(themes, more_themes): the names of the themes with those bits, with commas between.
void theme_names(sqlite3_context* call, int /*count*/, sqlite3_value** values) {
    const puzzle::ThemeSet themes{static_cast<std::uint64_t>(sqlite3_value_int64(values[0])),
                                  static_cast<std::uint64_t>(sqlite3_value_int64(values[1]))};
    std::string names;
    for (const puzzle::Theme theme : themes.list())
        names.append(names.empty() ? "" : ",") += name(theme);
    sqlite3_result_text(call, sqlite3_mprintf("%s", names.c_str()), -1, sqlite3_free);
}

// skeleton(name): see base::skeleton_of.
void name_skeleton(sqlite3_context* call, int /*count*/, sqlite3_value** values) {
    const std::string skeleton =
        base::skeleton_of(reinterpret_cast<const char*>(sqlite3_value_text(values[0])));
    sqlite3_result_text(call, sqlite3_mprintf("%s", skeleton.c_str()), -1, sqlite3_free);
}

// Called with the write lock held, so that the copy has all that the upgrade starts from.
void keep_old_file(const Database& database, int version) {
    const std::string target = fmt::format("{}.format-{}", database.path().string(), version);
    Database reader(database.path(), {.create = false, .upgrade = false});
    try {
        reader.connection().copy_to_file(target);
    } catch (const std::exception& error) {
        throw DiskError(
            "{}: an upgrade first keeps a copy of the file, and {} cannot be written: {}. "
            "Nothing was changed",
            database.path().string(), target, error.what());
    }
}

} // namespace

int schema_version() {
    return version_of(embedded::migrations().back());
}

int checked_schema_version(Database& database) {
    // One statement, so that all three come from one moment even while another program migrates.
    Statement header = database.query("SELECT application_id, user_version,"
                                      " EXISTS (SELECT 1 FROM sqlite_schema)"
                                      " FROM pragma_application_id, pragma_user_version");
    header.next();
    const int owner = header.get<int>(0);
    const int version = header.get<int>(1);
    const bool empty = owner == 0 && version == 0 && !header.get<bool>(2);
    if (!empty && owner != application_id) {
        throw base::Error("{}: this is another program's database, not Tactix's. Name another "
                          "file with --db",
                          database.path().string());
    }
    if (version > schema_version()) {
        throw base::Error("{}: this database is from a newer Tactix (format {}; this one reads up "
                          "to {}). It is untouched: upgrade Tactix to open it",
                          database.path().string(), version, schema_version());
    }
    return version;
}

void migrate(Database& database) {
    database.connection().sqlite().createFunction("goal_of_line", 4, true, nullptr, goal_of_line);
    database.connection().sqlite().createFunction("theme_names", 2, true, nullptr, theme_names);
    database.connection().sqlite().createFunction("skeleton", 1, true, nullptr, name_skeleton);
    Transaction transaction(database);
    // Another program may have migrated the file while we waited for the lock.
    const int version = checked_schema_version(database);
    if (version > 0 && version < schema_version() && database.path() != ":memory:")
        keep_old_file(database, version);
    for (const embedded::File& migration : embedded::migrations()) {
        if (version_of(migration) > version) database.execute_script(std::string(migration.data));
    }
    database.execute_script(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                                        application_id, schema_version()));
    transaction.commit();
}

} // namespace tactix::store
