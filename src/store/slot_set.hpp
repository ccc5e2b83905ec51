#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace tactix::store {

using Slot = std::uint32_t;

// A set of small numbers, a bit for each. Unlike a dynamic_bitset, it combines with one of another
// length, and finds its nth member.
class SlotSet {
public:
    void add(Slot slot) {
        if (slot / word_bits >= words_.size()) words_.resize((slot / word_bits) + 1);
        words_[slot / word_bits] |= bit_of(slot);
    }

    [[nodiscard]] bool contains(Slot slot) const {
        return slot / word_bits < words_.size() && (words_[slot / word_bits] & bit_of(slot)) != 0;
    }

    void remove(Slot slot) {
        if (slot / word_bits < words_.size()) words_[slot / word_bits] &= ~bit_of(slot);
    }

    SlotSet& operator&=(const SlotSet& other) {
        words_.resize(std::min(words_.size(), other.words_.size()));
        for (std::size_t at = 0; at < words_.size(); ++at) words_[at] &= other.words_[at];
        return *this;
    }

    SlotSet& operator|=(const SlotSet& other) {
        words_.resize(std::max(words_.size(), other.words_.size()));
        for (std::size_t at = 0; at < other.words_.size(); ++at) words_[at] |= other.words_[at];
        return *this;
    }

    [[nodiscard]] std::size_t size() const {
        std::size_t count = 0;
        for (const std::uint64_t word : words_) count += word == 0 ? 0 : std::popcount(word);
        return count;
    }

    // `place` is counted from 0, and must be below the size.
    [[nodiscard]] Slot nth(std::size_t place) const {
        for (std::size_t at = 0;; ++at) {
            std::uint64_t word = words_.at(at);
            if (const std::size_t count = std::popcount(word); place >= count) {
                place -= count;
                continue;
            }
            for (; place > 0; --place) word &= word - 1;
            return lowest_in(at, word);
        }
    }

    template <typename Test>
    void remove_if(const Test& test) {
        for (std::size_t at = 0; at < words_.size(); ++at) {
            for (std::uint64_t left = words_[at]; left != 0; left &= left - 1) {
                if (const Slot slot = lowest_in(at, left); test(slot)) remove(slot);
            }
        }
    }

private:
    static constexpr Slot word_bits = 64;

    static std::uint64_t bit_of(Slot slot) { return std::uint64_t{1} << (slot % word_bits); }
    static Slot lowest_in(std::size_t at, std::uint64_t word) {
        return static_cast<Slot>((at * word_bits) + std::countr_zero(word));
    }

    std::vector<std::uint64_t> words_;
};

} // namespace tactix::store
