// Uses: pgn uci
// Makes samples/self-play.pgn: self_play GAMES > FILE
// With a PLAYER after GAMES, they are other games, in which that name takes each colour in turn.
//
// Stockfish's own Skill Level draws on the clock for its randomness, so the weakening is done here,
// from a seed: the same engine always gives the same games.
#include "pgn/writer.hpp"
#include "uci/process_engine.hpp"

#include <map>
#include <random>

namespace {

using namespace tactix;

constexpr int deepest = 6;
constexpr int moves_considered = 4;
constexpr int misjudgement = 60; // In centipawns.
constexpr auto hopeless = chess::Score::centipawns(-600);
constexpr std::size_t most_plies = 120;

// Like a club player, it looks ahead a little on one move and further on the next, and so walks
// into short combinations more often than it leaves a piece to be taken.
uci::Line choose(uci::Engine& engine, const chess::Position& position, std::mt19937& random) {
    const int depth = 1 + static_cast<int>(random() % deepest);
    const uci::Analysis analysis = engine.search(
        {.position = position, .nodes = 20'000, .depth = depth, .lines = moves_considered});
    std::map<int, const uci::Line*> judged;
    for (const uci::Line& line : analysis.lines) {
        judged.emplace(line.score.value() +
                           (line.score.is_mate() ? 0 : static_cast<int>(random() % misjudgement)),
                       &line);
    }
    return *judged.rbegin()->second;
}

// Adds the moves to the game, and gives its result.
std::string play(uci::Engine& engine, std::mt19937& random, pgn::Game& game) {
    chess::Position position;
    std::map<std::string, int> seen;
    while (true) {
        const char* loss = position.turn() == chess::Color::white ? "0-1" : "1-0";
        if (position.is_checkmate()) return loss;
        if (position.is_stalemate() || ++seen[position.epd()] == 3) return "1/2-1/2";
        if (game.moves.size() == most_plies) return "*";
        const uci::Line line = choose(engine, position, random);
        if (line.score < hopeless && !line.score.is_mate()) return loss;
        game.moves.push_back(line.move());
        position.play(line.move());
    }
}

} // namespace

int main(int argc, char** argv) try {
    if (argc < 2 || argc > 3) throw base::Error("usage: self_play GAMES [PLAYER] > FILE");
    uci::ProcessEngine engine({});
    const std::string player = engine.name() + " (weakened)";
    const std::string named = argc == 3 ? argv[2] : player;
    for (int round = 1; round <= std::stoi(argv[1]); ++round) {
        std::mt19937 random(static_cast<unsigned>(argc == 3 ? -round : round));
        engine.clear();
        pgn::Game game;
        const std::string result = play(engine, random, game);
        game.tags = {{"Event", "Engine self-play"},
                     {"Site", "?"},
                     {"Date", "????.??.??"},
                     {"Round", std::to_string(round)},
                     {"White", round % 2 == 1 ? named : player},
                     {"Black", round % 2 == 1 ? player : named},
                     {"Result", result}};
        fmt::print("{}", pgn::write_game(game));
    }
} catch (const std::exception& error) {
    fmt::print(stderr, "self_play: {}\n", error.what());
    return 1;
}
