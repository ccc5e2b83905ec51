#pragma once

#include <fmt/core.h>

#include <functional>
#include <stdexcept>
#include <string>
#include <system_error>

namespace tactix::base {

// A failure that the user will read: its message names the cause and, where it can, what to do.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& message) : std::runtime_error(message) {}

    template <typename First, typename... Rest>
    Error(fmt::format_string<const First&, const Rest&...> format, const First& first,
          const Rest&... rest)
        : std::runtime_error(fmt::format(format, first, rest...)) {}
};

// Tells whoever runs the server of a failure that no user is waiting for.
using Warn = std::function<void(std::string_view)>;

// The words for an errno value.
inline std::string system_message(int code) {
    return std::generic_category().message(code);
}

} // namespace tactix::base
