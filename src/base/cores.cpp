#include "base/cores.hpp"

#include <sched.h>

namespace tactix::base {

int usable_cores() {
    cpu_set_t allowed;
    // It fails only on a machine with more processors than the set can hold.
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : CPU_SETSIZE;
}

} // namespace tactix::base
