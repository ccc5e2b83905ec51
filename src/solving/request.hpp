#pragma once

#include "accounts/settings.hpp"
#include "solving/attempt.hpp"

namespace tactix::solving {

// What a user asks for. A mode reads the fields that concern it.
struct AttemptRequest {
    Mode mode;
    std::optional<std::string> puzzle;
    store::Filter filter;
    std::optional<accounts::Difficulty> difficulty; // by default, the user's setting
    std::string deck = "failed";
    std::optional<RunId> run;
    std::optional<AssignmentId> assignment;
    std::int64_t waited_ms = 0; // for an answer, since it was first sent
};
BOOST_DESCRIBE_STRUCT(AttemptRequest, (),
                      (mode, puzzle, filter, difficulty, deck, run, assignment, waited_ms))

// An attempt that is about to open, as its mode's rules see it.
struct NewAttempt {
    const Context& context;
    Database& database;
    const accounts::User& user;
    const AttemptRequest& request;
    Attempt& attempt;
};

// Refuses a request for which there is no puzzle to give. Its code tells programs why.
[[noreturn]] inline void out_of_puzzles(std::string_view key, words::Arguments arguments = {}) {
    throw Refusal(Fault::not_found, key, std::move(arguments));
}

} // namespace tactix::solving
