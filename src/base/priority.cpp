#include "base/priority.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>

namespace tactix::base {
namespace {

// The kernel's struct sched_attr, which glibc declares only since 2.41.
struct SchedulingAttributes {
    std::uint32_t size = sizeof(SchedulingAttributes);
    std::uint32_t policy = SCHED_OTHER;
    std::uint64_t flags = 0;
    std::int32_t nice = 0;
    std::uint32_t priority = 0;
    std::uint64_t slice_ns = 0;
    std::uint64_t deadline = 0;
    std::uint64_t period = 0;
};

} // namespace

// Niceness only shares out the time. Since Linux 6.12, a thread that wakes takes the core at once
// if its time slice is the shorter, so the nicer process gets the longer one.
void lower_priority(pid_t child, int niceness) {
    constexpr int nicest = 19;
    constexpr std::uint64_t slice_ns_a_step = 2'000'000;
    const SchedulingAttributes attributes{
        .nice = std::min(getpriority(PRIO_PROCESS, 0) + niceness, nicest),
        .slice_ns = slice_ns_a_step * niceness};
    syscall(SYS_sched_setattr, child, &attributes, 0);
    setpriority(PRIO_PGRP, child, attributes.nice);
}

} // namespace tactix::base
