#pragma once

#include "accounts/accounts.hpp"
#include "engines/search_queue.hpp"
#include "judge/play_on.hpp"

// The engine's view of any position, and a game against it, for users who ask.
namespace tactix::solving {

inline constexpr int analyses_a_minute = 60;
inline constexpr int analyses_a_minute_at_address = 300; // for all guests there

struct LineRequest {
    std::string fen;
    std::vector<std::string> moves; // of both sides, in UCI or SAN
};
BOOST_DESCRIBE_STRUCT(LineRequest, (), (fen, moves))

// For the side to move, whose best move begins the line.
struct BestLine {
    chess::Score score;
    std::vector<chess::Move> line;
};
BOOST_DESCRIBE_STRUCT(BestLine, (), (score, line))

// Nothing is stored: each request has the whole game.
struct PlayOnRequest : LineRequest {
    std::optional<chess::Color> side; // the player's; by default, the side to move at the start
    bool to_mate = false;             // only the rules of chess, or a slip, end the game
    judge::PlayOnGoal goal = judge::PlayOnGoal::win;
};
BOOST_DESCRIBE_STRUCT(PlayOnRequest, (LineRequest), (side, to_mate, goal))

// The player's move that gave most away.
struct WorstMove {
    std::size_t ply = 0; // how many moves came before it
    chess::Score before;
    chess::Score after;
    std::string san; // with its number
    std::optional<chess::Move> better;
};
BOOST_DESCRIBE_STRUCT(WorstMove, (), (ply, before, after, san, better))

struct PlayOnAnswer {
    chess::Score score; // for the player
    bool over = false;
    std::optional<judge::Finish> finish;
    std::optional<chess::Move> reply; // where the engine was to move
    std::optional<WorstMove> slip;
    std::optional<int> moves_to_hold; // from the start, where that ends the game
};
BOOST_DESCRIBE_STRUCT(PlayOnAnswer, (), (score, over, finish, reply, slip, moves_to_hold))

// For a position near a puzzle that the user has open in a rated attempt or a run.
void refuse_if_it_would_help(Database& database, UserId user, const chess::Position& asked,
                             std::int64_t now);

// It refuses a position that would help so.
class Analysis {
public:
    Analysis(const Context& context, engines::SearchQueue& searches,
             std::chrono::milliseconds patience)
        : context_(context), searches_(searches), patience_(patience) {}

    base::Task<BestLine> analyse(const accounts::Visitor& visitor, LineRequest request);
    base::Task<PlayOnAnswer> play_on(const accounts::Visitor& visitor, PlayOnRequest request);

private:
    base::Task<BestLine> best_line(const accounts::Visitor& visitor, chess::Position position);
    // The same if it needs no search.
    [[nodiscard]] std::optional<BestLine> known(const chess::Position& position) const;
    // The first of the game's pressing replies that is sound, or else the best move.
    base::Task<chess::Move> pressing_reply(const judge::PlayOnGame& game, const BestLine& best);

    const Context& context_;
    engines::SearchQueue& searches_;
    std::chrono::milliseconds patience_;
    accounts::RateLimit by_user_{analyses_a_minute, minute_ms, "error.too_often.analyses"};
    accounts::RateLimit by_address_{analyses_a_minute_at_address, minute_ms,
                                    "error.too_often.analyses"};
};

} // namespace tactix::solving
