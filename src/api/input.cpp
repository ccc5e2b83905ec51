#include "api/input.hpp"

#include "base/text.hpp"
#include "base/typed_text.hpp"
#include "puzzle/theme.hpp"
#include "train/refusal.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace tactix::api {
namespace {

using train::Fault;
using train::Refusal;

Json parse_bounded(std::string_view text) {
    constexpr int most_depth = 8;
    constexpr int most_parts = 1000;
    int parts = 0;
    try {
        return Json::parse(text, [&](int depth, Json::parse_event_t event, const Json&) {
            const bool opens = event == Json::parse_event_t::object_start ||
                               event == Json::parse_event_t::array_start;
            if ((opens && depth >= most_depth) || ++parts > most_parts) {
                throw Refusal(Fault::bad_input,
                              "the JSON is nested over {} deep or has over {} parts", most_depth,
                              most_parts);
            }
            return true;
        });
    } catch (const Json::parse_error& error) {
        throw Refusal(Fault::bad_input, "the body is not valid JSON: see byte {}", error.byte);
    } catch (const Json::out_of_range&) {
        throw Refusal(Fault::bad_input, "the JSON holds a number that is too large");
    }
}

// From a list, or from one text with commas.
std::vector<std::string> names_in(const Json& value, std::string_view field) {
    std::vector<std::string> names;
    if (value.is_array()) {
        for (const Json& name : value)
            names.push_back(name.is_string() ? name.get<std::string>() : name.dump());
        return names;
    }
    if (!value.is_string())
        throw Refusal(Fault::bad_input, "\"{}\" must be a list of names", field);
    for (auto list = value.get<std::string_view>(); !list.empty();)
        names.emplace_back(base::take_until(list, ","));
    return names;
}

// For a fault that comes of what a member typed, and not of how a program sent it.
std::string field_in_words(std::string_view name) {
    std::string words(name);
    std::ranges::replace(words, '_', ' ');
    return words;
}

} // namespace

Input::Input(Json fields) : fields_(std::make_shared<const Json>(std::move(fields))) {}

Input Input::from_body(std::string_view text) {
    Json fields = text.empty() ? Json::object() : parse_bounded(text);
    if (!fields.is_object()) throw Refusal(Fault::bad_input, "the body must be a JSON object");
    return Input(std::move(fields));
}

Input Input::from_query(const http::Fields& query) {
    Json fields = Json::object();
    for (const auto& [name, value] : query) {
        if (!value.empty()) fields[name] = value;
    }
    return Input(std::move(fields));
}

bool Input::has(std::string_view name) const {
    const auto found = fields_->find(name);
    return found != fields_->end() && !found->is_null();
}

bool Input::is_empty(std::string_view name) const {
    return field(name) == Json("") || field(name) == Json::array();
}

const Json& Input::field(std::string_view name) const {
    if (!has(name)) throw Refusal(Fault::bad_input, "\"{}\" is missing", name);
    return fields_->at(name);
}

std::string Input::text(std::string_view name, std::size_t most_characters) const {
    const Json& value = field(name);
    if (!value.is_string()) throw Refusal(Fault::bad_input, "\"{}\" must be text", name);
    if (base::count_characters(value.get_ref<const std::string&>()) > most_characters) {
        throw Refusal(Fault::bad_input, "the {} is too long: it may have {} characters",
                      field_in_words(name), most_characters);
    }
    return value;
}

std::string Input::line(std::string_view name, std::size_t most_characters) const {
    std::string value = text(name, most_characters);
    const auto is_control = [](unsigned char c) { return c < ' ' || c == 127; };
    if (value.find_first_not_of(' ') == std::string::npos ||
        std::ranges::any_of(value, is_control)) {
        throw Refusal(Fault::bad_input, "the {} must be one line of text, and not blank",
                      field_in_words(name));
    }
    return value;
}

std::string Input::puzzle_id(std::string_view name) const {
    constexpr std::size_t longest_link = 500;
    return std::string(base::id_in_link(text(name, longest_link)));
}

std::vector<std::string> Input::lines(std::string_view name, std::size_t most_lines,
                                      std::size_t most_characters) const {
    const Json& list = field(name);
    if (!list.is_array() || list.empty() || list.size() > most_lines)
        throw Refusal(Fault::bad_input, "\"{}\" must be a list of 1 to {} texts", name, most_lines);
    std::vector<std::string> texts;
    for (const Json& item : list)
        texts.push_back(Input(Json{{name, item}}).line(name, most_characters));
    return texts;
}

std::int64_t Input::integer(std::string_view name, std::int64_t least, std::int64_t most) const {
    const Json& value = field(name);
    std::string digits = value.is_string() ? value.get<std::string>() : value.dump();
    if (digits.ends_with(".0")) digits.resize(digits.size() - 2);
    const auto parsed = base::parse_number<std::int64_t>(digits);
    if (!parsed || *parsed < least || *parsed > most) {
        throw Refusal(Fault::bad_input, "\"{}\" must be a whole number from {} to {}", name, least,
                      most);
    }
    return *parsed;
}

std::int64_t Input::id(std::string_view name) const {
    return integer(name, 1, std::numeric_limits<std::int64_t>::max());
}

double Input::number(std::string_view name, double least, double most) const {
    const Json& value = field(name);
    if (!value.is_number() || value.get<double>() < least || value.get<double>() > most) {
        throw Refusal(Fault::bad_input, "\"{}\" must be a number from {} to {}", name, least, most);
    }
    return value;
}

bool Input::boolean(std::string_view name) const {
    if (!field(name).is_boolean())
        throw Refusal(Fault::bad_input, "\"{}\" must be true or false", name);
    return field(name);
}

Input Input::object(std::string_view name) const {
    if (!field(name).is_object()) throw Refusal(Fault::bad_input, "\"{}\" must be an object", name);
    return Input(field(name));
}

std::size_t Input::choice(std::string_view name, std::span<const std::string_view> choices) const {
    const Json& value = field(name);
    const auto found = value.is_string() ? std::ranges::find(choices, value.get<std::string_view>())
                                         : choices.end();
    if (found == choices.end())
        throw Refusal(Fault::bad_input, "\"{}\" must be one of: {}", name,
                      fmt::to_string(fmt::join(choices, ", ")));
    return found - choices.begin();
}

store::Filter Input::filter() const {
    const auto bound = [&](std::string_view name) {
        return has(name) ? std::optional(static_cast<int>(integer(name, 0, 10'000))) : std::nullopt;
    };
    if (bound("max_rating") && bound("min_rating") > bound("max_rating"))
        throw Refusal(Fault::bad_input, "the lowest rating is above the highest");
    if (bound("max_moves") && bound("min_moves") > bound("max_moves"))
        throw Refusal(Fault::bad_input, "the fewest moves are more than the most");
    puzzle::ThemeSet themes;
    for (const std::string& name :
         has("themes") ? names_in(field("themes"), "themes") : std::vector<std::string>{}) {
        const auto theme = puzzle::parse_theme(name);
        if (!theme) throw Refusal(Fault::bad_input, "there is no theme “{:.40}”", name);
        themes.add(*theme);
    }
    puzzle::GoalSet goals;
    for (const std::string& name :
         has("goals") ? names_in(field("goals"), "goals") : std::vector<std::string>{}) {
        const auto named = puzzle::GoalSet::parse(name);
        if (!named) throw Refusal(Fault::bad_input, "there is no goal “{:.40}”", name);
        for (const puzzle::Goal goal : named->list()) goals.add(goal);
    }
    const auto mark = has("mark") ? store::parse_mark(text("mark", 100)) : std::nullopt;
    if (has("mark") && !mark)
        throw Refusal(Fault::bad_input, "mark must be found, missed or allowed");
    // Otherwise a player's few puzzles would be looked for among all.
    if (mark && !has("collection")) throw Refusal(Fault::bad_input, "mark needs a collection");
    return {.themes = themes,
            .min_rating = bound("min_rating"),
            .max_rating = bound("max_rating"),
            .min_moves = bound("min_moves"),
            .max_moves = bound("max_moves"),
            .collection = has("collection") ? std::optional(id("collection")) : std::nullopt,
            .mark = mark,
            .goals = goals};
}

} // namespace tactix::api
