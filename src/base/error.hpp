#pragma once

#include "words/message.hpp"

#include <fmt/core.h>

#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <system_error>

namespace tactix::base {

// A failure that the user will read: its message names the cause and, where it can, what to do.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& message) : std::runtime_error(message) {}
    // For one of which a user of the site is told less than the log is, such as no path.
    Error(const std::string& logged, words::Message told);

    template <typename First, typename... Rest>
    Error(fmt::format_string<const First&, const Rest&...> format, const First& first,
          const Rest&... rest)
        : std::runtime_error(fmt::format(format, first, rest...)) {}

    // For a user of the site. Without a key, it is the English of what().
    [[nodiscard]] words::Message message() const;

private:
    std::shared_ptr<const words::Message> message_;
};

// An error that can reach a user of the site, and so comes from the catalogue. what() is English.
class Problem : public Error {
public:
    explicit Problem(const words::Message& message);
    explicit Problem(std::string_view key, words::Arguments arguments = {});
};

// "club.pgn: it holds no games".
words::Message in_file(std::string_view file, words::Message cause);

// Tells whoever runs the server of a failure that no user is waiting for.
using Warn = std::function<void(std::string_view)>;

// The words for an errno value.
inline std::string system_message(int code) {
    return std::generic_category().message(code);
}

} // namespace tactix::base
