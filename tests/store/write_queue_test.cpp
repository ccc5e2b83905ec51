#include "store/write_queue.hpp"

#include "base/error.hpp"
#include "support/paths.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/use_future.hpp>
#include <gmock/gmock.h>

namespace tactix::store {
namespace {

using testing::ElementsAre;

class Writes : public testing::Test {
protected:
    Writes() {
        pool.write([](Database& database) { database.execute("CREATE TABLE said (word TEXT)"); });
    }

    std::future<int> say(const std::string& word, const std::function<void(Database&)>& then = {}) {
        const auto& work = works.emplace_back([word, then](Database& database) {
            database.execute("INSERT INTO said VALUES (?)", word);
            if (then) then(database);
            return database.count("said");
        });
        return boost::asio::co_spawn(io, queue.write(work), boost::asio::use_future);
    }

    // The lock is held while the writes arrive, which puts them all in one batch.
    void run_as_one_batch() {
        pool.write([&](Database&) { io.poll(); });
        io.run();
    }

    std::vector<std::string> stored() {
        return Database(pool.path()).all<std::string>("SELECT word FROM said ORDER BY rowid");
    }

    test::TempDir folder;
    Pool pool{folder.path("words.db"), {.lock_patience = std::chrono::seconds(1)}};
    std::deque<std::function<int(Database&)>> works;
    boost::asio::io_context io;
    WriteQueue queue{pool};
};

TEST_F(Writes, AFailureUndoesOnlyItsOwnChanges) {
    auto first = say("first");
    auto refused = say("refused", [](Database&) { throw base::Error("no"); });
    auto last = say("last");
    run_as_one_batch();
    EXPECT_EQ(first.get(), 1);
    EXPECT_THROW(refused.get(), base::Error);
    EXPECT_EQ(last.get(), 2);
    EXPECT_THAT(stored(), ElementsAre("first", "last"));
}

TEST_F(Writes, NoneIsCalledStoredIfTheirTransactionIsLost) {
    auto first = say("first");
    auto fatal = say("fatal", [](Database& database) {
        database.execute("ROLLBACK"); // as SQLite does on a full disk
        throw base::Error("full");
    });
    auto last = say("last");
    run_as_one_batch();
    for (auto* const write : {&first, &fatal, &last}) EXPECT_THROW(write->get(), base::Error);
    EXPECT_THAT(stored(), ElementsAre());
}

TEST_F(Writes, AllFailWhileAnotherProgramHasTheLockAndLaterOnesSucceed) {
    {
        Database other(pool.path());
        const Transaction lock(other);
        auto first = say("first");
        auto second = say("second");
        io.run();
        EXPECT_THROW(first.get(), base::Error);
        EXPECT_THROW(second.get(), base::Error);
    }
    io.restart();
    auto later = say("later");
    io.run();
    EXPECT_EQ(later.get(), 1);
}

} // namespace
} // namespace tactix::store
