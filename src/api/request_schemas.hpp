#pragma once

#include "base/json_schema.hpp"

namespace tactix::api {

// What openapi.json lets a route be sent. The query is taken as an object of its parameters.
struct RequestSchemas {
    base::JsonSchema query;
    base::JsonSchema body;
};

RequestSchemas request_schemas(std::string_view method, std::string_view pattern);

} // namespace tactix::api
