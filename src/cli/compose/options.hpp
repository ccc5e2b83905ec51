#pragma once

#include "base/cores.hpp"
#include "compose/proof.hpp"

#include <algorithm>

namespace tactix::cli::composer {

struct Options {
    std::string army{compose::full_army};
    std::optional<std::string> black_army;
    std::string board = "8x8";
    std::optional<std::string> method;
    std::optional<double> seconds;
    int jobs = base::usable_cores();
    std::uint64_t seed = 1;
    std::optional<int> restarts;

    std::optional<std::string> formulation;
    std::optional<int> at_least;
    std::optional<std::string> write_model;
    std::optional<std::string> read_solution;

    std::optional<int> bound;
    std::optional<std::string> checkpoint;
    std::optional<std::string> shard;
    bool merge = false;
    std::vector<std::string> parts;

    std::optional<std::string> check_proof;
    std::optional<int> sample;
    std::optional<std::string> units;
    bool portable = false;

    std::optional<std::string> score;
    std::string format = "diagram";
    bool json = false;

    // These four throw a UsageError for flags that make no sense.
    void check() const;
    [[nodiscard]] compose::Problem problem() const;
    [[nodiscard]] compose::Shard own_shard() const;
    [[nodiscard]] std::set<std::size_t> named_units() const;

    [[nodiscard]] bool wants_proof() const;
    [[nodiscard]] std::optional<double> time_limit() const;
};

// Does what the flags ask for, and prints the answer.
void run(const Options& options);

} // namespace tactix::cli::composer
