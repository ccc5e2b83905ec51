#pragma once

#include "chess/position.hpp"
#include "chess/score.hpp"

#include <functional>

// The rules of playing on: converting a won position against the engine. Scores are the player's.
namespace tactix::judge {

enum class Finish {
    mate,
    plain,     // the win is beyond doubt
    slipped,   // the win is gone
    never_won, // there was no win at the start
    mated,
    stalemate,
    repetition,
    fifty_moves,
    no_material,
};

std::string_view name(Finish finish);

// Whether a position of this score is worth playing on from.
bool has_win_to_convert(chess::Score score);

struct PlayOnResult {
    chess::Score score;
    // Nothing while the game goes on.
    std::optional<Finish> finish;
};

// The player's move that gave most away.
struct CostliestMove {
    std::size_t ply = 0; // how many moves came before it
    chess::Score before;
    chess::Score after;
};

class PlayOnGame {
public:
    // With `to_mate`, a plain win does not end the game.
    PlayOnGame(const chess::Position& start, chess::Color player, bool to_mate)
        : positions_{start}, player_(player), to_mate_(to_mate) {}

    // A legal move of either side.
    void play(chess::Move move) { positions_.push_back(position().after(move)); }

    [[nodiscard]] const chess::Position& position() const { return positions_.back(); }
    [[nodiscard]] const chess::Position& position_at(std::size_t ply) const {
        return positions_.at(ply);
    }

    // How the rules of chess end the game here, if they do.
    [[nodiscard]] std::optional<Finish> finish_by_rule() const;

    // A move that draws by repetition or by fifty moves. The engine is not told the game's history,
    // so it cannot find one for itself.
    [[nodiscard]] std::optional<chess::Move> drawing_reply() const;

    // How the game stands, given the engine's latest score, which a finish by rule overrides.
    [[nodiscard]] PlayOnResult result(chess::Score searched) const;

    // `known` gives the score of a position after one of the player's moves, if it was searched.
    using KnownScore = std::function<std::optional<chess::Score>(const chess::Position&)>;
    [[nodiscard]] std::optional<CostliestMove>
    costliest_move(chess::Score at_start, chess::Score at_end, const KnownScore& known) const;

private:
    std::vector<chess::Position> positions_;
    chess::Color player_;
    bool to_mate_;
};

} // namespace tactix::judge
