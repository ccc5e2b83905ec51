#pragma once

#include "accounts/users.hpp"

namespace tactix::personal {

// All that is stored about the user, as JSON. A puzzle that they have at stake is left out.
std::string export_data(const Context& context, const accounts::User& user,
                        const words::Language& language);

} // namespace tactix::personal
