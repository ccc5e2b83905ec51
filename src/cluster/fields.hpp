#pragma once

#include "base/error.hpp"
#include "base/text.hpp"
#include "cluster/protocol.hpp"

#include <nlohmann/json.hpp>

// Checked access to the JSON of a message. A check that fails throws, and decode() catches that.
namespace tactix::cluster {

using Json = nlohmann::json;

inline const std::string& text_field(const Json& object, const char* name) {
    return object.at(name).get_ref<const std::string&>();
}

inline const Json::array_t& list_field(const Json& object, const char* name) {
    return object.at(name).get_ref<const Json::array_t&>();
}

template <typename Number>
Number number_in(const Json& value, std::string_view name, Number least, Number most) {
    const bool right_kind =
        std::is_integral_v<Number> ? value.is_number_integer() : value.is_number();
    if (!right_kind || value.get<double>() < static_cast<double>(least) ||
        value.get<double>() > static_cast<double>(most)) {
        throw base::Error("{} is not a number from {} to {}", name, least, most);
    }
    return value.get<Number>();
}

template <typename Number>
Number number_field(const Json& object, const char* name, Number least, Number most) {
    return number_in(object.at(name), name, least, most);
}

inline Json score_json(const std::optional<chess::Score>& score) {
    return score ? Json(score->text()) : Json();
}

inline std::optional<chess::Score> score_in(const Json& value) {
    if (value.is_null()) return std::nullopt;
    const auto score = chess::Score::parse(value.get_ref<const std::string&>());
    if (!score) throw base::Error("a score is unreadable");
    return score;
}

inline Json manifest_json(const Manifest& manifest) {
    return {{"batch", manifest.batch},
            {"engine", manifest.engine},
            {"settings", manifest.settings},
            {"digests", manifest.digests}};
}

inline Manifest manifest_in(const Json& message) {
    Manifest manifest{text_field(message, "batch"), text_field(message, "engine"),
                      text_field(message, "settings")};
    message.at("digests").get_to(manifest.digests);
    if (list_field(message, "games").size() != manifest.digests.size()) {
        throw base::Error("it has not one game for each digest");
    }
    return manifest;
}

inline std::string encode(const Json& message) {
    return message.dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <typename Read>
auto decode(std::string_view text, const Read& read) -> Decoded<decltype(read(Json()))> {
    if (text.size() > max_message_bytes) {
        return tl::unexpected(fmt::format("it is over {} bytes long", max_message_bytes));
    }
    try {
        return read(Json::parse(text));
    } catch (const Json::exception& error) {
        return tl::unexpected("it is malformed: " + base::plain_ascii(error.what(), 200));
    } catch (const base::Error& error) {
        return tl::unexpected(base::plain_ascii(error.what(), 200));
    }
}

} // namespace tactix::cluster
