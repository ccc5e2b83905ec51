#pragma once

#include "store/database.hpp"

#include <mutex>
#include <vector>

namespace tactix::store {

// One file for many threads. Each reader borrows a connection of its own. Writers queue for the
// one writing connection, which is quicker than SQLite's way of sleeping and trying again.
class Pool {
public:
    explicit Pool(const std::filesystem::path& path, const OpenOptions& options = {});

    [[nodiscard]] const std::filesystem::path& path() const { return writer_.path(); }

    template <typename Work>
    auto read(const Work& work) {
        Reader reader(*this);
        return work(reader.database);
    }

    // Runs `work` in a transaction, which is committed unless it throws.
    template <typename Work>
    auto write(const Work& work) {
        const std::scoped_lock lock(writer_mutex_);
        Transaction transaction(writer_);
        if constexpr (std::is_void_v<decltype(work(writer_))>) {
            work(writer_);
            transaction.commit();
        } else {
            auto result = work(writer_);
            transaction.commit();
            return result;
        }
    }

    // Moves the write-ahead log into the file and onto the disk. Called often enough from a thread
    // of its own, it spares every writer that wait.
    void checkpoint();

private:
    struct Reader {
        explicit Reader(Pool& lender) : pool(lender), database(pool.take_reader()) {}
        ~Reader();

        Pool& pool;
        Database database;
    };

    Database take_reader();

    std::mutex writer_mutex_;
    Database writer_;
    std::mutex readers_mutex_;
    std::vector<Database> idle_readers_;
};

} // namespace tactix::store
