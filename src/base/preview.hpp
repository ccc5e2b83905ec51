#pragma once

#include "base/byte_stream.hpp"

#include <exception>
#include <string_view>

namespace tactix::base {

// A stream whose start can be looked at before it is read.
class Preview final : public ByteStream {
public:
    explicit Preview(ByteStream& source) : source_(source) {}

    // Call it before any read. If the source breaks here, read() throws when it gets that far.
    std::string_view start(std::size_t bytes) {
        start_.resize(bytes);
        std::size_t filled = 0;
        try {
            while (filled < bytes && !ended_) {
                const std::size_t count = source_.read(std::span(start_).subspan(filled));
                filled += count;
                ended_ = count == 0;
            }
        } catch (const std::exception&) {
            failure_ = std::current_exception();
        }
        start_.resize(filled);
        return start_;
    }

    std::size_t read(std::span<char> buffer) override {
        if (offset_ == start_.size()) {
            if (failure_) std::rethrow_exception(failure_);
            return ended_ ? 0 : source_.read(buffer);
        }
        const std::size_t count = start_.copy(buffer.data(), buffer.size(), offset_);
        offset_ += count;
        return count;
    }

private:
    ByteStream& source_;
    std::string start_;
    std::size_t offset_ = 0;
    bool ended_ = false; // A terminal that is read again after its end would wait for more.
    std::exception_ptr failure_;
};

} // namespace tactix::base
