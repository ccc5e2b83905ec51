#include "base/json_schema.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace tactix::base {
namespace {

std::string fault_of(std::string_view text) {
    static const auto document = nlohmann::json::parse(R"({
        "Count": {"type": "integer", "minimum": 1},
        "Team": {"type": "object", "required": ["size"], "properties": {
            "size": {"$ref": "#/Count", "maximum": 8},
            "short_name": {"type": "string", "pattern": "^[A-Z]+$", "title": "in capitals"},
            "boards": {"type": "array", "minItems": 1, "maxItems": 2, "items": {
                "type": "object",
                "properties": {"side": {"enum": ["white", "black"]}, "games": {"$ref": "#/Count"}}
            }}}}})");
    static const JsonSchema schema(document["Team"], document);
    return schema.find_fault(nlohmann::json::parse(text), "team").value_or("none");
}

TEST(JsonSchemas, NameTheFieldAndWhatItMustBe) {
    const std::pair<const char*, const char*> cases[] = {
        {R"({"size": 8, "short_name": "AB", "boards": [{"side": "white"}], "other": 1})", "none"},
        {"[]", R"("team" must be an object)"},
        {"{}", R"("size" is missing)"},
        {R"({"size": 9})", R"("size" must be a whole number from 1 to 8)"},
        {R"({"size": "1"})", R"("size" must be a whole number from 1 to 8)"},
        {R"({"size": 18446744073709551615})", R"("size" must be a whole number from 1 to 8)"},
        {R"({"size": 1, "short_name": 5})", R"("short_name" must be text)"},
        {R"({"size": 1, "short_name": "ab"})", "the short name must be in capitals"},
        {R"({"size": 1, "boards": []})", R"("boards" must be a list of 1 to 2 items)"},
        {R"({"size": 1, "boards": [{}, {"side": 1}]})", R"("side" must be one of: white, black)"},
        {R"({"size": 1, "boards": [{"games": 0}]})", R"("games" must be a whole number from 1 up)"},
    };
    for (const auto& [text, fault] : cases) EXPECT_EQ(fault_of(text), fault) << text;
}

} // namespace
} // namespace tactix::base
