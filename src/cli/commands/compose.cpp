#include "cli/app.hpp"
#include "cli/compose/tasks.hpp"
#include "cli/output_file.hpp"
#include "compose/drawing.hpp"
#include "compose/json.hpp"
#include "compose/notation.hpp"
#include "compose/recorded.hpp"
#include "compose/score.hpp"

namespace tactix::cli {
namespace composer {
namespace {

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

} // namespace
} // namespace composer

void add_compose_command(App& app) {
    auto options = std::make_shared<composer::Options>();
    Command command = app.command("compose", "Find the most attacking board, and bound it");
    command.option("--army", options->army, "Each side's pieces, or White's").value_name("LETTERS");
    command.option("--black-army", options->black_army, "Black's pieces, if they differ")
        .value_name("LETTERS");
    command.option("--board", options->board, "Files x ranks, up to 8x8").value_name("WxH");
    command.option("--method", options->method, "Without one: search, then bound")
        .choices({"search", "ilp", "prove"});
    command.option("--seconds", options->seconds, "Time limit (default 60; search 5; prove none)")
        .range(0, 1e9);
    command.option("--jobs", options->jobs, "Threads").range(1, 1024);
    command.option("--seed", options->seed, "Seed of the search, or of --sample");
    command.option("--restarts", options->restarts, "End the search after this many random starts")
        .range(1, 1e9);
    command.option("--formulation", options->formulation, "ilp: the model (default tight)")
        .choices({"tight", "published"});
    command.option("--at-least", options->at_least, "ilp: ask for any board with this many attacks")
        .range(0, 512);
    command.option("--write-model", options->write_model, "Save the integer program as .lp or .mps")
        .value_name("FILE");
    command.option("--read-solution", options->read_solution, "Show another solver's solution")
        .value_name("FILE");
    command.option("--bound", options->bound, "prove: go straight to this bound, and stop there")
        .range(0, 512);
    command
        .option("--checkpoint", options->checkpoint,
                "prove: save progress here, and resume from it")
        .value_name("FILE");
    command.option("--shard", options->shard, "prove: do only part I of N").value_name("I/N");
    command.flag("--merge", options->merge, "Join the checkpoints of all shards into one bound");
    command.option("checkpoints", options->parts, "The files for --merge").value_name("FILE");
    command
        .option("--check-proof", options->check_proof,
                "Check a finished checkpoint, and repeat some of its units")
        .value_name("FILE");
    command.option("--sample", options->sample, "check: this many units, at random (default 20)")
        .range(0, 1e9);
    command.option("--units", options->units, "check: these units").value_name("I,J,...");
    command.flag("--portable", options->portable, "check: without AVX2 or AVX-512");
    command.option("--score", options->score, "Count the attacks in any placement")
        .value_name("FEN");
    command.option("--format", options->format, "What to print")
        .choices({"diagram", "fen", "json", "svg"});
    command.flag("--json", options->json, "The same as --format json");
    command.ignored_database_option();
    command.examples({"tactix compose --method search --format svg > best.svg",
                      "tactix compose --method prove --checkpoint proof.json",
                      "tactix compose --check-proof proof.json --sample 50 --portable",
                      "tactix compose --method prove --shard 1/2 --checkpoint part1.json",
                      "tactix compose --merge part1.json part2.json",
                      "tactix compose --method ilp --army KQN --board 4x4",
                      "tactix compose --write-model board.lp --at-least 101",
                      "tactix compose --score 'rnb/1Q1/K2' --json"});
    command.action([options] {
        composer::run(*options);
        return exit_success;
    });
}

} // namespace tactix::cli
