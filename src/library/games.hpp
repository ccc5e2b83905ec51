#pragma once

#include "explanation/explanation.hpp"
#include "store/context.hpp"
#include "store/reviews.hpp"
#include "words/message.hpp"

// A user's own games, with what each move cost. Another user's is never found.
namespace tactix::library {

// How one side played.
struct PlayTally {
    double accuracy = 0;
    int inaccuracies = 0;
    int mistakes = 0; // with the blunders
    int blunders = 0;
};
BOOST_DESCRIBE_STRUCT(PlayTally, (), (accuracy, inaccuracies, mistakes, blunders))

struct GameSummary : PlayTally {
    ReviewId id{};
    std::string white;
    std::string black;
    std::string result;
    chess::Color side{};
    std::optional<std::string> date;
    std::optional<words::Message> opening;
};
BOOST_DESCRIBE_STRUCT(GameSummary, (PlayTally), (id, white, black, result, side, date, opening))

struct GamesRequest {
    std::string player; // empty for all
    std::optional<ReviewId> before;
    int limit = 20;
};
BOOST_DESCRIBE_STRUCT(GamesRequest, (), (player, before, limit))

struct GamesPage {
    std::vector<GameSummary> games; // newest first
    std::optional<ReviewId> next;
};
BOOST_DESCRIBE_STRUCT(GamesPage, (), (games, next))

GamesPage page_of_games(const Context& context, UserId user, const GamesRequest& request);

struct WhitesScore {
    chess::Score score;
    double chances = 0;
};
BOOST_DESCRIBE_STRUCT(WhitesScore, (), (score, chances))

// With the score after it.
struct ReviewedMove : WhitesScore {
    chess::Move move;
    std::optional<judge::Severity> judgement;
    base::Flag threw_win;
    std::optional<int> clock;
    // Where a puzzle was mined from the position before it.
    std::optional<std::string> puzzle;
    std::optional<chess::Move> better;
    std::optional<words::Message> praise;
    std::optional<words::Message> cost;
    std::optional<explanation::Explanation> reasons;
    std::optional<std::vector<chess::Move>> refutation;
};
BOOST_DESCRIBE_STRUCT(ReviewedMove, (WhitesScore),
                      (move, judgement, threw_win, clock, puzzle, better, praise, cost, reasons,
                       refutation))

// With the score at its start.
struct GameView : GameSummary, WhitesScore {
    std::string fen;
    CollectionId collection{};
    words::Message summary;
    PlayTally opponent;
    std::vector<ReviewedMove> moves;
    std::optional<std::size_t> turning_point;
};
BOOST_DESCRIBE_STRUCT(GameView, (GameSummary, WhitesScore),
                      (fen, collection, summary, opponent, moves, turning_point))

GameView view_game(const Context& context, UserId user, ReviewId id);
std::string annotated_game(const Context& context, UserId user, ReviewId id,
                           const words::Language& language);

} // namespace tactix::library
