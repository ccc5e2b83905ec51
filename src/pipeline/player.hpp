#pragma once

#include "mine/miner.hpp"
#include "store/links.hpp"
#include "words/message.hpp"

#include <map>

// What a game's tags say about its players.
namespace tactix::pipeline {

// The form in which the ledger keeps a name: ASCII letters in lower case.
std::string folded_name(std::string_view name);

// The player's side in the game, whatever the case, accents, spacing or order of the name's words.
std::optional<chess::Color> side_of(std::string_view player, const pgn::Game& game);

// The first few names that were not taken for a player's, but may be meant for it.
class NearMisses {
public:
    void look_at(std::string_view player, const pgn::Game& game);
    // Counts one more game under that spelling.
    void add(const std::string& spelling);

    [[nodiscard]] bool empty() const { return games_by_name_.empty(); }
    [[nodiscard]] const std::map<std::string, std::int64_t>& games_by_name() const {
        return games_by_name_;
    }
    // `"Vasko, I" (2 games) or "Vasco, Irena" (1 game)`, safe for a terminal.
    [[nodiscard]] words::Message text() const;

private:
    [[nodiscard]] bool has_room() const;

    std::map<std::string, std::int64_t> games_by_name_;
};

// Whether both players are rated that high. An unrated player counts as 0.
bool reaches_elo(const pgn::Game& game, int least);

// What the puzzle was to the player of that side.
store::Mark mark_for(chess::Color side, const pgn::Game& game, const mine::MinedPuzzle& finding);

} // namespace tactix::pipeline
