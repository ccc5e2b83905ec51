#include "support/http_client.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <bit>
#include <stdexcept>

namespace tactix::test {

std::string HttpReply::header(std::string_view name) const {
    const std::string label = fmt::format("\r\n{}: ", name);
    const std::size_t found = head.find(label);
    if (found == std::string::npos) return "";
    const std::size_t start = found + label.size();
    return head.substr(start, head.find('\r', start) - start);
}

HttpClient::HttpClient(std::uint16_t port)
    : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const auto address = std::bit_cast<sockaddr>(sockaddr_in{.sin_family = AF_INET,
                                                             .sin_port = htons(port),
                                                             .sin_addr = {htonl(INADDR_LOOPBACK)},
                                                             .sin_zero = {}});
    if (connect(socket_, &address, sizeof address) != 0) {
        close(socket_);
        throw std::runtime_error(fmt::format("nothing listens on port {}", port));
    }
}

HttpClient::~HttpClient() {
    close(socket_);
}

bool HttpClient::send(std::string_view bytes) const {
    return ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
}

std::string HttpClient::rest() {
    while (read_more()) {
    }
    return unread_;
}

bool HttpClient::read_more() {
    std::array<char, 4096> chunk{};
    const ssize_t size = recv(socket_, chunk.data(), chunk.size(), 0);
    if (size > 0) unread_.append(chunk.data(), static_cast<std::size_t>(size));
    return size > 0;
}

std::optional<HttpReply> HttpClient::receive() {
    constexpr std::string_view blank_line = "\r\n\r\n";
    while (unread_.find(blank_line) == std::string::npos) {
        if (!read_more()) return std::nullopt;
    }
    HttpReply reply;
    reply.head = unread_.substr(0, unread_.find(blank_line) + blank_line.size());
    reply.status = std::stoi(reply.head.substr(reply.head.find(' ')));
    const std::size_t length = std::stoul("0" + reply.header("Content-Length"));
    while (unread_.size() < reply.head.size() + length) {
        if (!read_more()) return std::nullopt;
    }
    reply.body = unread_.substr(reply.head.size(), length);
    unread_.erase(0, reply.head.size() + length);
    return reply;
}

std::optional<HttpReply> HttpClient::exchange(std::string_view bytes) {
    return send(bytes) ? receive() : std::nullopt;
}

std::string http_request(std::string_view method, std::string_view path, std::string_view body,
                         std::string_view cookie) {
    return fmt::format(
        "{} {} HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {}\r\nContent-Type: application/json\r\n"
        "Content-Length: {}\r\n\r\n{}",
        method, path, cookie, body.size(), body);
}

} // namespace tactix::test
