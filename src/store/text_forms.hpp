#pragma once

#include "base/fields.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "chess/move.hpp"
#include "words/message.hpp"

#include <fmt/format.h>

#include <vector>

namespace tactix::store {

// Specialise this for a type that is stored as one column of text.
template <typename T>
struct TextForm;

template <typename T>
concept HasTextForm = requires { sizeof(TextForm<T>); };

template <base::DescribedEnum Enum>
struct TextForm<Enum> {
    static std::string_view write(Enum value) { return base::word(value); }
    static Enum read(std::string_view text) { return base::parse_word<Enum>(text).value(); }
};

// In UCI, separated by spaces.
template <>
struct TextForm<std::vector<chess::Move>> {
    static std::string write(std::span<const chess::Move> moves) { return chess::to_uci(moves); }
    static std::vector<chess::Move> read(std::string_view text) {
        std::vector<chess::Move> moves;
        while (!text.empty()) moves.push_back(chess::Move::from_uci(base::take_word(text)).value());
        return moves;
    }
};

// Separated by spaces.
template <IsId Id>
struct TextForm<std::vector<Id>> {
    static std::string write(std::span<const Id> ids) {
        std::string text;
        for (const Id id : ids) text += fmt::format("{}{}", text.empty() ? "" : " ", id);
        return text;
    }
    static std::vector<Id> read(std::string_view text) {
        std::vector<Id> ids;
        while (!text.empty())
            ids.push_back(Id{base::parse_number<std::int64_t>(base::take_word(text)).value()});
        return ids;
    }
};

// A line each, so none may hold a line break.
template <>
struct TextForm<std::vector<std::string>> {
    static std::string write(std::span<const std::string> lines) {
        return fmt::to_string(fmt::join(lines, "\n"));
    }
    static std::vector<std::string> read(std::string_view text) {
        std::vector<std::string> lines;
        while (!text.empty()) lines.emplace_back(base::take_until(text, "\n"));
        return lines;
    }
};

template <>
struct TextForm<words::Message> {
    static std::string write(const words::Message& message) { return to_stored(message); }
    static words::Message read(std::string_view text) { return words::from_stored(text); }
};

// A line each.
template <>
struct TextForm<std::vector<words::Message>> {
    static std::string write(std::span<const words::Message> messages) {
        return TextForm<std::vector<std::string>>::write(
            base::transformed(messages, words::to_stored));
    }
    static std::vector<words::Message> read(std::string_view text) {
        return base::transformed(TextForm<std::vector<std::string>>::read(text),
                                 words::from_stored);
    }
};

} // namespace tactix::store
