#pragma once

#include "http/message.hpp"
#include "store/columns.hpp"
#include "store/filter.hpp"

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <span>

namespace tactix::api {

using Json = nlohmann::json;

// The fields of a JSON body or of a query. A field that is missing where it is needed, of the wrong
// type or out of bounds is refused with a 400 that names it. Null counts as missing.
class Input {
public:
    // An empty body has no fields.
    static Input from_body(std::string_view text);
    static Input from_query(const http::Fields& query);

    [[nodiscard]] bool has(std::string_view name) const;
    // It is an empty text or list.
    [[nodiscard]] bool is_empty(std::string_view name) const;

    [[nodiscard]] std::string text(std::string_view name, std::size_t most_characters) const;
    // Text that is not blank and has no line break or other control character.
    [[nodiscard]] std::string line(std::string_view name, std::size_t most_characters) const;
    // An id, or a link that ends in one.
    [[nodiscard]] std::string puzzle_id(std::string_view name) const;
    // A list of one or more short texts.
    [[nodiscard]] std::vector<std::string> lines(std::string_view name, std::size_t most_lines,
                                                 std::size_t most_characters) const;
    [[nodiscard]] std::int64_t integer(std::string_view name, std::int64_t least,
                                       std::int64_t most) const;
    [[nodiscard]] std::int64_t id(std::string_view name) const;
    [[nodiscard]] double number(std::string_view name, double least, double most) const;
    [[nodiscard]] bool boolean(std::string_view name) const;
    // A boolean that is false when missing.
    [[nodiscard]] bool flag(std::string_view name) const { return has(name) && boolean(name); }
    [[nodiscard]] Input object(std::string_view name) const;

    // The place of the field's value among the choices.
    [[nodiscard]] std::size_t choice(std::string_view name,
                                     std::span<const std::string_view> choices) const;

    template <store::Worded Enum>
    [[nodiscard]] Enum word(std::string_view name) const {
        return static_cast<Enum>(choice(name, store::words<Enum>));
    }

    // From the fields of the schema Filter. It has no viewer yet: see train::visible_filter.
    [[nodiscard]] store::Filter filter() const;

private:
    explicit Input(Json fields);

    [[nodiscard]] const Json& field(std::string_view name) const;

    std::shared_ptr<const Json> fields_;
};

} // namespace tactix::api
