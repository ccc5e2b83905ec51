#pragma once

namespace tactix::base {

// How many processors this process may run on: fewer than the machine's, under taskset or in a
// container with a cpuset.
int usable_cores();

} // namespace tactix::base
