#include "drills/choice.hpp"

#include "drills/positions.hpp"

namespace tactix::drills {
namespace {

const Kind& kind_for(const store::SpoiltGame& game) {
    return game.had_win ? converting : saving;
}

Offer offer_of_open(const Drill& drill) {
    return {drill, chess::Position::from_fen(drill.fen).value()};
}

} // namespace

Choice::Choice(Database& database, UserId user, std::int64_t now)
    : database_(database), user_(user), now_(now), cards_(cards_of(database, user)),
      games_(store::spoilt_games(database, {.user = user})) {
    const auto unsound = database.all<ReviewId>(
        "SELECT review FROM drills WHERE user = ? AND result = 'unsound' AND review NOT NULL",
        user);
    std::erase_if(games_, [&](const store::SpoiltGame& game) {
        return std::ranges::count(unsound, game.id) > 0;
    });
    // A game that is searched again may no longer give its drill.
    std::erase_if(cards_, [&](const DrillCard& card) {
        const auto game = std::ranges::find(games_, card.review, &store::SpoiltGame::id);
        return card.review && (game == games_.end() || kind_for(*game).id != card.kind);
    });
}

std::vector<ReviewId> Choice::games_for(const Kind& kind) const {
    std::vector<ReviewId> ids;
    for (const store::SpoiltGame& game : games_) {
        if (kind_for(game).id == kind.id) ids.push_back(game.id);
    }
    return ids;
}

std::optional<Offer> Choice::next_of(const Kind& kind) const {
    if (const auto open = open_drill(database_, user_, kind.id)) return offer_of_open(*open);
    if (!kind.is_of_own_games()) return offer_of({std::string(kind.id)});
    const auto soonest = std::ranges::find(cards_, kind.id, &DrillCard::kind);
    if (soonest != cards_.end() && soonest->due_at <= now_) return offer_of(*soonest);
    for (const ReviewId game : games_for(kind)) {
        if (const Subject subject{std::string(kind.id), game}; !has_card(subject))
            return offer_of(subject);
    }
    return soonest == cards_.end() ? std::nullopt : std::optional(offer_of(*soonest));
}

Offer Choice::of_game(const Kind& kind, ReviewId game) const {
    if (std::ranges::count(games_for(kind), game) == 0)
        throw Refusal(Fault::not_found, "error.no_such_drill.game");
    return offer_of({std::string(kind.id), game});
}

Choice::Todays Choice::for_today(bool has_engine) const {
    const auto can_be_played = [&](const Subject& subject) {
        return has_engine || needs_no_engine(kind_named(subject.kind));
    };
    if (const auto open = open_drill(database_, user_); open && can_be_played(*open))
        return {offer_of_open(*open), words::Message("plan.drill.open")};
    constexpr std::string_view latest = "SELECT * FROM drills WHERE user = ? AND result != "
                                        "'unsound' AND repeated <= ? ORDER BY id DESC";
    const auto last = database_.first<Drill>(latest, user_, true);
    const auto last_new = database_.first<Drill>(latest, user_, false);

    std::optional<Todays> untried = untried_ending(has_engine);
    const bool is_games_turn = !last_new || !kind_named(last_new->kind).is_of_own_games();
    if (has_engine && (is_games_turn || !untried)) {
        if (auto game = untried_game()) untried = std::move(game);
    }
    // With nothing untried, each ending has a card.
    const auto soonest = std::ranges::find_if(cards_, can_be_played);
    const bool is_due = soonest != cards_.end() && soonest->due_at <= now_;
    if (untried && (!is_due || (last && last->repeated))) return *std::move(untried);
    return {offer_of(*soonest), words::Message(is_due ? "plan.drill.due" : "plan.drill.soonest")};
}

Offer Choice::offer_of(const Subject& subject) const {
    const Kind& kind = kind_named(subject.kind);
    if (!subject.review) {
        // Pupils who sit side by side get different positions.
        const int tries = database_.count("drills WHERE user = ? AND kind = ? AND result NOT NULL",
                                          user_, kind.id);
        return {subject,
                position_of(kind, static_cast<std::size_t>((7 * format_as(user_)) + tries))};
    }
    const review::Review game =
        store::find_review(database_, {.user = user_}, *subject.review).value().review;
    const auto ply = kind.goal == judge::PlayOnGoal::win ? game.won_from() : game.lost_from();
    // A review that other thresholds judged may have no such turn. The drill then proves unsound.
    const std::size_t first_turn = game.mover(0) == game.facts.side ? 0 : 1;
    return {subject,
            game.game.start.after(std::span(game.game.moves).first(ply.value_or(first_turn)))};
}

bool Choice::has_card(const Subject& subject) const {
    return std::ranges::any_of(cards_, [&](const Subject& card) { return card == subject; });
}

std::optional<Choice::Todays> Choice::untried_game() const {
    for (const store::SpoiltGame& game : games_) {
        const Subject subject{std::string(kind_for(game).id), game.id};
        if (has_card(subject)) continue;
        return Todays{offer_of(subject),
                      words::Message(game.had_win ? "plan.drill.convert" : "plan.drill.save")};
    }
    return std::nullopt;
}

std::optional<Choice::Todays> Choice::untried_ending(bool has_engine) const {
    for (const Kind& ending : endings()) {
        const Subject subject{std::string(ending.id)};
        if (!has_card(subject) && (has_engine || needs_no_engine(ending)))
            return Todays{offer_of(subject), words::Message("plan.drill.ending")};
    }
    return std::nullopt;
}

} // namespace tactix::drills
