#pragma once

#include "base/task.hpp"
#include "http/message.hpp"
#include "words/message.hpp"

#include <chrono>
#include <cstddef>
#include <memory>

namespace tactix::http {

// Each kind of request has threads of its own, so that none waits behind a slower kind.
enum class Lane {
    quick,
    slow,     // reads many rows
    password, // hashes one, which takes 64 MiB
    bulk,     // writes a file, or may read the whole library
    upload,   // reads a file, which may take many seconds
};

// What a request may cost, decided from its head before its body is read.
struct Allowance {
    Lane lane = Lane::quick;
    std::size_t body_bytes = std::size_t{16} * 1024;
};

class Service {
public:
    virtual ~Service() = default;

    // Runs on the I/O thread, and so must not block.
    [[nodiscard]] virtual Allowance allowance(const Request& head) const = 0;

    // Runs on many threads at once. It waits for a search with co_await. Where it blocks its thread
    // instead, as for the disk, it must say so with a base::Waiting.
    virtual base::Task<Response> answer(const Request& request) = 0;

    // The answer to a request that the server itself turns down.
    [[nodiscard]] virtual Response refusal(const Request& head, Status status,
                                           const words::Message& cause) const = 0;
};

struct Limits {
    std::size_t connections = 16'384; // fewer where the process may not open so many files
    std::uint32_t header_bytes = 16 * 1024;
    std::size_t upload_bytes = std::size_t{48} * 1024 * 1024; // all large bodies in memory together
    std::size_t slow_requests = 256;                          // queued or at work in one lane
    std::chrono::milliseconds idle = std::chrono::seconds(75);
    std::chrono::milliseconds request = std::chrono::seconds(10); // from its first byte to its last
    std::chrono::milliseconds transfer = std::chrono::seconds(60); // for a large body, or an answer
};

// An HTTP/1.1 server: one thread moves the bytes, and pools of workers answer.
class Server {
public:
    // Listens at once. Port 0 takes any free port.
    Server(Service& service, const std::string& host, std::uint16_t port, Limits limits = {});
    ~Server();
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    [[nodiscard]] std::uint16_t port() const;
    [[nodiscard]] std::size_t most_connections() const;

    // Serves until `stop`, SIGINT or SIGTERM.
    void run();
    void stop();

private:
    class Listener;
    std::unique_ptr<Listener> listener_;
};

} // namespace tactix::http
