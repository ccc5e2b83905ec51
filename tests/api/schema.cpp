#include "api/schema.hpp"

#include "base/text.hpp"
#include "embedded/api_description.hpp"
#include "http/message.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include <mutex>

namespace tactix::test {
namespace {

using nlohmann::json;
using valijson::adapters::NlohmannJsonAdapter;

// Forbids the fields that an object does not describe, for which an allOf must become one object.
json closed(json schema) {
    if (schema.contains("allOf")) {
        json merged = {{"type", "object"}, {"required", json::array()}};
        for (const json& part : schema["allOf"]) {
            const std::string reference = part.value("$ref", "");
            const json whole = closed(
                reference.empty() ? part
                                  : api_description()[json::json_pointer(reference.substr(1))]);
            merged["properties"].update(whole["properties"]);
            for (const json& name : whole["required"]) merged["required"].push_back(name);
        }
        schema = merged;
    } else if (schema.is_structured()) {
        for (json& part : schema) part = closed(std::move(part));
    }
    if (schema.contains("properties")) schema["additionalProperties"] = false;
    return schema;
}

void expect_fits(const json& value, const json& rules, std::string_view place) {
    static std::mutex mutex;
    static std::map<json, valijson::Schema> schemas;
    static json document = {{"components", closed(api_description()["components"])}};
    const std::lock_guard lock(mutex);
    const auto [schema, is_new] = schemas.try_emplace(rules);
    if (is_new) {
        document["allOf"] = json::array({closed(rules)});
        valijson::SchemaParser().populateSchema(NlohmannJsonAdapter(document), schema->second);
    }
    valijson::ValidationResults faults;
    if (valijson::Validator().validate(schema->second, NlohmannJsonAdapter(value), &faults)) return;
    ADD_FAILURE() << fmt::format("{} {}: {}", place, fmt::join(faults.begin()->context, ""),
                                 faults.begin()->description);
}

} // namespace

const json& api_description() {
    static const json description = json::parse(embedded::api_description().front().data);
    return description;
}

void expect_described(std::string_view method, std::string_view path, int status,
                      const json& answer) {
    if (status != 200) {
        expect_fits(answer, {{"$ref", "#/components/schemas/Error"}}, "the error");
        return;
    }
    for (const auto& [pattern, operations] : api_description()["paths"].items()) {
        if (!http::match_path(pattern, path)) continue;
        const json& response = operations.at(base::lower_case(method))["responses"]["200"];
        expect_fits(answer, response["content"].at("application/json")["schema"], pattern);
        return;
    }
    ADD_FAILURE() << path << " is not described";
}

} // namespace tactix::test
