#pragma once

#include "base/fields.hpp"
#include "review/facts.hpp"
#include "words/message.hpp"

#include <functional>

// How often each weakness shows in a player's games, before and since they began to train it.
namespace tactix::review {

// A tactic that is allowed or missed. Without a motif, it is that of letting won positions go.
struct Weakness {
    std::optional<puzzle::Theme> motif;
    bool allowed = false;

    // That of its group in the insights.
    [[nodiscard]] std::string key() const;
    [[nodiscard]] words::Message title() const;
};

// Some games, and what they show of one weakness.
struct Incidence {
    int games = 0;
    int chances = 0; // the player's moves, or the games in which they had a won position
    int times = 0;
    int faulty_games = 0;
    double cost = 0;

    // In 100 chances.
    [[nodiscard]] double rate() const { return chances == 0 ? 0 : 100.0 * times / chances; }
};

// `unclear` is any difference that chance could explain, and none at all.
BOOST_DEFINE_ENUM_CLASS(Change, untrained, too_early, unclear, better, worse)

struct Trend {
    Weakness weakness;
    std::optional<std::int64_t> began_at;
    Incidence before;
    Incidence since;
    Change change = Change::untrained;
};

// When the player began to train it, if they have.
using TrainedSince = std::function<std::optional<std::int64_t>(const Weakness&)>;

// For the weaknesses that cost most before they were trained, the costliest first. `games` has the
// newest first. Those without a date are left out.
std::vector<Trend> trends_of(std::span<const Facts> games, const TrainedSince& trained_since);

} // namespace tactix::review
