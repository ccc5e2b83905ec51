#pragma once

#include "solving/request.hpp"

// Choosing a puzzle by a filter and a level, for the modes that do.
namespace tactix::solving {

// For ModeRules::scope: one for each mode and filter.
std::string scope_of_set(const AttemptRequest& request);

// For ModeRules::choose: a puzzle that the user has never met, at their rating in the mode.
void choose_unmet(const NewAttempt& opening);

// The user's rating in a mode, moved by the difficulty that they want.
double level_in(const NewAttempt& opening, Mode mode);
double level_of(Database& database, const accounts::User& user, Mode mode,
                std::optional<accounts::Difficulty> difficulty = {});

// A random rating near the level, or else anywhere in the filter's range.
double aim(const NewAttempt& opening, double level, bool covers_range);

// Refuses unless some puzzle matches.
void require_match(Database& database, const store::Filter& filter);

} // namespace tactix::solving
