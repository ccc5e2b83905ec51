#pragma once

#include "store/attempts.hpp"
#include "store/filter.hpp"
#include "store/users.hpp"
#include "train/context.hpp"

// Opening an attempt, by the rules of its mode.
namespace tactix::train {

inline constexpr int max_open_attempts = 100;

enum class Difficulty { easiest, easier, normal, harder, hardest };

struct AttemptRequest {
    store::Mode mode = store::Mode::blitz;
    std::optional<std::string> puzzle;
    store::Filter filter;
    Difficulty difficulty = Difficulty::normal;
    bool mix_saves = false;
    std::string deck = "failed";
    std::optional<std::int64_t> run;
    std::optional<std::int64_t> assignment;
};

struct Started {
    std::int64_t attempt = 0;
    bool resumed = false;
};

// Opens an attempt, or finds the open one that the same request made.
Started start_attempt(const Context& context, const store::User& user,
                      const AttemptRequest& request);

// Stores a new attempt whose puzzle is chosen, and gives it its id. Call it in a transaction.
void open_chosen(store::Database& database, store::Attempt& attempt);

} // namespace tactix::train

template <>
inline constexpr std::array<std::string_view, 5> tactix::store::words<tactix::train::Difficulty>{
    "easiest", "easier", "normal", "harder", "hardest"};
