#include "train/my_games.hpp"

#include "review/annotated_pgn.hpp"
#include "train/disclosure.hpp"
#include "train/refusal.hpp"

namespace tactix::train {
namespace {

constexpr std::size_t positions_a_finding = 10;

} // namespace

GamesPage page_of_games(const Context& context, std::int64_t user, std::string_view player,
                        std::optional<std::int64_t> after, int limit) {
    const store::Whose whose{.user = user, .player = std::string(player)};
    return context.pool.read([&](store::Database& database) {
        std::vector<std::int64_t> ids = store::review_ids(database, whose, after, limit + 1);
        GamesPage page{.more = std::ssize(ids) > limit};
        if (page.more) ids.pop_back();
        for (const std::int64_t id : ids) {
            if (auto game = store::find_review(database, whose, id))
                page.games.push_back(*std::move(game));
        }
        return page;
    });
}

GameInReview game_in_review(const Context& context, std::int64_t user, std::int64_t id) {
    GameInReview game = context.pool.read([&](store::Database& database) {
        const auto stored = store::find_review(database, {.user = user}, id);
        if (!stored) throw Refusal(Fault::not_found, "there is no such game");
        GameInReview found{*stored, store::lessons_of(database, *stored)};
        const Stakes stakes(database, user, context.clock());
        std::erase_if(found.lessons,
                      [&](const review::Lesson& lesson) { return stakes.include(lesson.puzzle); });
        return found;
    });
    Disclosure disclosure;
    for (const review::Lesson& lesson : game.lessons) disclosure.add(lesson.puzzle);
    disclose(context, user, disclosure);
    return game;
}

std::vector<std::string> annotated_games(store::Database& database, const store::Whose& whose,
                                         int limit) {
    std::vector<std::string> games;
    for (const std::int64_t id : store::review_ids(database, whose, {}, limit)) {
        if (const auto stored = store::find_review(database, whose, id))
            games.push_back(annotated_pgn(stored->review, store::lessons_of(database, *stored)));
    }
    return games;
}

UsersInsights insights_for(const Context& context, std::int64_t user, std::string_view player) {
    return context.pool.read([&](store::Database& database) {
        UsersInsights found{.insights = review::insights_of(store::facts_of(
                                database, {.user = user, .player = std::string(player)})),
                            .players = store::players_of(database, {.user = user})};
        for (const review::Finding& finding : found.insights.findings) {
            found.positions.push_back(
                store::unsolved_among(database, user, finding.group.puzzles, positions_a_finding));
        }
        return found;
    });
}

} // namespace tactix::train
