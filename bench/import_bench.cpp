// Uses: formats
// import_bench [ROWS]: `tactix import` against `sqlite3 .import`, on the same Lichess CSV of
// distinct positions from seeded random games.
#include "formats/lichess_csv.hpp"
#include "support/chess.hpp"
#include "support/run.hpp"

#include <fmt/core.h>
#include <sys/resource.h>

#include <chrono>
#include <fstream>
#include <unordered_set>

namespace {

using namespace tactix;

// About 190 bytes a row and 4.7 moves, like the published file.
puzzle::Record random_record(const chess::Position& before, std::span<const chess::Move> moves,
                             std::mt19937& random) {
    puzzle::Record record;
    puzzle::Puzzle& puzzle = record.puzzle;
    puzzle.before = before;
    puzzle.setup = moves.front();
    puzzle.solution = puzzle::solution_from_line(puzzle.start(), moves.subspan(1));
    puzzle.id = puzzle::id_of(puzzle.start()).substr(0, 5);
    puzzle.rating = std::clamp(std::normal_distribution<>(1500, 500)(random), 400.0, 3200.0);
    puzzle.rd = 70 + static_cast<int>(random() % 40);
    for (int theme = 0; theme < 4; ++theme) {
        puzzle.themes.add(static_cast<puzzle::Theme>(random() % puzzle::theme_count));
    }
    record.listing = {
        .popularity = static_cast<int>(random() % 100),
        .plays = static_cast<int>(random() % 5000),
        .game_url = fmt::format("https://lichess.org/{:08x}#{}", random(), before.move_number()),
        .openings = random() % 5 == 0 ? "French_Defense French_Defense_Advance_Variation" : ""};
    return record;
}

void write_rows(const std::string& path, std::size_t rows) {
    std::ofstream file(path);
    file << formats::csv_header;
    std::mt19937 random(1);
    std::unordered_set<std::size_t> seen;
    while (seen.size() < rows) {
        const std::vector<chess::Move> game = test::random_game(random, 100);
        chess::Position position;
        for (std::size_t ply = 0; ply + 8 <= game.size() && seen.size() < rows; ++ply) {
            constexpr std::size_t lengths[] = {2, 4, 4, 4, 6, 8};
            const auto moves = std::span(game).subspan(ply, lengths[random() % std::size(lengths)]);
            const chess::Position start = position.after(game[ply]);
            if (ply >= 16 && seen.insert(std::hash<std::string>()(start.epd())).second) {
                file << formats::to_csv_row(random_record(position, moves, random));
            }
            position = start;
        }
    }
}

struct Cost {
    double wall = 0;
    double cpu = 0;
};

rusage children_usage() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return usage;
}

double children_seconds() {
    const rusage usage = children_usage();
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

Cost cost_of(std::string_view name, const std::vector<std::string>& command) {
    const double used = children_seconds();
    const auto start = std::chrono::steady_clock::now();
    const test::Outcome outcome = test::Running(command).wait();
    if (outcome.status != 0) throw std::runtime_error(fmt::format("{}: {}", name, outcome.err));
    const Cost cost{std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
                    children_seconds() - used};
    fmt::print("{:<16} {:6.2f} s, {:6.2f} s of CPU\n{}", name, cost.wall, cost.cpu, outcome.out);
    return cost;
}

} // namespace

int main(int argc, char** argv) {
    const std::size_t rows = argc > 1 ? std::stoul(argv[1]) : 1'000'000;
    const test::TempDir folder;
    const std::string csv = folder.path("puzzles.csv");
    write_rows(csv, rows);
    fmt::print("{} rows, {} MB\n", rows, std::filesystem::file_size(csv) / 1'000'000);

    const Cost plain =
        cost_of("sqlite3 .import", {"/usr/bin/env", "sqlite3", folder.path("plain.db"),
                                    ".import --csv '" + csv + "' puzzles"});
    const Cost ours = cost_of(
        "tactix import", test::tactix_command({"import", "--db", folder.path("tactix.db"), csv}));
    fmt::print("{:.1f} times the time, {:.1f} times the CPU, at most {} MB of memory\n",
               ours.wall / plain.wall, ours.cpu / plain.cpu,
               children_usage().ru_maxrss * 1024 / 1'000'000);
}
