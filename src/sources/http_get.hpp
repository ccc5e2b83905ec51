#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tactix::sources {

struct HttpRequest {
    std::string url;
    std::vector<std::string> headers;
    std::function<void(std::string_view)> on_body; // Called for a 200 or 206 only. It may throw.
    std::function<void()> on_tick;                 // Called about once a second. It may throw.
};

struct HttpAnswer {
    long status = 0;
    std::string etag;
    std::string location;
    std::string content_length;
    std::string content_range;
    std::chrono::seconds retry_after{};
    std::string failure; // Set if the connection failed, perhaps after part of the body.
};

// One GET. A redirect is followed only within the same scheme, host and port, so that nothing but
// the named server is ever asked.
HttpAnswer http_get(const HttpRequest& request);

} // namespace tactix::sources
