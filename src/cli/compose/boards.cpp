#include "cli/compose/tasks.hpp"
#include "compose/notation.hpp"
#include "compose/score.hpp"
#include "compose/search.hpp"

namespace tactix::cli::composer {
namespace {

// Nine restarts in ten reach the best board known for the full set.
constexpr int restarts_for_a_start = 4;

compose::Composition anneal(const Options& options, Monitor& monitor, std::optional<int> restarts) {
    const compose::Problem problem = options.problem();
    const auto show = [&](const compose::Composition& best) {
        monitor.show(with_ceiling(problem, best).result);
    };
    return compose::search(
        problem,
        {.seed = options.seed, .restarts = restarts, .jobs = options.jobs, .on_better = show},
        monitor.stop());
}

} // namespace

Answer with_ceiling(const compose::Problem& problem, const compose::Composition& best) {
    return {.problem = problem, .result = {.best = best, .bound = attack_ceiling(problem)}};
}

Answer score_fen(std::string_view fen) {
    const auto [board, placement] = compose::parse_diagram(fen);
    return with_ceiling(compose::problem_of(board, placement), compose::scored(placement));
}

Answer search_only(const Options& options) {
    Monitor monitor(options.problem(), options.time_limit());
    return with_ceiling(options.problem(), anneal(options, monitor, options.restarts));
}

compose::Composition find_start(const Options& options, Monitor& monitor) {
    return anneal(options, monitor, options.restarts.value_or(restarts_for_a_start));
}

} // namespace tactix::cli::composer
