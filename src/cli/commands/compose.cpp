#include "cli/app.hpp"
#include "cli/compose/options.hpp"

namespace tactix::cli {

void add_compose_command(App& app) {
    auto options = std::make_shared<composer::Options>();
    Command command = app.command("compose", "Find the most attacking board, and bound it");
    command.option("--army LETTERS", options->army, "Each side's pieces, or White's");
    command.option("--black-army LETTERS", options->black_army, "Black's pieces, if they differ");
    command.option("--board WxH", options->board, "Files x ranks, up to 8x8");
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
    command.option("--write-model FILE", options->write_model,
                   "Save the integer program as .lp or .mps");
    command.option("--read-solution FILE", options->read_solution,
                   "Show another solver's solution");
    command.option("--bound", options->bound, "prove: go straight to this bound, and stop there")
        .range(0, 512);
    command.option("--checkpoint FILE", options->checkpoint,
                   "prove: save progress here, and resume from it");
    command.option("--shard I/N", options->shard, "prove: do only part I of N");
    command.flag("--merge", options->merge, "Join the checkpoints of all shards into one bound");
    command.option("checkpoints FILE", options->parts, "The files for --merge");
    command.option("--check-proof FILE", options->check_proof,
                   "Check a finished checkpoint, and repeat some of its units");
    command.option("--sample", options->sample, "check: this many units, at random (default 20)")
        .range(0, 1e9);
    command.option("--units I,J,...", options->units, "check: these units");
    command.flag("--portable", options->portable, "check: without AVX2 or AVX-512");
    command.option("--score FEN", options->score, "Count the attacks in any placement");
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
    command.action([options] { composer::run(*options); });
}

} // namespace tactix::cli
