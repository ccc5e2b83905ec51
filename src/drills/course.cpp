#include "drills/course.hpp"

#include "drills/choice.hpp"
#include "drills/positions.hpp"

namespace tactix::drills {
namespace {

Mastery mastery_of(const Choice& choice, const Kind& kind, std::size_t subjects, std::int64_t now) {
    std::size_t mastered = 0;
    Mastery mastery = Mastery::untried;
    for (const DrillCard& card : choice.cards()) {
        if (card.kind != kind.id) continue;
        if (card.due_at <= now) return Mastery::due;
        mastered += solving::is_mastered(card.stability) ? 1 : 0;
        mastery = mastered == subjects ? Mastery::mastered : Mastery::learning;
    }
    return mastery;
}

} // namespace

std::vector<KindView> list_kinds(const Context& context, UserId user) {
    const std::int64_t now = context.clock();
    return context.pool.read([&](Database& database) {
        const Choice choice(database, user, now);
        std::vector<KindView> views;
        for (const Kind& kind : all_kinds()) {
            const auto next = choice.next_of(kind);
            if (!next) continue;
            const auto count = [&](DrillResult result) {
                return database.count("drills WHERE user = ? AND kind = ? AND result = ?", user,
                                      kind.id, result);
            };
            const bool is_own = kind.is_of_own_games();
            const std::size_t positions =
                is_own ? choice.games_for(kind).size() : count_positions(kind);
            const int passed = count(DrillResult::passed);
            views.push_back({kind.id, kind.chapter, kind.goal, kind.title(), kind.method(),
                             next->position.fen(), positions, passed + count(DrillResult::failed),
                             passed, mastery_of(choice, kind, is_own ? positions : 1, now)});
        }
        return views;
    });
}

std::optional<TodaysDrill> drill_for_today(Database& database, UserId user, std::int64_t now,
                                           bool has_engine) {
    if (database.any(
            "drills WHERE user = ? AND result != 'unsound' AND finished_at BETWEEN ? AND ?", user,
            now - solving::training_day_ms, now))
        return std::nullopt;
    const auto [offer, why] = Choice(database, user, now).for_today(has_engine);
    const Kind& kind = kind_named(offer.kind);
    return TodaysDrill{kind.id, offer.review, kind.title(), why, offer.position.fen()};
}

Mastered count_endings(Database& database, UserId user) {
    Mastered counted{.total = static_cast<int>(endings().size())};
    for (const DrillCard& card : cards_of(database, user)) {
        if (card.review) continue;
        ++counted.begun;
        counted.mastered += solving::is_mastered(card.stability) ? 1 : 0;
    }
    return counted;
}

std::optional<std::int64_t> converting_since(Database& database, UserId user) {
    return database.value<std::int64_t>(
        "SELECT min(finished_at) FROM drills WHERE user = ? AND kind = ? AND result != 'unsound'",
        user, converting.id);
}

} // namespace tactix::drills
