#include "api/input.hpp"

#include "base/text.hpp"
#include "base/typed_text.hpp"
#include "train/refusal.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace tactix::api {
namespace {

using train::Fault;
using train::Refusal;

Json parse_bounded(std::string_view text) {
    constexpr int most_depth = 8;
    constexpr int most_parts = 2000;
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

// Rewrites the loose forms that clients may send as the schema has them: nulls and unknown fields
// go, and a whole number may come as "5" or 5.0. Lengths are checked here too, because valijson
// stops counting at a NUL, and would try a pattern on a text however long.
void tidy(Json& value, const Json& rules, std::string_view name) {
    const Json type = rules.value("type", Json("")).front();
    if (value.is_string() && rules.contains("x-or-one-text")) value = Json::array({value});
    if (type == "object" && value.is_object()) {
        Json known = Json::object();
        for (const auto& [key, part] : rules.at("properties").items()) {
            if (!value[key].is_null()) tidy(known[key] = std::move(value[key]), part, key);
        }
        value = std::move(known);
    } else if (type == "array" && value.is_array()) {
        for (Json& item : value) tidy(item, rules.at("items"), name);
    } else if (type == "integer") {
        std::string digits = value.is_string() ? value.get<std::string>() : value.dump();
        if (digits.ends_with(".0")) digits.resize(digits.size() - 2);
        if (const auto number = base::parse_number<std::int64_t>(digits)) value = *number;
    } else if (value.is_string() && rules.contains("maxLength")) {
        const std::size_t most = rules["maxLength"];
        if (base::count_characters(value.get_ref<const std::string&>()) > most) {
            throw Refusal(Fault::bad_input, "the {} is too long: it may have {} characters",
                          base::field_in_words(name), most);
        }
    }
}

} // namespace

Input::Input(Json fields, const base::JsonSchema& schema)
    : schema_(&schema), fields_(std::make_shared<Json>(std::move(fields))) {}

Input Input::from_body(std::string_view text, const base::JsonSchema& schema) {
    Json fields = text.empty() ? Json::object() : parse_bounded(text);
    if (!fields.is_object()) throw Refusal(Fault::bad_input, "the body must be a JSON object");
    return {std::move(fields), schema};
}

Input Input::from_query(const http::Fields& query, const base::JsonSchema& schema) {
    Json fields = Json::object();
    for (const auto& [name, value] : query) {
        if (!value.empty()) fields[name] = value;
    }
    return {std::move(fields), schema};
}

const Json& Input::fields() const {
    if (!checked_) {
        tidy(*fields_, schema_->rules(), "request");
        if (const auto fault = schema_->find_fault(*fields_, "request"))
            throw Refusal(Fault::bad_input, "{}", *fault);
        checked_ = true;
    }
    return *fields_;
}

bool Input::has(std::string_view name) const {
    if (!schema_->rules().at("properties").contains(name))
        throw std::logic_error(fmt::format("openapi.json does not describe the field {}", name));
    return fields().contains(name);
}

const Json& Input::field(std::string_view name) const {
    if (!has(name)) throw Refusal(Fault::bad_input, "\"{}\" is missing", name);
    return fields_->at(name);
}

std::string Input::text(std::string_view name) const {
    return field(name);
}

std::vector<std::string> Input::texts(std::string_view name) const {
    return field(name);
}

std::string Input::puzzle_id(std::string_view name) const {
    return std::string(base::id_in_link(text(name)));
}

std::int64_t Input::integer(std::string_view name) const {
    return field(name);
}

double Input::number(std::string_view name) const {
    return field(name);
}

bool Input::boolean(std::string_view name) const {
    return field(name);
}

std::size_t Input::choice(std::string_view name, std::span<const std::string_view> choices) const {
    const auto found = std::ranges::find(choices, text(name));
    if (found == choices.end())
        throw std::logic_error(fmt::format("openapi.json allows an unknown {}", name));
    return found - choices.begin();
}

} // namespace tactix::api
