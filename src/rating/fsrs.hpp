#pragma once

#include <cstdint>

// FSRS-6, the Free Spaced Repetition Scheduler, with its default parameters.
namespace tactix::rating {

enum class Grade : std::uint8_t { again = 1, hard, good, easy };

struct Memory {
    double stability = 0;  // days until the chance of recall has fallen to 90%
    double difficulty = 0; // from 1 to 10
};

Memory first_review(Grade grade);

Memory review(Memory memory, int elapsed_days, Grade grade);

// The chance of recall.
double retrievability(Memory memory, double elapsed_days);

// When to review next, for 90% recall.
int interval_days(Memory memory);

} // namespace tactix::rating
