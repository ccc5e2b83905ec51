#pragma once

#include "base/fields.hpp"
#include "sources/download_options.hpp"
#include "sources/file_stream.hpp"
#include "sources/http_get.hpp"

namespace tactix::sources {

// Why a remote file could not be read to its end.
BOOST_DEFINE_ENUM_CLASS(RemoteFault, unreachable, refused, changed)

// A file on a web server, fetched a piece at a time as it is read. So no connection waits for a
// slow reader, a reader that stops early fetches little, and a broken connection costs no byte
// twice. A server that cannot send pieces sends the whole file at once.
class RemoteFile final : public base::ByteStream {
public:
    // Reading throws base::Error once `stopped` is true, or after a fault.
    RemoteFile(std::string url, SiteSettings settings, std::function<bool()> stopped)
        : url_(std::move(url)), settings_(std::move(settings)), stopped_(std::move(stopped)) {}

    std::size_t read(std::span<char> buffer) override;

    // Tells this file from one that takes its place later. It fetches the first piece.
    const std::string& version();
    [[nodiscard]] std::uint64_t bytes_read() const { return offset_; }
    [[nodiscard]] std::optional<std::uint64_t> total_bytes() const { return total_bytes_; }
    [[nodiscard]] std::optional<RemoteFault> fault() const { return fault_; }

private:
    void fetch_piece();
    HttpAnswer ask_for_piece();
    // Returns whether the answer has any byte that is new.
    bool accept(const HttpAnswer& answer);
    void check_not_stopped() const;
    [[noreturn]] void fail(RemoteFault fault, std::string_view cause);

    std::string url_;
    SiteSettings settings_;
    std::function<bool()> stopped_;
    std::unique_ptr<FileStream> piece_;
    std::uint64_t piece_bytes_ = 0;
    std::uint64_t offset_ = 0;
    std::optional<std::uint64_t> total_bytes_;
    std::optional<std::string> version_;
    std::optional<RemoteFault> fault_;
};

} // namespace tactix::sources
