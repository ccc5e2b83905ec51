#pragma once

#include "base/json.hpp"
#include "base/text.hpp"
#include "puzzle/puzzle.hpp"

// How the API writes and reads the values of chess and of puzzles.
namespace tactix::base {

template <>
struct JsonForm<chess::Move> {
    static Json write(chess::Move move) { return move.uci(); }
};

template <>
struct JsonForm<chess::Score> {
    static Json write(chess::Score score) {
        return score.is_mate() ? Json{{"mate", score.mate_moves()}}
                               : Json{{"pawns", score.value() / 100.0}};
    }
};

template <>
struct JsonForm<chess::Color> {
    static Json write(chess::Color side) { return side == chess::Color::white ? "white" : "black"; }
    static chess::Color read(const Json& json, const JsonLimits& limits) {
        limits.check(json, json == "white" || json == "black");
        return json == "white" ? chess::Color::white : chess::Color::black;
    }
};

// A set is a list of names, or one text with commas. An empty one is left out.
inline std::vector<std::string> names_in_set(const Json& json, const JsonLimits& limits) {
    std::vector<std::string> names;
    for (const std::string& text : from_json<std::vector<std::string>>(
             json.is_string() ? Json::array({json}) : json, limits)) {
        for (std::string_view rest = text; !rest.empty();)
            names.emplace_back(take_until(rest, ","));
    }
    return names;
}

template <>
struct JsonForm<puzzle::ThemeSet> {
    static Json write(puzzle::ThemeSet set) { return set.empty() ? Json() : to_json(set.list()); }
    static puzzle::ThemeSet read(const Json& json, const JsonLimits& limits) {
        puzzle::ThemeSet set;
        for (const std::string& name : names_in_set(json, limits)) {
            const auto theme = puzzle::parse_theme(name);
            if (!theme)
                throw Misfit("error.no_such_theme", {{"name", fmt::format("{:.40}", name)}});
            set.add(*theme);
        }
        return set;
    }
};

template <>
struct JsonForm<puzzle::GoalSet> {
    static Json write(puzzle::GoalSet set) { return set.empty() ? Json() : to_json(set.list()); }
    static puzzle::GoalSet read(const Json& json, const JsonLimits& limits) {
        puzzle::GoalSet set;
        for (const std::string& name : names_in_set(json, limits)) {
            const auto named = puzzle::GoalSet::parse(name);
            if (!named) throw Misfit("error.no_such_goal", {{"name", fmt::format("{:.40}", name)}});
            for (const puzzle::Goal goal : named->list()) set.add(goal);
        }
        return set;
    }
};

} // namespace tactix::base
