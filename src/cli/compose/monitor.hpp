#pragma once

#include "compose/proof.hpp"

#include <chrono>
#include <thread>

namespace tactix::cli::composer {

// Watches a run of `compose`: ends it when time is up or on Ctrl-C, and shows how it goes.
class Monitor {
public:
    Monitor(const compose::Problem& problem, std::optional<double> seconds);

    [[nodiscard]] std::stop_token stop() const { return stop_.get_token(); }
    [[nodiscard]] double elapsed() const;

    // Prints a line if the board or the bound is better than the last one shown.
    void show(const compose::Result& result);
    // The same, and now and then how far the pass has come.
    void show(const compose::Proof& proof, const compose::Pass& pass);

private:
    compose::Problem problem_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::optional<compose::Result> shown_;
    double next_status_;
    std::stop_source stop_;
    std::jthread timer_;
};

} // namespace tactix::cli::composer
