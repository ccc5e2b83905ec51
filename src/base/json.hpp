#pragma once

#include "base/error.hpp"
#include "base/fields.hpp"
#include "words/language.hpp"

#include <nlohmann/json.hpp>

#include <ranges>

// Described structs as JSON, and back.
namespace tactix::base {

using Json = nlohmann::json;

// Specialise this for a type that has a form of its own, with `static Json write(const T&)` and, if
// it is ever read, `static T read(const Json&, const JsonLimits&)`. A field that is written as null
// is left out.
template <typename T>
struct JsonForm;

template <typename T>
concept HasJsonForm = requires { sizeof(JsonForm<T>); };

// Text that is not valid UTF-8 is mended.
std::string json_text(const Json& value);

// A whole number loses its ".0".
Json number_json(double number);

// This is where messages become sentences.
template <typename T>
Json to_json(const T& value, const words::Locale& locale = {}) {
    if constexpr (std::same_as<T, words::Message>) {
        return locale.text(value);
    } else if constexpr (HasJsonForm<T>) {
        return JsonForm<T>::write(value);
    } else if constexpr (is_a<Inlined, T>) {
        return to_json<typename T::Fields>(value, locale);
    } else if constexpr (std::same_as<T, Flag>) {
        return value ? Json(true) : Json();
    } else if constexpr (Optional<T>) {
        return value ? to_json(*value, locale) : Json();
    } else if constexpr (DescribedStruct<T>) {
        Json object = Json::object();
        for_each_field(value, [&]<typename Field>(std::string_view name, const Field& field) {
            Json written = to_json(field, locale);
            if constexpr (is_a<Inlined, Field>) {
                object.update(written);
            } else if (is_a<OrNull, Field> || !written.is_null()) {
                object.emplace(name, std::move(written));
            }
        });
        return object;
    } else if constexpr (DescribedEnum<T>) {
        return word(value);
    } else if constexpr (IsTextId<T>) {
        return std::to_string(format_as(value));
    } else if constexpr (std::is_enum_v<T> && !IsId<T>) {
        return name(value);
    } else if constexpr (std::floating_point<T>) {
        return number_json(value);
    } else if constexpr (requires { typename T::mapped_type; }) {
        Json object = Json::object();
        for (const auto& [key, item] : value) object.emplace(key, to_json(item, locale));
        return object;
    } else if constexpr (std::ranges::range<T> && !std::convertible_to<T, std::string_view> &&
                         !std::same_as<T, Json>) {
        Json list = Json::array();
        for (const auto& item : value) list.push_back(to_json(item, locale));
        return list;
    } else {
        return value;
    }
}

// JSON that does not fit what it is read as. The message names the field, and what it must be.
class Misfit : public Problem {
public:
    using Problem::Problem;
};

words::Message not_one_of(std::string_view field, const std::vector<std::string>& choices);

// What a value must keep to besides its C++ type: which fields are required, and the limits of
// each. They are written as a JSON Schema, in which a text's "x-error" is the message for missing
// its "pattern".
class JsonLimits {
public:
    // Forms and people send a whole number as "5" or 5.0 too, and null for a missing field. Our own
    // programs do not, and may send null only where the schema's "type" lists it.
    enum class Typing { loose, strict };

    // Anything of the right type will do.
    JsonLimits();
    // `schema` must outlive this, and have no references: see without_references.
    JsonLimits(const Json& schema, std::string_view name, Typing typing = Typing::loose)
        : schema_(&schema), name_(name), typing_(typing) {}

    [[nodiscard]] JsonLimits of_field(std::string_view name) const;
    // Of a list or a map.
    [[nodiscard]] JsonLimits of_items() const;

    // Each of these throws Misfit.
    void check(const Json& value, bool has_right_type) const;
    void check_null() const;
    [[nodiscard]] Json number(const Json& value, bool whole) const;

private:
    [[noreturn]] void refuse() const;

    const Json* schema_;
    std::string_view name_;
    Typing typing_;
};

// Replaces each "$ref" by what it points to in `document`, to which its neighbours are added.
Json without_references(Json schema, const Json& document);

// Null counts as missing, and unknown fields are ignored. A field that is missing keeps its value.
template <typename T>
void read_json(const Json& json, T& value, const JsonLimits& limits) {
    if constexpr (HasJsonForm<T>) {
        value = JsonForm<T>::read(json, limits);
    } else if constexpr (Optional<T>) {
        if (!json.is_null()) read_json(json, value.emplace(), limits);
    } else if constexpr (DescribedStruct<T>) {
        limits.check(json, json.is_object());
        for_each_field(value, [&](std::string_view name, auto& field) {
            const auto found = json.find(name);
            const JsonLimits own = limits.of_field(name);
            if (found == json.end()) return;
            found->is_null() ? own.check_null() : read_json(*found, field, own);
        });
    } else if constexpr (DescribedEnum<T>) {
        const auto known = json.is_string() ? parse_word<T>(json.get<std::string>()) : std::nullopt;
        limits.check(json, known.has_value());
        value = *known;
    } else if constexpr (std::same_as<T, bool> || std::same_as<T, std::string>) {
        limits.check(json, std::same_as<T, bool> ? json.is_boolean() : json.is_string());
        json.get_to(value);
    } else if constexpr (std::is_arithmetic_v<T> || IsId<T>) {
        const Json number = limits.number(json, !std::floating_point<T>);
        number.get_to(value);
        // Without limits in its schema, a number may be beyond what its field holds.
        if constexpr (std::integral<T>) limits.check(number, Json(value).dump() == number.dump());
    } else if constexpr (std::same_as<T, Json>) {
        value = json;
    } else if constexpr (requires { typename T::mapped_type; }) {
        limits.check(json, json.is_object());
        value.clear();
        for (const auto& [key, item] : json.items()) read_json(item, value[key], limits.of_items());
    } else {
        limits.check(json, json.is_array());
        value.clear();
        for (const Json& item : json) read_json(item, value.emplace_back(), limits.of_items());
    }
}

template <typename T>
T from_json(const Json& json, const JsonLimits& limits = {}) {
    T value{};
    read_json(json, value, limits);
    return value;
}

} // namespace tactix::base
