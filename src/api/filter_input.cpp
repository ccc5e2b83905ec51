#include "api/filter_input.hpp"

#include "base/text.hpp"
#include "train/refusal.hpp"

#include <nlohmann/json.hpp>

namespace tactix::api {
namespace {

// From a list, or from one text with commas.
std::vector<std::string> names_in(const Json& value) {
    std::vector<std::string> names;
    for (const Json& text : value) {
        for (auto list = text.get<std::string_view>(); !list.empty();)
            names.emplace_back(base::take_until(list, ","));
    }
    return names;
}

} // namespace

store::Filter filter_from(const Json& fields) {
    using train::Fault;
    using train::Refusal;
    const auto number = [&](const char* name) {
        return fields.contains(name) ? std::optional(fields[name].get<std::int64_t>())
                                     : std::nullopt;
    };
    store::Filter filter{.min_rating = number("min_rating"),
                         .max_rating = number("max_rating"),
                         .min_moves = number("min_moves"),
                         .max_moves = number("max_moves"),
                         .collection = number("collection"),
                         .mark = store::parse_mark(fields.value("mark", ""))};
    if (filter.max_rating && filter.min_rating > filter.max_rating)
        throw Refusal(Fault::bad_input, "the lowest rating is above the highest");
    if (filter.max_moves && filter.min_moves > filter.max_moves)
        throw Refusal(Fault::bad_input, "the fewest moves are more than the most");
    for (const std::string& name : names_in(fields.value("themes", Json()))) {
        const auto theme = puzzle::parse_theme(name);
        if (!theme) throw Refusal(Fault::bad_input, "there is no theme “{:.40}”", name);
        filter.themes.add(*theme);
    }
    for (const std::string& name : names_in(fields.value("goals", Json()))) {
        const auto named = puzzle::GoalSet::parse(name);
        if (!named) throw Refusal(Fault::bad_input, "there is no goal “{:.40}”", name);
        for (const puzzle::Goal goal : named->list()) filter.goals.add(goal);
    }
    // Otherwise a player's few puzzles would be looked for among all.
    if (filter.mark && !filter.collection)
        throw Refusal(Fault::bad_input, "mark needs a collection");
    return filter;
}

store::Filter filter_in(const Input& body) {
    return body.has("filter") ? filter_from(body.fields()["filter"]) : store::Filter();
}

} // namespace tactix::api
