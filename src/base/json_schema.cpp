#include "base/json_schema.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include <map>
#include <mutex>

namespace tactix::base {
namespace {

using Json = nlohmann::json;
using valijson::adapters::NlohmannJsonAdapter;

// What stands beside a "$ref" adds to it, as OpenAPI 3.1 has it; valijson would ignore that.
Json without_references(Json rules, const Json& document) {
    if (rules.contains("$ref")) {
        Json target = document.at(Json::json_pointer(rules["$ref"].get<std::string>().substr(1)));
        rules.erase("$ref");
        target.update(rules);
        return without_references(std::move(target), document);
    }
    if (rules.is_structured()) {
        for (Json& part : rules) part = without_references(std::move(part), document);
    }
    return rules;
}

std::string rules_in_words(const Json& rules) {
    if (rules.contains("enum")) {
        return fmt::format("one of: {}",
                           fmt::join(rules["enum"].get<std::vector<std::string>>(), ", "));
    }
    static const std::map<std::string, std::string> kinds{
        {"string", "text"},           {"integer", "a whole number"}, {"number", "a number"},
        {"boolean", "true or false"}, {"array", "a list"},           {"object", "an object"}};
    std::string words = kinds.at(rules.at("type").front());
    if (rules.contains("minimum")) {
        words += " from " + rules["minimum"].dump() +
                 (rules.contains("maximum") ? " to " + rules["maximum"].dump() : " up");
    }
    if (rules.contains("maxItems")) {
        words += fmt::format(" of {} to {} items", rules.value("minItems", 0),
                             rules.value("maxItems", 0));
    }
    return words;
}

} // namespace

class JsonSchema::Compiled {
public:
    explicit Compiled(Json given) : rules(std::move(given)) {
        valijson::SchemaParser().populateSchema(NlohmannJsonAdapter(rules), schema_);
    }

    // Asked for its own report, valijson lists every fault, in a programmer's words: 1 MB of
    // wrong items then takes 300 MB. So it is asked part by part.
    [[nodiscard]] std::optional<std::string> find_fault(const Json& value,
                                                        std::string_view name) const {
        if (fits(value)) return std::nullopt;
        if (value.is_object() && rules.contains("properties")) {
            for (const std::string key : rules.value("required", Json::array())) {
                if (!value.contains(key)) return fmt::format("\"{}\" is missing", key);
            }
            for (const auto& [key, part] : rules["properties"].items()) {
                if (!value.contains(key)) continue;
                if (auto fault = Compiled(part).find_fault(value[key], key)) return fault;
            }
        }
        if (value.is_array() && rules.contains("items")) {
            const Compiled each(rules["items"]);
            for (const Json& item : value) {
                if (auto fault = each.find_fault(item, name)) return fault;
            }
        }
        if (value.is_string() && rules.contains("title")) {
            return fmt::format("the {} must be {}", field_in_words(name),
                               rules["title"].get<std::string>());
        }
        return fmt::format("\"{}\" must be {}", name, rules_in_words(rules));
    }

    const Json rules;

private:
    [[nodiscard]] bool fits(const Json& value) const {
        // One validator, as it keeps the patterns that it has compiled.
        static std::mutex mutex;
        static valijson::Validator validator;
        const std::lock_guard lock(mutex);
        return validator.validate(schema_, NlohmannJsonAdapter(value), nullptr);
    }

    valijson::Schema schema_;
};

JsonSchema::JsonSchema(const Json& rules, const Json& document)
    : compiled_(std::make_shared<const Compiled>(without_references(rules, document))) {}

const Json& JsonSchema::rules() const {
    return compiled_->rules;
}

std::optional<std::string> JsonSchema::find_fault(const Json& value, std::string_view name) const {
    return compiled_->find_fault(value, name);
}

std::string field_in_words(std::string_view name) {
    std::string words(name);
    std::ranges::replace(words, '_', ' ');
    return words;
}

} // namespace tactix::base
