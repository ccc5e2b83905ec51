#pragma once

#include "base/subprocess.hpp"
#include "cluster/endpoint.hpp"

#include <memory>
#include <thread>

namespace tactix::cluster {

struct ListenAddress {
    static constexpr int default_port = 4233;

    std::string host;
    int port = default_port;

    // HOST, HOST:PORT or [IPV6]:PORT.
    static std::optional<ListenAddress> parse(std::string_view text);
};

struct OwnServerOptions {
    ListenAddress address;
    // Holds the token and the queues while a run is unfinished, so that its workers can stay
    // through a restart of the coordinator.
    std::filesystem::path folder;
    // Both or neither.
    std::filesystem::path tls_certificate;
    std::filesystem::path tls_key;
};

// A nats-server of our own, which is started again if it dies and never outlives this object.
class OwnServer {
public:
    explicit OwnServer(OwnServerOptions options);

    // How this machine reaches it.
    [[nodiscard]] Endpoint endpoint() const;
    // The shell command that makes another machine a worker.
    [[nodiscard]] std::string worker_command() const;

    // Stops the server and removes its files, so that the next run has a fresh token.
    void discard();

private:
    [[nodiscard]] std::string url(const std::string& host_if_any) const;
    void write_configuration() const;
    void start();
    void supervise(const std::stop_token& stop);

    OwnServerOptions options_;
    std::string program_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> locked_token_file_{nullptr, std::fclose};
    std::string token_;
    std::unique_ptr<base::Subprocess> process_;
    std::jthread supervisor_;
};

} // namespace tactix::cluster
