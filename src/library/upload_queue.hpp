#pragma once

#include "base/background.hpp"
#include "engines/search_queue.hpp"
#include "library/upload_result.hpp"
#include "store/context.hpp"

#include <future>
#include <list>

namespace tactix::library {

inline constexpr std::size_t max_pending_uploads = 32;
inline constexpr std::size_t max_pending_uploads_of_member = 4;

// Reads uploaded exercises, which can take an engine minutes. Uploads take turns, an exercise at a
// time, and their searches give way to all that a solver waits for. A restart forgets them.
class UploadQueue {
public:
    struct Work {
        std::size_t steps = 0;
        // Called for each step, on several threads. The engine is null if the server has none.
        std::function<void(std::size_t, uci::Engine*)> step;
        // Called after the last.
        std::function<UploadResult()> finish;
    };

    UploadQueue(const Context& context, engines::SearchQueue& searches);

    // The result, or if it takes longer than `patience`, one that is pending. Both throw what the
    // work has thrown.
    UploadResult run(UserId user, Work work, std::chrono::seconds patience);
    UploadResult look_at(UserId user, const std::string& id);

private:
    struct Task {
        UserId user{};
        Work work;
        std::size_t begun = 0;
        std::size_t done = 0;
        std::exception_ptr failure;
        std::promise<UploadResult> promise;
        std::shared_future<UploadResult> result = promise.get_future();
        std::optional<std::int64_t> ended_at;
    };

    void admit(UserId user);
    void work(const std::stop_token& stop);
    void finish(Task& task);

    const Context& context_;
    engines::SearchQueue& searches_;
    std::mutex mutex_;
    std::map<std::string, std::shared_ptr<Task>> tasks_;
    std::deque<std::shared_ptr<Task>> turns_; // those with a step that has not begun
    std::list<base::Background> workers_;
};

} // namespace tactix::library
