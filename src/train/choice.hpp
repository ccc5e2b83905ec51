#pragma once

#include "train/mode.hpp"

// Choosing a puzzle by a filter and a level, for the modes that do.
namespace tactix::train {

// What keeps every attempt that this request makes from being rated, in a mode that rates.
std::optional<store::Unrated> why_unrated(const AttemptRequest& request);
bool may_be_rated(const AttemptRequest& request);

// Whether saving puzzles get their share, unannounced. Whoever names a puzzle or a goal is told.
bool mixes_saves(const AttemptRequest& request);

// One for each mode and filter.
std::string scope_of_set(const AttemptRequest& request);

// The user's rating in a mode, moved by the difficulty that they asked for.
double level_in(const Opening& opening, store::Mode mode);

// A random rating near the level, or else anywhere in the filter's range.
double aim(const Opening& opening, double level, bool covers_range);

// Throws unless some puzzle matches.
void require_match(store::Database& database, const store::Filter& filter);

// Sets the attempt's puzzle to one that the user has never met, at their level in its mode.
void choose_unmet(const Opening& opening);

} // namespace tactix::train
