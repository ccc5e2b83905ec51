#include "cli/compose/input.hpp"
#include "cli/compose/tasks.hpp"
#include "compose/json.hpp"

namespace tactix::cli::composer {
namespace {

constexpr int usual_sample = 20;

} // namespace

Answer check_proof(const Options& options, const std::string& path) {
    const auto named = options.units ? std::optional(options.named_units()) : std::nullopt;
    if (options.portable) compose::use_portable_instructions();
    return parse_input(path, [&](std::string_view text) {
        const compose::Proof record = compose::parse_checkpoint(text);
        const std::size_t recorded_units = count_recorded_units(record);
        const auto sample = static_cast<std::size_t>(options.sample.value_or(usual_sample));
        const std::set<std::size_t> units =
            named ? *named : compose::draw_sample(recorded_units, sample, options.seed);
        const Monitor monitor(record.problem, options.seconds);
        const auto show = [&](std::size_t number, const compose::UnitRecord& unit) {
            fmt::print(stderr, "{:7.1f} s  unit {} agrees: {} placements, best total {}\n",
                       monitor.elapsed(), number, unit.placements, unit.best);
        };
        const compose::Audit done = audit(
            record, {.units = units, .jobs = options.jobs, .on_agreed = show}, monitor.stop());
        if (done.repeated < units.size()) {
            throw base::Error("the check was stopped after {} of {} units", done.repeated,
                              units.size());
        }
        return Answer{
            .problem = record.problem, .result = record.result(), .proof = record, .audit = done};
    });
}

} // namespace tactix::cli::composer
