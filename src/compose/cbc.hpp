#pragma once

#include "compose/model.hpp"

#include <functional>
#include <stop_token>

namespace tactix::compose {

struct SolverState {
    std::optional<Composition> best;
    int bound = 0; // for the whole problem, boards below the model's `at_least` included
};

// Solves the model with CBC until it is proved or stopped. With a lower bound in the model, the
// first board that meets it ends the run. `start` is the best board unless CBC beats it.
SolverState solve_with_cbc(const Model& model, const std::optional<Composition>& start,
                           const std::stop_token& stop,
                           const std::function<void(const SolverState&)>& on_progress = {});

} // namespace tactix::compose
