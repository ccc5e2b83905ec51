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
        try {
            // Through a symbolic link, the file is replaced and not the link.
            partial_.emplace(exists(status) ? std::filesystem::canonical(name_).string() : name_,
                             0666);
        } catch (const std::system_error& failure) {
            fail(failure.code().value());
        }
    }
    file_ = std::fopen(partial_ ? partial_->path().c_str() : name_.c_str(), "we");
    if (file_ == nullptr) fail(errno);
    if (is_regular_file(status)) permissions(partial_->path(), status.permissions(), ignored);
}

OutputFile::~OutputFile() {
    if (file_ != nullptr && file_ != stdout) std::fclose(file_);
}

bool OutputFile::is_terminal() const {
    return isatty(fileno(file_)) != 0;
}

void OutputFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) fail(errno);
}

void OutputFile::commit() {
    if (std::fflush(file_) != 0) fail(errno);
    if (!partial_) return;
    if (std::fclose(std::exchange(file_, nullptr)) != 0) fail(errno);
    try {
        partial_->publish();
    } catch (const std::system_error& failure) {
        fail(failure.code().value());
    }
}

void OutputFile::fail(int system_error) const {
    throw base::Error("cannot write {}: {}", name_, base::system_message(system_error));
}

} // namespace tactix::cli
