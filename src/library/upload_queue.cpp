#include "library/upload_queue.hpp"

#include "base/cores.hpp"
#include "base/waiting.hpp"
#include "exercises/lazy_engine.hpp"

namespace tactix::library {

UploadQueue::UploadQueue(const Context& context, engines::SearchQueue& searches)
    : context_(context), searches_(searches) {
    constexpr int most_workers = 4;
    for (int at = 0; at < std::min(base::usable_cores(), most_workers); ++at) {
        workers_.emplace_back(context.warn, std::chrono::hours(1),
                              [this](const std::stop_token& stop) { work(stop); });
    }
}

UploadResult UploadQueue::run(UserId user, Work work, std::chrono::seconds patience) {
    if (work.steps == 0) return work.finish();
    constexpr std::size_t id_digits = 16;
    const std::string id = base::random_hex(id_digits);
    const auto task = std::make_shared<Task>(Task{user, std::move(work)});
    {
        const std::scoped_lock lock(mutex_);
        admit(user);
        tasks_.emplace(id, task);
        turns_.push_back(task);
    }
    for (base::Background& worker : workers_) worker.wake();
    const base::Waiting waiting;
    const std::shared_future<UploadResult> result = task->result;
    const bool is_ready = result.wait_for(patience) == std::future_status::ready;
    const std::scoped_lock lock(mutex_);
    if (!is_ready) return {.pending = Pending{id, task->done, task->work.steps}};
    tasks_.erase(id);
    return result.get();
}

UploadResult UploadQueue::look_at(UserId user, const std::string& id) {
    const std::scoped_lock lock(mutex_);
    const auto found = tasks_.find(id);
    if (found == tasks_.end() || found->second->user != user) {
        throw Refusal(Fault::not_found, "error.no_such_upload");
    }
    const Task& task = *found->second;
    if (task.ended_at) return task.result.get();
    return {.pending = Pending{id, task.done, task.work.steps}};
}

// Needs the mutex.
void UploadQueue::admit(UserId user) {
    std::erase_if(tasks_, [&](const auto& entry) {
        return entry.second->ended_at && *entry.second->ended_at + hour_ms < context_.clock();
    });
    std::size_t all = 0;
    std::size_t own = 0;
    for (const auto& [id, task] : tasks_) {
        if (task->ended_at) continue;
        ++all;
        if (task->user == user) ++own;
    }
    if (own >= max_pending_uploads_of_member)
        throw Refusal(Fault::conflict, "error.too_many.pending_uploads", {{"count", own}});
    if (all >= max_pending_uploads) throw Refusal(Fault::busy, "error.busy.uploads");
}

void UploadQueue::work(const std::stop_token& stop) {
    exercises::LazyEngine engine([&] {
        return searches_.lend(engines::Priority::mining, [stop] { return stop.stop_requested(); });
    });
    std::unique_lock lock(mutex_);
    while (!turns_.empty() && !stop.stop_requested()) {
        const std::shared_ptr<Task> task = std::move(turns_.front());
        turns_.pop_front();
        const std::size_t at = task->begun++;
        if (task->begun < task->work.steps) turns_.push_back(task);
        lock.unlock();
        std::exception_ptr failure;
        try {
            task->work.step(at, searches_.has_engine() ? &engine : nullptr);
        } catch (const std::exception&) {
            failure = std::current_exception();
        }
        lock.lock();
        if (failure) task->failure = failure;
        if (++task->done < task->work.steps) continue;
        lock.unlock();
        finish(*task);
        lock.lock();
    }
}

void UploadQueue::finish(Task& task) {
    std::optional<UploadResult> result;
    try {
        if (!task.failure) result = task.work.finish();
    } catch (const std::exception&) {
        task.failure = std::current_exception();
    }
    const std::scoped_lock lock(mutex_);
    task.work = {.steps = task.work.steps};
    task.ended_at = context_.clock();
    result ? task.promise.set_value(*std::move(result)) : task.promise.set_exception(task.failure);
}

} // namespace tactix::library
