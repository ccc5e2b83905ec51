#pragma once

#include "puzzle/record.hpp"
#include "store/filter.hpp"
#include "train/accounts.hpp"

namespace tactix::train {

// Chooses the puzzles that a visitor prints.
class Worksheets {
public:
    explicit Worksheets(const Context& context) : context_(context) {}

    // From 1 to `count` of the matching puzzles that the visitor may see, drawn at random.
    std::vector<puzzle::Record> choose(const Visitor& visitor, const store::Filter& filter,
                                       int count);

private:
    const Context& context_;
    // By address. Each reads every matching puzzle, on the threads that logins need too.
    RateLimit sheets_{30, 10 * minute_ms, "worksheets from this address"};
};

} // namespace tactix::train
