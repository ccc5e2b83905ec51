#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/byte_stream.hpp"
#include "sources/packing.hpp"
#include "words/message.hpp"

struct archive;

namespace tactix::sources {

class FileStream;

// One layer of packing, taken off by libarchive. As a stream, it gives the bytes of the current
// member; compressed data is one member, which is current from the start. A truncated or damaged
// input throws base::Error. `packed` must outlive this.
class Archive final : public base::ByteStream {
public:
    // Reads from front to back, so that a pipe or a truncated file will do.
    Archive(Packing packing, base::ByteStream& packed);
    // For 7z, whose list of members is at its end.
    explicit Archive(FileStream& packed);

    // Moves to the next regular file, and gives its name.
    std::optional<std::string> next_member();

    std::size_t read(std::span<char> buffer) override;

private:
    void open();
    [[noreturn]] void fail(int status);

    Packing packing_;
    base::ByteStream& packed_;
    std::vector<char> input_ = std::vector<char>(std::size_t{64} * 1024);
    std::string_view block_;
    words::Message input_failure_;
    std::int64_t bytes_supplied_ = 0;
    bool input_ended_ = false;
    bool finished_ = false;
    std::unique_ptr<archive, int (*)(archive*)> archive_;
};

} // namespace tactix::sources
