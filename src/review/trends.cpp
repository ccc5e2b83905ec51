#include "review/trends.hpp"

#include "review/insights.hpp"
#include "review/motif.hpp"

#include <fmt/chrono.h>

#include <cmath>

namespace tactix::review {
namespace {

constexpr std::size_t most_trends = 6;
// Older games would credit the training with what the player had learnt without it.
constexpr int most_games_before = 200;
// A weakness is listed because it looked bad, which is partly bad luck that will not last. There
// are 25 to choose from, and the player looks again after each game. So one in 20 would be far too
// lax.
constexpr double most_chance_of_claim = 0.001;

// As Facts::played_at has it.
std::string time_text(std::int64_t time) {
    return fmt::format("{:%Y.%m.%d %H:%M:%S}", fmt::gmtime(static_cast<std::time_t>(time / 1000)));
}

void add_game(Incidence& counted, const Weakness& weakness, const Facts& game) {
    int times = 0;
    double loss = 0;
    for (const Slip& slip : game.slips) {
        const bool shows = weakness.motif
                               ? slip.motif == weakness.motif && slip.allowed == weakness.allowed
                               : slip.while_winning && game.throws_win();
        times += shows ? 1 : 0;
        loss += shows ? slip.loss : 0;
    }
    if (!weakness.motif) times = game.throws_win() ? 1 : 0;
    ++counted.games;
    counted.chances +=
        weakness.motif ? game.moves() : static_cast<int>(game.had_win && game.outcome);
    counted.times += times;
    counted.faulty_games += times > 0 ? 1 : 0;
    counted.cost += cost_in_game(loss);
}

// That no more than `own`'s faulty games would fall to it, if those of both were dealt out by the
// moves that each had. Games are counted and not mistakes, as those come in bunches.
double chance_by_moves(const Incidence& own, const Incidence& other) {
    const int all = own.faulty_games + other.faulty_games;
    const double share = static_cast<double>(own.chances) / (own.chances + other.chances);
    double chance = 0;
    double log_term = all * std::log1p(-share);
    for (int games = 0; games <= own.faulty_games; ++games) {
        chance += std::exp(log_term);
        log_term += std::log((all - games) * share / ((games + 1) * (1 - share)));
    }
    return chance;
}

double log_ways_to_choose(int chosen, int all) {
    double ways = 0;
    for (int taken = 0; taken < chosen; ++taken) ways += std::log((all - taken) / (taken + 1.0));
    return ways;
}

// The same where each chance is a game, which can be faulty only once: Fisher's exact test.
double chance_by_games(const Incidence& own, const Incidence& other) {
    const int all = own.faulty_games + other.faulty_games;
    const double deals = log_ways_to_choose(all, own.chances + other.chances);
    double chance = 0;
    for (int games = std::max(0, all - other.chances); games <= own.faulty_games; ++games) {
        chance += std::exp(log_ways_to_choose(games, own.chances) +
                           log_ways_to_choose(all - games, other.chances) - deals);
    }
    return chance;
}

Change change_in(const Trend& trend) {
    if (!trend.began_at) return Change::untrained;
    if (trend.since.games < least_games_of_period || trend.since.chances == 0)
        return Change::too_early;
    const auto chance_of_so_few = trend.weakness.motif ? chance_by_moves : chance_by_games;
    const auto is_rarer = [&](const Incidence& own, const Incidence& other) {
        return own.rate() < other.rate() && chance_of_so_few(own, other) < most_chance_of_claim;
    };
    if (is_rarer(trend.since, trend.before)) return Change::better;
    return is_rarer(trend.before, trend.since) ? Change::worse : Change::unclear;
}

Trend trend_of(const Weakness& weakness, std::span<const Facts> games,
               std::optional<std::int64_t> began_at) {
    Trend trend{weakness, began_at};
    const std::string began = began_at ? time_text(*began_at) : "";
    for (const Facts& game : games) {
        if (!game.is_dated() || trend.before.games == most_games_before) break;
        add_game(began_at && game.played_at > began ? trend.since : trend.before, weakness, game);
    }
    return trend;
}

} // namespace

std::string Weakness::key() const {
    return motif ? fmt::format("{}-{}", allowed ? "allowed" : "missed", name(*motif)) : "thrown";
}

words::Message Weakness::title() const {
    if (!motif) return words::Message("weakness.thrown");
    return words::Message((allowed ? "weakness.allowed." : "weakness.missed.") +
                          std::string(name(*motif)));
}

std::vector<Trend> trends_of(std::span<const Facts> games, const TrainedSince& trained_since) {
    std::vector<Weakness> weaknesses(1);
    for (const puzzle::Theme motif : motifs)
        weaknesses.insert(weaknesses.end(), {{motif, true}, {motif, false}});
    std::vector<Trend> trends;
    for (const Weakness& weakness : weaknesses) {
        Trend trend = trend_of(weakness, games, trained_since(weakness));
        if (trend.before.games < least_games || trend.before.faulty_games < least_games_of_pattern)
            continue;
        trend.change = change_in(trend);
        trends.push_back(trend);
    }
    std::ranges::stable_sort(trends, std::greater(), [](const Trend& trend) {
        return trend.before.cost / trend.before.games;
    });
    trends.resize(std::min(trends.size(), most_trends));
    return trends;
}

} // namespace tactix::review
