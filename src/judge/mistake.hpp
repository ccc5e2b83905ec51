#pragma once

#include "judge/standing.hpp"

// How bad a move of a game was. Both scores of a move are from the side of its player.
namespace tactix::judge {

// The move's loss: the winning chances by which its score trails the best move's.
double given_away(chess::Score tried, chess::Score best);

enum class Severity : std::uint8_t { inaccuracy, mistake, blunder };

std::string_view name(Severity severity);

// Nothing for a loss that is harmless.
std::optional<Severity> severity_of(double loss);

bool is_mistake(chess::Score before, chess::Score after,
                const MistakeThresholds& thresholds = mistake_rule);

bool is_blunder(chess::Score before, chess::Score after);

// Whether the player was lost before the move, or still has a won game after it.
bool is_decided(chess::Score before, chess::Score after,
                const MistakeThresholds& thresholds = mistake_rule);

// Whether the game is so one-sided before and after the move that a review does not mark it.
bool is_past_marking(chess::Score before, chess::Score after);

// The loss that a comparison found, lowered where the scan's figure does not bear it out.
double loss_beyond_doubt(double searched_loss, double scanned_loss);

// Whether the player was winning before the move, and is not after it.
bool throws_win_away(chess::Score before, chess::Score after);

} // namespace tactix::judge
