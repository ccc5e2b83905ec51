// What `tactix compose` can be asked to do. find_answer() chooses the task from the flags.
#include "base/error.hpp"
#include "base/text_decoder.hpp"
#include "cli/compose/monitor.hpp"
#include "cli/compose/options.hpp"
#include "cli/output_file.hpp"
#include "compose/answer.hpp"
#include "compose/cbc.hpp"
#include "compose/drawing.hpp"
#include "compose/json.hpp"
#include "compose/model_files.hpp"
#include "compose/notation.hpp"
#include "compose/recorded.hpp"
#include "compose/score.hpp"
#include "compose/search.hpp"

#include <array>
#include <cerrno>
#include <fstream>

namespace tactix::cli::composer {
namespace {

using compose::Answer;

// Nine restarts in ten reach the best board known for the full set.
constexpr int restarts_for_a_start = 4;

constexpr double seconds_between_checkpoints = 5;
constexpr int usual_sample = 20;

// Reads a checkpoint or a solver's solution. Throws if it is far too large to be either.
std::string read_input(const std::string& path) {
    constexpr std::size_t max_mebibytes = 16;
    std::ifstream file(path, std::ios::binary);
    std::string content;
    std::array<char, 1U << 16U> block{};
    while (file.read(block.data(), block.size()).gcount() > 0) {
        content.append(block.data(), static_cast<std::size_t>(file.gcount()));
        if (content.size() > max_mebibytes << 20U) {
            throw base::Error("{} is over {} MiB, too large for a checkpoint or a solution", path,
                              max_mebibytes);
        }
    }
    if (!file.eof()) throw base::Error("cannot read {}: {}", path, base::system_message(errno));
    return base::decode_text(content);
}

// Puts the file's name in front of whatever `parse` objects to.
template <typename Parse>
auto parse_input(const std::string& path, Parse parse) {
    const std::string text = read_input(path);
    try {
        return parse(text);
    } catch (const base::Error& error) {
        throw base::Error("{}: {}", path, error.what());
    }
}

// An answer whose only bound is the one that needs no proof.
Answer with_ceiling(const compose::Problem& problem, const compose::Composition& best) {
    return {.problem = problem, .result = {.best = best, .bound = attack_ceiling(problem)}};
}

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

Answer score_fen(std::string_view fen) {
    const auto [board, placement] = compose::parse_diagram(fen);
    return with_ceiling(compose::problem_of(board, placement), compose::scored(placement));
}

Answer search_only(const Options& options) {
    Monitor monitor(options.problem(), options.time_limit());
    return with_ceiling(options.problem(), anneal(options, monitor, options.restarts));
}

// A short search, for a board that the other methods start from.
compose::Composition find_start(const Options& options, Monitor& monitor) {
    return anneal(options, monitor, options.restarts.value_or(restarts_for_a_start));
}

compose::Model model_for(const Options& options) {
    using enum compose::Formulation;
    return build_model(options.problem(), options.formulation == "published" ? published : tight,
                       options.at_least.value_or(0));
}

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
    // Lowering the bound in steps is of use only to a run that may be cut short.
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

Answer find_answer(const Options& options) {
    if (options.score) return score_fen(*options.score);
    if (options.read_solution) return read_solution(options, *options.read_solution);
    if (options.check_proof) return check_proof(options, *options.check_proof);
    if (options.merge) return merge(options.parts);
    if (options.method == "ilp") return solve(options);
    if (options.method == "search") return search_only(options);
    if (options.wants_proof() || can_prove(options.problem())) return prove(options);
    fmt::print(stderr, "These armies are too large for the proof: searching only.\n");
    return search_only(options);
}

std::string in_format(const Answer& answer, std::string_view format) {
    const compose::Board& board = answer.problem.board;
    if (format == "json") return result_json(answer);
    if (format == "fen") return compose::to_fen({board, answer.result.best.placement}) + '\n';
    if (format == "svg") return draw_svg(board, answer.result);
    return draw_text(board, answer.result) + remarks(answer);
}

} // namespace

void run(const Options& options) {
    options.check();
    if (options.write_model) {
        write_model(options, *options.write_model);
        return;
    }
    Answer answer = find_answer(options);
    if (!answer.audit) answer.recorded = compose::recorded_proof(answer.problem);
    confirm(answer.problem, answer.result);
    OutputFile output(std::nullopt);
    output.write(in_format(answer, options.json ? "json" : options.format));
    output.commit();
}

} // namespace tactix::cli::composer
