#include "store/log.hpp"

#include "base/error.hpp"
#include "base/partial_file.hpp"
#include "store/backup.hpp"
#include "store/migrate.hpp"
#include "store/pool.hpp"
#include "support/paths.hpp"

#include <gtest/gtest.h>
#include <sqlite3.h>
#include <sys/resource.h>

#include <csignal>
#include <functional>
#include <future>
#include <latch>
#include <thread>
#include <utility>

namespace tactix::store {
namespace {

using namespace std::chrono_literals;

// Stands between SQLite and the system, so that a test can act at a chosen moment.
class Spy {
public:
    static inline std::function<void()> on_log_sync;
    static inline std::function<void()> on_checkpoint_start;

    Spy() {
        vfs_.zName = "spy";
        vfs_.xOpen = open;
        sqlite3_vfs_register(&vfs_, 1);
    }
    ~Spy() {
        sqlite3_vfs_unregister(&vfs_);
        sqlite3_vfs_register(real_vfs(), 1);
        on_log_sync = on_checkpoint_start = nullptr;
    }
    Spy(const Spy&) = delete;
    Spy& operator=(const Spy&) = delete;

private:
    static sqlite3_vfs* real_vfs() { return sqlite3_vfs_find("unix"); }

    static int open(sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* file, int flags,
                    int* out) {
        const int status = real_vfs()->xOpen(real_vfs(), name, file, flags, out);
        if (status != SQLITE_OK) return status;
        if ((flags & SQLITE_OPEN_WAL) != 0) file->pMethods = watch_log(file->pMethods);
        if ((flags & SQLITE_OPEN_MAIN_DB) != 0) file->pMethods = watch_database(file->pMethods);
        return status;
    }

    static const sqlite3_io_methods* watch_log(const sqlite3_io_methods* given) {
        static const sqlite3_io_methods* const real = given;
        static const sqlite3_io_methods watched = [] {
            sqlite3_io_methods methods = *real;
            methods.xSync = [](sqlite3_file* file, int flags) {
                if (on_log_sync) on_log_sync();
                return real->xSync(file, flags);
            };
            return methods;
        }();
        return &watched;
    }

    static const sqlite3_io_methods* watch_database(const sqlite3_io_methods* given) {
        static const sqlite3_io_methods* const real = given;
        static const sqlite3_io_methods watched = [] {
            sqlite3_io_methods methods = *real;
            // A checkpoint drops its map of the file just after it has read how long the log is.
            methods.xUnfetch = [](sqlite3_file* file, sqlite3_int64 offset, void* page) {
                if (on_checkpoint_start) std::exchange(on_checkpoint_start, nullptr)();
                return real->xUnfetch(file, offset, page);
            };
            return methods;
        }();
        return &watched;
    }

    sqlite3_vfs vfs_ = *real_vfs();
};

struct Log : testing::Test {
    Log() { Database(path).execute("CREATE TABLE jottings (value)"); }

    static void add_note(Database& database) {
        database.execute("INSERT INTO jottings VALUES (1)");
    }
    static int count_notes(Database& database) {
        return database.value<int>("SELECT count(*) FROM jottings").value();
    }

    Spy spy;
    test::TempDir folder;
    std::string path = folder.path("a.db");
};

// The steps of SQLite's WAL-reset bug: another connection commits just as a checkpoint begins.
bool commit_survives(const std::string& path, const std::function<void(Database&)>& copy_log) {
    {
        Database writer(path);
        Database checkpointer(path);
        writer.execute_script("CREATE TABLE kept (value); CREATE TABLE filler (value)");
        writer.execute("INSERT INTO filler VALUES (zeroblob(50000))");
        copy_log(writer);
        Spy::on_checkpoint_start = [&] { writer.execute("INSERT INTO filler VALUES (1)"); };
        copy_log(checkpointer);
        EXPECT_FALSE(Spy::on_checkpoint_start);
        writer.execute("INSERT INTO kept VALUES (1)");
        writer.execute("INSERT INTO filler VALUES (zeroblob(200000))");
        copy_log(writer);
    }
    return Database(path).value<int>("SELECT count(*) FROM kept") == 1;
}

TEST_F(Log, ACommitAsACheckpointBeginsLosesNothing) {
    EXPECT_TRUE(commit_survives(path, checkpoint));
    if (commit_survives(folder.path("b.db"), [](Database& database) {
            database.execute_script("PRAGMA wal_checkpoint");
        })) {
        GTEST_SKIP() << "this SQLite does not have the bug";
    }
}

TEST_F(Log, CommitsKeepItShortWithoutSqlitesOwnCheckpoints) {
    Database database(path);
    EXPECT_EQ(database.value<int>("PRAGMA wal_autocheckpoint"), 0);
    checkpoint_after(database, 20);
    for (int note = 0; note < 100; ++note) add_note(database);
    EXPECT_LE(checkpoint(database).pages, 20);
    EXPECT_EQ(count_notes(database), 100);
}

TEST_F(Log, AWriteReturnsOnlyAfterASyncThatBeganAfterItsCommit) {
    constexpr int writers = 20;
    Pool pool(path);
    pool.write(add_note); // The first commit also syncs the log's header.
    std::atomic<int> syncs = 0;
    std::atomic<int> on_disk = 0;
    std::latch committed(writers);
    Spy::on_log_sync = [&] {
        const int covered = pool.read(count_notes);
        committed.wait();
        on_disk = covered;
        ++syncs;
    };
    std::vector<std::jthread> threads;
    threads.reserve(writers);
    for (int writer = 0; writer < writers; ++writer) {
        threads.emplace_back([&] {
            const int note = pool.write([&](Database& database) {
                add_note(database);
                committed.count_down();
                return count_notes(database);
            });
            EXPECT_GE(on_disk, note);
        });
    }
    threads.clear();
    EXPECT_LE(syncs, 3);
    Spy::on_log_sync = nullptr;
}

TEST_F(Log, AWriteGivesUpOnTimeBehindAMorePatientOne) {
    Pool pool(path, {.lock_patience = 10min});
    Database holder(path);
    Transaction lock(holder);
    auto patient = std::async(std::launch::async, [&] { pool.write(add_note); });
    for (int write = 0; write < 5; ++write) EXPECT_THROW(pool.write(add_note, 10ms), base::Error);
    EXPECT_EQ(pool.read(count_notes), 0);
    lock.commit();
    patient.get();
    EXPECT_EQ(pool.read(count_notes), 1);
}

TEST_F(Log, AReadSeesOneMomentWhileAnotherThreadWrites) {
    Pool pool(path);
    pool.read([&](Database& database) {
        EXPECT_EQ(count_notes(database), 0);
        std::jthread([&] { pool.write(add_note); }).join();
        EXPECT_EQ(count_notes(database), 0);
    });
    EXPECT_EQ(pool.read(count_notes), 1);
}

// A limit on the size of files stands in for a full disk, which only root could arrange.
class NoRoom {
public:
    NoRoom() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit none{.rlim_cur = 0, .rlim_max = before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &none);
    }
    ~NoRoom() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit before_{};
};

using Rescue = Log;

TEST_F(Rescue, AFileOfAnyFormatIsReadOnAFullDisk) {
    const std::string old = folder.path("old.db");
    std::filesystem::copy_file(test::source_path("tests/serve/first_format.db"), old);
    std::optional<int> jottings;
    std::optional<int> users;
    {
        const NoRoom full;
        jottings = open_to_read(path).value<int>("SELECT count(*) FROM jottings");
        users = open_to_read(old).value<int>("SELECT count(*) FROM users WHERE name = 'ada'");
    }
    EXPECT_EQ(jottings, 0);
    EXPECT_EQ(users, 1);
}

TEST_F(Rescue, AnUpgradeKeepsACopyInTheOldFormat) {
    const std::string old = folder.path("old.db");
    std::filesystem::copy_file(test::source_path("tests/serve/first_format.db"), old);
    EXPECT_EQ(Database(old).value<int>("PRAGMA user_version"), schema_version());
    Database copy(old + ".format-1", {.create = false, .upgrade = false});
    EXPECT_EQ(copy.value<int>("PRAGMA user_version"), 1);
    EXPECT_EQ(copy.count("users WHERE name = 'ada'"), 1);
    for (const auto& file : std::filesystem::directory_iterator(folder.path()))
        EXPECT_FALSE(file.path().filename().string().starts_with("a.db.format")) << file;
}

TEST_F(Rescue, AFileIsNotUpgradedWithoutThatCopy) {
    const std::string old = folder.path("old.db");
    std::filesystem::copy_file(test::source_path("tests/serve/first_format.db"), old);
    std::filesystem::create_directory(old + ".format-1");
    EXPECT_THROW(Database{old}, base::Error);
    EXPECT_EQ(Database(old, {.upgrade = false}).value<int>("PRAGMA user_version"), 1);
}

TEST_F(Rescue, ABackupUpgradesNeitherFile) {
    const std::string old = folder.path("old.db");
    std::filesystem::copy_file(test::source_path("tests/serve/first_format.db"), old);
    back_up(old, folder.path("copy.db"));
    for (const std::string& file : {old, folder.path("copy.db")})
        EXPECT_EQ(Database(file, {.upgrade = false}).value<int>("PRAGMA user_version"), 1);
}

TEST_F(Rescue, ABackupRemovesThePartialFilesOfTheDeadOnly) {
    const std::string left = folder.write("monday.db.123.tactix-partial", "half");
    {
        const base::PartialFile living(folder.path("tuesday.db"), 0600);
        EXPECT_FALSE(std::filesystem::exists(left));
        folder.write("monday.db.123.tactix-partial", "half");
        back_up(path, folder.path("wednesday.db"));
        EXPECT_TRUE(std::filesystem::exists(living.path()));
    }
    back_up(path, folder.path("thursday.db"));
    const std::filesystem::directory_iterator files(folder.path());
    EXPECT_EQ(std::distance(begin(files), end(files)), 3);
}

} // namespace
} // namespace tactix::store
