#pragma once

#include "compose/placer.hpp"

#include <memory>

namespace tactix::compose {

// How much each rule of a sweep let through.
struct Funnel {
    std::uint64_t pairs = 0;       // pairs of halves whose signatures could reach the goal
    std::uint64_t target_sets = 0; // those that bore out their claims
    std::uint64_t nodes = 0;       // partial placements bounded
    std::uint64_t assaults = 0;    // placements that reach the goal

    Funnel& operator+=(const Funnel& more);
};

// Every way to reach a goal, over every set of targets, in numbered units of work. On a board of
// even width it may leave out either of two mirror images. The units depend on the board and the
// number of targets alone, and neighbouring units are unalike, so any stretch is a fair sample.
class Sweep {
public:
    // Whether the smaller halves, which are held in memory, are few enough.
    static bool is_feasible(const Board& board, int targets);

    explicit Sweep(const Goal& goal);

    [[nodiscard]] std::size_t unit_count() const { return units_.size(); }

    // Where the larger half of some targets comes in the sweep.
    struct Address {
        std::size_t unit;
        std::uint64_t offset;
    };
    // Nothing for a division of the targets that is left to its mirror image.
    [[nodiscard]] std::optional<Address> address_of(Squares targets) const;

    // One thread's share of a sweep.
    class Worker {
    public:
        Worker(const Sweep& sweep, const AssaultVisitor& visit, const std::stop_token& stop);
        ~Worker();
        Worker(const Worker&) = delete;
        Worker& operator=(const Worker&) = delete;
        Worker(Worker&&) = delete;
        Worker& operator=(Worker&&) = delete;

        // Returns nothing if it was stopped, as the unit may then be incomplete.
        std::optional<Funnel> run(std::size_t unit);
        // Does as much of a unit as concerns one larger half.
        std::optional<Funnel> run_part(const Address& address);

    private:
        class State;
        std::unique_ptr<State> state_;
    };

private:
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

    struct Unit {
        std::size_t split;
        std::uint64_t first;
        std::size_t count;
    };

    [[nodiscard]] std::vector<Bucket> bucket_all(const Subsets& halves) const;

    Goal goal_;
    std::vector<Split> splits_;
    std::vector<Unit> units_;
};

} // namespace tactix::compose
