#include "review/trends.hpp"

#include "review/findings.hpp"
#include "review/motif.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <random>

namespace tactix::review {
namespace {

using puzzle::Theme;

constexpr std::int64_t new_year_2025 = 1'735'689'600'000;

// The standard leaves its distributions to each library, so these come from the raw numbers.
class SimulatedPlayer {
public:
    explicit SimulatedPlayer(unsigned seed) : random_(seed) {
        // From 0.05 to 1.25 in 100 moves, and few that are high.
        for (double& rate : rates) rate = 0.0005 + (0.012 * std::pow(uniform(), 4));
    }

    // The player has good and bad evenings of five games, and repeats a mistake within a game.
    void play(int count, const std::string& year) {
        for (int made = 0; made < count; ++made) {
            if (made % 5 == 0) form_ = 0.4 + (1.2 * uniform());
            Facts game{.played_at = year + ".06.01 12:00:00",
                       .outcome = uniform() < 0.3 * form_ ? Outcome::draw : Outcome::win,
                       .had_win = uniform() < 0.5,
                       .moves_by_phase = {10, 5 + static_cast<int>(random_() % 45), 0}};
            for (std::size_t kind = 0; kind < rates.size(); ++kind) {
                for (bool errs = uniform() < form_ * rates.at(kind) * game.moves() * 0.7; errs;
                     errs = uniform() < 0.3)
                    game.slips.push_back({.loss = 0.4,
                                          .motif = motifs.at(kind / 2),
                                          .allowed = kind % 2 == 0,
                                          .while_winning = game.had_win});
            }
            games.insert(games.begin(), game);
        }
    }

    [[nodiscard]] std::vector<Trend> trends() const {
        return trends_of(games, [](const Weakness&) { return new_year_2025; });
    }

    std::array<double, 2 * motifs.size()> rates{};
    std::vector<Facts> games;

private:
    double uniform() { return static_cast<double>(random_()) / 4'294'967'296.0; }

    std::mt19937 random_;
    double form_ = 1;
};

bool claims_change(const Trend& trend) {
    return trend.change == Change::better || trend.change == Change::worse;
}

// What looked worst was partly bad luck, so its rate does tend to fall.
TEST(Trends, SeldomClaimAChangeForPlayersWhoDoNotImprove) {
    constexpr int players = 200;
    int told = 0;
    int rate_fell = 0;
    for (unsigned seed = 0; seed < players; ++seed) {
        SimulatedPlayer player(seed);
        player.play(20 + static_cast<int>(seed % 5 * 25), "2024");
        bool was_told = false;
        for (int look = 0; look < 8; ++look) {
            player.play(15, "2025");
            was_told = was_told || std::ranges::any_of(player.trends(), claims_change);
        }
        told += was_told ? 1 : 0;
        const Trend worst = player.trends().at(0);
        rate_fell += worst.since.rate() < worst.before.rate() ? 1 : 0;
    }
    fmt::print("Of {}, {} were told of a change, and the worst rate of {} fell\n", players, told,
               rate_fell);
    EXPECT_LE(told, players * 3 / 100);
    EXPECT_GT(rate_fell, players * 6 / 10);
}

TEST(Trends, TellMostPlayersWhoReallyChange) {
    constexpr int players = 40;
    for (const auto& [before, since, change] :
         {std::tuple(0.015, 0.005, Change::better), {0.008, 0.024, Change::worse}}) {
        int told = 0;
        for (unsigned seed = 0; seed < players; ++seed) {
            SimulatedPlayer player(seed);
            player.rates[0] = before;
            player.play(200, "2024");
            player.rates[0] = since;
            player.play(150, "2025");
            for (const Trend& trend : player.trends())
                told += trend.weakness.key() == "allowed-mate" && trend.change == change ? 1 : 0;
        }
        fmt::print("Of {}, {} were told “{}”\n", players, told, base::word(change));
        EXPECT_GT(told, players * 6 / 10);
    }
}

// The newest first: "x" for a game in which a piece was left hanging, and "." for a clean one.
std::vector<Facts> games_like(std::string_view marks) {
    std::vector<Facts> games;
    for (const char mark : marks) {
        Facts& game = games.emplace_back(Facts{
            .played_at = fmt::format("{}.01.02", 2026 - games.size()), .moves_by_phase = {25}});
        if (mark == 'x')
            game.slips.push_back({.loss = 0.5, .motif = Theme::hanging_piece, .allowed = true});
    }
    return games;
}

TEST(Trends, NeedGamesOnBothSidesOfTheDay) {
    std::vector<Facts> games = games_like("..x.x.x.x.x.");
    const auto since = [&](std::optional<std::int64_t> time) {
        return trends_of(games, [=](const Weakness&) { return time; });
    };
    EXPECT_EQ(since(std::nullopt).at(0).change, Change::untrained);
    const Trend early = since(new_year_2025).at(0);
    EXPECT_EQ(in_english(early.weakness.title()), "Pieces left hanging");
    EXPECT_EQ(early.change, Change::too_early);
    EXPECT_EQ(early.since.games, 2);
    EXPECT_EQ(early.before.rate(), 2);
    games.back().played_at = "0000.00.00";
    EXPECT_TRUE(since(new_year_2025).empty());
}

TEST(Trends, JudgeWonPositionsAsAShareOfGames) {
    const auto change_after = [](int thrown_before, int thrown_since) {
        std::vector<Facts> games;
        for (const auto& [day, thrown] :
             {std::pair("2025.06.01", thrown_since), {"2024.06.01", thrown_before}}) {
            for (int game = 0; game < 12; ++game) {
                games.push_back({.played_at = day,
                                 .outcome = game < thrown ? Outcome::draw : Outcome::win,
                                 .had_win = true});
            }
        }
        return trends_of(games, [](const Weakness&) { return new_year_2025; }).at(0).change;
    };
    EXPECT_EQ(change_after(8, 0), Change::better) << "p = 0.0007";
    EXPECT_EQ(change_after(7, 0), Change::unclear) << "p = 0.0023";
    EXPECT_EQ(change_after(4, 12), Change::worse);
}

TEST(Insights, DropAWeaknessThatHasStopped) {
    const auto is_found = [](const std::vector<Facts>& games) {
        return !costliest_findings(insights_of(games)).empty();
    };
    EXPECT_FALSE(is_found(games_like("..........xx.xx.x.xx")));
    EXPECT_TRUE(is_found(games_like("........xxxxxxxxxx"))) << "eight games are too few";
    EXPECT_TRUE(is_found(games_like("..........x.........x.........x"))) << "it was always rare";
    std::vector<Facts> undated = games_like("..........xx.xx.x.xx");
    for (Facts& game : undated) game.played_at = "0000.00.00";
    EXPECT_TRUE(is_found(undated));
}

} // namespace
} // namespace tactix::review
