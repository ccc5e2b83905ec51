#pragma once

#include "base/error.hpp"
#include "base/json_schema.hpp"
#include "base/text.hpp"
#include "cluster/protocol.hpp"
#include "embedded/message_schemas.hpp"

#include <nlohmann/json.hpp>

// Checked access to the JSON of a message. A check that fails throws, and decode() catches that.
namespace tactix::cluster {

using Json = nlohmann::json;

// Throws unless the value fits the schema of that name in messages.json.
inline void require_fit(const Json& value, const std::string& name) {
    static const auto schemas = [] {
        const Json document = Json::parse(embedded::message_schemas().front().data);
        std::map<std::string, base::JsonSchema> all;
        for (const auto& [key, rules] : document.items()) all.try_emplace(key, rules, document);
        return all;
    }();
    if (const auto fault = schemas.at(name).find_fault(value, name)) throw base::Error(*fault);
}

inline const std::string& text_field(const Json& object, const char* name) {
    return object.at(name).get_ref<const std::string&>();
}

// For bounds that depend on the game, which no schema knows.
inline int number_in(const Json& value, std::string_view name, int least, int most) {
    if (!value.is_number_integer() || value.get<double>() < least || value.get<double>() > most)
        throw base::Error("{} is not a number from {} to {}", name, least, most);
    return value;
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
    require_fit(message, "Manifest");
    Manifest manifest{text_field(message, "batch"), text_field(message, "engine"),
                      text_field(message, "settings")};
    message.at("digests").get_to(manifest.digests);
    if (message.at("games").size() != manifest.digests.size()) {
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
