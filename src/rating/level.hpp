#pragma once

#include "rating/glicko.hpp"

#include <array>
#include <vector>

namespace tactix::rating {

// What is known of a pupil's strength, on the scale of puzzles' ratings: a probability for each
// level. Unlike Glicko, it is as good from a first guess that is a thousand points out.
class Level {
public:
    // A guess is mostly about right, but may be far out.
    static Level from_guess(Rating guess);
    static Level unknown();

    void learn(Rating puzzle, bool solved);
    // People learn and forget, so what is known of them fades.
    void let_days_pass(double days);

    [[nodiscard]] Rating estimate() const;
    // For so many puzzles, from the easiest. They are spread as widely as the level is in doubt,
    // which finds it soonest.
    [[nodiscard]] std::vector<double> ratings_to_ask(int count) const;

private:
    static constexpr std::size_t steps = 61;
    static constexpr double step = 50;

    // The level that the pupil is below with this probability.
    [[nodiscard]] double quantile(double share) const;
    void normalise();

    std::array<double, steps> chances_{};
};

} // namespace tactix::rating
