#include "base/random.hpp"

#include "base/error.hpp"

#include <sodium.h>

namespace tactix::base {

std::uint64_t random_number() {
    start_sodium();
    std::uint64_t number = 0;
    randombytes_buf(&number, sizeof number);
    return number;
}

std::string random_hex(std::size_t digits) {
    std::string text;
    while (text.size() < digits) text += fmt::format("{:016x}", random_number());
    return text.substr(0, digits);
}

void start_sodium() {
    static const bool started = sodium_init() >= 0;
    if (!started) throw Error("the system has no source of random numbers");
}

} // namespace tactix::base
