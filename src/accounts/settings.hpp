#pragma once

#include "accounts/users.hpp"

#include <nlohmann/json_fwd.hpp>

namespace tactix::accounts {

BOOST_DEFINE_ENUM_CLASS(Difficulty, easiest, easier, normal, harder, hardest)
BOOST_DEFINE_ENUM_CLASS(Notation, figurines, letters)
BOOST_DEFINE_ENUM_CLASS(Blindfold, off, earlier, hidden)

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
    base::OrNull<std::string> language; // None leaves it to the browser.
    Notation notation = Notation::figurines;
    Blindfold blindfold = Blindfold::off;
    int blindfold_moves = 2;
    int blindfold_seconds = 10;
    base::OrNull<int> offline_puzzles; // None leaves it to the site.
};
BOOST_DESCRIBE_STRUCT(Settings, (),
                      (board, appearance, sound, coordinates, animation, auto_next, mix_saves,
                       difficulty, language, notation, blindfold, blindfold_moves,
                       blindfold_seconds, offline_puzzles))

Settings settings_of(const User& user);

// How they want moves written on paper.
words::Notation printed_notation(const User& user);

// Refuses a tag that is none of the site's languages.
void check_language(const Context& context, std::string_view tag);

// `changes` has some of the fields of Settings, with values of the right types. Null takes back a
// setting that may be null, and changes no other.
Settings change_settings(const Context& context, UserId user, const nlohmann::json& changes);

} // namespace tactix::accounts
