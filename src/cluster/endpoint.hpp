#pragma once

#include <filesystem>
#include <string>

namespace tactix::cluster {

// The token is never a flag or part of a URL, where every user of the machine could read it.
inline constexpr const char* token_variable = "TACTIX_NATS_TOKEN";

// How to reach a NATS server.
struct Endpoint {
    std::string url; // nats://HOST:PORT, or tls://HOST:PORT to insist on TLS.
    std::string token;
    std::filesystem::path tls_ca{}; // Certificates to trust, beside the system's.
};

std::string token_from_environment();

// Throws unless there is a token, and the URL has none.
void require_token_apart(const Endpoint& endpoint);

std::string host_name();

} // namespace tactix::cluster
