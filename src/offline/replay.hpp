#pragma once

#include "offline/task.hpp"
#include "solving/trainer.hpp"

// Attempts that were made offline, judged and recorded as if the server had seen them made.
namespace tactix::offline {

struct OfflineAttempt {
    std::string key;
    std::string puzzle;
    std::vector<std::string> moves; // the solver's. If they end nothing, it was then given up.
    std::int64_t time_ms = 0;
    std::optional<std::int64_t> at; // when it ended
};
BOOST_DESCRIBE_STRUCT(OfflineAttempt, (), (key, puzzle, moves, time_ms, at))

struct ReplayRequest {
    std::vector<OfflineAttempt> attempts;
};
BOOST_DESCRIBE_STRUCT(ReplayRequest, (), (attempts))

// It has an attempt and its result, or else an error.
struct Replayed {
    std::string key;
    std::optional<AttemptId> attempt;
    std::optional<solving::Result> result;
    std::optional<words::Message> error;
    std::optional<std::string> code;
};
BOOST_DESCRIBE_STRUCT(Replayed, (), (key, attempt, result, error, code))

struct ReplayAnswer {
    std::vector<Replayed> attempts;
};
BOOST_DESCRIBE_STRUCT(ReplayAnswer, (), (attempts))

// Each is committed by itself, so one that is refused holds up no other.
base::Task<ReplayAnswer> replay(solving::Trainer& trainer, UserId user, PackId id,
                                ReplayRequest request);

} // namespace tactix::offline
