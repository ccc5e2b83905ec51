#pragma once

#include "accounts/users.hpp"

#include <nlohmann/json_fwd.hpp>

namespace tactix::accounts {

BOOST_DEFINE_ENUM_CLASS(Difficulty, easiest, easier, normal, harder, hardest)

// A user's preferences, with their defaults. Only those that were changed are stored, so that a
// default can change. openapi.json says what each means, and which values it takes.
struct Settings {
    std::string board = "brown";
    std::string appearance = "system";
    bool sound = true;
    bool coordinates = true;
    bool animation = true;
    bool auto_next = false;
    bool mix_saves = false;
    Difficulty difficulty = Difficulty::normal;
};
BOOST_DESCRIBE_STRUCT(Settings, (),
                      (board, appearance, sound, coordinates, animation, auto_next, mix_saves,
                       difficulty))

Settings settings_of(const User& user);

// `changes` has some of the fields of Settings, with values that have been checked.
Settings change_settings(const Context& context, UserId user, const nlohmann::json& changes);

} // namespace tactix::accounts
