#include "sources/http_get.hpp"

#include <curl/curl.h>

#include <array>
#include <exception>
#include <memory>

#include "base/error.hpp"

namespace tactix::sources {
namespace {

constexpr long connect_seconds = 20;
constexpr long stalled_seconds = 60;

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
    return transfer.status() == 200 &&
                   transfer.attempt([&] { transfer.request.on_body({bytes, count}); })
               ? count
               : 0;
}

int tick(void* context, curl_off_t /*unused*/, curl_off_t /*unused*/, curl_off_t /*unused*/,
         curl_off_t /*unused*/) {
    auto& transfer = *static_cast<Transfer*>(context);
    return transfer.attempt(transfer.request.on_tick) ? 0 : 1;
}

} // namespace

HttpAnswer http_get(const HttpRequest& request) {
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
    curl_easy_setopt(curl, CURLOPT_URL, request.url.c_str());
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
    if (code != CURLE_OK && answer.status <= 200) {
        answer.failure = detail[0] != '\0' ? detail.data() : curl_easy_strerror(code);
    }
    if (curl_header* etag = nullptr;
        curl_easy_header(curl, "ETag", 0, CURLH_HEADER, -1, &etag) == CURLHE_OK) {
        answer.etag = etag->value;
    }
    curl_off_t retry_after = 0;
    curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &retry_after);
    answer.retry_after = std::chrono::seconds(retry_after);
    return answer;
}

} // namespace tactix::sources
