#include "jobs/review_update.hpp"

#include "mine/scrutineer.hpp"
#include "store/reviews.hpp"

namespace tactix::jobs {
namespace {

struct OutdatedReview {
    store::StoredReview stored;
    std::vector<review::Lesson> puzzles;
};

std::optional<OutdatedReview> outdated_review(Database& database, std::optional<ReviewId> id) {
    auto stored = id ? store::find_review(database, {.everybodys = true}, *id) : std::nullopt;
    if (!stored || !stored->review.is_outdated) return std::nullopt;
    return OutdatedReview{*stored, store::puzzles_of(database, *stored)};
}

std::optional<OutdatedReview> next_outdated_review(Database& database) {
    if (!active_jobs(database).empty()) return std::nullopt;
    return outdated_review(
        database, database.value<ReviewId>(
                      "SELECT id FROM reviews WHERE comparisons IS NULL ORDER BY id DESC LIMIT 1"));
}

} // namespace

void update_reviews(const JobContext& context, const std::stop_token& stop) try {
    std::unique_ptr<uci::Engine> engine;
    while (context.searches.has_engine() && !stop.stop_requested()) {
        const std::optional<OutdatedReview> next = context.pool.read(next_outdated_review);
        if (!next) return;
        if (!engine)
            engine = context.searches.lend(engines::Priority::idle,
                                           [stop] { return stop.stop_requested(); });
        pgn::Game game = next->stored.review.game;
        game.seat = next->stored.review.facts.side;
        mine::PuzzlesByPly puzzles;
        for (const review::Lesson& lesson : next->puzzles)
            puzzles.emplace(lesson.ply, lesson.puzzle);
        const judge::Scrutiny scrutiny = mine::scrutinise(game, std::move(puzzles), *engine);
        context.pool.write([&](Database& database) {
            // It may have been erased or mined again meanwhile.
            const auto still = outdated_review(database, next->stored.id);
            if (!still) return;
            store::save_review(database,
                               review::review_game(game, *game.seat, scrutiny, still->puzzles),
                               still->stored.player, still->stored.collection);
        });
    }
} catch (const uci::SearchCancelled&) {
    return; // The server is stopping.
}

} // namespace tactix::jobs
