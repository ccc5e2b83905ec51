#pragma once

#include "review/insights.hpp"
#include "store/reviews.hpp"
#include "train/context.hpp"

// A user's own games, and what they show. `player` narrows them to one name; empty takes all.
namespace tactix::train {

struct GamesPage {
    std::vector<store::StoredReview> games;
    bool more = false;
};

struct GameInReview {
    store::StoredReview stored;
    std::vector<review::Lesson> lessons;
};

struct UsersInsights {
    review::Insights insights;
    // For each finding, the ids of the user's own positions that are still to be solved.
    std::vector<std::vector<std::string>> positions;
    // Everybody for whom the user's games were mined.
    std::vector<std::string> players;
};

GamesPage page_of_games(const Context& context, std::int64_t user, std::string_view player,
                        std::optional<std::int64_t> after, int limit);

// Another user's game is refused as if it did not exist.
GameInReview game_in_review(const Context& context, std::int64_t user, std::int64_t id);

// Each as annotated PGN, the newest first.
std::vector<std::string> annotated_games(store::Database& database, const store::Whose& whose,
                                         int limit = -1);

UsersInsights insights_for(const Context& context, std::int64_t user, std::string_view player = {});

} // namespace tactix::train
