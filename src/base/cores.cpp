#include "base/cores.hpp"

#include "base/text.hpp"

#include <sched.h>

#include <algorithm>
#include <fstream>
#include <thread>
#include <vector>

namespace tactix::base {
namespace {

using Path = std::filesystem::path;

int allowed_processors() {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
    return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

// Empty if it cannot be read.
std::string text_of_file(const Path& path) {
    std::string text;
    std::ifstream file(path);
    std::getline(file, text, '\0');
    return text;
}

bool lists_cpu(std::string_view names) {
    while (!names.empty()) {
        if (take_until(names, ",") == "cpu") return true;
    }
    return false;
}

// The lines of /proc/self/cgroup are "ID:CONTROLLERS:PATH", with no controllers in version 2.
std::optional<Path> own_group(std::string_view groups, bool is_version_2) {
    while (!groups.empty()) {
        std::string_view line = take_until(groups, "\n");
        take_until(line, ":");
        const std::string_view controllers = take_until(line, ":");
        if (is_version_2 ? controllers.empty() : lists_cpu(controllers)) return line;
    }
    return std::nullopt;
}

// The folders of this process's groups and of those above them, as far up as they are mounted.
std::vector<Path> group_folders(const Path& root) {
    const std::string groups = text_of_file(root / "proc/self/cgroup");
    const std::string mounts = text_of_file(root / "proc/self/mountinfo");
    std::vector<Path> folders;
    for (std::string_view rest = mounts; !rest.empty();) {
        // "ID PARENT DEVICE TOP MOUNT_POINT ... - TYPE SOURCE OPTIONS"
        std::vector<std::string_view> words;
        for (std::string_view line = take_until(rest, "\n"); !line.empty();)
            words.push_back(take_word(line));
        if (words.size() < 10) continue;
        const std::string_view type = words[words.size() - 3];
        if (type != "cgroup2" && !(type == "cgroup" && lists_cpu(words.back()))) continue;
        const auto group = own_group(groups, type == "cgroup2");
        const Path below_top = group ? group->lexically_relative(words[3]) : Path();
        if (below_top.empty() || *below_top.begin() == "..") continue;
        folders.push_back(root / Path(words[4]).relative_path());
        for (const Path& name : below_top) folders.push_back(folders.back() / name);
    }
    return folders;
}

// Version 2 has both numbers in one file, and "max" for no quota. Version 1 has two, and -1.
std::optional<double> quota_in(const Path& folder) {
    const std::string text = text_of_file(folder / "cpu.max") +
                             text_of_file(folder / "cpu.cfs_quota_us") + ' ' +
                             text_of_file(folder / "cpu.cfs_period_us");
    std::string_view words = text;
    const double quota = parse_number<double>(take_word(words)).value_or(0);
    const double period = parse_number<double>(take_word(words)).value_or(0);
    return quota > 0 && period > 0 ? std::optional(quota / period) : std::nullopt;
}

} // namespace

std::optional<double> cpu_quota(const Path& root) {
    std::optional<double> tightest;
    for (const Path& folder : group_folders(root)) {
        if (const auto quota = quota_in(folder))
            tightest = std::min(*quota, tightest.value_or(*quota));
    }
    return tightest;
}

// A quota is rounded down: once it is spent, every thread is stopped, however urgent.
int usable_cores(const Path& root) {
    const double allowed = allowed_processors();
    return static_cast<int>(std::clamp(cpu_quota(root).value_or(allowed), 1.0, allowed));
}

} // namespace tactix::base
