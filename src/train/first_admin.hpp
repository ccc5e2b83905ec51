#pragma once

#include "train/accounts.hpp"

#include <mutex>

namespace tactix::train {

// Lets whoever can read the server's log become the administrator of a site that has none. An
// address proves nothing: behind a proxy or in a container, everybody's is the same.
class FirstAdmin {
public:
    FirstAdmin(const Context& context, Accounts& accounts)
        : context_(context), accounts_(accounts) {}

    // A token that serves once, and only until the server stops. None if there is an administrator.
    std::optional<std::string> invite();

    // With credentials it is a new account, even where registration is closed. Without, the
    // visitor's own.
    void accept(Visitor& visitor, std::string_view token,
                const std::optional<Credentials>& credentials);

private:
    const Context& context_;
    Accounts& accounts_;
    std::mutex mutex_;
    std::optional<std::string> token_hash_;
};

} // namespace tactix::train
