#pragma once

#include "compose/placer.hpp"

#include <limits>
#include <vector>

namespace tactix::compose {

// Which boards a Replier lists: its best ones, if they have `from` attacks or more.
struct Listing {
    int from = std::numeric_limits<int>::max();
    std::size_t most = 0;
};

// Finds the assaults whose best reply beats a record. Most are ruled out by the bound alone, a
// batch at a time.
class Replier {
public:
    Replier(const Army& army, const Composition& record, const Listing& listing = {})
        : army_(army), best_(record), listing_(listing) {}

    void add(const Assault& assault);
    // The best of the record and the replies to all the assaults added.
    const Composition& finish();
    // After that, every reply that is as good, as far as the listing goes.
    [[nodiscard]] const std::vector<Placement>& equals() const { return equals_; }

private:
    [[nodiscard]] int least_of_interest() const;

    Nodes nodes_;
    std::array<Assault, Nodes::capacity> assaults_{};
    Army army_;
    Composition best_;
    Listing listing_;
    std::vector<Placement> equals_;
};

} // namespace tactix::compose
