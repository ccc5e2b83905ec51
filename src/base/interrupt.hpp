#pragma once

namespace tactix::base {

// From now on the first Ctrl-C or SIGTERM only sets interrupted(), so that work can stop cleanly;
// a second one ends the process.
void catch_interrupts();

bool interrupted();

} // namespace tactix::base
