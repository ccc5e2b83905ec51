#include "records.hpp"

#include "exercises/interpret.hpp"
#include "puzzle/solution_text.hpp"
#include "support/chess.hpp"

#include <stdexcept>

namespace tactix::test {
namespace {

chess::Score random_score(std::mt19937& random) {
    const int value = static_cast<int>(random() % 4001) - 2000;
    return random() % 4 == 0 ? chess::Score::mate_in(value / 100) : chess::Score::centipawns(value);
}

puzzle::Turn random_turn(const chess::Position& position, int depth, std::mt19937& random) {
    chess::MoveList moves = position.legal_moves();
    std::shuffle(moves.begin(), moves.end(), random);
    const std::size_t accepted = std::min<std::size_t>(moves.size(), 1 + random() % 3);
    puzzle::Turn turn;
    for (std::size_t at = 0; at < accepted; ++at) {
        puzzle::Branch& branch = turn.branches.emplace_back();
        branch.move = moves[at];
        if (random() % 4 != 0) branch.score = random_score(random);
        const chess::Position moved = position.after(branch.move);
        const chess::MoveList replies = moved.legal_moves();
        if (replies.empty()) continue;
        const chess::Move reply = replies[random() % replies.size()];
        if (depth > 1 && random() % 3 != 0 && !moved.after(reply).legal_moves().empty()) {
            branch.reply = reply;
            branch.next = random_turn(moved.after(reply), depth - 1, random);
        } else {
            branch.continuation = {reply};
        }
    }
    if (accepted < moves.size()) turn.rejected = {{moves[accepted], random_score(random)}};
    return turn;
}

formats::Entry only_entry(std::string text) {
    std::vector<formats::Entry> entries = read_entries(std::move(text));
    if (entries.size() != 1) throw std::runtime_error(std::to_string(entries.size()) + " entries");
    return std::move(entries.front());
}

} // namespace

puzzle::Record sacrifice_record() {
    puzzle::Record record;
    puzzle::Puzzle& puzzle = record.puzzle;
    puzzle.before =
        position_of("r1b1r3/1p1nqpkp/p3pnp1/3p2N1/3P3Q/2NBP3/PP3PPP/3R1RK1 b - - 13 15");
    puzzle.setup = move_of(puzzle.before, "e5");
    puzzle.id = puzzle::id_of(puzzle.start());
    puzzle.score_before = chess::Score::centipawns(30);
    puzzle.solution =
        puzzle::decode_solution("c3d5:450>f6d5(h4h7:462.g7f6.d3e4),f2f4:410>e5e4(d3b1)!d4e5:20")
            .value();
    puzzle.themes.add(puzzle::Theme::sacrifice);
    puzzle.rating = 1712.25;
    record.mined_with = {"Stockfish 15.1", "rules=1", ""};
    record.sources = {{.tags = {{"White", std::string(awkward_name)},
                                {"Black", "Marrow"},
                                {"Date", "2024.??.??"}},
                       .start = puzzle.before,
                       .moves = {puzzle.setup}}};
    return record;
}

puzzle::Record random_record(std::mt19937& random) {
    std::vector<chess::Move> game;
    while (game.size() < 2) game = random_game(random, 120);
    const std::size_t ply = random() % (game.size() - 1);
    puzzle::Record record{.revision = 1 + static_cast<int>(random() % 3),
                          .mined_with = puzzle::Provenance{"Engine \"9\"", "effort=deep", "vasko"}};
    puzzle::Puzzle& puzzle = record.puzzle;
    for (const chess::Move move : std::span(game).first(ply)) puzzle.before.play(move);
    puzzle.setup = game[ply];
    puzzle.id = puzzle::id_of(puzzle.start());
    puzzle.score_before = random_score(random);
    puzzle.solution = random_turn(puzzle.start(), 4, random);
    puzzle.themes.add(static_cast<puzzle::Theme>(random() % puzzle::theme_count));
    puzzle.rating = std::uniform_real_distribution<>(400, 3000)(random);
    puzzle.rd = std::uniform_real_distribution<>(20, 350)(random);
    if (ply % 2 == 0) puzzle.interest = static_cast<int>(ply % 101);
    record.sources = {{.tags = {{"White", std::string(awkward_name)}},
                       .moves = game,
                       .ply = static_cast<int>(ply),
                       .mark = "missed",
                       .mined_with = record.mined_with}};
    record.listing = {"00a1B", -5, 12, "https://lichess.org/abcdefgh#7", "Italian_Game"};
    return record;
}

std::vector<formats::Entry> read_entries(std::string text) {
    base::StringStream bytes(std::move(text));
    formats::PuzzleReader reader(bytes);
    std::vector<formats::Entry> entries;
    while (auto entry = reader.next())
        exercises::settle(entries.emplace_back(*std::move(entry)), nullptr);
    return entries;
}

puzzle::Record only_record(std::string text) {
    const formats::Entry entry = only_entry(std::move(text));
    if (!entry.record) throw std::runtime_error(in_english(entry.record.error()));
    return *entry.record;
}

std::string only_cause(std::string text) {
    const formats::Entry entry = only_entry(std::move(text));
    return entry.record ? "" : in_english(entry.record.error());
}

} // namespace tactix::test
