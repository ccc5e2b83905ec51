#pragma once

#include "base/error.hpp"

namespace tactix {

enum class Fault { bad_input, not_logged_in, forbidden, not_found, conflict, too_often, busy };

// A request that is turned down, with nothing changed. The message is for the user who made it.
class Refusal : public base::Problem {
public:
    Refusal(Fault fault, const words::Message& message) : Problem(message), fault_(fault) {}
    Refusal(Fault fault, std::string_view key, words::Arguments arguments = {})
        : Problem(key, std::move(arguments)), fault_(fault) {}

    [[nodiscard]] Fault fault() const { return fault_; }

private:
    Fault fault_;
};

// What was looked for. Without it, the request is refused as not found, with that message.
template <typename Found>
auto found_or_refuse(Found found, std::string_view key, words::Arguments arguments = {}) {
    if (!found) throw Refusal(Fault::not_found, key, std::move(arguments));
    return *std::move(found);
}

// Runs `read` on what a user sent, and makes any error of its theirs.
template <typename Read>
auto as_users_input(const Read& read) {
    try {
        return read();
    } catch (const base::Error& error) {
        throw Refusal(Fault::bad_input, error.message());
    }
}

} // namespace tactix
