#include "sources/file_stream.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <string>
#include <system_error>

#include "base/error.hpp"

namespace tactix::sources {
namespace {

[[noreturn]] void fail_with_errno(const std::string& action) {
    const int cause = errno;
    throw base::Error(action + ": " + base::system_message(cause));
}

} // namespace

FileStream::FileStream(const std::filesystem::path& path)
    : descriptor_(path == "-" ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                              : ::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (descriptor_ < 0) {
        fail_with_errno("cannot open it");
    }
}

FileStream::FileStream(Temporary /*unused*/) {
    std::error_code no_folder;
    std::string path = std::filesystem::temp_directory_path(no_folder) / "tactix-XXXXXX";
    descriptor_ = ::mkostemp(path.data(), O_CLOEXEC);
    if (descriptor_ < 0) {
        fail_with_errno("cannot make a temporary file ($TMPDIR chooses the folder)");
    }
    ::unlink(path.c_str());
}

FileStream::~FileStream() {
    ::close(descriptor_);
}

void FileStream::append(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = TEMP_FAILURE_RETRY(
            ::pwrite(descriptor_, bytes.data(), bytes.size(), static_cast<off_t>(bytes_appended_)));
        if (count < 0)
            fail_with_errno("cannot write a temporary file ($TMPDIR chooses the folder)");
        bytes.remove_prefix(static_cast<std::size_t>(count));
        bytes_appended_ += static_cast<std::uint64_t>(count);
    }
}

std::size_t FileStream::read(std::span<char> buffer) {
    const ssize_t count = TEMP_FAILURE_RETRY(::read(descriptor_, buffer.data(), buffer.size()));
    if (count < 0) fail_with_errno("cannot read it");
    bytes_read_ += static_cast<std::uint64_t>(count);
    return static_cast<std::size_t>(count);
}

std::optional<std::int64_t> FileStream::seek(std::int64_t offset, int whence) const {
    const off_t reached = ::lseek(descriptor_, offset, whence);
    return reached < 0 ? std::nullopt : std::optional(reached);
}

} // namespace tactix::sources
