#pragma once

#include "mine/assessment.hpp"

// The inputs of the models in confidence.weights: numbers drawn from a question and its samples.
namespace tactix::mine {

struct Feature {
    std::string_view name;
    double value = 0;
};

// The features for one model, and that model's name.
struct Features {
    std::string_view model;
    std::vector<Feature> values;
};

// For the chance that a deep search takes this margin of the last sample below zero.
Features flaw_features(const Question& question, std::span<const SearchSample> samples,
                       const judge::Margin& margin, const Settings& settings);

// For the chance that a candidate gives a puzzle, or that a deep search answers another kind of
// question well within the rules.
Features keep_features(const Question& question, std::span<const SearchSample> samples,
                       const Settings& settings);

} // namespace tactix::mine
