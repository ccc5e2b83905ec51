#include "store/band.hpp"

#include <utility>

namespace tactix::store {
namespace {

template <typename Key, typename Test>
SlotSet slots_where(const std::map<Key, SlotSet>& by_key, const Test& is_wanted) {
    SlotSet slots;
    for (const auto& [key, having] : by_key) {
        if (is_wanted(key)) slots |= having;
    }
    return slots;
}

} // namespace

Slot Band::add(const Traits& traits) {
    if (free_slots_.empty()) {
        free_slots_.push_back(static_cast<Slot>(entries_.size()));
        entries_.emplace_back();
    }
    const Slot slot = free_slots_.back();
    free_slots_.pop_back();
    entries_[slot] = {traits.number, static_cast<float>(traits.rating), traits.interest};
    used_.add(slot);
    if (traits.in_library) sites_own_.add(slot);
    if (traits.in_library || traits.mined) rateable_.add(slot);
    for (const puzzle::Theme theme : traits.themes.list())
        by_theme_.at(static_cast<std::size_t>(theme)).add(slot);
    by_goal_[traits.goal].add(slot);
    by_solver_[traits.solver].add(slot);
    by_moves_[traits.moves].add(slot);
    return slot;
}

void Band::remove(Slot slot) {
    entries_[slot] = {};
    free_slots_.push_back(slot);
    for (SlotSet* slots : {&used_, &sites_own_, &rateable_}) slots->remove(slot);
    for (SlotSet& slots : by_theme_) slots.remove(slot);
    for (auto& [goal, slots] : by_goal_) slots.remove(slot);
    for (auto& [solver, slots] : by_solver_) slots.remove(slot);
    for (auto& [moves, slots] : by_moves_) slots.remove(slot);
    std::erase_if(links_, [&](const Link& link) { return link.slot == slot; });
}

void Band::add_link(Slot slot, CollectionId collection, std::optional<Mark> mark, bool sites_own) {
    links_.push_back({collection, slot, mark});
    ++unsorted_links_;
    if (!sites_own) return;
    sites_own_.add(slot);
    rateable_.add(slot);
}

void Band::sort_links() {
    const auto added =
        links_.end() - static_cast<std::ptrdiff_t>(std::exchange(unsorted_links_, 0));
    std::ranges::sort(added, links_.end(), {}, &Link::collection);
    std::ranges::inplace_merge(links_, added, {}, &Link::collection);
}

void Band::add_linked(SlotSet& slots, CollectionId collection, std::optional<Mark> mark) const {
    for (const Link& link : std::ranges::equal_range(links_, collection, {}, &Link::collection)) {
        if (!mark || link.mark == mark) slots.add(link.slot);
    }
}

SlotSet Band::in_reach(const Sieve& sieve) const {
    SlotSet slots;
    if (sieve.collection) {
        add_linked(slots, *sieve.collection, sieve.mark);
    } else if (!sieve.ordinary || sieve.mark || sieve.viewer.sees_everything) {
        slots = used_;
    } else {
        slots = sites_own_;
        for (const CollectionId own : sieve.viewers_collections) add_linked(slots, own, {});
    }
    return slots;
}

SlotSet Band::matching(const Sieve& sieve, int band) const {
    const auto& [lowest, highest] = std::tie(sieve.min_rating, sieve.max_rating);
    if ((lowest && band < band_of(*lowest)) || (highest && band > band_of(*highest))) return {};
    SlotSet slots = in_reach(sieve);
    for (const puzzle::Theme theme : sieve.themes.list()) slots &= with(theme);
    if (sieve.rateable) slots &= rateable_;
    if (!sieve.goals.empty())
        slots &=
            slots_where(by_goal_, [&](puzzle::Goal goal) { return sieve.goals.contains(goal); });
    if (sieve.solver)
        slots &= slots_where(by_solver_, [&](chess::Color side) { return side == sieve.solver; });
    if (sieve.min_moves || sieve.max_moves) {
        slots &= slots_where(by_moves_, [&](int moves) {
            return moves >= sieve.min_moves.value_or(moves) &&
                   moves <= sieve.max_moves.value_or(moves);
        });
    }
    // The limits are rounded as the ratings were, so that none between them is lost.
    if (lowest && band == band_of(*lowest))
        slots.remove_if([&](Slot slot) { return at(slot).rating < static_cast<float>(*lowest); });
    if (highest && band == band_of(*highest))
        slots.remove_if([&](Slot slot) { return at(slot).rating > static_cast<float>(*highest); });
    return slots;
}

} // namespace tactix::store
