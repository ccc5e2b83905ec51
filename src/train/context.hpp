#pragma once

#include "base/clock.hpp"
#include "store/pool.hpp"
#include "train/engine_service.hpp"
#include "train/secrets.hpp"

namespace tactix::train {

inline constexpr std::int64_t minute_ms = 60'000;
inline constexpr std::int64_t hour_ms = 60 * minute_ms;
inline constexpr std::int64_t day_ms = 24 * hour_ms;

// What every part of the trainer works with. The functions are called from many threads.
struct Context {
    store::Pool& pool;
    std::optional<std::string> engine; // the program's path
    base::Clock clock = base::system_time_ms;
    std::function<std::uint64_t()> random = random_number;
    // Tells whoever runs the server of a failure that no user is waiting for.
    std::function<void(std::string_view)> warn = [](std::string_view) {};
    // How long a request waits for the engine, by the real clock.
    std::chrono::milliseconds engine_patience = std::chrono::seconds(3);
    // How many of an account's games a guest may have mined, once.
    int guest_games = 20;
    std::shared_ptr<EngineService> engines = std::make_shared<EngineService>(engine);
};

} // namespace tactix::train
