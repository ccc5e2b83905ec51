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
Value::Value(Date date) : held(date) {}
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

Message sentences(std::vector<Message> messages) {
    std::erase_if(messages, [](const Message& message) { return message.empty(); });
    if (messages.size() > 1) return verbatim(List{std::move(messages), List::Kind::sentences});
    return messages.empty() ? Message() : std::move(messages.front());
}

} // namespace tactix::words
