#pragma once

#include "base/byte_stream.hpp"

#include <exception>
#include <string_view>

namespace tactix::formats {

// A stream whose start can be looked at before it is read.
class Preview final : public base::ByteStream {
public:
    explicit Preview(base::ByteStream& source) : source_(source) {}

    // Call it before any read. If the source breaks here, read() throws when it gets that far.
    std::string_view start(std::size_t bytes) {
        start_.resize(bytes);
        std::size_t filled = 0;
        try {
            for (std::size_t count = 1; count > 0 && filled < bytes; filled += count)
                count = source_.read(std::span(start_).subspan(filled));
        } catch (const std::exception&) {
            failure_ = std::current_exception();
        }
        start_.resize(filled);
        return start_;
    }

    std::size_t read(std::span<char> buffer) override {
        if (offset_ == start_.size()) {
            if (failure_) std::rethrow_exception(failure_);
            return source_.read(buffer);
        }
        const std::size_t count = start_.copy(buffer.data(), buffer.size(), offset_);
        offset_ += count;
        return count;
    }

private:
    base::ByteStream& source_;
    std::string start_;
    std::size_t offset_ = 0;
    std::exception_ptr failure_;
};

} // namespace tactix::formats
