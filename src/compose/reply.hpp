#pragma once

#include "compose/placer.hpp"

namespace tactix::compose {

// Gives the targets of an assault the kinds of Black's army that attack White most.
Composition best_reply(const Assault& assault, const Army& army);

// Finds the assaults whose best reply beats a record. Most are ruled out by the bound alone, a
// batch at a time.
class Replier {
public:
    Replier(const Army& army, const Composition& record) : army_(army), best_(record) {}

    void add(const Assault& assault);
    // The best of the record and the replies to all the assaults added.
    const Composition& finish();

private:
    Nodes nodes_;
    std::array<Assault, Nodes::capacity> assaults_{};
    Army army_;
    Composition best_;
};

} // namespace tactix::compose
