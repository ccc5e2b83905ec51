#pragma once

#include "chess/notation.hpp"
#include "solving/attempt_view.hpp"
#include "solving/machine.hpp"

namespace tactix::solving {

// One move at one turn of an attempt's puzzle, and the ruling on it. It points into the attempt.
struct TriedMove {
    const LoadedAttempt& loaded;
    Progress before;
    chess::Move move;
    engines::Ruling ruling{};

    // Sets the ruling. Without a `waiting` solver, its searches give way to those that have one.
    base::Task<void> rule(Trainer& trainer, std::optional<UserId> waiting);

    // The ruling loses its appeal if the queue has no room for that.
    void lodge_appeal(Trainer& trainer, Database& database);
    // For a move that counts: its appeal, or else the check of its turn.
    void ask_for_checks(Trainer& trainer, Database& database);

    [[nodiscard]] event::Move as_event() const {
        return {move, ruling.verdict, ruling.provisional || ruling.appealable};
    }
};

// A move in UCI or SAN.
tl::expected<chess::Move, chess::MoveError> read_move(const chess::Position& position,
                                                      std::string_view text);
// Refuses one that is not legal.
chess::Move legal_move(const chess::Position& position, std::string_view text);

} // namespace tactix::solving
