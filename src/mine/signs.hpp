#pragma once

#include "mine/reading.hpp"

// What the confidence is fitted on: numbers drawn from a question and its looks so far.
namespace tactix::mine {

struct Sign {
    std::string_view name;
    double value = 0;
};

// For one of the models in confidence.weights.
struct Signs {
    std::string_view model;
    std::vector<Sign> values;
};

// That a deep search takes this margin of the last look below zero.
Signs signs_of_flaw(const Question& question, std::span<const Look> looks, const Margin& margin,
                    const Settings& settings);

// That a lead gives a puzzle, or that a deep search answers another question with room to spare.
Signs signs_of_promise(const Question& question, std::span<const Look> looks,
                       const Settings& settings);

} // namespace tactix::mine
