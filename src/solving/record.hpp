#pragma once

#include "solving/machine.hpp"

// Storing what events do to attempts, with all that follows for ratings, decks and runs.
namespace tactix::solving {

// `attempt` is as it is stored now.
Step record(Database& database, const Attempt& attempt, const Event& event);

// Ends every user's attempts that have been left.
void end_abandoned_attempts(const Context& context);

// Lets the open attempts with this scope lapse: one user's, or everybody's.
void withdraw_attempts(Database& database, std::string_view scope, std::optional<UserId> user,
                       std::int64_t now);

// A move outside a puzzle's tree that a deep search has shown not to be wrong.
struct ClearedMove {
    std::vector<chess::Move> line; // from the puzzle's start, through its tree, to that move
    bool correct = false;          // or else only good
};
BOOST_DESCRIBE_STRUCT(ClearedMove, (), (line, correct))

// The correct ones first.
std::vector<ClearedMove> cleared_moves(Database& database, PuzzleNumber puzzle);
Moves cleared_first_moves(Database& database, PuzzleNumber puzzle);

// What a user is told of such a move.
words::Message news_of_cleared(const std::string& san, bool correct);

// Overturns a failure by the cleared move, and tells its user. False if that changes nothing.
bool put_right(Database& database, const Attempt& failure, const ClearedMove& cleared,
               std::int64_t now);

// Takes in a deep search's verdict on the last move of `line`. Unless that is "wrong", every
// attempt that has failed by the move is put right, and so is any that does so later.
void accept_verdict(Database& database, PuzzleNumber puzzle, const std::vector<chess::Move>& line,
                    judge::Verdict verdict, std::int64_t now);

// Gives back the points of the user's attempts that have timed out since they began to wait for the
// server, which could not know of that.
void forgive_time_outs(Database& database, UserId user, std::int64_t since, std::int64_t now);

// Gives back the points that anybody has lost on a puzzle that is now retired.
void refund_losses(Database& database, PuzzleNumber puzzle, std::int64_t now);

} // namespace tactix::solving
