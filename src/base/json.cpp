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

words::Message misfit_of(std::string_view field, const Json& schema) {
    words::Message misfit("error.bad_field.type", {{"field", field}, {"type", type_of(schema)}});
    const auto limit = [](const Json& number) -> words::Value {
        if (number.is_number_integer()) return number.get<std::int64_t>();
        return number.get<double>();
    };
    const auto with_limits = [&](const char* key, const Json& least, const Json& most) {
        misfit.key = key;
        return misfit.set("least", limit(least)).set("most", limit(most));
    };
    if (schema.contains("enum")) return not_one_of(field, schema["enum"]);
    if (schema.contains("maxItems"))
        return with_limits("error.bad_field.items", schema.value("minItems", 0),
                           schema["maxItems"]);
    if (!schema.contains("minimum")) return misfit;
    return with_limits(schema.contains("maximum") ? "error.bad_field.range"
                                                  : "error.bad_field.least",
                       schema["minimum"], schema.value("maximum", Json(0)));
}

// For a fault that comes of what a person typed, and not of how a program sent it.
words::Message typed_field(std::string_view field) {
    std::string spaced(field);
    std::ranges::replace(spaced, '_', ' ');
    return {"field.typed", {{"field", field}, {"name", spaced}}};
}

} // namespace

words::Message not_one_of(std::string_view field, const std::vector<std::string>& choices) {
    return {"error.bad_field.choice",
            {{"field", field}, {"choices", words::list_of(choices, words::List::Kind::plain)}}};
}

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
                throw Misfit("error.missing_field", {{"field", name}});
        }
    }
    if (!value.is_string()) return;
    const auto& text = value.get_ref<const std::string&>();
    if (schema.contains("maxLength") && count_characters(text) > schema["maxLength"]) {
        throw Misfit("error.too_long",
                     {{"field", typed_field(name_)}, {"most", schema["maxLength"].get<int>()}});
    }
    if (!schema.contains("pattern") || std::regex_search(text, compiled(schema["pattern"]))) return;
    if (schema.contains("x-error"))
        throw Misfit(schema["x-error"].get<std::string>(), {{"field", typed_field(name_)}});
    // A schema that is only between programs has no messages, and says it in its "title".
    throw Misfit(words::verbatim(fmt::format("{} must be {}", in_english(typed_field(name_)),
                                             schema.at("title").get<std::string>())));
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
    throw Misfit(misfit_of(name_, *schema_));
}

} // namespace tactix::base
