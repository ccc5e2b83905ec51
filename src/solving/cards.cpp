#include "solving/cards.hpp"

namespace tactix::solving {
namespace {

void save_card(Database& database, const Attempt& attempt, const Card& card) {
    database.execute("REPLACE INTO cards (user, puzzle, stability, difficulty, reviewed_at, due_at)"
                     " VALUES (?, ?, ?, ?, ?, ?)",
                     attempt.user, attempt.puzzle, card.stability, card.difficulty,
                     card.reviewed_at, card.due_at);
}

bool is_last_review(Database& database, const Attempt& attempt) {
    const auto card = find_card(database, attempt);
    return card && card->reviewed_at == attempt.ending->finished_at;
}

} // namespace

Card reviewed_card(const std::optional<Card>& card, rating::Grade grade, std::int64_t now) {
    const auto days = card ? std::max<std::int64_t>(0, now - card->reviewed_at) / day_ms : 0;
    const rating::Memory memory =
        card ? rating::review({card->stability, card->difficulty}, static_cast<int>(days), grade)
             : rating::first_review(grade);
    const std::int64_t wait =
        grade == rating::Grade::again ? relearn_after_ms : rating::interval_days(memory) * day_ms;
    return {memory.stability, memory.difficulty, now, now + wait};
}

std::optional<Card> find_card(Database& database, const Attempt& attempt) {
    return database.first<Card>("SELECT * FROM cards WHERE user = ? AND puzzle = ?", attempt.user,
                                attempt.puzzle);
}

void review_card(Database& database, const Attempt& attempt, rating::Grade grade,
                 std::int64_t now) {
    save_card(database, attempt, reviewed_card(find_card(database, attempt), grade, now));
}

void review_again(Database& database, const Attempt& attempt, std::int64_t now,
                  std::vector<words::Message>& /*news*/) {
    if (attempt.cycle || !is_last_review(database, attempt)) return;
    const bool solved = attempt.ended_as(Result::overturned);
    review_card(database, attempt, solved ? rating::Grade::good : rating::Grade::hard, now);
}

void make_card_due(Database& database, const Attempt& failure) {
    const std::int64_t failed_at = failure.ending->finished_at;
    const auto known = find_card(database, failure);
    // A run's failures can be sent here later, and twice.
    if (known && (known->reviewed_at > failed_at || known->due_at == failed_at)) return;
    Card card = reviewed_card(known, rating::Grade::again, failed_at);
    card.due_at = failed_at;
    save_card(database, failure, card);
}

void forget_card_made_by(Database& database, const Attempt& overturned) {
    if (!overturned.first || !is_last_review(database, overturned)) return;
    database.execute("DELETE FROM cards WHERE user = ? AND puzzle = ?", overturned.user,
                     overturned.puzzle);
}

} // namespace tactix::solving
