#include "words/message.hpp"

#include <nlohmann/json.hpp>

// A message is {"key": ..., "arguments": {...}}. Numbers and text stand for themselves, and any
// other value is an object whose field names its type.
namespace tactix::words {

NLOHMANN_JSON_SERIALIZE_ENUM(List::Kind, {{List::Kind::all, "all"},
                                          {List::Kind::any, "any"},
                                          {List::Kind::plain, "plain"},
                                          {List::Kind::sentences, "sentences"}})

namespace {

using StoredJson = nlohmann::ordered_json;

struct ValueWriter {
    StoredJson operator()(const auto& plain) const { return plain; }
    StoredJson operator()(const Moves& moves) const { return {{"moves", moves.san}}; }
    StoredJson operator()(const List& list) const {
        StoredJson items = StoredJson::array();
        for (const Message& item : list.items) items.push_back((*this)(item));
        return {{"list", list.kind}, {"items", std::move(items)}};
    }
    StoredJson operator()(const Message& message) const {
        StoredJson arguments = StoredJson::object();
        for (const auto& [name, value] : message.arguments)
            arguments[name] = std::visit(*this, value.held);
        return {{"key", message.key}, {"arguments", std::move(arguments)}};
    }
};

Message read_message(const StoredJson& json);

Value read_value(const StoredJson& json) {
    if (json.is_number_integer()) return json.get<std::int64_t>();
    if (json.is_number()) return json.get<double>();
    if (json.is_string()) return json.get<std::string>();
    if (json.contains("moves")) return Moves{json.at("moves")};
    if (!json.contains("list")) return read_message(json);
    List list{.items = {}, .kind = json.at("list")};
    for (const StoredJson& item : json.at("items")) list.items.push_back(read_message(item));
    return list;
}

Message read_message(const StoredJson& json) {
    Message message(json.at("key").get<std::string>());
    for (const auto& [name, value] : json.at("arguments").items())
        message.set(name, read_value(value));
    return message;
}

} // namespace

std::string to_stored(const Message& message) {
    if (message.empty()) return "";
    return ValueWriter{}(message).dump(-1, ' ', false, StoredJson::error_handler_t::replace);
}

Message from_stored(std::string_view text) {
    if (!text.starts_with(R"({"key":)")) return verbatim(text);
    try {
        return read_message(StoredJson::parse(text));
    } catch (const StoredJson::exception&) {
        return verbatim(text);
    }
}

} // namespace tactix::words
