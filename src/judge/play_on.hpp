#pragma once

#include "base/fields.hpp"
#include "chess/position.hpp"
#include "chess/score.hpp"

#include <functional>

// The rules of playing on: converting a won position against the engine, or holding one that is not
// lost. Scores are the player's.
namespace tactix::judge {

BOOST_DEFINE_ENUM_CLASS(PlayOnGoal, win, hold)

enum class Finish {
    mate,
    plain,     // the win is beyond doubt
    slipped,   // the win, or the draw, is gone
    never_won, // there was no win at the start
    mated,
    stalemate,
    repetition,
    fifty_moves,
    no_material,
    held,       // drawn by the rules, or held for long enough
    never_held, // it was lost at the start
};

std::string_view name(Finish finish);

constexpr bool reaches_goal(Finish finish) {
    return finish == Finish::mate || finish == Finish::plain || finish == Finish::held;
}

// Whether the goal is still to be had in a position of this score.
bool is_in_reach(PlayOnGoal goal, chess::Score score);

// How many moves the player must make from here to have held the game.
int moves_to_hold(const chess::Position& start);

// Whether the player starts with so much more material that only the mate shows anything.
bool must_be_mated(const chess::Position& start, chess::Color player);

// Whether the engine may play a reply in place of its best one. These scores are its own.
bool is_sound_reply(chess::Score reply, chess::Score best);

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
    // With `to_mate`, neither a plain win nor the number of moves held ends the game.
    PlayOnGame(const chess::Position& start, chess::Color player, bool to_mate,
               PlayOnGoal goal = PlayOnGoal::win)
        : positions_{start}, player_(player), to_mate_(to_mate), goal_(goal) {}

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

    // To a search all drawn moves are alike, so in a level ending that the player is to hold, these
    // few come before its choice, the most testing first. Each needs to pass `is_sound_reply`.
    [[nodiscard]] std::vector<chess::Move> pressing_replies(chess::Score searched) const;

    // How the game stands, given the engine's latest score, which a finish by rule overrides.
    [[nodiscard]] PlayOnResult result(chess::Score searched) const;

    // `known` gives the score of a position after one of the player's moves, if it was searched.
    using KnownScore = std::function<std::optional<chess::Score>(const chess::Position&)>;
    [[nodiscard]] std::optional<CostliestMove>
    costliest_move(chess::Score at_start, chess::Score at_end, const KnownScore& known) const;

private:
    [[nodiscard]] std::optional<Finish> draw_by_rule() const;

    std::vector<chess::Position> positions_;
    chess::Color player_;
    bool to_mate_;
    PlayOnGoal goal_;
};

} // namespace tactix::judge
