#pragma once

#include <nlohmann/json.hpp>

namespace tactix::test {

const nlohmann::json& api_description();

// Fails the test unless openapi.json describes this answer, with every field in it.
void expect_described(std::string_view method, std::string_view path, int status,
                      const nlohmann::json& answer);

} // namespace tactix::test
