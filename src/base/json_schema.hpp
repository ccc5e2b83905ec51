#pragma once

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace tactix::base {

// A JSON Schema, checked by valijson. Any thread may use it.
class JsonSchema {
public:
    // Each "$ref" in `rules` points into `document`, and none may lead back to itself. A text's
    // "title" says in words what its "pattern" matches.
    JsonSchema(const nlohmann::json& rules, const nlohmann::json& document);

    // With every "$ref" replaced by what it points to.
    [[nodiscard]] const nlohmann::json& rules() const;

    // Names a field that does not fit, and what it must be. `name` is for the value as a whole.
    [[nodiscard]] std::optional<std::string> find_fault(const nlohmann::json& value,
                                                        std::string_view name) const;

private:
    class Compiled;
    std::shared_ptr<const Compiled> compiled_;
};

// For a fault that comes of what a person typed, and not of how a program sent it.
std::string field_in_words(std::string_view name);

} // namespace tactix::base
