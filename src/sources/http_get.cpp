#include "sources/http_get.hpp"

#include <curl/curl.h>

#include <array>
#include <exception>
#include <memory>
#include <optional>

#include "base/error.hpp"

namespace tactix::sources {
namespace {

constexpr long connect_seconds = 20;
constexpr long stalled_seconds = 60;
constexpr int max_redirects = 5;

bool has_body(long status) {
    return status == 200 || status == 206;
}

struct Transfer {
    const HttpRequest& request;
    CURL* curl;
    std::exception_ptr thrown{};

    [[nodiscard]] long status() const {
        long code = 0;
        curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &code);
        return code;
    }

    // Exceptions must not unwind through C, so they end the transfer and are thrown after it.
    template <typename Action>
    bool attempt(const Action& action) {
        try {
            action();
        } catch (...) {
            thrown = std::current_exception();
        }
        return !thrown;
    }
};

// Returning a short count ends the transfer: no other status has a body worth waiting for.
std::size_t receive(const char* bytes, std::size_t /*one*/, std::size_t count, void* context) {
    auto& transfer = *static_cast<Transfer*>(context);
    return has_body(transfer.status()) &&
                   transfer.attempt([&] { transfer.request.on_body({bytes, count}); })
               ? count
               : 0;
}

int tick(void* context, curl_off_t /*unused*/, curl_off_t /*unused*/, curl_off_t /*unused*/,
         curl_off_t /*unused*/) {
    auto& transfer = *static_cast<Transfer*>(context);
    return transfer.attempt(transfer.request.on_tick) ? 0 : 1;
}

std::string header_of(CURL* curl, const char* name) {
    curl_header* header = nullptr;
    const bool found = curl_easy_header(curl, name, 0, CURLH_HEADER, -1, &header) == CURLHE_OK;
    return found ? header->value : "";
}

// Where `location` leads from `url`, if that is on the same server.
std::optional<std::string> on_same_server(const std::string& url, const std::string& location) {
    const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> address(curl_url(), curl_url_cleanup);
    const auto part = [&](CURLUPart which, unsigned flags) {
        char* text = nullptr;
        curl_url_get(address.get(), which, &text, flags);
        const std::unique_ptr<char, decltype(&curl_free)> owned(text, curl_free);
        return std::string(text != nullptr ? text : "");
    };
    const auto server = [&] {
        return std::array{part(CURLUPART_SCHEME, 0), part(CURLUPART_HOST, 0),
                          part(CURLUPART_PORT, CURLU_DEFAULT_PORT)};
    };
    const auto go_to = [&](const std::string& place) {
        return curl_url_set(address.get(), CURLUPART_URL, place.c_str(), 0) == CURLUE_OK;
    };
    if (location.empty() || !go_to(url)) return std::nullopt;
    const auto asked = server();
    if (!go_to(location) || server() != asked) return std::nullopt;
    return part(CURLUPART_URL, 0);
}

HttpAnswer get_once(const HttpRequest& request, const std::string& url) {
    const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle(curl_easy_init(),
                                                                     curl_easy_cleanup);
    if (!handle) {
        throw base::Error("libcurl cannot start");
    }
    std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers(nullptr,
                                                                        curl_slist_free_all);
    for (const std::string& header : request.headers) {
        if (header.find_first_of("\r\n") != std::string::npos) {
            throw base::Error("the setting for " + header.substr(0, header.find(':')) +
                              " holds a line break");
        }
        headers.reset(curl_slist_append(headers.release(), header.c_str()));
    }
    CURL* curl = handle.get();
    Transfer transfer{.request = request, .curl = curl};
    std::array<char, CURL_ERROR_SIZE> detail{};
    curl_easy_setopt(curl, CURLOPT_URL, url.c_str());
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
    curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "");
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, connect_seconds);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, stalled_seconds);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, detail.data());
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &transfer);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, tick);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &transfer);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);

    const CURLcode code = curl_easy_perform(curl);
    if (transfer.thrown) {
        std::rethrow_exception(transfer.thrown);
    }
    HttpAnswer answer;
    answer.status = transfer.status();
    if (code != CURLE_OK && (answer.status < 200 || has_body(answer.status))) {
        answer.failure = detail[0] != '\0' ? detail.data() : curl_easy_strerror(code);
    }
    answer.etag = header_of(curl, "ETag");
    answer.location = header_of(curl, "Location");
    answer.content_length = header_of(curl, "Content-Length");
    answer.content_range = header_of(curl, "Content-Range");
    curl_off_t retry_after = 0;
    curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &retry_after);
    answer.retry_after = std::chrono::seconds(retry_after);
    return answer;
}

} // namespace

HttpAnswer http_get(const HttpRequest& request) {
    std::string url = request.url;
    for (int redirects = 0;; ++redirects) {
        HttpAnswer answer = get_once(request, url);
        const auto next = on_same_server(url, answer.location);
        if (answer.status / 100 != 3 || !next || redirects == max_redirects) return answer;
        url = *next;
    }
}

} // namespace tactix::sources
