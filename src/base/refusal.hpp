#pragma once

#include "base/error.hpp"

namespace tactix {

enum class Fault { bad_input, not_logged_in, forbidden, not_found, conflict, too_often, busy };

// A request that is turned down, with nothing changed. The message is for the user who made it.
class Refusal : public base::Error {
public:
    template <typename... Values>
    Refusal(Fault fault, fmt::format_string<const Values&...> format, const Values&... values)
        : Error(fmt::format(format, values...)), fault_(fault) {}

    // The code tells programs the cause. openapi.json lists them.
    [[nodiscard]] Refusal with_code(const char* code) const {
        Refusal coded = *this;
        coded.code_ = code;
        return coded;
    }

    [[nodiscard]] Fault fault() const { return fault_; }
    [[nodiscard]] const char* code() const { return code_; }

private:
    Fault fault_;
    const char* code_ = nullptr;
};

// What was looked for. Without it, the request is refused as not found, with that message.
template <typename Found>
auto found_or_refuse(Found found, std::string_view message) {
    if (!found) throw Refusal(Fault::not_found, "{}", message);
    return *std::move(found);
}

// Runs `read` on what a user sent, and makes any error of its theirs.
template <typename Read>
auto as_users_input(const Read& read) {
    try {
        return read();
    } catch (const base::Error& error) {
        throw Refusal(Fault::bad_input, "{}", error.what());
    }
}

} // namespace tactix
