#include "sources/remote_file.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <cstdio>
#include <thread>

namespace tactix::sources {
namespace {

// A piece is as long as all those before it, so the first rows come at once on a slow line too.
constexpr std::uint64_t shortest_piece = std::uint64_t{64} << 10U;
constexpr std::uint64_t longest_piece = std::uint64_t{2} << 20U;
constexpr int most_tries_for_piece = 4;

struct Extent {
    std::optional<std::uint64_t> start = 0;
    std::optional<std::uint64_t> total;
};

// Where the answer's body lies in the file. A piece says so as "bytes 0-99/1234".
Extent extent_of(const HttpAnswer& answer) {
    if (answer.status == 200)
        return {.total = base::parse_number<std::uint64_t>(answer.content_length)};
    std::string_view range = answer.content_range;
    base::take_until(range, " ");
    const auto start = base::parse_number<std::uint64_t>(base::take_until(range, "-"));
    base::take_until(range, "/");
    return {start, base::parse_number<std::uint64_t>(range)};
}

} // namespace

std::size_t RemoteFile::read(std::span<char> buffer) {
    for (;;) {
        check_not_stopped();
        const std::size_t count = piece_ ? piece_->read(buffer) : 0;
        offset_ += count;
        if (count > 0 || (total_bytes_ && offset_ >= *total_bytes_)) return count;
        fetch_piece();
    }
}

const std::string& RemoteFile::version() {
    if (!version_) fetch_piece();
    return version_.value();
}

void RemoteFile::fetch_piece() {
    for (int tries = 1;; ++tries) {
        const HttpAnswer answer = ask_for_piece();
        const bool has_body = answer.status == 200 || answer.status == 206;
        if (has_body && accept(answer)) return;
        if (!has_body && answer.status != 0 && answer.status != 429 && answer.status < 500)
            fail(RemoteFault::refused, fmt::format("HTTP {}", answer.status));
        if (tries == most_tries_for_piece) {
            fail(RemoteFault::unreachable,
                 answer.failure.empty() ? fmt::format("HTTP {}", answer.status) : answer.failure);
        }
        const std::chrono::seconds pause(tries);
        settings_.sleep ? settings_.sleep(pause) : std::this_thread::sleep_for(pause);
    }
}

HttpAnswer RemoteFile::ask_for_piece() {
    check_not_stopped();
    piece_ = std::make_unique<FileStream>(FileStream::Temporary{});
    piece_bytes_ = 0;
    const auto keep = [this](std::string_view bytes) {
        piece_bytes_ += bytes.size();
        if (piece_bytes_ > settings_.max_download_bytes)
            fail(RemoteFault::refused, "it is too large to take at once");
        piece_->append(bytes);
    };
    const std::uint64_t length = std::clamp(offset_, shortest_piece, longest_piece);
    return http_get({.url = url_,
                     .headers = {fmt::format("Range: bytes={}-{}", offset_, offset_ + length - 1),
                                 "Accept-Encoding: identity", "User-Agent: Tactix"},
                     .on_body = keep,
                     .on_tick = [this] { check_not_stopped(); }});
}

bool RemoteFile::accept(const HttpAnswer& answer) {
    const auto [start, total] = extent_of(answer);
    if (!start || *start > offset_ || (answer.status == 206 && !total))
        fail(RemoteFault::refused, "the server sent another piece than was asked for");
    const std::string version = fmt::format("{} {}", answer.etag, total.value_or(0));
    if (version_.value_or(version) != version)
        fail(RemoteFault::changed, "the file was replaced meanwhile");
    const bool is_whole = answer.status == 200 && answer.failure.empty();
    if (!is_whole && *start + piece_bytes_ <= offset_) return false;
    version_ = version;
    total_bytes_ = is_whole ? std::optional(piece_bytes_) : total;
    piece_->seek(static_cast<std::int64_t>(offset_ - *start), SEEK_SET);
    return true;
}

void RemoteFile::check_not_stopped() const {
    if (stopped_()) throw base::Error("the download was stopped");
}

void RemoteFile::fail(RemoteFault fault, std::string_view cause) {
    fault_ = fault;
    throw base::Error("cannot download it: {}", cause);
}

} // namespace tactix::sources
