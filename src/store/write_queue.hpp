#pragma once

#include "base/task.hpp"
#include "store/pool.hpp"

#include <deque>
#include <thread>

namespace tactix::store {

// For the short writes that come in thousands. Those that arrive while one transaction is being
// written all go into the next, and so share its lock, its pages and its wait for the disk.
class WriteQueue {
public:
    // It must outlive the coroutines that wait for it.
    explicit WriteQueue(Pool& pool);

    // As Pool::write, but it holds no thread of the caller's. If `work` throws, only its own
    // changes are undone. It runs on the queue's thread, and must not wait for anything.
    template <typename Work>
    base::Task<std::invoke_result_t<Work, Database&>> write(const Work& work) {
        std::optional<std::invoke_result_t<Work, Database&>> result;
        const std::function<void(Database&)> keep = [&](Database& database) {
            result.emplace(work(database));
        };
        co_await commit(keep);
        co_return *std::move(result);
    }

private:
    struct Write {
        const std::function<void(Database&)>* work;
        std::function<void(std::exception_ptr)> resume;
        std::exception_ptr failure;
    };

    base::Task<void> commit(const std::function<void(Database&)>& work);
    void serve(const std::stop_token& stop);
    std::vector<Write> take(std::size_t most);
    std::size_t commit_batch();

    Pool& pool_;
    std::mutex mutex_;
    std::condition_variable_any arrival_;
    std::deque<Write> waiting_;
    std::jthread thread_;
};

} // namespace tactix::store
