#pragma once

#include "review/review.hpp"
#include "store/games.hpp"
#include "words/language.hpp"

// The games that were mined for a player, with their scores.
namespace tactix::store {

// A choice of them. A game that is in several of its collections counts once.
struct Whose {
    // None: those that the command line mined.
    std::optional<UserId> user;
    bool everybodys = false;
    std::optional<CollectionId> collection;
    // As the ledger keeps the name. Empty: any.
    std::string player;
};

struct StoredReview {
    ReviewId id{};
    std::optional<CollectionId> collection;
    std::string player;
    review::Review review;
};

// Takes the place of an earlier review of that side of the game in the collection.
void save_review(Database& database, const review::Review& review, std::string_view player,
                 std::optional<CollectionId> collection);

// Gives the collection the review of a game that was mined for another.
void copy_review(Database& database, const Digest& game, chess::Color side, std::string_view player,
                 std::optional<CollectionId> collection);

std::optional<StoredReview> find_review(Database& database, const Whose& whose, ReviewId id);

// The newest game first, from the one that follows `after`.
std::vector<ReviewId> review_ids(Database& database, const Whose& whose,
                                 std::optional<ReviewId> after = {}, int limit = -1);
std::vector<review::Facts> facts_of(Database& database, const Whose& whose, int limit = -1);

// A finished game that the player did not win though they had a won position, or that they lost
// with their costliest mistake after the opening.
struct SpoiltGame {
    ReviewId id{};
    bool had_win = false; // If not, they lost it.
};
BOOST_DESCRIBE_STRUCT(SpoiltGame, (), (id, had_win))

// The newest first.
std::vector<SpoiltGame> spoilt_games(Database& database, const Whose& whose);

// The one with the most games first.
std::vector<std::string> players_of(Database& database, const Whose& whose);

// The game's puzzles in play, for either side, in the game's order.
std::vector<review::Lesson> puzzles_of(Database& database, const StoredReview& stored);
// Those in which the player went wrong.
std::vector<review::Lesson> lessons_of(Database& database, const StoredReview& stored);

// As PGN with comments, the newest first. A limit of -1 is none.
std::vector<std::string> annotated_games(Database& database, const Whose& whose, int limit,
                                         const words::Language& language);

} // namespace tactix::store
