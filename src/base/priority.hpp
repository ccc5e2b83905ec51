#pragma once

#include <sys/types.h>

namespace tactix::base {

// Makes a child that leads its process group nicer than this process, by so much.
void lower_priority(pid_t child, int niceness);

} // namespace tactix::base
