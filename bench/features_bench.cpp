// Uses: puzzle
//
// Prints the difficulty models' inputs for scripts/train_difficulty.py, and the time they took.
//
//   features_bench moves            a row for each legal move of each solver turn
//   features_bench puzzles APPEAL   a row for each puzzle, given the file of the appeal model
//
// Each line of standard input is "FEN,MOVES", as in the Lichess puzzle CSV. The output is a line of
// names, then rows of native 16-bit integers. A move's row starts with 1 if it is the solution,
// which is the first of its turn.
#include "../tests/puzzle/feature_names.hpp"
#include "chess/notation.hpp"
#include "puzzle/difficulty/move_features.hpp"
#include "puzzle/difficulty/puzzle_features.hpp"

#include <fmt/core.h>

#include <ctime>
#include <fstream>
#include <iostream>
#include <sstream>

namespace {

using namespace tactix;

puzzle::Puzzle read_puzzle(const std::string& text) {
    const std::size_t comma = text.find(',');
    const auto before = chess::Position::from_fen(text.substr(0, comma));
    if (!before) throw std::runtime_error(in_english(before.error()));
    chess::Position position = *before;
    std::vector<chess::Move> moves;
    std::istringstream words(text.substr(comma + 1));
    for (std::string word; words >> word;) {
        const auto move = chess::parse_uci(position, word);
        if (!move) throw std::runtime_error(in_english(move.error().describe(word)));
        moves.push_back(*move);
        position.play(*move);
    }
    if (moves.empty() || moves.size() % 2 != 0)
        throw std::runtime_error("the line does not end on a solver move");
    return {.before = *before,
            .setup = moves[0],
            .solution =
                puzzle::solution_from_line(before->after(moves[0]), std::span(moves).subspan(1))};
}

class RowWriter {
public:
    void write(const puzzle::Features& features) {
        if (row_.empty()) std::cout << names_of(features) << '\n';
        row_.clear();
        for (const puzzle::Feature& feature : features)
            row_.push_back(static_cast<std::int16_t>(feature.value));
        std::cout.write(reinterpret_cast<const char*>(row_.data()),
                        static_cast<std::streamsize>(row_.size() * sizeof row_[0]));
    }

private:
    std::vector<std::int16_t> row_;
};

void write_moves(const puzzle::Line& line, RowWriter& writer) {
    for (const puzzle::LineStep& step : line.steps()) {
        const puzzle::TurnFacts facts(step);
        for (const puzzle::MoveFacts& move : facts.moves) {
            puzzle::Features features{
                {"is", "solution", static_cast<int>(move.ply.move == step.ply().move)}};
            add_move_features(features, "move", facts, move);
            writer.write(features);
        }
    }
}

puzzle::Forest read_model(const char* path) {
    const std::ifstream file(path);
    if (!file) throw std::runtime_error(fmt::format("cannot open {}", path));
    std::ostringstream text;
    text << file.rdbuf();
    auto model = puzzle::Forest::parse(text.str());
    if (!model) throw std::runtime_error(model.error());
    return *model;
}

} // namespace

int main(int argc, char** argv) {
    const std::string_view mode = argc > 1 ? argv[1] : "";
    if ((mode != "moves" || argc != 2) && (mode != "puzzles" || argc != 3)) {
        std::cerr << "usage: features_bench moves | features_bench puzzles APPEAL\n";
        return 2;
    }
    int number = 0;
    try {
        const auto appeal = argc == 3 ? std::optional(read_model(argv[2])) : std::nullopt;
        RowWriter writer;
        for (std::string text; std::getline(std::cin, text);) {
            ++number;
            const puzzle::Puzzle read = read_puzzle(text);
            if (appeal) {
                writer.write(puzzle_features(read, *appeal));
            } else {
                write_moves(puzzle::Line(read), writer);
            }
        }
    } catch (const std::runtime_error& error) {
        std::cerr << (number > 0 ? fmt::format("line {}: ", number) : "") << error.what() << '\n';
        return 1;
    }
    std::cerr << fmt::format("{} puzzles, {:.2f} ms of CPU each\n", number,
                             1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC /
                                 std::max(number, 1));
}
