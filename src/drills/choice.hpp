#pragma once

#include "drills/log.hpp"
#include "store/reviews.hpp"

// Which drill a user gets next. The same state always gives the same one, so that a page can show
// its position beforehand.
namespace tactix::drills {

// A drill that has not begun, or that is under way.
struct Offer : Subject {
    chess::Position position; // at its start
};

// What a user has done, and has to do.
class Choice {
public:
    Choice(Database& database, UserId user, std::int64_t now);

    [[nodiscard]] const std::vector<DrillCard>& cards() const { return cards_; }
    // Those that give drills of the kind, the newest first.
    [[nodiscard]] std::vector<ReviewId> games_for(const Kind& kind) const;

    // The one under way. Or else a new position of an ending; or of the user's games one that is
    // due, the newest that is untried, or the one that is due soonest. Nothing if no game fits.
    [[nodiscard]] std::optional<Offer> next_of(const Kind& kind) const;
    // It refuses a game that gives no drill of the kind.
    [[nodiscard]] Offer of_game(const Kind& kind, ReviewId game) const;

    struct Todays {
        Offer offer;
        words::Message why;
    };
    // Repetitions take turns with new drills, and among those the user's games with the course, so
    // that one which the user keeps failing does not take every day.
    [[nodiscard]] Todays for_today(bool has_engine) const;

private:
    [[nodiscard]] Offer offer_of(const Subject& subject) const;
    [[nodiscard]] bool has_card(const Subject& subject) const;
    [[nodiscard]] std::optional<Todays> untried_game() const;
    [[nodiscard]] std::optional<Todays> untried_ending(bool has_engine) const;

    Database& database_;
    UserId user_;
    std::int64_t now_;
    std::vector<DrillCard> cards_;
    std::vector<store::SpoiltGame> games_;
};

} // namespace tactix::drills
