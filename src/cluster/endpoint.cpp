#include "cluster/endpoint.hpp"

#include "base/error.hpp"

#include <unistd.h>

#include <array>
#include <cstdlib>

namespace tactix::cluster {

std::string token_from_environment() {
    const char* const token = std::getenv(token_variable);
    return token == nullptr ? "" : token;
}

void require_token_apart(const Endpoint& endpoint) {
    if (endpoint.url.find('@') != std::string::npos) {
        throw base::Error(
            "leave the credentials out of the NATS URL, where other users can see them, "
            "and put the token in ${}",
            token_variable);
    }
    if (endpoint.token.empty()) {
        throw base::Error("a NATS token is required: put it in ${}", token_variable);
    }
}

std::string host_name() {
    std::array<char, 256> name{};
    return gethostname(name.data(), name.size() - 1) == 0 ? name.data() : "localhost";
}

} // namespace tactix::cluster
