#include "cluster/endpoint.hpp"

#include <unistd.h>

#include <array>
#include <cstdlib>

namespace tactix::cluster {

std::string token_from_environment() {
    const char* const token = std::getenv(token_variable);
    return token == nullptr ? "" : token;
}

std::string host_name() {
    std::array<char, 256> name{};
    return gethostname(name.data(), name.size() - 1) == 0 ? name.data() : "localhost";
}

} // namespace tactix::cluster
