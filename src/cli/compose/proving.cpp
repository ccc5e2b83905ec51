#include "cli/compose/input.hpp"
#include "cli/compose/tasks.hpp"
#include "cli/output_file.hpp"
#include "compose/json.hpp"

namespace tactix::cli::composer {
namespace {

constexpr double seconds_between_checkpoints = 5;

compose::Proof start_or_resume(const Options& options, Monitor& monitor) {
    const compose::Problem problem = options.problem();
    const compose::Shard shard = options.own_shard();
    std::error_code left_to_the_first_save;
    if (!options.checkpoint ||
        !std::filesystem::exists(*options.checkpoint, left_to_the_first_save)) {
        return {.problem = problem, .shard = shard, .best = find_start(options, monitor)};
    }
    compose::Proof proof = parse_input(*options.checkpoint, compose::parse_checkpoint);
    if (proof.problem != problem || proof.shard != shard) {
        throw base::Error("{} is shard {} of {}: give the same flags, or another file",
                          *options.checkpoint, to_string(proof.shard), to_string(proof.problem));
    }
    monitor.show(proof.result());
    return proof;
}

Answer answer_of(const compose::Proof& proof) {
    return {.problem = proof.problem, .result = proof.result(), .proof = proof};
}

} // namespace

Answer prove(const Options& options) {
    require_provable(options.problem());
    Monitor monitor(options.problem(), options.time_limit());
    compose::Proof proof = start_or_resume(options, monitor);
    double saved_at = 0;
    const auto save = [&] {
        if (!options.checkpoint) return;
        OutputFile file(options.checkpoint);
        file.write(checkpoint_json(proof));
        file.commit();
        saved_at = monitor.elapsed();
    };
    const auto on_progress = [&](const compose::Pass& pass) {
        monitor.show(proof, pass);
        if (monitor.elapsed() - saved_at >= seconds_between_checkpoints) save();
    };
    // Steps are of use only to a run that may be cut short.
    const std::optional<int> bound =
        options.time_limit() ? options.bound : options.bound.value_or(0);
    save();
    compose::prove(proof, {.bound = bound, .jobs = options.jobs, .on_progress = on_progress},
                   monitor.stop());
    save();
    if (proof.shard.count > 1) {
        fmt::print(stderr,
                   "Shard {} alone is bounded by {}. Give all the checkpoints to --merge.\n",
                   to_string(proof.shard), proof.shard_bound());
    }
    return answer_of(proof);
}

Answer merge(const std::vector<std::string>& checkpoints) {
    std::vector<compose::Proof> shards;
    shards.reserve(checkpoints.size());
    for (const std::string& path : checkpoints) {
        shards.push_back(parse_input(path, compose::parse_checkpoint));
    }
    return answer_of(compose::merge_shards(shards));
}

} // namespace tactix::cli::composer
