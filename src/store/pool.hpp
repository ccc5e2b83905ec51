#pragma once

#include "base/waiting.hpp"
#include "store/database.hpp"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <vector>

namespace tactix::store {

// One file for many threads. Each reader borrows a connection of its own. Writers queue for the
// one writing connection, which is quicker than SQLite's way of sleeping and trying again.
class Pool {
public:
    explicit Pool(const std::filesystem::path& path, const OpenOptions& options = {});

    [[nodiscard]] const std::filesystem::path& path() const { return writer_.path(); }

    // All the queries of `work` see the file as it is at one moment.
    template <typename Work>
    auto read(const Work& work) {
        Reader reader(*this);
        reader.database.execute("BEGIN");
        return work(reader.database);
    }

    // Runs `work` in a transaction, which is committed unless it throws, and returns when the
    // commit is on the disk. It waits for the lock for `patience` in all, however many others do.
    template <typename Work>
    auto write(const Work& work, std::optional<std::chrono::milliseconds> patience = {}) {
        const base::Waiting waiting;
        Write write(*this, patience.value_or(lock_patience_));
        if constexpr (std::is_void_v<decltype(work(writer_))>) {
            work(writer_);
            write.commit();
        } else {
            auto result = work(writer_);
            write.commit();
            return result;
        }
    }

    // Moves the write-ahead log into the file. Called often enough from a thread of its own, it
    // keeps the log short and spares every writer that work.
    void checkpoint();

private:
    using Clock = std::chrono::steady_clock;

    struct Reader {
        explicit Reader(Pool& lender) : pool(lender), database(pool.take_reader()) {}
        ~Reader();

        Pool& pool;
        Database database;
    };

    // The sole use of the writing connection.
    class Turn {
    public:
        Turn(Pool& pool, Clock::time_point deadline);
        ~Turn();
        Turn(const Turn&) = delete;
        Turn& operator=(const Turn&) = delete;

    private:
        Pool& pool_;
    };

    class Write {
    public:
        Write(Pool& pool, std::chrono::milliseconds patience);
        void commit();

    private:
        Pool& pool_;
        std::optional<Turn> turn_;
        std::optional<Transaction> transaction_;
    };

    Database take_reader();
    void await_disk(std::uint64_t commit);

    const std::chrono::milliseconds lock_patience_;
    const bool durable_;
    Database writer_;
    std::mutex turn_mutex_;
    std::condition_variable turn_over_;
    bool turn_taken_ = false;

    std::atomic<std::uint64_t> commits_ = 0;
    Database syncer_;
    std::mutex sync_mutex_;
    std::condition_variable sync_over_;
    bool syncing_ = false;
    std::uint64_t commits_on_disk_ = 0;

    std::atomic<int> copied_pages_ = 0; // as the last checkpoint left them

    std::mutex readers_mutex_;
    std::vector<Database> idle_readers_;
};

} // namespace tactix::store
