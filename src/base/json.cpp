#include "base/json.hpp"

#include "base/text.hpp"
#include "base/typed_text.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>
#include <mutex>
#include <regex>

namespace tactix::base {
namespace {

const Json& no_schema() {
    static const Json nothing = Json::object();
    return nothing;
}

std::string type_of(const Json& schema) {
    return schema.value("type", Json("")).front();
}

bool is_within(const Json& schema, const char* least, const char* most, const Json& value) {
    return !(schema.contains(least) && value < schema[least]) &&
           !(schema.contains(most) && value > schema[most]);
}

const std::regex& compiled(const std::string& pattern) {
    static std::mutex mutex;
    static std::map<std::string, std::regex> by_pattern;
    const std::scoped_lock lock(mutex);
    return by_pattern.try_emplace(pattern, pattern).first->second;
}

// For a fault that comes of what a person typed, and not of how a program sent it.
std::string in_words(std::string_view field) {
    std::string words(field);
    std::ranges::replace(words, '_', ' ');
    return words;
}

std::string limits_in_words(const Json& schema) {
    if (schema.contains("enum")) {
        return fmt::format("one of: {}",
                           fmt::join(schema["enum"].get<std::vector<std::string>>(), ", "));
    }
    static const std::map<std::string, std::string> kinds{
        {"string", "text"},     {"integer", "a whole number"}, {"number", "a number"},
        {"array", "a list"},    {"boolean", "true or false"},  {"object", "an object"},
        {"", "of another type"}};
    std::string words = kinds.at(type_of(schema));
    if (schema.contains("minimum")) {
        words += " from " + schema["minimum"].dump() +
                 (schema.contains("maximum") ? " to " + schema["maximum"].dump() : " up");
    }
    if (schema.contains("maxItems")) {
        words += fmt::format(" of {} to {} items", schema.value("minItems", 0),
                             schema.value("maxItems", 0));
    }
    return words;
}

} // namespace

std::string json_text(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json number_json(double number) {
    const bool is_whole = std::abs(number) < 1e15 && number == std::trunc(number);
    return is_whole ? Json(static_cast<std::int64_t>(number)) : Json(number);
}

Json without_references(Json schema, const Json& document) {
    if (schema.contains("$ref")) {
        Json target = document.at(Json::json_pointer(schema["$ref"].get<std::string>().substr(1)));
        schema.erase("$ref");
        target.update(schema);
        return without_references(std::move(target), document);
    }
    if (schema.is_structured()) {
        for (Json& part : schema) part = without_references(std::move(part), document);
    }
    return schema;
}

JsonLimits::JsonLimits() : JsonLimits(no_schema(), "value") {}

JsonLimits JsonLimits::of_field(std::string_view name) const {
    if (schema_->empty()) return {no_schema(), name, typing_};
    const Json& fields = schema_->at("properties");
    const auto found = fields.find(name);
    if (found == fields.end())
        throw std::logic_error(fmt::format("the schema does not describe the field {}", name));
    return {*found, name, typing_};
}

JsonLimits JsonLimits::of_items() const {
    const auto found =
        schema_->find(type_of(*schema_) == "object" ? "additionalProperties" : "items");
    return {found == schema_->end() ? no_schema() : *found, name_, typing_};
}

void JsonLimits::check(const Json& value, bool has_right_type) const {
    const Json& schema = *schema_;
    if (!has_right_type) refuse();
    if (schema.contains("enum") && std::ranges::count(schema["enum"], value) == 0) refuse();
    if (value.is_array() && !is_within(schema, "minItems", "maxItems", value.size())) refuse();
    if (value.is_number() && !is_within(schema, "minimum", "maximum", value)) refuse();
    if (value.is_object() && schema.contains("required")) {
        for (const std::string name : schema["required"]) {
            if (!value.contains(name) || (typing_ == Typing::loose && value[name].is_null()))
                throw Misfit("\"{}\" is missing", name);
        }
    }
    if (!value.is_string()) return;
    const auto& text = value.get_ref<const std::string&>();
    if (schema.contains("maxLength") && count_characters(text) > schema["maxLength"]) {
        throw Misfit("the {} is too long: it may have {} characters", in_words(name_),
                     schema["maxLength"].dump());
    }
    if (schema.contains("pattern") && !std::regex_search(text, compiled(schema["pattern"])))
        throw Misfit("the {} must be {}", in_words(name_), schema.at("title").get<std::string>());
}

void JsonLimits::check_null() const {
    if (typing_ == Typing::strict &&
        std::ranges::count(schema_->value("type", Json()), "null") == 0)
        refuse();
}

Json JsonLimits::number(const Json& value, bool whole) const {
    whole = whole || type_of(*schema_) == "integer";
    if (!whole || typing_ == Typing::strict) {
        check(value, whole ? value.is_number_integer() : value.is_number());
        return value;
    }
    std::string digits = value.is_string()   ? value.get<std::string>()
                         : value.is_number() ? value.dump()
                                             : "";
    if (digits.ends_with(".0")) digits.resize(digits.size() - 2);
    const auto number = parse_number<std::int64_t>(digits);
    check(number.value_or(0), number.has_value());
    return *number;
}

void JsonLimits::refuse() const {
    throw Misfit("\"{}\" must be {}", name_, limits_in_words(*schema_));
}

} // namespace tactix::base
