#pragma once

#include "pgn/game.hpp"
#include "store/database.hpp"

#include <array>

namespace tactix::store {

// A game's identity: its players, place, date, start and moves, but not its annotations.
struct Digest {
    std::array<char, 16> bytes{};

    [[nodiscard]] Blob blob() const { return {{bytes.data(), bytes.size()}}; }
    [[nodiscard]] std::string hex() const;

    auto operator<=>(const Digest&) const = default;
};

Digest digest_of(const pgn::Game& game);

// The game's id; it is stored, without its evaluations, if it is new.
GameId ensure_game(Database& database, const pgn::Game& game);
pgn::Game game_by_id(Database& database, GameId id);

} // namespace tactix::store
