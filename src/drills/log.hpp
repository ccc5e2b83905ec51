#pragma once

#include "drills/kinds.hpp"
#include "solving/cards.hpp"

// Drills as they are stored, and the cards that bring them back.
namespace tactix::drills {

enum class DrillId : std::int64_t {};

// An `unsound` one is of a game in which, by a longer search, the goal was never in reach.
BOOST_DEFINE_ENUM_CLASS(DrillResult, passed, failed, unsound)

// What has a card: an ending of the course, whatever its position, or one game of the user's.
struct Subject {
    std::string kind;
    std::optional<ReviewId> review;

    auto operator<=>(const Subject&) const = default;
};
BOOST_DESCRIBE_STRUCT(Subject, (), (kind, review))

struct Drill : Subject {
    DrillId id{};
    UserId user{};
    bool repeated = false;
    std::string fen;
    std::vector<chess::Move> moves;
    std::int64_t started_at = 0;
    std::optional<DrillResult> result;
    std::optional<std::int64_t> finished_at;
};
BOOST_DESCRIBE_STRUCT(Drill, (Subject),
                      (id, user, repeated, fen, moves, started_at, result, finished_at))

struct DrillCard : Subject, solving::Card {};
BOOST_DESCRIBE_STRUCT(DrillCard, (Subject, solving::Card), ())

// Another user's is refused as if it did not exist.
Drill own_drill(Database& database, UserId user, DrillId id);

// The latest that is under way, of the kind or of any. One that was only looked at is not.
std::optional<Drill> open_drill(Database& database, UserId user,
                                std::optional<std::string_view> kind = {});

// The soonest due first.
std::vector<DrillCard> cards_of(Database& database, UserId user);
std::optional<DrillCard> card_of(Database& database, UserId user, const Subject& subject);

// Stores the drill with its result, and schedules its card by that.
void finish_drill(Database& database, Drill& drill, DrillResult result, std::int64_t now);

} // namespace tactix::drills
