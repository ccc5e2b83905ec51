#pragma once

#include "api/input.hpp"
#include "store/users.hpp"
#include "train/start.hpp"

// A user's preferences. Only those that were changed are stored, so defaults can change.
namespace tactix::api {

Json settings_json(const store::User& user);

// The stored text, with the changes that the input asks for.
std::string changed_settings(const std::string& stored, const Input& changes);

train::Difficulty preferred_difficulty(const store::User& user);
bool prefers_mixed_saves(const store::User& user);

} // namespace tactix::api
