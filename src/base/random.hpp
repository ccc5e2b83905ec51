#pragma once

#include <cstdint>
#include <string>

// From the system's source, and so fit for secrets.
namespace tactix::base {

std::uint64_t random_number();
std::string random_hex(std::size_t digits);

// libsodium needs this before its first use. It may be called any number of times.
void start_sodium();

} // namespace tactix::base
