#include "pipeline/engine_pool.hpp"

#include "pipeline/retry.hpp"

namespace tactix::pipeline {

EnginePool::EnginePool(uci::EngineOptions engine, const mine::Settings& settings, int jobs)
    : EnginePool(std::bind_front(uci::start_process, std::move(engine)), settings, jobs) {}

EnginePool::EnginePool(StartEngine start, const mine::Settings& settings, int jobs)
    : start_(std::move(start)), settings_(settings) {
    // The other engines start only when there is a game for them.
    std::unique_ptr<uci::Engine> first = start_engine();
    engine_name_ = first->name();
    for (int job = 0; job < jobs; ++job) {
        threads_.emplace_back(&EnginePool::serve, this, std::exchange(first, nullptr));
    }
}

EnginePool::~EnginePool() {
    const std::lock_guard lock(mutex_);
    closing_ = true;
    task_waiting_.notify_all();
}

bool EnginePool::has_room() const {
    const std::lock_guard lock(mutex_);
    return waiting_.size() < 2 * threads_.size();
}

void EnginePool::submit(Task task) {
    const std::lock_guard lock(mutex_);
    waiting_.push_back(std::move(task));
    task_waiting_.notify_one();
}

void EnginePool::collect(std::chrono::milliseconds patience, const Store& store) {
    std::unique_lock lock(mutex_);
    game_analysed_.wait_for(lock, patience, [this] { return !analysed_.empty() || failure_; });
    std::vector<Analysed> analysed = std::exchange(analysed_, {});
    const std::exception_ptr failure = failure_;
    lock.unlock();
    if (!analysed.empty()) store(analysed);
    if (failure) std::rethrow_exception(failure);
}

std::optional<Task> EnginePool::next_task() {
    std::unique_lock lock(mutex_);
    task_waiting_.wait(lock, [this] { return closing_ || !waiting_.empty(); });
    if (closing_) return std::nullopt;
    Task task = std::move(waiting_.front());
    waiting_.pop_front();
    return task;
}

std::unique_ptr<uci::Engine> EnginePool::start_engine() {
    return start_([this] { return closing_.load(); });
}

void EnginePool::serve(std::unique_ptr<uci::Engine> engine) {
    try {
        while (auto task = next_task()) {
            if (!engine) engine = start_engine();
            Answer answer = mine_with_retries(task->game(), settings_, *engine, task->explain);
            const std::lock_guard lock(mutex_);
            analysed_.push_back({*std::move(task), std::move(answer)});
            game_analysed_.notify_one();
        }
    } catch (const std::exception&) {
        const std::lock_guard lock(mutex_);
        failure_ = std::current_exception();
        game_analysed_.notify_one();
    }
}

} // namespace tactix::pipeline
