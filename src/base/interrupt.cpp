#include "base/interrupt.hpp"

#include <atomic>
#include <csignal>

namespace tactix::base {
namespace {

std::atomic<bool> interrupt_seen{false};

void on_interrupt(int /*signal*/) {
    interrupt_seen = true;
}

} // namespace

void catch_interrupts() {
    struct sigaction action{};
    action.sa_handler = on_interrupt;
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
}

bool interrupted() {
    return interrupt_seen;
}

} // namespace tactix::base
