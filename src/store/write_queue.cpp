#include "store/write_queue.hpp"

#include "base/resumption.hpp"

namespace tactix::store {

WriteQueue::WriteQueue(Pool& pool)
    : pool_(pool), thread_([this](const std::stop_token& stop) { serve(stop); }) {}

void WriteQueue::serve(const std::stop_token& stop) {
    // A commit costs more than most writes, and empties every reader's cache. So in a crowd the
    // commits keep this far apart.
    constexpr std::chrono::milliseconds least_interval{6};
    std::unique_lock lock(mutex_);
    while (arrival_.wait(lock, stop, [this] { return !waiting_.empty(); })) {
        lock.unlock();
        const auto next = std::chrono::steady_clock::now() + least_interval;
        if (commit_batch() > 1) std::this_thread::sleep_until(next);
        lock.lock();
    }
}

base::Task<void> WriteQueue::commit(const std::function<void(Database&)>& work) {
    const auto enqueue = [this, &work](std::function<void(std::exception_ptr)> resume) {
        const std::scoped_lock lock(mutex_);
        waiting_.push_back({&work, std::move(resume)});
        arrival_.notify_one();
    };
    co_await base::suspend<std::exception_ptr>(enqueue);
}

std::vector<WriteQueue::Write> WriteQueue::take(std::size_t most) {
    const std::scoped_lock lock(mutex_);
    std::vector<Write> batch;
    for (; !waiting_.empty() && batch.size() < most; waiting_.pop_front())
        batch.push_back(std::move(waiting_.front()));
    return batch;
}

// Returns how many writes it has answered.
std::size_t WriteQueue::commit_batch() {
    constexpr std::size_t most_in_a_batch = 100; // so that other writers get their turn
    std::vector<Write> batch;
    try {
        pool_.write([&](Database& database) {
            batch = take(most_in_a_batch);
            for (Write& write : batch) {
                try {
                    Transaction own(database);
                    (*write.work)(database);
                    own.commit();
                } catch (const std::exception&) {
                    // On a full disk, SQLite undoes the whole transaction.
                    if (!database.in_transaction()) throw;
                    write.failure = std::current_exception();
                }
            }
        });
    } catch (const std::exception&) {
        // The lock was not to be had. All who have come since are told so too, or they would wait
        // for longer than the pool's patience.
        if (batch.empty()) batch = take(std::numeric_limits<std::size_t>::max());
        for (Write& write : batch) write.failure = std::current_exception();
    }
    for (Write& write : batch) write.resume(std::move(write.failure));
    return batch.size();
}

} // namespace tactix::store
