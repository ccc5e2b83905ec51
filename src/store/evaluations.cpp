#include "store/evaluations.hpp"

#include "store/moves.hpp"

namespace tactix::store {

std::optional<puzzle::Evaluation>
find_evaluation(Database& database, const chess::Position& position, chess::Move move) {
    Statement row = database.query(
        "SELECT nodes, score, hope, line FROM evaluations WHERE position = ? AND move = ?",
        position.epd(), move.uci());
    if (!row.next()) return std::nullopt;
    const auto score = [&](int column) {
        return chess::Score::parse(row.get<std::string_view>(column)).value();
    };
    return puzzle::Evaluation{row.get<std::int64_t>(0), score(1), score(2),
                              stored_moves(row.get<std::string_view>(3))};
}

void save_evaluation(Database& database, const chess::Position& position, chess::Move move,
                     const puzzle::Evaluation& evaluation, std::string_view engine) {
    database.execute("INSERT OR REPLACE INTO evaluations SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7 "
                     "WHERE NOT EXISTS (SELECT 1 FROM evaluations "
                     "WHERE position = ?1 AND move = ?2 AND nodes >= ?4)",
                     position.epd(), move.uci(), engine, evaluation.nodes, evaluation.score.text(),
                     evaluation.hope.text(), chess::to_uci(evaluation.line));
}

void forget_other_engines(Database& database, std::string_view engine) {
    database.execute("DELETE FROM evaluations WHERE engine != ?", engine);
}

void forget_old_evaluations(Database& database, std::int64_t kept) {
    database.execute(
        "DELETE FROM evaluations WHERE rowid <= (SELECT max(rowid) FROM evaluations) - ?", kept);
}

} // namespace tactix::store
