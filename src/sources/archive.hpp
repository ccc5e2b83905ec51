#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/byte_stream.hpp"

struct archive;

namespace tactix::sources {

// A zip or tar archive, read from front to back, so that a pipe or a truncated file will do.
// As a stream, it gives the bytes of the current member.
class Archive final : public base::ByteStream {
public:
    static constexpr std::size_t head_size = 262; // Where a tar's signature ends.
    static bool recognises(std::string_view head);

    explicit Archive(base::ByteStream& packed);

    // Moves to the next regular file, and gives its name.
    std::optional<std::string> next_member();

    std::size_t read(std::span<char> buffer) override;

private:
    [[noreturn]] void fail(int status);

    base::ByteStream& packed_;
    std::vector<char> input_;
    std::string_view block_;
    std::string input_failure_;
    bool input_ended_ = false;
    bool finished_ = false;
    std::unique_ptr<archive, int (*)(archive*)> archive_;
};

} // namespace tactix::sources
