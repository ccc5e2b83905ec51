#pragma once

#include "pipeline/analysts.hpp"
#include "pipeline/game_source.hpp"

#include <thread>

namespace tactix::pipeline {

// Reads a source on a thread of its own, a few megabytes ahead. A pipe that stalls then holds up
// neither the storing of results nor Ctrl-C, and the size of a small input is known at once.
class ReadAhead {
public:
    // Stops after `limit` games, readable or not.
    ReadAhead(GameSource source, std::optional<std::int64_t> limit);
    ~ReadAhead();

    // Nothing if no entry arrives in time. Rethrows what the source threw, after its last entry.
    std::optional<Task> next(std::chrono::milliseconds patience);

    // Whether every entry has been handed out.
    [[nodiscard]] bool ended() const;
    // The games in all; an estimate until the source is read to its end.
    [[nodiscard]] std::optional<std::int64_t> total() const;

private:
    struct Shared;
    static void read(const std::shared_ptr<Shared>& shared, const GameSource& source,
                     std::int64_t limit);

    std::shared_ptr<Shared> shared_;
    std::thread thread_;
};

} // namespace tactix::pipeline
