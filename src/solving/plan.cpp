#include "solving/plan.hpp"

#include "accounts/access.hpp"
#include "review/insights.hpp"
#include "solving/deck_list.hpp"
#include "solving/profile.hpp"
#include "store/reviews.hpp"
#include "store/selection.hpp"

namespace tactix::solving {
namespace {

constexpr int puzzles_a_day = 20;
constexpr int seconds_a_puzzle = 45;
constexpr int places_kept_for_motif = 5;

// The motif that has cost most in the user's games, or else the one that they solve worst, as far
// as the site has puzzles for it. Nothing if it has none at all.
std::optional<PlanPart> motif_part(const Context& context, Database& database, UserId user,
                                   const review::Insights& insights) {
    std::vector<review::Group> groups = insights.allowed;
    std::ranges::copy(insights.missed, std::back_inserter(groups));
    std::ranges::stable_sort(groups, std::greater(), &review::Group::cost);
    std::vector<std::optional<puzzle::Theme>> themes;
    for (const review::Group& group : groups) {
        if (group.games >= review::least_games_of_pattern) themes.push_back(group.theme);
    }
    themes.push_back(strengths_of(context, user).weakest);
    themes.emplace_back();
    const double level = rating_in(database, user, Mode::main()).rating;
    for (const auto& theme : themes) {
        store::Filter filter = accounts::visible_filter(database, {}, user);
        if (theme) filter.themes.add(*theme);
        if (store::unmet_puzzle_near(database, filter, level, 0))
            return PlanPart{.kind = PlanPartKind::motif, .theme = theme};
    }
    return std::nullopt;
}

int count_done_today(Database& database, UserId user, std::int64_t now) {
    return database.count(
        fmt::format("(SELECT finished_at FROM attempts WHERE user = ? AND mode IN ({})"
                    " AND result NOT IN ('lapsed', 'timed_out') ORDER BY id DESC LIMIT ?)"
                    " WHERE finished_at BETWEEN ? AND ?",
                    Mode::sql_with(&ModeRules::in_plan)),
        user, puzzles_a_day, now - training_day_ms, now);
}

} // namespace

Plan plan_for_today(const Context& context, UserId user, bool games_are_coming) {
    const std::int64_t now = context.clock();
    return context.pool.read([&](Database& database) {
        const review::Insights insights =
            review::insights_of(store::facts_of(database, {.user = user}));
        Plan plan{.done = count_done_today(database, user, now),
                  .has_games = insights.all.games > 0};
        int left = puzzles_a_day - plan.done;
        const auto add = [&](PlanPart part, int wanted) {
            part.count = std::min(wanted, left);
            if (part.count <= 0) return;
            left -= part.count;
            plan.steps.push_back(std::move(part));
        };
        const std::vector<DeckSummary> decks = summarise_decks(database, user, now);
        const auto to_review = std::ranges::find_if(decks, [](const DeckSummary& deck) {
            return deck.schedule == DeckKind::spaced && deck.due > 0;
        });
        if (to_review != decks.end())
            add({.kind = PlanPartKind::reviews, .deck = to_review->id},
                count_due(database, user, now).due);
        const auto motif =
            games_are_coming ? std::nullopt : motif_part(context, database, user, insights);
        if (const DeckSummary& last = decks.back(); last.id == base::word(DeckKind::mistakes)) {
            add({.kind = PlanPartKind::mistakes, .deck = last.id},
                std::min(last.fresh, left - (motif ? places_kept_for_motif : 0)));
        }
        if (motif) add(*motif, left);
        plan.minutes = (((puzzles_a_day - plan.done - left) * seconds_a_puzzle) + 59) / 60;
        return plan;
    });
}

} // namespace tactix::solving
