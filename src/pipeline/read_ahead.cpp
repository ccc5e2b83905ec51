#include "pipeline/read_ahead.hpp"

#include <condition_variable>
#include <deque>
#include <limits>
#include <mutex>

namespace tactix::pipeline {
namespace {

constexpr std::size_t read_ahead_bytes = std::size_t{8} << 20;

} // namespace

struct ReadAhead::Shared {
    std::mutex mutex;
    std::condition_variable changed;
    std::deque<Task> tasks;
    std::size_t bytes = 0;
    std::optional<std::int64_t> total;
    std::exception_ptr failure;
    bool source_ended = false;
    bool abandoned = false;

    // False if nobody wants it any more.
    bool add(Task task, std::optional<std::int64_t> estimated_total) {
        std::unique_lock lock(mutex);
        bytes += tasks.emplace_back(std::move(task)).bytes();
        total = estimated_total;
        changed.notify_all();
        if (bytes >= read_ahead_bytes) {
            changed.wait(lock, [this] { return abandoned || bytes < read_ahead_bytes / 2; });
        }
        return !abandoned;
    }
};

ReadAhead::ReadAhead(GameSource source, std::optional<std::int64_t> limit)
    : shared_(std::make_shared<Shared>()),
      thread_(read, shared_, std::move(source),
              limit.value_or(std::numeric_limits<std::int64_t>::max())) {}

ReadAhead::~ReadAhead() {
    std::unique_lock lock(shared_->mutex);
    shared_->abandoned = true;
    shared_->changed.notify_all();
    // Nothing can end a read from a silent pipe, so such a thread is left to end by itself.
    const bool ended = shared_->changed.wait_for(lock, std::chrono::milliseconds(500),
                                                 [this] { return shared_->source_ended; });
    lock.unlock();
    ended ? thread_.join() : thread_.detach();
}

void ReadAhead::read(const std::shared_ptr<Shared>& shared, const GameSource& source,
                     std::int64_t limit) {
    std::int64_t games = 0;
    std::exception_ptr failure;
    try {
        while (games < limit) {
            auto input = source.next();
            if (!input) break;
            if (input->entry.is_game()) ++games;
            const store::Digest digest = store::digest_of(input->entry.game);
            std::optional<std::int64_t> total = source.total(games);
            if (total) total = std::clamp(*total, games, limit);
            if (!shared->add({*std::move(input), digest}, total)) break;
        }
    } catch (const std::exception&) {
        failure = std::current_exception();
    }
    const std::lock_guard lock(shared->mutex);
    shared->failure = std::move(failure);
    shared->total = games;
    shared->source_ended = true;
    shared->changed.notify_all();
}

std::optional<Task> ReadAhead::next(std::chrono::milliseconds patience) {
    std::unique_lock lock(shared_->mutex);
    shared_->changed.wait_for(lock, patience,
                              [this] { return !shared_->tasks.empty() || shared_->source_ended; });
    if (shared_->tasks.empty()) {
        if (shared_->failure) std::rethrow_exception(shared_->failure);
        return std::nullopt;
    }
    Task task = std::move(shared_->tasks.front());
    shared_->tasks.pop_front();
    shared_->bytes -= task.bytes();
    if (shared_->bytes < read_ahead_bytes / 2) shared_->changed.notify_all();
    return task;
}

bool ReadAhead::ended() const {
    const std::lock_guard lock(shared_->mutex);
    return shared_->source_ended && shared_->tasks.empty() && !shared_->failure;
}

std::optional<std::int64_t> ReadAhead::total() const {
    const std::lock_guard lock(shared_->mutex);
    return shared_->total;
}

} // namespace tactix::pipeline
