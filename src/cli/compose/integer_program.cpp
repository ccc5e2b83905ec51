#include "cli/compose/input.hpp"
#include "cli/compose/tasks.hpp"
#include "cli/output_file.hpp"
#include "compose/cbc.hpp"
#include "compose/model_files.hpp"
#include "compose/score.hpp"

namespace tactix::cli::composer {
namespace {

compose::Model model_for(const Options& options) {
    using enum compose::Formulation;
    return build_model(options.problem(), options.formulation == "published" ? published : tight,
                       options.at_least.value_or(0));
}

} // namespace

Answer solve(const Options& options) {
    const compose::Model model = model_for(options);
    Monitor monitor(model.problem, options.time_limit());
    const compose::Composition start = find_start(options, monitor);
    const auto result_of = [&](const compose::SolverState& state) {
        return compose::Result{.best = state.best.value_or(start), .bound = state.bound};
    };
    const compose::Result result = result_of(
        solve_with_cbc(model, start, monitor.stop(),
                       [&](const compose::SolverState& state) { monitor.show(result_of(state)); }));
    if (result.best.attacks < model.at_least) {
        fmt::print(stderr, "No board of {} or more {}; this is the best found.\n", model.at_least,
                   result.bound < model.at_least ? "exists" : "was found in time");
    }
    return {.problem = model.problem, .result = result};
}

void write_model(const Options& options, const std::string& path) {
    const compose::Model model = model_for(options);
    OutputFile file(path);
    file.write(path.ends_with(".lp") ? to_lp(model) : to_mps(model));
    file.commit();
    fmt::print(stderr, "Wrote {}: {} variables, {} rows.\n", path, model.variables.size(),
               model.rows.size());
}

Answer read_solution(const Options& options, const std::string& path) {
    const compose::Problem problem = options.problem();
    const auto parse = [&](std::string_view text) { return parse_solution(problem, text); };
    return with_ceiling(problem, compose::scored(parse_input(path, parse)));
}

} // namespace tactix::cli::composer
