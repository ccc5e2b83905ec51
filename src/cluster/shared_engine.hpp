#pragma once

#include "base/clock.hpp"
#include "uci/process_engine.hpp"
#include "uci/series.hpp"

#include <atomic>
#include <mutex>

namespace tactix::cluster {

// A worker's engine process, for two threads. To the one that mines a run's games it is an ordinary
// engine. The other's searches, for a site, go first: the run's is given up, and made again later.
class SharedEngine final : public uci::SeriesEngine {
public:
    SharedEngine(uci::EngineOptions options, std::function<bool()> cancelled);

    [[nodiscard]] std::string name() const override { return name_; }

    // `given_up` is asked ten times a second, and true ends the search with SearchCancelled.
    uci::Analysis answer_first(const uci::Series& series, std::function<bool()> given_up);

private:
    uci::Analysis answer(const uci::Series& series) override;
    uci::Analysis run(const uci::Series& series, std::function<bool()> given_up);
    [[nodiscard]] bool is_wanted() const;

    const std::function<bool()> cancelled_;
    std::atomic<base::Deadline> wanted_until_{};

    std::mutex mutex_;
    std::function<bool()> given_up_ = [] { return false; };
    std::unique_ptr<uci::Engine> process_;
    uci::SeriesRunner runner_;
    const std::string name_;
};

} // namespace tactix::cluster
