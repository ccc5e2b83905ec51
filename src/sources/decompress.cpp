// libarchive has these formats too, but drops the last 64 KiB of whatever is truncated.
#include "sources/decompress.hpp"

#include <bzlib.h>
#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <new>
#include <span>
#include <string>
#include <vector>

#include "base/error.hpp"

namespace tactix::sources {
namespace {

constexpr std::size_t packed_chunk = std::size_t{64} * 1024;

struct Step {
    std::size_t consumed = 0;
    std::size_t produced = 0;
    bool stream_ended = false;
    const char* damage = nullptr;
};

// The loop that the three libraries share.
class Decompressor : public base::ByteStream {
public:
    Decompressor(base::ByteStream& packed, std::string_view format)
        : packed_(packed), format_(format) {}
    Decompressor(const Decompressor&) = delete;
    Decompressor& operator=(const Decompressor&) = delete;
    ~Decompressor() override = default;

    std::size_t read(std::span<char> buffer) final {
        buffer = buffer.first(std::min(buffer.size(), packed_chunk));
        while (damage_.empty()) {
            // The library may still hold output when the input has run out.
            if (!between_streams_ || !input_.empty()) {
                const Step step = decode(input_, buffer);
                input_ = input_.subspan(step.consumed);
                between_streams_ = step.stream_ended;
                if (step.damage != nullptr) {
                    damage_ =
                        fmt::format("the {} data cannot be decoded ({})", format_, step.damage);
                }
                if (step.produced > 0) {
                    return step.produced;
                }
            }
            if (input_.empty() && damage_.empty() && !refill()) {
                return 0;
            }
        }
        throw base::Error(damage_);
    }

private:
    virtual Step decode(std::span<char> input, std::span<char> output) = 0;

    bool refill() {
        input_ = std::span(storage_).first(packed_.read(storage_));
        if (input_.empty() && !between_streams_) {
            throw base::Error("the {} data is truncated", format_);
        }
        return !input_.empty();
    }

    base::ByteStream& packed_;
    std::string_view format_;
    std::vector<char> storage_ = std::vector<char>(packed_chunk);
    std::span<char> input_;
    bool between_streams_ = true;
    std::string damage_;
};

class Zstd final : public Decompressor {
public:
    explicit Zstd(base::ByteStream& packed) : Decompressor(packed, "zstd") {
        if (!context_) {
            throw std::bad_alloc();
        }
    }

private:
    Step decode(std::span<char> input, std::span<char> output) override {
        ZSTD_inBuffer in{.src = input.data(), .size = input.size(), .pos = 0};
        ZSTD_outBuffer out{.dst = output.data(), .size = output.size(), .pos = 0};
        const std::size_t status = ZSTD_decompressStream(context_.get(), &out, &in);
        Step step{.consumed = in.pos, .produced = out.pos, .stream_ended = status == 0};
        if (ZSTD_getErrorCode(status) == ZSTD_error_frameParameter_windowTooLarge) {
            step.damage = "its window is over 128 MiB: pipe it through zstd -dc --long=31";
        } else if (ZSTD_isError(status) != 0) {
            step.damage = ZSTD_getErrorName(status);
        }
        return step;
    }

    std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context_{ZSTD_createDCtx(), ZSTD_freeDCtx};
};

// zlib and bzip2 describe their buffers with the same field names.
template <typename Stream, typename Run>
Step step_through(Stream& stream, std::span<char> input, std::span<char> output, Run run) {
    using Bytes = decltype(stream.next_out);
    stream.next_in = reinterpret_cast<Bytes>(input.data());
    stream.avail_in = static_cast<unsigned>(input.size());
    stream.next_out = reinterpret_cast<Bytes>(output.data());
    stream.avail_out = static_cast<unsigned>(output.size());
    run();
    return {.consumed = input.size() - stream.avail_in,
            .produced = output.size() - stream.avail_out};
}

class Gzip final : public Decompressor {
public:
    explicit Gzip(base::ByteStream& packed) : Decompressor(packed, "gzip") {
        constexpr int with_gzip_header = 16;
        if (inflateInit2(&stream_, MAX_WBITS + with_gzip_header) != Z_OK) {
            throw std::bad_alloc();
        }
    }
    ~Gzip() override { inflateEnd(&stream_); }

private:
    Step decode(std::span<char> input, std::span<char> output) override {
        int status = Z_OK;
        Step step =
            step_through(stream_, input, output, [&] { status = inflate(&stream_, Z_NO_FLUSH); });
        if (status == Z_STREAM_END) {
            step.stream_ended = true;
            inflateReset(&stream_);
        } else if (status != Z_OK && status != Z_BUF_ERROR) {
            step.damage = stream_.msg != nullptr ? stream_.msg : "damaged";
        }
        return step;
    }

    z_stream stream_{};
};

class Bzip2 final : public Decompressor {
public:
    explicit Bzip2(base::ByteStream& packed) : Decompressor(packed, "bzip2") { start(); }
    ~Bzip2() override { BZ2_bzDecompressEnd(&stream_); }

private:
    void start() {
        if (BZ2_bzDecompressInit(&stream_, 0, 0) != BZ_OK) {
            throw std::bad_alloc();
        }
    }

    Step decode(std::span<char> input, std::span<char> output) override {
        int status = BZ_OK;
        Step step =
            step_through(stream_, input, output, [&] { status = BZ2_bzDecompress(&stream_); });
        if (status == BZ_STREAM_END) {
            step.stream_ended = true;
            BZ2_bzDecompressEnd(&stream_);
            start();
        } else if (status != BZ_OK) {
            step.damage = "damaged";
        }
        return step;
    }

    bz_stream stream_{};
};

// pzstd, which packs the Lichess database, starts its files with a skippable frame.
bool is_zstd(std::string_view head) {
    const bool skippable = head.size() >= 4 && head[0] >= 0x50 && head[0] <= 0x5F &&
                           head.substr(1, 3) == "\x2A\x4D\x18";
    return skippable || head.starts_with("\x28\xB5\x2F\xFD");
}

} // namespace

std::unique_ptr<base::ByteStream> decompress(std::string_view head, base::ByteStream& packed) {
    if (is_zstd(head)) {
        return std::make_unique<Zstd>(packed);
    }
    if (head.starts_with("\x1F\x8B")) {
        return std::make_unique<Gzip>(packed);
    }
    if (head.starts_with("BZh")) {
        return std::make_unique<Bzip2>(packed);
    }
    return nullptr;
}

} // namespace tactix::sources
