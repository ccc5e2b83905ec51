// Uses: cluster
//
// Workers that answer at once, for bench/mining.py. Each has its own connection and speaks the real
// protocol. In place of analysis it makes a two-move puzzle of a random stretch of each game.
//
//   TACTIX_NATS_TOKEN=... simulated_workers COUNT URL
#include "cluster/worker.hpp"

#include <future>
#include <random>

namespace {

using namespace tactix;

pipeline::Answer invent_answer(const pgn::Game& game, const mine::Settings& /*settings*/) {
    constexpr std::size_t opening = 10;
    constexpr std::size_t solution_plies = 3;
    thread_local std::mt19937 random(std::random_device{}());
    mine::GameResult result{.nodes = 1'000'000};
    if (game.moves.size() <= opening + solution_plies) return {result};

    const std::size_t ply = opening + random() % (game.moves.size() - opening - solution_plies);
    puzzle::Puzzle found{.before = game.start, .setup = game.moves[ply]};
    for (const chess::Move move : std::span(game.moves).first(ply)) found.before.play(move);
    found.solution = puzzle::solution_from_line(
        found.start(), std::span(game.moves).subspan(ply + 1, solution_plies));
    found.themes.add(puzzle::Theme::advantage);
    found.rating = static_cast<double>(600 + random() % 2000);
    result.puzzles.push_back({static_cast<int>(ply), std::move(found)});
    result.rejected[mine::Rejection::unclear] = 3;
    result.candidates = 4;
    return {result};
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        fmt::print(stderr, "usage: simulated_workers COUNT URL\n");
        return 2;
    }
    const std::string engine = uci::ProcessEngine({}).name();
    std::vector<std::future<cluster::WorkDone>> workers(std::stoul(argv[1]));
    for (std::size_t number = 0; number < workers.size(); ++number) {
        workers[number] = std::async(
            std::launch::async, cluster::work,
            cluster::WorkerOptions{.endpoint = {argv[2], cluster::token_from_environment()},
                                   .name = fmt::format("simulated-{}", number),
                                   .start_engine =
                                       [&](const auto& /*cancelled*/) {
                                           return cluster::WorkerEngine{engine, invent_answer};
                                       },
                                   .stopped = [] { return false; }});
    }
    for (auto& worker : workers) worker.get();
}
