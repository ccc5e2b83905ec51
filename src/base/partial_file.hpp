#pragma once

#include <sys/types.h>

#include <filesystem>

namespace tactix::base {

// An empty file beside `target`, which takes the target's place once it is whole, and otherwise
// goes. One that a killed program has left is removed when the next is made in that folder.
// Failures are std::system_error.
class PartialFile {
public:
    PartialFile(std::filesystem::path target, mode_t permissions);
    ~PartialFile();
    PartialFile(const PartialFile&) = delete;
    PartialFile& operator=(const PartialFile&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    // Once this returns, the target survives a power cut.
    void publish();

private:
    struct Descriptor {
        int number = -1;
        ~Descriptor();
    };

    std::filesystem::path target_;
    std::filesystem::path path_;
    Descriptor folder_;
    Descriptor file_;
};

} // namespace tactix::base
