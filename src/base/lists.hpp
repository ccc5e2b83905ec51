#pragma once

#include "words/message.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace tactix::base {

// What `change` gives for each item, in order.
template <typename Items, typename Change>
auto transformed(const Items& items, const Change& change) {
    std::vector<std::remove_cvref_t<decltype(std::invoke(change, *items.begin()))>> results;
    results.reserve(items.size());
    for (const auto& item : items) results.push_back(std::invoke(change, item));
    return results;
}

inline std::optional<std::string> unless_empty(std::string text) {
    return text.empty() ? std::nullopt : std::optional(std::move(text));
}

inline std::optional<words::Message> unless_empty(words::Message message) {
    return message.empty() ? std::nullopt : std::optional(std::move(message));
}

} // namespace tactix::base
