#pragma once

#include "train/context.hpp"

namespace tactix::train {

struct DeckLoss {
    std::string name;
    int size = 0;
    int lost = 0;
};

// The user's decks that would lose puzzles if they deleted this collection of theirs.
std::vector<DeckLoss> deck_losses(const Context& context, std::int64_t user,
                                  std::int64_t collection);

} // namespace tactix::train
