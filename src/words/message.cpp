#include "words/message.hpp"

#include <algorithm>

namespace tactix::words {

Message::Message() = default;
Message::Message(std::string named) : key(std::move(named)) {}
Message::Message(std::string_view named, std::vector<Argument> given)
    : key(named), arguments(std::move(given)) {}
Message::Message(const Message&) = default;
Message::Message(Message&&) noexcept = default;
Message& Message::operator=(const Message&) = default;
Message& Message::operator=(Message&&) noexcept = default;
Message::~Message() = default;
bool Message::operator==(const Message&) const = default;

bool Message::empty() const {
    return key.empty() && arguments.empty();
}

Message& Message::set(std::string_view name, Value value) {
    const auto known = std::ranges::find(arguments, name, &Argument::name);
    if (known == arguments.end()) {
        arguments.push_back({std::string(name), std::move(value)});
    } else {
        known->value = std::move(value);
    }
    return *this;
}

Value::Value(double number) : held(number) {}
Value::Value(const char* text) : held(std::string(text)) {}
Value::Value(std::string_view text) : held(std::string(text)) {}
Value::Value(std::string text) : held(std::move(text)) {}
Value::Value(Moves moves) : held(std::move(moves)) {}

Value::Value(Message message) : held(std::move(message)) {}
Value::Value(List list) : held(std::move(list)) {}
Value::Value(const Value&) = default;
Value::Value(Value&&) noexcept = default;
Value& Value::operator=(const Value&) = default;
Value& Value::operator=(Value&&) noexcept = default;
Value::~Value() = default;
bool Value::operator==(const Value&) const = default;

Message verbatim(Value value) {
    const auto* const text = std::get_if<std::string>(&value.held);
    if (text != nullptr && text->empty()) return {};
    return {"", {{"value", std::move(value)}}};
}

Message with_text_changed(Message message, std::string (*change)(std::string_view)) {
    for (auto& [name, value] : message.arguments) {
        if (auto* const text = std::get_if<std::string>(&value.held)) {
            *text = change(*text);
        } else if (auto* const inner = std::get_if<Message>(&value.held)) {
            *inner = with_text_changed(*inner, change);
        } else if (auto* const list = std::get_if<List>(&value.held)) {
            for (Message& item : list->items) item = with_text_changed(item, change);
        }
    }
    return message;
}

std::string code_of(const Message& error) {
    constexpr std::string_view family = "error.";
    if (error.key.starts_with(family))
        return error.key.substr(family.size(), error.key.find('.', family.size()) - family.size());
    const auto cause = std::ranges::find(error.arguments, "cause", &Argument::name);
    const Message* const inner =
        cause == error.arguments.end() ? nullptr : std::get_if<Message>(&cause->value.held);
    return inner != nullptr ? code_of(*inner) : "other";
}

Message sentences(std::vector<Message> messages) {
    std::erase_if(messages, [](const Message& message) { return message.empty(); });
    if (messages.size() > 1) return verbatim(List{std::move(messages), List::Kind::sentences});
    return messages.empty() ? Message() : std::move(messages.front());
}

} // namespace tactix::words
