#include "base/partial_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace tactix::base {
namespace {

constexpr std::string_view partial_ending = ".tactix-partial";

int checked_call(int result) {
    if (result < 0) throw std::system_error(errno, std::generic_category());
    return result;
}

void remove_partial_files(const std::filesystem::path& folder) {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (entry.path().extension() == partial_ending) std::filesystem::remove(entry, ignored);
    }
}

} // namespace

PartialFile::Descriptor::~Descriptor() {
    if (number >= 0) close(number);
}

PartialFile::PartialFile(std::filesystem::path target, mode_t permissions)
    : target_(std::move(target)),
      path_(fmt::format("{}.{}{}", target_.string(), getpid(), partial_ending)) {
    const std::filesystem::path folder = target_.has_parent_path() ? target_.parent_path() : ".";
    // Every living writer shares a lock on the folder, so whoever has it alone finds only the files
    // of the dead. A folder that cannot be listed or locked is just not tidied.
    folder_.number = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (flock(folder_.number, LOCK_EX | LOCK_NB) == 0) remove_partial_files(folder);
    // Without waiting, as a script may hold the folder's lock while it runs us.
    flock(folder_.number, LOCK_SH | LOCK_NB);
    unlink(path_.c_str());
    file_.number =
        checked_call(open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions));
}

PartialFile::~PartialFile() {
    unlink(path_.c_str());
}

void PartialFile::publish() {
    checked_call(fsync(file_.number));
    checked_call(rename(path_.c_str(), target_.c_str()));
    fsync(folder_.number); // Some file systems cannot.
}

} // namespace tactix::base
