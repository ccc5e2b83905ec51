#pragma once

#include <filesystem>
#include <optional>

namespace tactix::base {

// How many processors this process can keep busy: fewer than the machine's under taskset, or in a
// container with a cpuset or a CPU quota. `root` is where /proc and /sys are.
int usable_cores(const std::filesystem::path& root = "/");

// The tightest CPU quota of this process's control group and those above it, in processors.
std::optional<double> cpu_quota(const std::filesystem::path& root = "/");

} // namespace tactix::base
