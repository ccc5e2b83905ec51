#pragma once

#include "drills/log.hpp"
#include "solving/analysis.hpp"

// Playing a drill. It is playing on, with the moves kept by the server and none taken back.
namespace tactix::drills {

struct DrillRequest {
    std::string kind;
    std::optional<ReviewId> game; // by default, the next of the user's that fits the kind
};
BOOST_DESCRIBE_STRUCT(DrillRequest, (), (kind, game))

struct DrillMove {
    std::string move;
    // How many moves of both sides came before it. That tells a move which is sent again.
    std::optional<std::size_t> ply;
};
BOOST_DESCRIBE_STRUCT(DrillMove, (), (move, ply))

struct DrillGame {
    ReviewId id{};
    std::string white;
    std::string black;
};
BOOST_DESCRIBE_STRUCT(DrillGame, (), (id, white, black))

struct DrillView {
    DrillId id{};
    std::string_view kind;
    judge::PlayOnGoal goal{};
    words::Message title;
    words::Message method;
    std::string fen;
    std::vector<chess::Move> moves;
    bool to_mate = false;
    std::optional<DrillGame> game;
    std::optional<solving::PlayOnAnswer> standing; // none after giving up
    std::optional<DrillResult> result;
    std::optional<std::int64_t> due_in_ms; // with the result: until it comes again
};
BOOST_DESCRIBE_STRUCT(DrillView, (),
                      (id, kind, goal, title, method, fen, moves, to_mate, game, standing, result,
                       due_in_ms))

class Drills {
public:
    Drills(const Context& context, solving::Analysis& analysis)
        : context_(context), analysis_(analysis) {}

    // Resumes the one under way for that ending or game. The visitor must be stored.
    base::Task<DrillView> start(const accounts::Visitor& visitor, DrillRequest request);
    base::Task<DrillView> move(const accounts::Visitor& visitor, DrillId id, DrillMove request);
    DrillView give_up(UserId user, DrillId id);

private:
    DrillView view_of(Database& database, const Drill& drill,
                      std::optional<solving::PlayOnAnswer> standing) const;

    const Context& context_;
    solving::Analysis& analysis_;
};

} // namespace tactix::drills
