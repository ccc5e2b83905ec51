#pragma once

#include "solving/attempt.hpp"

// When a user began to train each of the tactics by which mistakes are sorted.
namespace tactix::solving {

// For an attempt that was solved or failed, in a mode that today's plan counts.
void note_trained_motifs(Database& database, const Attempt& attempt, puzzle::ThemeSet themes);

std::optional<std::int64_t> trained_since(Database& database, UserId user, puzzle::Theme motif);

} // namespace tactix::solving
