#include "library/games.hpp"

#include "base/lists.hpp"
#include "base/refusal.hpp"
#include "explanation/explanation.hpp"
#include "pgn/notation.hpp"
#include "review/annotated_pgn.hpp"
#include "review/openings.hpp"
#include "solving/disclosure.hpp"

#include <cmath>

namespace tactix::library {
namespace {

struct GameInReview : store::StoredReview {
    review::Notes notes;
};

GameInReview game_in_review(const Context& context, UserId user, ReviewId id) {
    return solving::disclosing(
        context, user, [&](Database& database, solving::Disclosure& disclosure) {
            GameInReview game{found_or_refuse(store::find_review(database, {.user = user}, id),
                                              "error.no_such_game")};
            game.notes = notes_on(
                game.review, store::lessons_of(database, game),
                [&](const puzzle::Puzzle& shown) { return disclosure.may_show_solution(shown); });
            return game;
        });
}

WhitesScore score_after(const review::Review& review, std::size_t plies) {
    const chess::Score score = review.white_score(plies);
    return {score, std::round(1000 * score.chances()) / 1000};
}

PlayTally tally_of(const review::Review& review, chess::Color side) {
    PlayTally tally{.accuracy = std::round(10 * review.accuracy(side)) / 10};
    for (std::size_t ply = 0; ply < review.game.moves.size(); ++ply) {
        const auto judgement = review.judgement(ply);
        if (!judgement || review.mover(ply) != side) continue;
        ++(judgement == judge::Severity::inaccuracy ? tally.inaccuracies : tally.mistakes);
        if (judgement == judge::Severity::blunder) ++tally.blunders;
    }
    return tally;
}

GameSummary summary_of(const store::StoredReview& stored) {
    const pgn::Game& game = stored.review.game;
    const review::Facts& facts = stored.review.facts;
    GameSummary summary{tally_of(stored.review, facts.side), stored.id};
    summary.white = game.tag("White").empty() ? "?" : game.tag("White");
    summary.black = game.tag("Black").empty() ? "?" : game.tag("Black");
    summary.result = pgn::as_result(game.tag("Result")).value_or("*");
    summary.side = facts.side;
    if (!facts.played_at.starts_with("0000")) summary.date = facts.played_at.substr(0, 10);
    summary.opening = base::unless_empty(review::opening_title(facts.opening));
    return summary;
}

ReviewedMove reviewed_move(const GameInReview& game, std::size_t ply) {
    const review::Review& review = game.review;
    ReviewedMove move{score_after(review, ply + 1), review.game.moves[ply], review.judgement(ply)};
    move.threw_win = review.throws_win_away(ply);
    if (ply < review.game.clocks.size()) move.clock = review.game.clocks[ply];
    move.praise = praise_for(review, ply);
    if (!game.notes.contains(ply)) return move;
    const review::Note& note = game.notes.at(ply);
    move.puzzle = note.puzzle;
    if (note.reasons.empty()) return move;
    move.better = note.better.front();
    move.reasons = note.reasons;
    move.cost = text_of(note.reasons);
    move.refutation = note.refutation;
    return move;
}

} // namespace

GamesPage page_of_games(const Context& context, UserId user, const GamesRequest& request) {
    const store::Whose whose{.user = user, .player = request.player};
    return context.pool.read([&](Database& database) {
        GamesPage page;
        std::vector<ReviewId> ids =
            store::review_ids(database, whose, request.before, request.limit + 1);
        if (std::ssize(ids) > request.limit) {
            ids.pop_back();
            page.next = ids.back();
        }
        for (const ReviewId id : ids)
            page.games.push_back(summary_of(store::find_review(database, whose, id).value()));
        return page;
    });
}

GameView view_game(const Context& context, UserId user, ReviewId id) {
    const GameInReview game = game_in_review(context, user, id);
    const review::Review& review = game.review;
    GameView view{summary_of(game), score_after(review, 0), review.game.start.fen(),
                  game.collection.value(), review::summary_of(review)};
    view.opponent = tally_of(review, ~review.facts.side);
    for (std::size_t ply = 0; ply < review.game.moves.size(); ++ply)
        view.moves.push_back(reviewed_move(game, ply));
    view.turning_point = review.turning_point();
    return view;
}

std::string annotated_game(const Context& context, UserId user, ReviewId id,
                           const words::Language& language) {
    const GameInReview game = game_in_review(context, user, id);
    return annotated_pgn(game.review, game.notes, language);
}

} // namespace tactix::library
