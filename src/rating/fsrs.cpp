#include "rating/fsrs.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tactix::rating {
namespace {

// Numbered as in the algorithm's description, so that the formulas can be read against it.
constexpr std::array w{0.212,  1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194,
                       0.001,  1.8722, 0.1666, 0.796,  1.4835, 0.0614, 0.2629,
                       1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542};

constexpr double min_stability = 0.001;
constexpr double max_interval_days = 36'500;

double above_good(Grade grade) {
    return static_cast<int>(grade) - static_cast<int>(Grade::good);
}

double first_difficulty(Grade grade) {
    return w[4] - std::exp(w[5] * (static_cast<int>(grade) - 1)) + 1;
}

double next_difficulty(double difficulty, Grade grade) {
    const double damped = difficulty - (w[6] * above_good(grade) * (10 - difficulty) / 9);
    return (w[7] * first_difficulty(Grade::easy)) + ((1 - w[7]) * damped);
}

double same_day_stability(Memory memory, Grade grade) {
    const double growth =
        std::exp(w[17] * (above_good(grade) + w[18])) * std::pow(memory.stability, -w[19]);
    return memory.stability * (grade >= Grade::hard ? std::max(growth, 1.0) : growth);
}

double stability_after_lapse(Memory memory, double recall) {
    const double relearnt = w[11] * std::pow(memory.difficulty, -w[12]) *
                            (std::pow(memory.stability + 1, w[13]) - 1) *
                            std::exp(w[14] * (1 - recall));
    return std::min(relearnt, memory.stability / std::exp(w[17] * w[18]));
}

double stability_after_recall(Memory memory, double recall, Grade grade) {
    const double growth = std::exp(w[8]) * (11 - memory.difficulty) *
                          std::pow(memory.stability, -w[9]) * (std::exp(w[10] * (1 - recall)) - 1);
    const double penalty = grade == Grade::hard ? w[15] : 1;
    const double bonus = grade == Grade::easy ? w[16] : 1;
    return memory.stability * (1 + (growth * penalty * bonus));
}

double next_stability(Memory memory, int elapsed_days, Grade grade) {
    if (elapsed_days < 1) {
        return same_day_stability(memory, grade);
    }
    const double recall = retrievability(memory, elapsed_days);
    return grade == Grade::again ? stability_after_lapse(memory, recall)
                                 : stability_after_recall(memory, recall, grade);
}

Memory within_bounds(double stability, double difficulty) {
    return {.stability = std::max(stability, min_stability),
            .difficulty = std::clamp(difficulty, 1.0, 10.0)};
}

} // namespace

Memory first_review(Grade grade) {
    return within_bounds(w.at(static_cast<std::size_t>(grade) - 1), first_difficulty(grade));
}

Memory review(Memory memory, int elapsed_days, Grade grade) {
    return within_bounds(next_stability(memory, elapsed_days, grade),
                         next_difficulty(memory.difficulty, grade));
}

double retrievability(Memory memory, double elapsed_days) {
    const double factor = std::pow(0.9, -1 / w[20]) - 1;
    return std::pow(1 + (factor * elapsed_days / memory.stability), -w[20]);
}

int interval_days(Memory memory) {
    return static_cast<int>(std::clamp(std::round(memory.stability), 1.0, max_interval_days));
}

} // namespace tactix::rating
