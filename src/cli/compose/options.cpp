#include "cli/compose/options.hpp"

#include "base/text.hpp"
#include "cli/app.hpp"

#include <algorithm>

namespace tactix::cli::composer {
namespace {

constexpr double search_seconds = 5;
constexpr double usual_seconds = 60;

void refuse(bool is_wrong, const char* message) {
    if (is_wrong) throw UsageError(message);
}

} // namespace

void Options::check() const {
    const bool about_model = method == "ilp" || write_model || read_solution;
    const std::array<bool, 6> tasks{
        score.has_value(),  check_proof.has_value(), about_model,
        method == "search", merge || wants_proof(),  write_model && read_solution};
    refuse(std::ranges::count(tasks, true) > 1,
           "these flags ask for different things: choose --score, one --method and its flags, "
           "--check-proof, --write-model or --read-solution");
    refuse((sample || units || portable) && !check_proof,
           "--sample, --units and --portable need --check-proof");
    refuse(sample && units, "give either --sample or --units");
    refuse((formulation || at_least) && method != "ilp" && !write_model,
           "--formulation and --at-least need --method ilp or --write-model");
    refuse(write_model && !write_model->ends_with(".lp") && !write_model->ends_with(".mps"),
           "--write-model needs a name that ends in .lp or .mps");
    refuse(merge == parts.empty(), "--merge and a list of checkpoint files go together");
    refuse(merge && (bound || checkpoint || shard),
           "--merge only reads checkpoints: leave out --bound, --checkpoint and --shard");
    refuse(own_shard().count > 1 && !checkpoint,
           "--shard needs --checkpoint FILE, for --merge to read");
    refuse(checkpoint == "-" || checkpoint == "", "--checkpoint needs the name of a file");
    refuse(json && format != "diagram" && format != "json", "give either --json or --format");
}

compose::Problem Options::problem() const {
    return as_usage([&] { return compose::parse_problem(board, army, black_army.value_or(army)); });
}

compose::Shard Options::own_shard() const {
    return as_usage([&] { return compose::parse_shard(shard.value_or("1/1")); });
}

std::set<std::size_t> Options::named_units() const {
    std::set<std::size_t> numbers;
    const char* const usage = "--units takes numbers with commas between them, such as 0,17,4000";
    for (std::string_view rest = *units; !rest.empty();) {
        const std::string_view word = base::take_until(rest, ", ");
        if (word.empty()) continue;
        const auto number = base::parse_number<std::size_t>(word);
        refuse(!number, usage);
        numbers.insert(*number);
    }
    refuse(numbers.empty(), usage);
    return numbers;
}

bool Options::wants_proof() const {
    return method == "prove" || bound || checkpoint || shard;
}

// A run that has an end of its own has no time limit unless one is given.
std::optional<double> Options::time_limit() const {
    if (seconds || wants_proof() || (method == "search" && restarts)) return seconds;
    return method == "search" ? search_seconds : usual_seconds;
}

} // namespace tactix::cli::composer
