#include "cluster/nats.hpp"

#include <fmt/core.h>

#include <thread>

namespace tactix::cluster {
namespace {

using NatsOptions = Owned<natsOptions, natsOptions_Destroy>;

void require_ok(natsStatus status, std::string_view what) {
    if (status != NATS_OK) throw base::Error("{}: {}", what, last_nats_error(status));
}

NatsOptions connection_options(const Endpoint& endpoint) {
    constexpr int forever = -1;
    constexpr std::int64_t timeout_ms = 5000;
    constexpr std::int64_t reconnect_wait_ms = 250;
    natsOptions* options = nullptr;
    require_ok(natsOptions_Create(&options), "cannot start NATS");
    NatsOptions owned(options);
    require_ok(natsOptions_SetURL(options, endpoint.url.c_str()), endpoint.url);
    natsOptions_SetMaxReconnect(options, forever);
    natsOptions_SetReconnectWait(options, reconnect_wait_ms);
    natsOptions_SetTimeout(options, timeout_ms);
    // A cut link reports no error, so only unanswered pings and stuck writes reveal it.
    natsOptions_SetPingInterval(options, timeout_ms);
    natsOptions_SetMaxPingsOut(options, 2);
    natsOptions_SetWriteDeadline(options, 2 * timeout_ms);
    natsOptions_SetSendAsap(options, true);
    natsOptions_SetFailRequestsOnDisconnect(options, true);
    // The default handler prints; every failure that matters is seen by the call that it affects.
    natsOptions_SetErrorHandler(
        options, [](natsConnection*, natsSubscription*, natsStatus, void*) {}, nullptr);
    if (endpoint.url.starts_with("tls://") || !endpoint.tls_ca.empty()) {
        require_ok(natsOptions_SetSecure(options, true), "cannot use TLS");
    }
    if (!endpoint.tls_ca.empty() &&
        natsOptions_LoadCATrustedCertificates(options, endpoint.tls_ca.c_str()) != NATS_OK) {
        throw base::Error("{}: cannot read a certificate in PEM form from it",
                          endpoint.tls_ca.string());
    }
    return owned;
}

std::string token_refused(const std::string& url) {
    return fmt::format(
        "the NATS server at {} refused the token. Set ${} to the one that the coordinator uses",
        url, token_variable);
}

} // namespace

std::string last_nats_error(natsStatus status) {
    natsStatus last = NATS_OK;
    const char* const detail = nats_GetLastError(&last);
    if (detail == nullptr || last != status) return natsStatus_GetText(status);
    // The text starts with the place in libnats's source, as in "(conn.c:2000): ".
    const std::string_view text = detail;
    const std::size_t place_end = text.find("): ");
    return std::string(place_end == std::string_view::npos ? text : text.substr(place_end + 3));
}

std::string_view Message::subject() const {
    return natsMsg_GetSubject(message_.get());
}

std::string_view Message::body() const {
    return {natsMsg_GetData(message_.get()),
            static_cast<std::size_t>(natsMsg_GetDataLength(message_.get()))};
}

std::string Message::reply_subject() const {
    const char* const subject = natsMsg_GetReply(message_.get());
    return subject == nullptr ? "" : subject;
}

std::uint64_t Message::sequence() const {
    return natsMsg_GetSequence(message_.get());
}

std::uint64_t Message::deliveries() const {
    jsMsgMetaData* data = nullptr;
    if (natsMsg_GetMetaData(&data, message_.get()) != NATS_OK) return 1;
    return Owned<jsMsgMetaData, jsMsgMetaData_Destroy>(data)->NumDelivered;
}

void Message::acknowledge() const {
    natsMsg_Ack(message_.get(), nullptr);
}

void Message::hand_back() const {
    natsMsg_Nak(message_.get(), nullptr);
}

void Message::renew_lease() const {
    natsMsg_InProgress(message_.get(), nullptr);
}

Connection::Connection(const Endpoint& endpoint) : url_(endpoint.url) {
    require_token_apart(endpoint);
    const NatsOptions options = connection_options(endpoint);
    natsOptions_SetToken(options.get(), endpoint.token.c_str());
    natsConnection* connection = nullptr;
    const natsStatus status = natsConnection_Connect(&connection, options.get());
    connection_.reset(connection);
    switch (status) {
    case NATS_OK: return;
    case NATS_CONNECTION_AUTH_FAILED: throw base::Error(token_refused(url_));
    case NATS_SSL_ERROR:
        throw base::Error(
            "TLS with {} failed: {}. The server's certificate must name that host, and "
            "be trusted by the system or by --tls-ca",
            url_, last_nats_error(status));
    case NATS_SECURE_CONNECTION_WANTED:
        throw base::Error("the NATS server at {} does not offer TLS", url_);
    case NATS_INVALID_ARG:
        throw base::Error("{} is no NATS URL. Write it as nats://HOST:PORT", url_);
    default: throw Unreachable("no NATS server answers at {}", url_);
    }
}

bool Connection::connected() const {
    return natsConnection_Status(handle()) == NATS_CONN_STATUS_CONNECTED;
}

void Connection::require_open() const {
    if (!natsConnection_IsClosed(handle())) return;
    const char* cause = nullptr;
    if (natsConnection_GetLastError(handle(), &cause) == NATS_CONNECTION_AUTH_FAILED) {
        throw base::Error(token_refused(url_));
    }
    throw base::Error("the NATS server at {} closed the connection: {}", url_, cause);
}

void Connection::publish(const std::string& subject, std::string_view body,
                         const std::string& reply_subject) const {
    if (!connected()) return;
    const auto size = static_cast<int>(body.size());
    if (reply_subject.empty()) {
        natsConnection_Publish(handle(), subject.c_str(), body.data(), size);
    } else {
        natsConnection_PublishRequest(handle(), subject.c_str(), reply_subject.c_str(), body.data(),
                                      size);
    }
}

bool Connection::has_listener(const std::string& subject) const {
    const auto is_heard = [&] {
        constexpr std::int64_t timeout_ms = 1000;
        natsMsg* reply = nullptr;
        const natsStatus status =
            natsConnection_Request(&reply, handle(), subject.c_str(), nullptr, 0, timeout_ms);
        natsMsg_Destroy(reply);
        return status == NATS_OK || status == NATS_TIMEOUT;
    };
    if (!is_heard()) return false;
    // The server may not have noticed yet that one was killed.
    std::this_thread::sleep_for(Milliseconds(500));
    return is_heard();
}

void Connection::flush(Milliseconds timeout) const {
    if (connected()) natsConnection_FlushTimeout(handle(), timeout.count());
}

void require_guarded(const Endpoint& endpoint) {
    natsConnection* connection = nullptr;
    const natsStatus status =
        natsConnection_Connect(&connection, connection_options(endpoint).get());
    natsConnection_Destroy(connection);
    if (status != NATS_OK) return;
    throw base::Error("the NATS server at {} lets anybody in. Give it an authorization token",
                      endpoint.url);
}

Mailbox::Mailbox(const Connection& connection, const std::string& subject) {
    natsSubscription* subscription = nullptr;
    require_ok(natsConnection_SubscribeSync(&subscription, connection.handle(), subject.c_str()),
               connection.url());
    subscription_.reset(subscription);
}

std::optional<Message> Mailbox::next(Milliseconds patience) const {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    natsMsg* message = nullptr;
    natsStatus status = NATS_NO_RESPONDERS;
    // The server's notes that nobody heard a request arrive here too.
    while (status == NATS_NO_RESPONDERS || status == NATS_SLOW_CONSUMER) {
        status = natsSubscription_NextMsg(&message, subscription_.get(), patience.count());
    }
    if (status == NATS_OK) return Message(message);
    // A failure returns at once, and the caller's loop would spin.
    std::this_thread::sleep_until(deadline);
    return std::nullopt;
}

} // namespace tactix::cluster
