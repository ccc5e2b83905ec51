#pragma once

#include "chess/position.hpp"
#include "chess/score.hpp"

#include <string>
#include <utility>
#include <vector>

namespace tactix::pgn {

// The main line of a game that replays legally.
struct Game {
    // In UTF-8, in the file's order.
    std::vector<std::pair<std::string, std::string>> tags;
    chess::Position start;
    std::vector<chess::Move> moves;
    // The file's [%eval] after each move, from White's side. May be shorter than `moves`.
    std::vector<std::optional<chess::Score>> evals;
    // The file's [%clk] after each move, in seconds. May be shorter too.
    std::vector<std::optional<int>> clocks;
    // The side of the player for whom it is mined, if it is mined for one.
    std::optional<chess::Color> seat;

    // The start, and the position after each move.
    [[nodiscard]] std::vector<chess::Position> positions() const {
        std::vector<chess::Position> all{start};
        for (const chess::Move move : moves) all.push_back(all.back().after(move));
        return all;
    }

    // Empty if the tag is missing.
    [[nodiscard]] std::string_view tag(std::string_view name) const {
        for (const auto& [key, value] : tags) {
            if (key == name) return value;
        }
        return {};
    }
};

} // namespace tactix::pgn
