#include "drills/log.hpp"

namespace tactix::drills {

Drill own_drill(Database& database, UserId user, DrillId id) {
    return found_or_refuse(
        database.first<Drill>("SELECT * FROM drills WHERE id = ? AND user = ?", id, user),
        "error.no_such_drill");
}

std::optional<Drill> open_drill(Database& database, UserId user,
                                std::optional<std::string_view> kind) {
    return database.first<Drill>("SELECT * FROM drills WHERE user = ? AND ifnull(kind = ?, 1)"
                                 " AND result IS NULL AND moves != '' ORDER BY id DESC",
                                 user, kind);
}

std::vector<DrillCard> cards_of(Database& database, UserId user) {
    return database.all<DrillCard>("SELECT * FROM drill_cards WHERE user = ? ORDER BY due_at",
                                   user);
}

std::optional<DrillCard> card_of(Database& database, UserId user, const Subject& subject) {
    return database.first<DrillCard>(
        "SELECT * FROM drill_cards WHERE user = ? AND kind = ? AND review IS ?", user, subject.kind,
        subject.review);
}

void finish_drill(Database& database, Drill& drill, DrillResult result, std::int64_t now) {
    drill.result = result;
    drill.finished_at = now;
    database.update("drills", drill.id, drill);
    const bool game_is_deleted = kind_named(drill.kind).is_of_own_games() && !drill.review;
    if (result == DrillResult::unsound || game_is_deleted) return;
    const solving::Card card = solving::reviewed_card(
        card_of(database, drill.user, drill),
        result == DrillResult::passed ? rating::Grade::good : rating::Grade::again, now);
    database.execute("REPLACE INTO drill_cards VALUES (?, ?, ?, ?, ?, ?, ?)", drill.user,
                     drill.kind, drill.review, card.stability, card.difficulty, card.reviewed_at,
                     card.due_at);
}

} // namespace tactix::drills
