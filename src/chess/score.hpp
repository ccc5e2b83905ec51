#pragma once

#include <algorithm>
#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace tactix::chess {

// An evaluation from one side's point of view. Scores order as a player would order them: a
// shorter mate above a longer one, and any mate above any count of centipawns.
class Score {
public:
    // For each centipawn, in the curve that Lichess fitted to the results of its games.
    static constexpr double chances_slope = 0.00368208;

    constexpr Score() = default;

    static constexpr Score centipawns(int value) {
        return Score(std::clamp(value, -most_centipawns, most_centipawns));
    }
    // Rounded to a centipawn.
    static Score pawns(double amount);
    // Positive: this side mates in so many moves. Otherwise it is mated in so many.
    static constexpr Score mate_in(int moves) {
        moves = std::clamp(moves, -longest_mate, longest_mate);
        return Score((moves > 0 ? mate_value : -mate_value) - moves);
    }
    // What text() writes, or a number of pawns such as "0.3" or "-1,25".
    static std::optional<Score> parse(std::string_view text);

    // A forced mate for either side.
    [[nodiscard]] constexpr bool is_mate() const {
        return value_ > most_centipawns || value_ < -most_centipawns;
    }
    [[nodiscard]] constexpr bool gives_mate() const { return value_ > most_centipawns; }
    // As mate_in() takes it.
    [[nodiscard]] constexpr int mate_moves() const {
        return (value_ > 0 ? mate_value : -mate_value) - value_;
    }
    // Centipawns; a mate is close to 100,000.
    [[nodiscard]] constexpr int value() const { return value_; }
    // Winning chances, from -1 to 1.
    [[nodiscard]] double chances() const;
    // "+1.50", "-0.25", "#3", "#-2".
    [[nodiscard]] std::string text() const;

    // The same position from the other side.
    constexpr Score operator-() const { return Score(-value_); }
    auto operator<=>(const Score&) const = default;

private:
    static constexpr int mate_value = 100'000;
    static constexpr int longest_mate = 1'000;
    static constexpr int most_centipawns = 50'000;

    constexpr explicit Score(int value) : value_(value) {}

    int value_ = 0;
};

} // namespace tactix::chess
