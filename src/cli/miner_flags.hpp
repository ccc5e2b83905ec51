#pragma once

#include "cli/app.hpp"
#include "mine/settings.hpp"

namespace tactix::cli {

// The flags that decide what counts as a puzzle.
class MinerFlags {
public:
    void add_to(Command& command);

    // A player's own games give every goal and one-move puzzles too, unless flags say otherwise.
    [[nodiscard]] mine::Settings settings(bool for_a_player) const;

private:
    mine::Settings settings_;
    std::string effort_{mine::name(settings_.effort)};
    std::optional<int> min_moves_;
    std::optional<std::string> goals_;
};

} // namespace tactix::cli
