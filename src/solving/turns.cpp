#include "solving/turns.hpp"

#include "puzzle/solution_text.hpp"
#include "store/puzzles.hpp"

namespace tactix::solving {
namespace {

template <typename T>
std::optional<T> column_of(Database& database, std::string_view column, const TurnKey& key) {
    return database.value<T>(fmt::format("SELECT {} FROM turns WHERE {}", column, is_turn_sql),
                             key.puzzle, key.revision, key.way, key.defence);
}

} // namespace

std::vector<chess::Move> TurnKey::line_to(chess::Move move) const {
    std::vector<chess::Move> line = way;
    line.push_back(move);
    return line;
}

AskedTurn load_turn(Database& database, const TurnKey& key) {
    puzzle::Puzzle whole = store::puzzle_at_revision(database, key.puzzle, key.revision).puzzle;
    if (key.defence.empty()) return {std::move(whole), key.way};
    return {puzzle::puzzle_after(whole, key.defence, key.way.size() - 1), {}};
}

void await_check(Database& database, const TurnKey& key, chess::Move move) {
    database.execute(
        "INSERT INTO turns (puzzle, revision, way, defence, denied, failures)"
        " VALUES (?, ?, ?, ?, ?, 1) ON CONFLICT DO UPDATE SET failures = failures + 1, denied ="
        " iif(instr(denied, excluded.denied), denied, ltrim(denied || ' ' || excluded.denied))",
        key.puzzle, key.revision, key.way, key.defence, move.uci());
}

std::optional<judge::TurnEvidence> evidence_on(Database& database, const TurnKey& key) {
    const auto text = column_of<std::string>(database, "nullif(evidence, '')", key);
    if (!text) return std::nullopt;
    const auto turn = puzzle::decode_solution(*text);
    if (!turn) database.report_damage("the scores of a turn");
    return judge::TurnEvidence{turn->branches.front().score.value(), turn->rejected};
}

std::vector<chess::Move> record_check(Database& database, const TurnKey& key, const AskedTurn& turn,
                                      const judge::TurnEvidence& evidence) {
    const auto denied = column_of<std::vector<chess::Move>>(database, "denied", key);
    const puzzle::Turn scores{.branches = {{.move = turn.place().turn->branches.front().move,
                                            .score = evidence.solution}},
                              .rejected = evidence.others};
    database.execute(
        fmt::format("UPDATE turns SET evidence = ?, denied = '', faults = 0 WHERE {}", is_turn_sql),
        puzzle::encode_solution(scores), key.puzzle, key.revision, key.way, key.defence);
    return denied.value_or(std::vector<chess::Move>());
}

} // namespace tactix::solving
