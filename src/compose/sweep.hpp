#pragma once

#include "base/fields.hpp"
#include "compose/placer.hpp"

namespace tactix::compose {

// How much each rule of a sweep let through.
struct Funnel {
    std::uint64_t pairs = 0;       // pairs of halves whose signatures could reach the goal
    std::uint64_t target_sets = 0; // those that bore out their claims
    std::uint64_t nodes = 0;       // partial placements bounded
    std::uint64_t assaults = 0;    // placements that reach the goal

    Funnel& operator+=(const Funnel& more);
};
BOOST_DESCRIBE_STRUCT(Funnel, (), (pairs, target_sets, nodes, assaults))

// Every way to reach a goal, over every set of targets, in numbered units of work. On a board of
// even width it may leave out either of two mirror images. The units depend on the board and the
// number of targets alone, and neighbouring units are unalike, so any stretch is a fair sample.
class Sweep {
public:
    // Whether the smaller halves, which are held in memory, are few enough.
    static bool is_feasible(const Board& board, int targets);

    // The halves that have one signature.
    struct Bucket {
        SignatureKey key;
        std::vector<Squares> halves;
    };

    // One way to divide the targets between the colours.
    struct Split {
        Subsets larger;
        std::vector<Bucket> smaller;
        bool is_own_mirror;
    };

    // A stretch of one split's larger halves, each to be paired with all of its smaller ones.
    struct Unit {
        std::size_t split;
        std::uint64_t first;
        std::size_t count;
    };

    // Does units on one thread. It returns nothing if it was stopped, as the unit may then be
    // incomplete.
    using Worker = std::function<std::optional<Funnel>(const Unit&)>;

    explicit Sweep(const Goal& goal);

    [[nodiscard]] const std::vector<Split>& splits() const { return splits_; }
    [[nodiscard]] const std::vector<Unit>& units() const { return units_; }
    [[nodiscard]] Worker new_worker(const AssaultVisitor& visit, const std::stop_token& stop) const;

private:
    class WorkerState;

    [[nodiscard]] std::vector<Bucket> bucket_all(const Subsets& halves) const;

    Goal goal_;
    std::vector<Split> splits_;
    std::vector<Unit> units_;
};

} // namespace tactix::compose
