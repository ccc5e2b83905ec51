#include "store/findings.hpp"

#include "puzzle/solution_text.hpp"
#include "store/reviews.hpp"

namespace tactix::store {

std::vector<StoredFinding> findings_in(Database& database, const Digest& game,
                                       MiningConfigId config) {
    Statement rows = database.query(
        "SELECT l.puzzle, l.ply, max(l.mistake) FROM games AS g JOIN links AS l ON l.game = g.id"
        " WHERE g.digest = ? AND l.recipe = ? GROUP BY l.ply, l.puzzle ORDER BY l.ply",
        game.blob(), config);
    std::vector<StoredFinding> findings;
    while (rows.next()) {
        findings.push_back({rows.get<PuzzleNumber>(0), rows.get<int>(1),
                            puzzle::decode_mistake(rows.get<std::string_view>(2))});
    }
    return findings;
}

judge::Scrutiny stored_scrutiny(Database& database, const Digest& game) {
    const auto id = database.value<ReviewId>(
        "SELECT max(r.id) FROM games AS g JOIN reviews AS r ON r.game = g.id WHERE digest = ?"
        " AND comparisons IS NOT NULL",
        game.blob());
    if (!id) return {};
    const review::Review review = find_review(database, {.everybodys = true}, *id).value().review;
    return {review.scores, review.comparisons};
}

} // namespace tactix::store
