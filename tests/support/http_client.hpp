#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tactix::test {

struct HttpReply {
    int status = 0;
    std::string head;
    std::string body;

    // Empty where there is none. The name is matched exactly.
    [[nodiscard]] std::string header(std::string_view name) const;
};

// One blocking connection to a port of 127.0.0.1, plain enough to send broken requests too.
class HttpClient {
public:
    explicit HttpClient(std::uint16_t port);
    ~HttpClient();
    HttpClient(const HttpClient&) = delete;
    HttpClient& operator=(const HttpClient&) = delete;

    // False once the server has closed the connection.
    [[nodiscard]] bool send(std::string_view bytes) const;

    // Nothing if the server closes the connection first.
    std::optional<HttpReply> receive();

    std::optional<HttpReply> exchange(std::string_view bytes);

    // What comes after the last reply, until the server closes the connection.
    std::string rest();

private:
    bool read_more();

    int socket_;
    std::string unread_;
};

// The text of a request with a JSON body.
std::string http_request(std::string_view method, std::string_view path, std::string_view body = "",
                         std::string_view cookie = "");

} // namespace tactix::test
