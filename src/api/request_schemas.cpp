#include "api/request_schemas.hpp"

#include "api/input.hpp"
#include "base/text.hpp"
#include "embedded/api_description.hpp"

#include <nlohmann/json.hpp>

namespace tactix::api {

RequestSchemas request_schemas(std::string_view method, std::string_view pattern) {
    static const Json description = Json::parse(embedded::api_description().front().data);
    const Json& operation = description.at("paths").at(pattern).at(base::lower_case(method));
    const Json no_fields = {{"type", "object"}, {"properties", Json::object()}};
    Json query = no_fields;
    for (const Json& parameter : operation.value("parameters", Json::array())) {
        if (parameter.at("in") != "query") continue;
        const std::string name = parameter.at("name");
        query["properties"][name] = parameter.at("schema");
        if (parameter.value("required", false)) query["required"].push_back(name);
    }
    const Json::json_pointer body("/requestBody/content/application~1json/schema");
    return {{query, description},
            {operation.contains(body) ? operation[body] : no_fields, description}};
}

} // namespace tactix::api
