#pragma once

#include "review/review.hpp"
#include "store/games.hpp"

// The games that were mined for a player, with their scores.
namespace tactix::store {

// A choice of them. A game that is in several of its collections counts once.
struct Whose {
    // None: those that the command line mined.
    std::optional<std::int64_t> user;
    bool everybodys = false;
    std::optional<std::int64_t> collection;
    // As the ledger keeps the name. Empty: any.
    std::string player;
};

struct StoredReview {
    std::int64_t id = 0;
    std::optional<std::int64_t> collection;
    review::Review review;
};

// Takes the place of an earlier review of that side of the game in the collection.
void save_review(Database& database, const review::Review& review, std::string_view player,
                 std::optional<std::int64_t> collection);

// Gives the collection the review of a game that was mined for another.
void copy_review(Database& database, const Digest& game, chess::Color side, std::string_view player,
                 std::optional<std::int64_t> collection);

std::optional<StoredReview> find_review(Database& database, const Whose& whose, std::int64_t id);

// The newest game first, from the one that follows `after`.
std::vector<std::int64_t> review_ids(Database& database, const Whose& whose,
                                     std::optional<std::int64_t> after = {}, int limit = -1);
std::vector<review::Facts> facts_of(Database& database, const Whose& whose);

// The one with the most games first.
std::vector<std::string> players_of(Database& database, const Whose& whose);

// The puzzles in play in which the player went wrong, in the game's order.
std::vector<review::Lesson> lessons_of(Database& database, const StoredReview& stored);

// The ids of the first few of these that are in play, and that the user has never solved.
std::vector<std::string> unsolved_among(Database& database, std::int64_t user,
                                        std::span<const std::int64_t> puzzles, std::size_t most);

// Attempts in Memorize and Practice that the user has played between the times, up to `most`.
int count_studied(Database& database, std::int64_t user, std::int64_t since, std::int64_t until,
                  int most);

} // namespace tactix::store
