// Uses: compose
//
// Estimates the CPU time of one pass of the composer's proof for the full set, from a sample.
//
//   proof_bench THRESHOLD UNITS        with the instructions that the proof would choose
//   proof_bench THRESHOLD UNITS all    and with each other set that this processor has
#include "compose/examiner.hpp"

#include <fmt/core.h>
#include <hwy/targets.h>

#include <algorithm>
#include <cmath>
#include <ctime>

namespace {

using namespace tactix::compose;

double cpu_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void sample(const Problem& problem, const Sweep& sweep, std::size_t units) {
    Examiner examiner(problem, white, sweep, {});
    Funnel funnel;
    int best = 0;
    double sum = 0;
    double squares = 0;
    for (std::size_t unit = 0; unit < units; ++unit) {
        const double start = cpu_seconds();
        const UnitResult found = examiner.examine(unit, {});
        funnel += found.funnel.value_or(Funnel{});
        best = std::max(best, found.best.attacks);
        const double seconds = cpu_seconds() - start;
        sum += seconds;
        squares += seconds * seconds;
    }
    const auto sampled = static_cast<double>(units);
    const auto all = static_cast<double>(sweep.units().size());
    const double variance = (squares - (sum * sum / sampled)) / (sampled - 1);
    const double error = all * std::sqrt(variance / sampled * (1 - (sampled / all)));
    fmt::print("{:8} {} of {} units in {:.2f} s; the pass: {:.0f} s, standard error {:.0f} s\n"
               "         {} pairs, {} target sets, {} nodes, {} assaults; best {}\n",
               vector_instructions(), units, sweep.units().size(), sum, sum * all / sampled, error,
               funnel.pairs, funnel.target_sets, funnel.nodes, funnel.assaults, best);
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() < 2) {
        fmt::print(stderr, "usage: proof_bench THRESHOLD UNITS [all]\n");
        return 2;
    }
    const Problem problem = parse_problem("8x8", full_army, full_army);
    const Sweep sweep(goal_of_pass(problem, white, std::stoi(arguments[0])));
    fmt::print("set-up   {:.2f} s\n", cpu_seconds());
    const auto units = std::clamp<std::size_t>(std::stoul(arguments[1]), 2, sweep.units().size());
    for (const std::int64_t instructions : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(instructions);
        sample(problem, sweep, units);
        if (arguments.size() == 2) break;
    }
}
