#include "http/message.hpp"

#include "base/text.hpp"

#include <boost/url/pct_string_view.hpp>

#include <algorithm>

namespace tactix::http {

std::string_view Request::header(std::string_view name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? std::string_view{} : found->second;
}

std::string_view Request::cookie(std::string_view name) const {
    for (std::string_view rest = header("cookie"); !rest.empty();) {
        std::string_view pair = base::take_until(rest, ";");
        pair.remove_prefix(std::min(pair.find_first_not_of(' '), pair.size()));
        if (base::take_until(pair, "=") == name) {
            return pair;
        }
    }
    return {};
}

std::string_view Response::header(std::string_view name) const {
    for (const auto& [key, value] : headers) {
        if (key == name) return value;
    }
    return {};
}

Response content(std::string type, std::string body) {
    return {.status = Status::ok,
            .headers = {{"Content-Type", std::move(type)}},
            .body = std::move(body)};
}

Response download(std::string type, std::string_view file_name, std::string body) {
    Response response = content(std::move(type), std::move(body));
    response.headers.emplace_back("Content-Disposition",
                                  "attachment; filename=\"" + std::string(file_name) + '"');
    return response;
}

std::string percent_decoded(std::string_view text) {
    const auto encoded = boost::urls::make_pct_string_view(text);
    return encoded ? encoded->decode() : std::string(text);
}

std::optional<Fields> match_path(std::string_view pattern, std::string_view path) {
    Fields parameters;
    while (!pattern.empty() || !path.empty()) {
        const std::string_view wanted = base::take_until(pattern, "/");
        const std::string_view given = base::take_until(path, "/");
        if (wanted.starts_with('{') && !given.empty()) {
            parameters.emplace(wanted.substr(1, wanted.size() - 2), given);
        } else if (wanted != given) {
            return std::nullopt;
        }
    }
    return parameters;
}

} // namespace tactix::http
