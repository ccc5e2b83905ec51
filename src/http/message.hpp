#pragma once

#include "base/feed.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tactix::http {

enum class Status : std::uint16_t {
    ok = 200,
    not_modified = 304,
    bad_request = 400,
    unauthorized = 401,
    forbidden = 403,
    not_found = 404,
    method_not_allowed = 405,
    conflict = 409,
    content_too_large = 413,
    unsupported_media_type = 415,
    too_many_requests = 429,
    headers_too_large = 431,
    internal_error = 500,
    unavailable = 503,
};

using Fields = std::map<std::string, std::string, std::less<>>;

struct Request {
    std::string method; // HEAD arrives as GET
    std::string path;   // percent-decoded, as is the query
    Fields query;
    Fields headers; // by lower-case name
    std::string body;
    std::string peer; // the client's IP address

    // Empty where there is none.
    [[nodiscard]] std::string_view header(std::string_view name) const;
    [[nodiscard]] std::string_view cookie(std::string_view name) const;
};

struct Response {
    Status status = Status::ok;
    std::vector<std::pair<std::string, std::string>> headers;
    std::string body;
    // In place of a body: what is written to it is sent, until it or the connection is closed.
    std::shared_ptr<base::Feed> feed{};

    // Empty where there is none. The name is matched exactly.
    [[nodiscard]] std::string_view header(std::string_view name) const;
};

Response content(std::string type, std::string body);

// `file_name` goes into a header as it is, so it must not come from a user.
Response download(std::string type, std::string_view file_name, std::string body);

// With each %XX as its byte. Malformed text stays as it is.
std::string percent_decoded(std::string_view text);

// The values of the pattern's {parameters}, if the path has the pattern's form.
std::optional<Fields> match_path(std::string_view pattern, std::string_view path);

} // namespace tactix::http
