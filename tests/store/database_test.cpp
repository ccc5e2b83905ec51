#include "store/database.hpp"

#include "base/error.hpp"
#include "store/migrate.hpp"
#include "support/paths.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace tactix::store {
namespace {

template <typename Call>
testing::AssertionResult fails_saying(std::string_view words, const Call& call) {
    try {
        call();
    } catch (const base::Error& error) {
        if (std::string_view(error.what()).find(words) != std::string_view::npos)
            return testing::AssertionSuccess();
        return testing::AssertionFailure() << "the error was: " << error.what();
    }
    return testing::AssertionFailure() << "nothing was thrown";
}

class DatabaseTest : public testing::Test {
protected:
    Database open_with_notes() const {
        Database database(path);
        database.execute("CREATE TABLE IF NOT EXISTS jottings (value)");
        return database;
    }
    static int notes_in(Database& database) {
        return database.value<int>("SELECT count(*) FROM jottings").value();
    }

    test::TempDir folder;
    std::string path = folder.path("a.db");
};

TEST_F(DatabaseTest, NewFileHasTheCurrentSchemaAndAWriteAheadLog) {
    Database database(path);
    EXPECT_EQ(checked_schema_version(database), schema_version());
    EXPECT_EQ(database.value<std::string>("PRAGMA journal_mode"), "wal");
    EXPECT_EQ(database.value<int>("SELECT count(*) FROM puzzles"), 0);
}

TEST_F(DatabaseTest, ManyMayCreateOneFileAtOnce) {
    std::vector<std::jthread> creators;
    creators.reserve(6);
    for (int i = 0; i < 6; ++i) creators.emplace_back([&] { EXPECT_NO_THROW(Database{path}); });
}

TEST_F(DatabaseTest, ValuesComeBackAsTheyWent) {
    Database database(":memory:");
    const std::string awkward("'; DROP TABLE puzzles; --\0x", 27);
    Statement row = database.query("SELECT ?, ?, ?, ?, typeof(?), ?", std::uint64_t{1} << 63, 0.1,
                                   awkward, std::optional<int>(), Blob{}, std::optional("text"));
    ASSERT_TRUE(row.next());
    EXPECT_EQ(row.get<std::uint64_t>(0), std::uint64_t{1} << 63);
    EXPECT_EQ(row.get<double>(1), 0.1);
    EXPECT_EQ(row.get<std::string>(2), awkward);
    EXPECT_EQ(row.get<std::optional<int>>(3), std::nullopt);
    EXPECT_EQ(row.get<std::string>(4), "blob");
    EXPECT_EQ(row.get<std::optional<std::string>>(5), "text");
}

TEST_F(DatabaseTest, TheSameStatementMayRunInsideItself) {
    Database database(":memory:");
    constexpr std::string_view sql = "SELECT ?1 UNION ALL SELECT ?1 + 1";
    std::vector<int> seen;
    for (Statement outer = database.query(sql, 10); outer.next();) {
        seen.push_back(outer.get<int>(0));
        seen.push_back(database.value<int>(sql, 50).value());
    }
    EXPECT_EQ(seen, (std::vector{10, 50, 11, 50}));
}

TEST_F(DatabaseTest, OnlyCommittedTransactionsCount) {
    Database database = open_with_notes();
    const auto add_note = [&](bool commit) {
        Transaction transaction(database);
        database.execute("INSERT INTO jottings VALUES (1)");
        if (commit) transaction.commit();
    };
    add_note(false);
    EXPECT_EQ(notes_in(database), 0);
    Transaction outer(database);
    add_note(true);
    add_note(false);
    outer.commit();
    EXPECT_EQ(notes_in(database), 1);
}

TEST_F(DatabaseTest, NewerFileIsRefusedUntouched) {
    Database(path).execute_script("PRAGMA user_version = 999; PRAGMA journal_mode = DELETE");
    const std::string before = test::read_file(path);
    EXPECT_TRUE(fails_saying("newer Tactix", [&] { Database{path}; }));
    EXPECT_TRUE(test::read_file(path) == before);
}

TEST_F(DatabaseTest, AnotherProgramsFileIsRefusedUntouched) {
    Database(path).execute_script("PRAGMA application_id = 0; PRAGMA user_version = 0");
    const std::string before = test::read_file(path);
    EXPECT_TRUE(fails_saying("another program's database", [&] { Database{path}; }));
    EXPECT_TRUE(test::read_file(path) == before);
}

TEST_F(DatabaseTest, WhatIsNoDatabaseIsRefusedUntouched) {
    for (const std::string& text :
         {std::string("x"), std::string("1. e4 e5"), std::string(9000, 'y')}) {
        folder.write("a.db", text);
        EXPECT_TRUE(fails_saying("a.db: this file is not a database", [&] { Database{path}; }));
        EXPECT_TRUE(test::read_file(path) == text);
    }
}

TEST_F(DatabaseTest, BadPathsAreNamed) {
    EXPECT_TRUE(fails_saying("is a folder", [&] { Database{folder.path()}; }));
    EXPECT_TRUE(fails_saying("folder of this database does not exist",
                             [&] { Database{folder.path("no/a.db")}; }));
    EXPECT_TRUE(fails_saying("is empty", [&] { Database{""}; }));
    EXPECT_TRUE(fails_saying("no such database", [&] { Database(path, {.create = false}); }));
    EXPECT_FALSE(std::filesystem::exists(path));
}

TEST_F(DatabaseTest, TruncatedFileIsCalledDamaged) {
    open_with_notes();
    std::filesystem::resize_file(path, 5000);
    EXPECT_TRUE(fails_saying("damaged", [&] { Database{path}; }));
}

TEST_F(DatabaseTest, ALockStopsWritersButNotReaders) {
    Database holder = open_with_notes();
    const Transaction lock(holder);
    Database other(path, {.lock_patience = std::chrono::milliseconds(20)});
    EXPECT_EQ(notes_in(other), 0);
    EXPECT_TRUE(fails_saying("locked by another program", [&] { Transaction{other}; }));
}

TEST_F(DatabaseTest, AFullDiskKeepsWhatWasCommitted) {
    Database database = open_with_notes();
    database.execute("INSERT INTO jottings VALUES (1)");
    database.execute("PRAGMA max_page_count = 1"); // Raised to the present size.
    EXPECT_TRUE(fails_saying("the disk is full", [&] {
        Transaction transaction(database);
        database.execute("INSERT INTO jottings VALUES (zeroblob(100000))");
        transaction.commit();
    }));
    EXPECT_FALSE(database.in_transaction());
    EXPECT_EQ(notes_in(database), 1);
}

} // namespace
} // namespace tactix::store
