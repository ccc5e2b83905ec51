#pragma once

#include "chess/types.hpp"
#include "store/filter.hpp"
#include "store/slot_set.hpp"

#include <array>
#include <map>

namespace tactix::store {

inline constexpr int band_width = 25;

constexpr int band_of(double rating) {
    return static_cast<int>(rating / band_width);
}

// What a band knows of a puzzle.
struct Traits {
    PuzzleNumber number{};
    double rating = 0;
    puzzle::ThemeSet themes;
    int moves = 0;
    puzzle::Goal goal{};
    chess::Color solver{};
    int interest = 0;
    bool in_library = false;
    bool mined = false;
};

// A filter as a band applies it. It knows nothing of other themes, of disclosures, or of what is
// shared with whom, so it lets through all that the filter does, and at times more.
struct Sieve : Filter {
    std::optional<chess::Color> solver;
    std::vector<CollectionId> viewers_collections; // for an `ordinary` filter
};

// The puzzles within 25 points of rating. Each has a slot, and each trait has the set of the slots
// that have it, so a filter is applied to 64 puzzles at a time.
class Band {
public:
    struct Entry {
        PuzzleNumber number{}; // 0 in a free slot
        float rating = 0;
        int interest = 0;
    };

    Slot add(const Traits& traits);
    void remove(Slot slot);
    // After any number of these, call sort_links before anything else.
    void add_link(Slot slot, CollectionId collection, std::optional<Mark> mark, bool sites_own);
    void sort_links();

    [[nodiscard]] bool empty() const { return entries_.size() == free_slots_.size(); }
    [[nodiscard]] Entry at(Slot slot) const {
        return slot < entries_.size() ? entries_[slot] : Entry{};
    }
    [[nodiscard]] const SlotSet& with(puzzle::Theme theme) const {
        return by_theme_.at(static_cast<std::size_t>(theme));
    }
    // `band` is this one's number.
    [[nodiscard]] SlotSet matching(const Sieve& sieve, int band) const;

private:
    struct Link {
        CollectionId collection{};
        Slot slot = 0;
        std::optional<Mark> mark;
    };

    [[nodiscard]] SlotSet in_reach(const Sieve& sieve) const;
    void add_linked(SlotSet& slots, CollectionId collection, std::optional<Mark> mark) const;

    std::vector<Entry> entries_;
    std::vector<Slot> free_slots_;
    SlotSet used_;
    SlotSet sites_own_;
    SlotSet rateable_;
    std::array<SlotSet, puzzle::theme_count> by_theme_;
    std::map<puzzle::Goal, SlotSet> by_goal_;
    std::map<chess::Color, SlotSet> by_solver_;
    std::map<int, SlotSet> by_moves_;
    // By collection. Most collections are too small to be worth a set in every band.
    std::vector<Link> links_;
    std::size_t unsorted_links_ = 0; // at the end
};

} // namespace tactix::store
