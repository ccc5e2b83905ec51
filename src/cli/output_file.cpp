#include "cli/output_file.hpp"

#include "base/error.hpp"

#include <unistd.h>

#include <utility>

namespace tactix::cli {

OutputFile::OutputFile(const std::optional<std::string>& path) {
    if (!path || *path == "-") return;
    name_ = *path;
    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::status(name_, ignored);
    if (!exists(status) || is_regular_file(status)) {
        // Through a symbolic link, the file is replaced and not the link.
        target_ = exists(status) ? std::filesystem::canonical(name_) : std::filesystem::path(name_);
        partial_ = fmt::format("{}.{}.part", target_.string(), getpid());
    }
    file_ =
        partial_.empty() ? std::fopen(name_.c_str(), "we") : std::fopen(partial_.c_str(), "wxe");
    if (file_ == nullptr) fail();
    if (is_regular_file(status)) permissions(partial_, status.permissions(), ignored);
}

OutputFile::~OutputFile() {
    if (file_ != nullptr && file_ != stdout) std::fclose(file_);
    std::error_code ignored;
    if (!partial_.empty()) std::filesystem::remove(partial_, ignored);
}

bool OutputFile::is_terminal() const {
    return isatty(fileno(file_)) != 0;
}

void OutputFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) fail();
}

void OutputFile::commit() {
    if (std::fflush(file_) != 0) fail();
    if (partial_.empty()) return;
    if (fsync(fileno(file_)) != 0) fail();
    if (std::fclose(std::exchange(file_, nullptr)) != 0) fail();
    if (std::rename(partial_.c_str(), target_.c_str()) != 0) fail();
}

void OutputFile::fail() const {
    throw base::Error("cannot write {}: {}", name_, base::system_message(errno));
}

} // namespace tactix::cli
