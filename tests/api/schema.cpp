#include "api/schema.hpp"

#include "embedded/api_description.hpp"
#include "http/message.hpp"

#include <gtest/gtest.h>

namespace tactix::test {
namespace {

using nlohmann::json;

// Follows references, and merges the objects of an allOf.
json resolved(const json& schema) {
    if (schema.contains("$ref")) {
        return resolved(
            api_description().at(json::json_pointer(schema["$ref"].get<std::string>().substr(1))));
    }
    if (!schema.contains("allOf")) return schema;
    json merged = {{"type", "object"}, {"required", json::array()}};
    for (const json& part : schema["allOf"]) {
        const json whole = resolved(part);
        merged["properties"].update(whole["properties"]);
        for (const json& name : whole["required"]) merged["required"].push_back(name);
    }
    return merged;
}

bool is_among(const json& value, const json& list) {
    return std::find(list.begin(), list.end(), value) != list.end();
}

void expect_fits(const json& value, const json& given, const std::string& place) {
    const json schema = resolved(given);
    if (schema.contains("enum")) {
        EXPECT_TRUE(is_among(value, schema["enum"])) << place << " is " << value;
        return;
    }
    const json& type = schema.at("type"); // iterating over a string gives that string
    ASSERT_TRUE(is_among(value.type_name(), type) ||
                (value.is_number_integer() && is_among("integer", type)))
        << place << " is " << value;
    if (value.is_array()) {
        for (const json& item : value) expect_fits(item, schema["items"], place + "[]");
    }
    if (!schema.contains("properties")) return;
    for (const json& name : schema.value("required", json::array())) {
        EXPECT_TRUE(value.contains(name)) << place << " lacks " << name;
    }
    for (const auto& [name, field] : value.items()) {
        ASSERT_TRUE(schema["properties"].contains(name))
            << place << " has the undescribed " << name;
        expect_fits(field, schema["properties"][name], std::string(place).append(".").append(name));
    }
}

} // namespace

const json& api_description() {
    static const json description = json::parse(embedded::api_description().front().data);
    return description;
}

void expect_described(std::string method, std::string_view path, int status, const json& answer) {
    std::ranges::transform(method, method.begin(), [](unsigned char c) { return std::tolower(c); });
    if (status != 200) {
        expect_fits(answer, {{"$ref", "#/components/schemas/Error"}}, "the error");
        return;
    }
    for (const auto& [pattern, operations] : api_description()["paths"].items()) {
        if (!http::match_path(pattern, path)) continue;
        expect_fits(
            answer,
            operations.at(method)["responses"]["200"]["content"].at("application/json")["schema"],
            pattern);
        return;
    }
    ADD_FAILURE() << path << " is not described";
}

} // namespace tactix::test
