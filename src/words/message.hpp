#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// A sentence is a key with arguments until the moment that it is shown. The files in `locales` have
// each whole sentence in ICU's MessageFormat.
namespace tactix::words {

struct Argument;
class Value;

struct Message {
    // Says nothing.
    Message();
    explicit Message(std::string named);
    Message(std::string_view named, std::vector<Argument> given);
    // Out of line, as every folder holds messages.
    Message(const Message&);
    Message(Message&&) noexcept;
    Message& operator=(const Message&);
    Message& operator=(Message&&) noexcept;
    ~Message();

    // Adds the argument, or replaces the one of that name.
    Message& set(std::string_view name, Value value);

    [[nodiscard]] bool empty() const;
    bool operator==(const Message&) const;

    std::string key; // Without one, the only argument is shown by itself.
    std::vector<Argument> arguments;
};

// One move or more in SAN, perhaps with numbers. They are shown in the reader's notation.
struct Moves {
    std::string san;

    bool operator==(const Moves&) const = default;
};

struct List {
    // "a, b, and c"; "a, b, or c"; "a, b, c"; and "A. B. C."
    enum class Kind { all, any, plain, sentences };

    std::vector<Message> items;
    Kind kind = Kind::all;

    bool operator==(const List&) const = default;
};

// A Message as a value is a term, such as "a piece for a pawn", or a cause that a sentence quotes.
// A pattern that writes {name__FORM} gets it with the further argument `form`, to decline it.
class Value {
public:
    Value(std::integral auto number) : held(static_cast<std::int64_t>(number)) {}
    Value(bool) = delete;
    Value(char) = delete;
    Value(double number);
    Value(const char* text);
    Value(std::string_view text);
    Value(std::string text);
    Value(Moves moves);
    Value(Message message);
    Value(List list);
    Value(const Value&);
    Value(Value&&) noexcept;
    Value& operator=(const Value&);
    Value& operator=(Value&&) noexcept;
    ~Value();

    bool operator==(const Value&) const;

    std::variant<std::int64_t, double, std::string, Moves, Message, List> held;
};

struct Argument {
    std::string name;
    Value value;

    bool operator==(const Argument&) const = default;
};

using Arguments = std::vector<Argument>;

// Shows the value with no words around it: what a user wrote, a move or a list.
Message verbatim(Value value);

// One after the other, without those that are empty.
Message sentences(std::vector<Message> messages);

// A list of what users wrote, or of names that are the same in every language.
template <typename Texts>
List list_of(const Texts& texts, List::Kind kind = List::Kind::all) {
    List list{.items = {}, .kind = kind};
    for (const auto& text : texts) list.items.push_back(verbatim(std::string(text)));
    return list;
}

// With `change` made to every text among its arguments, however deep.
Message with_text_changed(Message message, std::string (*change)(std::string_view));

// What tells programs the cause of an error: "name_taken" for "error.name_taken", and "finished"
// for "error.finished.run". A message that only says where a `cause` lies has that one's code.
std::string code_of(const Message& error);

// For the command line and the log.
std::string in_english(const Message& message);

// One line of JSON, or "" for an empty message.
std::string to_stored(const Message& message);
// Any other text, such as a sentence that an earlier release stored, is shown as it is.
Message from_stored(std::string_view text);

} // namespace tactix::words
