#pragma once

#include "base/ids.hpp"

#include <boost/describe.hpp>
#include <boost/mp11/algorithm.hpp>

#include <optional>
#include <string>
#include <string_view>

// A struct lists its fields once, with BOOST_DESCRIBE_STRUCT. Its rows in the database and its JSON
// then follow from their names. A field whose name is a keyword of C++ ends in "_", which they
// drop.
namespace tactix::base {

template <typename T>
concept DescribedStruct = boost::describe::has_describe_members<T>::value;

// An enum made by BOOST_DEFINE_ENUM_CLASS is stored and sent as the names of its values.
template <typename T>
concept DescribedEnum = boost::describe::has_describe_enumerators<T>::value;

template <typename T>
concept Optional = requires(T value) { value.has_value(); };

// Calls `visit(name, field)` for each described field, with those of the bases first.
template <typename Struct, typename Visit>
void for_each_field(Struct& object, const Visit& visit) {
    using namespace boost::describe;
    using Fields = describe_members<std::remove_const_t<Struct>, mod_public | mod_inherited>;
    boost::mp11::mp_for_each<Fields>([&](auto field) {
        constexpr std::string_view name = decltype(field)::name;
        visit(name.substr(0, name.find_last_not_of('_') + 1), object.*field.pointer);
    });
}

template <DescribedEnum Enum>
std::string_view word(Enum value) {
    return boost::describe::enum_to_string(value, "");
}

template <DescribedEnum Enum>
std::optional<Enum> parse_word(std::string_view text) {
    Enum value{};
    const bool known = boost::describe::enum_from_string(std::string(text).c_str(), value);
    return known && word(value) == text ? std::optional(value) : std::nullopt;
}

// The types below say how a field is written in JSON, which leaves an empty std::optional out.

// Left out unless it is true.
struct Flag {
    bool is_set = false;

    Flag(bool set = false) : is_set(set) {}
    operator bool() const { return is_set; }
};

// Written as null when it is empty.
template <typename T>
struct OrNull : std::optional<T> {
    OrNull(std::optional<T> given = {}) : std::optional<T>(std::move(given)) {}
};

// A struct or map whose fields are written among those of the struct that holds it.
template <typename T>
struct Inlined : T {
    using Fields = T;
};

template <template <typename> typename Wrapper, typename T>
inline constexpr bool is_a = false;
template <template <typename> typename Wrapper, typename T>
inline constexpr bool is_a<Wrapper, Wrapper<T>> = true;

} // namespace tactix::base
