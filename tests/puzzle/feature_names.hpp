#pragma once

#include "puzzle/difficulty/forest.hpp"

#include <fmt/core.h>

namespace tactix::puzzle {

// The first line of a model that takes these features. bench/features_bench prints it too.
inline std::string names_of(const Features& features) {
    std::string names;
    for (const Feature& feature : features) {
        names += fmt::format("{}{}.{}", names.empty() ? "" : " ", feature.group, feature.name);
    }
    return names;
}

} // namespace tactix::puzzle
