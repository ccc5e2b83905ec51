#pragma once

#include "compose/geometry.hpp"
#include "compose/sweep.hpp"

// Finds the part of a sweep that holds a set of targets. bench/planted_boards uses this too.
namespace tactix::compose {

// Nothing if it is not one of the subsets.
inline std::optional<std::uint64_t> number_of(const Subsets& subsets, Squares subset) {
    for (std::uint64_t low = 0, high = subsets.count(); low < high;) {
        const std::uint64_t middle = (low + high) / 2;
        Squares found = 0;
        subsets.list(middle, {&found, 1});
        if (found == subset) return middle;
        found < subset ? low = middle + 1 : high = middle;
    }
    return std::nullopt;
}

// Where the larger half of some targets comes in the sweep.
struct Address {
    std::size_t unit;
    std::uint64_t offset;
};

// Nothing for a division of the targets that is left to its mirror image.
inline std::optional<Address> address_of(const Sweep& sweep, Squares targets) {
    const Squares light = targets & light_squares;
    const Squares dark = targets & ~light_squares;
    const Squares larger = std::popcount(light) >= std::popcount(dark) ? light : dark;
    for (std::size_t split = 0; split < sweep.splits().size(); ++split) {
        const auto number = number_of(sweep.splits()[split].larger, larger);
        for (std::size_t index = 0; number && index < sweep.units().size(); ++index) {
            const Sweep::Unit& unit = sweep.units()[index];
            if (unit.split == split && *number >= unit.first && *number < unit.first + unit.count)
                return Address{.unit = index, .offset = *number - unit.first};
        }
    }
    return std::nullopt;
}

} // namespace tactix::compose
