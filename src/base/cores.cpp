#include "base/cores.hpp"

#include <sched.h>

#include <algorithm>
#include <thread>

namespace tactix::base {

int usable_cores() {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
    return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

} // namespace tactix::base
