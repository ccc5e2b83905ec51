#pragma once

#include "base/error.hpp"
#include "cluster/endpoint.hpp"

#include <nats/nats.h>

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

// The little of NATS that Tactix uses, with owners for libnats's handles. Nothing here throws
// because the server is away for a while: callers try again later.
namespace tactix::cluster {

using Milliseconds = std::chrono::milliseconds;

template <auto destroy>
struct Destroyer {
    void operator()(auto* handle) const { destroy(handle); }
};

template <typename Handle, auto destroy>
using Owned = std::unique_ptr<Handle, Destroyer<destroy>>;

// Nothing answers at the address, which unlike a wrong token may mend itself.
class Unreachable : public base::Error {
public:
    using base::Error::Error;
};

// The words of libnats for a failure that has just happened on this thread.
std::string last_nats_error(natsStatus status);

// Must not outlive the Mailbox or Queue that it came from.
class Message {
public:
    explicit Message(natsMsg* message) : message_(message) {}

    std::string_view subject() const;
    std::string_view body() const;
    std::string reply_subject() const;

    // For a message peeked at in a Queue:
    std::uint64_t sequence() const;

    // For a message taken from a Queue:
    std::uint64_t deliveries() const;
    void acknowledge() const;
    void hand_back() const;
    void renew_lease() const;

private:
    Owned<natsMsg, natsMsg_Destroy> message_;
};

// Safe to use from several threads. Once made, it reconnects by itself for as long as it takes.
class Connection {
public:
    explicit Connection(const Endpoint& endpoint);

    bool connected() const;
    // Throws if the server has sent us away for good, as after a change of token.
    void require_open() const;

    void publish(const std::string& subject, std::string_view body,
                 const std::string& reply_subject = {}) const;
    // Whether anybody is subscribed, replying or not. It sends them empty messages.
    bool has_listener(const std::string& subject) const;
    // Waits until the server has everything published so far.
    void flush(Milliseconds timeout) const;

    natsConnection* handle() const { return connection_.get(); }
    const std::string& url() const { return url_; }

private:
    std::string url_;
    Owned<natsConnection, natsConnection_Destroy> connection_;
};

// Throws if the server lets in a client that has no token.
void require_guarded(const Endpoint& endpoint);

// A plain subscription: what is published while nobody listens is gone.
class Mailbox {
public:
    Mailbox(const Connection& connection, const std::string& subject);

    std::optional<Message> next(Milliseconds patience = {}) const;

private:
    Owned<natsSubscription, natsSubscription_Destroy> subscription_;
};

} // namespace tactix::cluster
