#pragma once

#include "base/json_schema.hpp"
#include "http/message.hpp"
#include "store/columns.hpp"

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <span>

namespace tactix::api {

using Json = nlohmann::json;

// The fields of a JSON body or of a query. One that does not fit the route's schema in
// openapi.json, or is missing where it is needed, is refused with a 400 that names it. That
// happens when a field is first asked for, so that a route can first refuse whoever asks.
class Input {
public:
    // An empty body has no fields. The schema must outlive the input.
    static Input from_body(std::string_view text, const base::JsonSchema& schema);
    static Input from_query(const http::Fields& query, const base::JsonSchema& schema);

    // Null counts as missing.
    [[nodiscard]] bool has(std::string_view name) const;

    [[nodiscard]] std::string text(std::string_view name) const;
    [[nodiscard]] std::string text_or_blank(std::string_view name) const {
        return has(name) ? text(name) : "";
    }
    [[nodiscard]] std::vector<std::string> texts(std::string_view name) const;
    // An id, or a link that ends in one.
    [[nodiscard]] std::string puzzle_id(std::string_view name) const;
    [[nodiscard]] std::int64_t integer(std::string_view name) const;
    [[nodiscard]] std::optional<std::int64_t> integer_if_any(std::string_view name) const {
        return has(name) ? std::optional(integer(name)) : std::nullopt;
    }
    [[nodiscard]] double number(std::string_view name) const;
    [[nodiscard]] bool boolean(std::string_view name) const;
    // A boolean that is false when missing.
    [[nodiscard]] bool flag(std::string_view name) const { return has(name) && boolean(name); }

    // The place of the field's value among the choices, which the schema must list too.
    [[nodiscard]] std::size_t choice(std::string_view name,
                                     std::span<const std::string_view> choices) const;

    template <store::Worded Enum>
    [[nodiscard]] Enum word(std::string_view name) const {
        return static_cast<Enum>(choice(name, store::words<Enum>));
    }

    // All that the schema describes.
    [[nodiscard]] const Json& fields() const;

private:
    Input(Json fields, const base::JsonSchema& schema);

    [[nodiscard]] const Json& field(std::string_view name) const;

    const base::JsonSchema* schema_;
    std::shared_ptr<Json> fields_;
    mutable bool checked_ = false;
};

} // namespace tactix::api
