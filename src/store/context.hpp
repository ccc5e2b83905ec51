#pragma once

#include "base/clock.hpp"
#include "base/random.hpp"
#include "base/refusal.hpp"
#include "store/pool.hpp"
#include "words/catalogue.hpp"

namespace tactix {

using store::Database;

// What every feature of the server works with. The functions are called from many threads.
//
// A function that takes the Context opens transactions of its own. One that takes a Database works
// inside its caller's.
struct Context {
    store::Pool& pool;
    base::Clock clock = base::system_time_ms;
    std::function<std::uint64_t()> random = base::random_number;
    base::Warn warn = [](std::string_view) {};
    const words::Catalogue& catalogue = words::Catalogue::built_in();
};

} // namespace tactix
