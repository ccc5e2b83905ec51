#pragma once

#include "train/analysis.hpp"

// Converting a won position against the engine. Nothing is stored: each request has the whole game.
namespace tactix::train {

struct PlayedOn {
    chess::Position start;
    std::vector<chess::Move> moves; // legal, of both sides
    chess::Color side = chess::Color::white;
    bool to_mate = false; // a plain win does not end it
};

enum class Finish {
    mate,
    plain,
    slipped,
    never_won,
    mated,
    stalemate,
    repetition,
    fifty_moves,
    no_material,
};

// The player's move that gave most away.
struct Slip {
    std::size_t ply = 0; // how many moves came before it
    std::string san;     // with its number
    std::optional<chess::Move> better;
    chess::Score before;
    chess::Score after;
};

struct Answered {
    std::optional<chess::Move> reply; // where the engine was to move
    chess::Score score;               // for the player
    std::optional<Finish> finish;
    std::optional<Slip> slip;
};

Answered play_on(Analysis& analysis, const Visitor& visitor, const PlayedOn& game);

} // namespace tactix::train

template <>
inline constexpr std::array<std::string_view, 9> tactix::store::words<tactix::train::Finish>{
    "mate",      "plain",      "slipped",     "never_won",  "mated",
    "stalemate", "repetition", "fifty_moves", "no_material"};
