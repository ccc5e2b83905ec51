#pragma once

#include "pipeline/analysts.hpp"
#include "uci/process_engine.hpp"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>

namespace tactix::pipeline {

// The engines of this machine, each on a thread of its own. Destroying the pool abandons the games
// in hand and stops the engines.
class EnginePool final : public Analysts {
public:
    // The engine's searches end with SearchCancelled once `cancelled` is true.
    using StartEngine =
        std::function<std::unique_ptr<uci::Engine>(std::function<bool()> cancelled)>;

    // Both throw if the engine is missing or does not speak UCI.
    EnginePool(StartEngine start, const mine::Settings& settings, int jobs);
    EnginePool(uci::EngineOptions engine, const mine::Settings& settings, int jobs);
    ~EnginePool() override;

    [[nodiscard]] std::string engine_name() const override { return engine_name_; }
    [[nodiscard]] const mine::Settings& settings() const override { return settings_; }
    [[nodiscard]] bool has_room() const override;
    void submit(Task task) override;
    void collect(std::chrono::milliseconds patience, const Store& store) override;

private:
    void serve(std::unique_ptr<uci::Engine> engine);
    std::optional<Task> next_task();
    std::unique_ptr<uci::Engine> start_engine();

    StartEngine start_;
    mine::Settings settings_;
    std::string engine_name_;
    std::atomic<bool> closing_ = false;

    mutable std::mutex mutex_;
    std::condition_variable task_waiting_;
    std::condition_variable game_analysed_;
    std::deque<Task> waiting_;
    std::vector<Analysed> analysed_;
    std::exception_ptr failure_;

    std::vector<std::jthread> threads_;
};

} // namespace tactix::pipeline
