// A UCI engine that answers at once: it sees mates in one and static exchanges, and nothing else.
// That is enough for games to give mate-in-one puzzles. Its arguments script its faults:
//
//   --name NAME     what it calls itself
//   --built TEXT    its answer to Stockfish's `compiler`; without it, that word ends it
//   --delay MS      wait before each answer
//   --log FILE      append its process id when it starts, and every position that it is given
//   --fault KIND    crash, hang, chatter, flood, illegal or silent, when asked to search
//   --lacks WHAT    searchmoves: it then searches every move
//   --on TEXT       ... only where the FEN holds this text
//   --once FILE     ... only if the file does not exist, and then make it

#include "chess/exchange.hpp"

#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>
#include <thread>

namespace {

using namespace tactix::chess;

constexpr int mate = 10'000;
std::map<std::string, std::string> script = {{"--name", "Mock 1"}, {"--delay", "0"}};

void log_line(const std::string& text) {
    if (script.contains("--log")) std::ofstream(script["--log"], std::ios::app) << text + '\n';
}

// True if the fault took the place of an answer.
bool misbehave(const Position& position) {
    const std::string fault = script["--fault"];
    if (fault.empty() || position.fen().find(script["--on"]) == std::string::npos) return false;
    if (script.contains("--once")) {
        if (std::filesystem::exists(script["--once"])) return false;
        std::ofstream(script["--once"]) << fault;
    }
    if (fault == "crash") raise(SIGKILL);
    if (fault == "hang") pause();
    while (fault == "chatter") std::cout << "info string still thinking\n";
    while (fault == "flood") std::cout << "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx";
    if (fault == "illegal") std::cout << "info depth 1 score cp 0 pv a1a1\nbestmove a1a1\n";
    if (fault == "silent") std::cout << "bestmove " << position.legal_moves()[0].uci() << '\n';
    return true;
}

int value_of(const Position& position, Move move) {
    const Position next = position.after(move);
    if (next.is_checkmate()) return mate;
    if (!mates_in_one(next).empty()) return -mate;
    return 100 * (material_lead(position, position.turn()) + exchange_gain(position, move));
}

void answer(const Position& position, std::istringstream& request, std::size_t lines) {
    std::vector<std::pair<int, Move>> scored;
    for (std::string word; request >> word;) {
        if (const auto move = Move::from_uci(word)) scored.emplace_back(0, *move);
    }
    if (script["--lacks"] == "searchmoves") scored.clear();
    if (scored.empty()) {
        for (const Move move : position.legal_moves()) scored.emplace_back(0, move);
    }
    for (auto& [value, move] : scored) value = value_of(position, move);
    std::ranges::sort(scored, std::greater());
    for (std::size_t place = 0; place < std::min(lines, scored.size()); ++place) {
        const auto [value, move] = scored[place];
        const bool mates = std::abs(value) == mate;
        std::cout << "info depth 1 multipv " << place + 1 << " score " << (mates ? "mate " : "cp ")
                  << (mates ? value / mate : value) << " nodes 100 pv " << move.uci() << '\n';
    }
    std::cout << "bestmove " << scored.at(0).second.uci() << '\n';
}

} // namespace

int main(int argc, char** argv) {
    for (int at = 1; at + 1 < argc; at += 2) script[argv[at]] = argv[at + 1];
    log_line("pid " + std::to_string(getpid()));
    Position position;
    std::size_t lines = 1;
    for (std::string line; std::getline(std::cin, line) && line != "quit"; std::cout.flush()) {
        if (line == "uci") std::cout << "id name " << script["--name"] << "\nuciok\n";
        if (line == "compiler" && !script.contains("--built")) return 1;
        if (line == "compiler") std::cout << "Compilation settings : " << script["--built"] << '\n';
        if (line == "isready") std::cout << "readyok\n";
        if (line.starts_with("setoption name MultiPV value ")) lines = std::stoul(line.substr(29));
        if (line.starts_with("position fen ")) {
            position = Position::from_fen(line.substr(13)).value();
            log_line(line);
        }
        if (line.starts_with("go") && !misbehave(position)) {
            std::this_thread::sleep_for(std::chrono::milliseconds(std::stoi(script["--delay"])));
            std::istringstream request(line);
            answer(position, request, lines);
        }
    }
}
