#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>

#include "base/byte_stream.hpp"

namespace tactix::sources {

// An open file. Its errors give the system's cause, and leave naming the file to the caller.
class FileStream final : public base::ByteStream {
public:
    explicit FileStream(const std::filesystem::path& path); // "-" is standard input.
    FileStream(const FileStream&) = delete;
    FileStream& operator=(const FileStream&) = delete;
    ~FileStream() override;

    // An empty file with no name, to be filled by `append`. It vanishes however the process ends.
    struct Temporary {};
    explicit FileStream(Temporary /*unused*/);
    void append(std::string_view bytes);

    std::size_t read(std::span<char> buffer) override;
    // As lseek: the new offset, or nothing for a pipe.
    std::optional<std::int64_t> seek(std::int64_t offset, int whence) const;
    [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }

private:
    int descriptor_ = -1;
    std::uint64_t bytes_read_ = 0;
    std::uint64_t bytes_appended_ = 0;
};

} // namespace tactix::sources
