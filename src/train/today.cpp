#include "train/today.hpp"

#include "store/reviews.hpp"
#include "store/selection.hpp"
#include "train/access.hpp"
#include "train/decks.hpp"
#include "train/profile.hpp"

#include "review/insights.hpp"

namespace tactix::train {
namespace {

// Short of a day, so that somebody who trains each evening never comes too early.
constexpr std::int64_t plan_lasts_ms = 18 * hour_ms;
constexpr int places_kept_for_motif = 5;

// The motif that has cost most in the user's games, or else the one that they solve worst, as far
// as the site has puzzles for it. Nothing if it has none at all.
std::optional<Step> motif_step(const Context& context, const store::User& user,
                               const review::Insights& insights) {
    std::vector<review::Group> groups = insights.allowed;
    std::ranges::copy(insights.missed, std::back_inserter(groups));
    std::ranges::stable_sort(groups, std::greater(), &review::Group::cost);
    std::vector<std::optional<puzzle::Theme>> themes;
    for (const review::Group& group : groups) {
        if (group.games >= review::least_games_of_pattern) themes.push_back(group.theme);
    }
    themes.push_back(theme_to_drill(theme_strengths(context, user)));
    themes.emplace_back();
    return context.pool.read([&](store::Database& database) -> std::optional<Step> {
        for (const auto& theme : themes) {
            store::Filter filter = visible_filter(database, {}, user.id);
            if (theme) filter.themes.add(*theme);
            if (store::unmet_puzzle_near(database, filter, user.rating.value, 0))
                return Step{.kind = StepKind::motif, .theme = theme};
        }
        return std::nullopt;
    });
}

} // namespace

Plan plan_for_today(const Context& context, const store::User& user) {
    const std::int64_t now = context.clock();
    Plan plan;
    int due = 0;
    const review::Insights insights = context.pool.read([&](store::Database& database) {
        plan.done =
            store::count_studied(database, user.id, now - plan_lasts_ms, now, puzzles_a_day);
        due = store::count_due(database, user.id, now).now;
        for (store::Job& job : store::active_jobs(database)) {
            if (job.user == user.id) plan.job = std::move(job);
        }
        for (store::Job& job : store::jobs_of(database, user.id, 1)) {
            if (job.status == store::JobStatus::failed && job.created_at > now - day_ms)
                plan.failed_job = std::move(job);
        }
        return review::insights_of(store::facts_of(database, {.user = user.id}));
    });
    plan.has_games = insights.all.games > 0;

    int left = puzzles_a_day - plan.done;
    const auto add = [&](Step step, int wanted) {
        step.count = std::min(wanted, left);
        if (step.count <= 0) return;
        left -= step.count;
        plan.steps.push_back(std::move(step));
    };
    std::vector<DeckSummary> decks = list_decks(context, user.id);
    const auto has_reviews = [](const DeckSummary& summary) {
        return summary.deck.kind != store::DeckKind::woodpecker && summary.due > 0;
    };
    if (const auto first = std::ranges::find_if(decks, has_reviews); first != decks.end())
        add({.kind = StepKind::reviews, .deck = first->key}, due);
    // While games are being searched, what they will show is worth waiting for.
    const std::optional<Step> motif = plan.job ? std::nullopt : motif_step(context, user, insights);
    if (const auto own = std::ranges::find(decks, "mistakes", &DeckSummary::key);
        own != decks.end()) {
        add({.kind = StepKind::mistakes, .deck = own->key},
            std::min(own->fresh, left - (motif ? places_kept_for_motif : 0)));
    }
    if (motif) add(*motif, left);
    return plan;
}

} // namespace tactix::train
